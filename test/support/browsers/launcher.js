import { setTimeout as sleep } from 'node:timers/promises';
import { DrivenPage } from './driven-page.js';

const PATIENCE_MS = 30_000;

/** Whether some work ends well, and in time. */
const succeeds = (work) =>
  Promise.race([work.then(() => true), sleep(PATIENCE_MS, false, { ref: false })]).catch(
    () => false,
  );

/** A launcher for the test runner that opens each test file in turn in one browser. */
export function driverLauncher(name, startDriver) {
  let driver, page, activeSession;

  async function stop() {
    const stopping = driver;
    driver = undefined;
    if (!stopping) return;
    await succeeds(stopping.close());
    stopping.kill();
  }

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
      // A browser that has crashed or hung is replaced, so that it fails one file at most.
      if (driver && !(await succeeds(driver.reset()))) {
        await stop();
      }
      return {};
    },
    isActive: (session) => session === activeSession,
    getBrowserUrl: () => driver.url(),
    stop,
  };
}
