import { DrivenPage } from './driven-page.js';

/** A launcher for the test runner that opens each test file in turn in a browser's one tab. */
export function driverLauncher(name, startDriver) {
  let driver, page, activeSession;
  return {
    name,
    // The runner's own commands ask a launcher of this type for its page.
    type: 'puppeteer',
    getPage: () => page,
    async startSession(session, url) {
      activeSession = session;
      driver ??= await startDriver();
      page = new DrivenPage(driver);
      await page.setViewport({ width: 800, height: 600 });
      await driver.open(url);
    },
    async stopSession() {
      activeSession = undefined;
      await driver.release();
      await driver.open('about:blank');
      return {};
    },
    isActive: (session) => session === activeSession,
    getBrowserUrl: () => driver.url(),
    stop: async () => driver?.stop(),
  };
}
