import { chromeLauncher } from '@web/test-runner';
import { browserArgs, findBrowser } from './scripts/browser.js';
import { runnerConfig } from './test/support/runner-config.js';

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

export default runnerConfig(await chromium());
