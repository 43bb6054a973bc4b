import { chromeLauncher, defaultReporter } from '@web/test-runner';
import { browserArgs, findBrowser } from './scripts/browser.js';
import { typescriptPlugin } from './scripts/typescript-plugin.js';
import { startFirefox } from './test/support/browsers/firefox.js';
import { driverLauncher } from './test/support/browsers/launcher.js';
import { startWebKit } from './test/support/browsers/webkit.js';
import { devtoolsPlugin, serveCorpus } from './test/support/runner-plugins.js';
import { totalsReporter } from './test/support/totals-reporter.js';

/** Gives each test file a tab of its own, so that none inherits another's emulation or touches. */
async function chromium() {
  const launchOptions = { executablePath: await findBrowser(), args: browserArgs };
  const launcher = chromeLauncher({ launchOptions });
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    for (const { puppeteerPage } of launcher.inactivePages.splice(0)) await puppeteerPage.close();
    return result;
  };
  return launcher;
}

const LAUNCHERS = {
  chromium,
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
