import { defaultReporter } from '@web/test-runner';
import { loopbackPlugin } from '../../scripts/loopback.js';
import { typescriptPlugin } from '../../scripts/typescript-plugin.js';
import { devtoolsPlugin, serveCorpus } from './runner-plugins.js';
import { totalsReporter } from './totals-reporter.js';

// Browsers are killed on exit, which a signal by itself would skip.
for (const signal of ['SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));

/** The test runner's settings, for one browser. */
export function runnerConfig(launcher) {
  const initialize = launcher.initialize?.bind(launcher);
  // The server listens by now, and the pages' addresses need the name that it was not given.
  launcher.initialize = (config, files) => {
    config.hostname = 'localhost';
    return initialize?.(config, files);
  };
  return {
    files: 'test/**/*.test.ts',
    hostname: '',
    nodeResolve: { exportConditions: ['browser', 'production'] },
    // Frames and real input stall in background tabs.
    concurrency: 1,
    browsers: [launcher],
    browserStartTimeout: 120_000,
    testsStartTimeout: 120_000,
    reporters: [defaultReporter(), totalsReporter()],
    middleware: [serveCorpus()],
    plugins: [loopbackPlugin(), typescriptPlugin(), devtoolsPlugin()],
    testFramework: { config: { timeout: 180_000 } },
    testsFinishTimeout: 600_000,
  };
}
