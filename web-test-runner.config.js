import { chromeLauncher } from '@web/test-runner';
import { browserArgs, findBrowser } from './scripts/browser.js';
import { typescriptPlugin } from './scripts/typescript-plugin.js';
import { devtoolsPlugin, serveCorpus } from './test/support/runner-plugins.js';

// With this cache on, a tab that was touched in one test file drops the touches of the next.
const args = [...browserArgs, '--disable-features=BackForwardCache'];

export default {
  files: 'test/**/*.test.ts',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Frames and real input stall in background tabs.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { executablePath: await findBrowser(), args } })],
  middleware: [serveCorpus()],
  plugins: [typescriptPlugin(), devtoolsPlugin()],
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 600_000,
};
