// Finds Chrome or Chromium for the tests and the benchmark, and gets one when there is none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as browsers from '@puppeteer/browsers';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')),
];
const cacheDir = fileURLToPath(new URL('../.cache/browsers', import.meta.url));
const isRoot = process.getuid?.() === 0;

export const browserArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

async function findInstalled() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const downloaded = await browsers.getInstalledBrowsers({ cacheDir });
  return [...onPath, ...USUAL_PLACES, ...downloaded.map((b) => b.executablePath)].find(existsSync);
}

async function install() {
  if (isRoot && existsSync('/etc/debian_version')) {
    execSync('apt-get update && apt-get install --yes chromium', {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    return findInstalled();
  }
  const browser = browsers.Browser.CHROME;
  const buildId = await browsers.resolveBuildId(
    browser,
    browsers.detectBrowserPlatform(),
    'stable',
  );
  return (await browsers.install({ browser, buildId, cacheDir })).executablePath;
}

/** The path of a browser to launch. */
export async function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}: no such file.`);
  try {
    return chosen || ((await findInstalled()) ?? (await install()));
  } catch (cause) {
    throw new Error(
      'No Chrome or Chromium was found, and installing one failed. Install Google Chrome, or ' +
        'Chromium (on Debian: sudo apt-get install chromium), or set CHROME_PATH to its executable.',
      { cause },
    );
  }
}
