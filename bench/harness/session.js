// One browser, and a server for ../page bundled with the product's source and the peers.
import { fileURLToPath } from 'node:url';
import { startDevServer } from '@web/dev-server';
import { build } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { loopbackPlugin } from '../../scripts/loopback.js';
import { browserArgs, findBrowser } from '../../scripts/browser.js';
import { VIEW } from '../page/view.js';
import { Tab } from './tab.js';

const folder = (path) => fileURLToPath(new URL(path, import.meta.url));

const rootDir = folder('../out/page');
const BUNDLING = {
  absWorkingDir: folder('../page'),
  bundle: true,
  format: 'esm',
  target: 'es2022',
};

/** Serves a contender at /alone/<name>.js, as one minified file of what it imports. */
export function bundleAlone(name) {
  // The peers' sheet of tiles is made with our code, which must not count against them.
  const leaveAtlas = ({ onResolve }) =>
    onResolve({ filter: /^\.+\/atlas\.js$/ }, () => ({ path: '/atlas.js', external: true }));
  return build({
    ...BUNDLING,
    entryPoints: [`contenders/${name}.js`],
    outdir: `${rootDir}/alone`,
    minify: true,
    plugins: [{ name: 'leave-atlas', setup: leaveAtlas }],
  });
}

async function serve() {
  const pages = { ...BUNDLING, outbase: '.', loader: { '.html': 'copy' }, outdir: rootDir };
  await build({ ...pages, entryPoints: ['**/*.js', 'index.html'], splitting: true });
  // These are timed from their first call, so none may have parts of its library still to fetch.
  await build({ ...pages, entryPoints: ['tiled/*.js'] });
  return startDevServer({
    config: { rootDir, hostname: '', injectWebSocket: false, plugins: [loopbackPlugin()] },
    readCliArgs: false,
    readFileConfig: false,
    logStartMessage: false,
  });
}

function describeWebGl() {
  const gl = document.createElement('canvas').getContext('webgl');
  return gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
}

/** Starts the server and the browser. */
export async function startSession({ pixelRatio }) {
  const server = await serve();
  const browser = await puppeteer.launch({
    executablePath: await findBrowser(),
    // Use the GPU where there is one, and let WebGL fall back to software where there is none.
    args: [...browserArgs, '--enable-gpu', '--enable-unsafe-swiftshader'],
    defaultViewport: { ...VIEW, deviceScaleFactor: pixelRatio },
    // DevTools would otherwise keep a copy of each response, on the page's own thread.
    networkEnabled: false,
  });

  /** Runs `work` with a fresh tab in a process of its own. Rejects after `seconds`. */
  async function inTab(work, seconds = 120) {
    const context = await browser.createBrowserContext();
    let timer;
    try {
      const tab = await Tab.open(context, `http://127.0.0.1:${server.config.port}/`);
      const failure = new Promise((_, reject) => {
        timer = setTimeout(reject, seconds * 1000, new Error(`stopped after ${seconds} s`));
        tab.page.on('pageerror', reject).on('error', reject);
      });
      return await Promise.race([work(tab), failure]);
    } finally {
      clearTimeout(timer);
      await context.close();
    }
  }

  return {
    inTab,
    async describe() {
      const webGl = (await inTab((tab) => tab.run(describeWebGl))) ?? 'not available';
      const isSoftware = /swiftshader|llvmpipe|software|basic render/i.test(webGl);
      return (
        `${await browser.version()}, ${VIEW.width}x${VIEW.height} at pixel ratio ${pixelRatio}.\n` +
        `WebGL: ${webGl}.${isSoftware ? '\nWebGL ran in software, which is unfair to the peers that use it.' : ''}`
      );
    },
    close: () => Promise.all([browser.close(), server.stop()]),
  };
}
