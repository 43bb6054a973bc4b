import { chromeLauncher, defaultReporter } from '@web/test-runner';
import { browserArgs, findBrowser } from './scripts/browser.js';
import { typescriptPlugin } from './scripts/typescript-plugin.js';
import { startFirefox } from './test/support/browsers/firefox.js';
import { driverLauncher } from './test/support/browsers/launcher.js';
import { startWebKit } from './test/support/browsers/webkit.js';
import { devtoolsPlugin, serveCorpus } from './test/support/runner-plugins.js';
import { totalsReporter } from './test/support/totals-reporter.js';

// With this cache on, a tab that was touched in one test file drops the touches of the next.
const args = [...browserArgs, '--disable-features=BackForwardCache'];

const LAUNCHERS = {
  chromium: async () =>
    chromeLauncher({ launchOptions: { executablePath: await findBrowser(), args } }),
  firefox: () => driverLauncher('Firefox', startFirefox),
  webkit: () => driverLauncher('WebKitGTK', startWebKit),
};
const launcher = LAUNCHERS[process.env.TEST_BROWSER ?? 'chromium'];
if (!launcher) throw new Error(`TEST_BROWSER must be one of ${Object.keys(LAUNCHERS).join(', ')}.`);

export default {
  files: 'test/**/*.test.ts',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Frames and real input stall in background tabs.
  concurrency: 1,
  browsers: [await launcher()],
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  reporters: [defaultReporter(), totalsReporter()],
  middleware: [serveCorpus()],
  plugins: [typescriptPlugin(), devtoolsPlugin()],
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 600_000,
};
