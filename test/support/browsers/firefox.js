// Drives Firefox through WebDriver BiDi, with its defences against fingerprinting on.
import { launch } from 'puppeteer-core';

const OFFLINE = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.blocklist.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

export async function startFirefox() {
  const browser = await launch({
    browser: 'firefox',
    // Reporting every request takes longer than most tests do.
    networkEnabled: false,
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    // Without this, Firefox ignores the settings server named above.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: { ...OFFLINE, 'privacy.resistFingerprinting': true },
  });
  let page = await browser.newPage();
  const context = () => page.mainFrame().browsingContext;
  return {
    lacks: ['touch scrolling', 'true canvas reads', 'WebCodecs', 'file pickers'],
    open: (url) => page.goto(url, { timeout: 0 }),
    url: () => page.url(),
    perform: (actions) => context().performActions(actions),
    // Once Tab has left a page for the browser's toolbar, no page in that tab gets focus events.
    async reset() {
      const used = page;
      page = await browser.newPage();
      await used.close();
    },
    screenshot: () => context().captureScreenshot(),
    resize: (viewport) => context().setViewport({ viewport }),
    close: () => browser.close(),
    kill: () => browser.process().kill('SIGKILL'),
  };
}
