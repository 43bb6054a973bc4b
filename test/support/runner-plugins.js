// The Node side of the tests: the third-party corpus, and input that only the browser's driver can send.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Lacks } from './browsers/lacks.js';

const CHROMIUM_LACKS = ['fingerprinting defences'];
const corpus = fileURLToPath(new URL('../../../shared/corpus', import.meta.url));

/** Serves the corpus in place at /corpus/. */
export function serveCorpus() {
  if (!existsSync(corpus)) {
    if (process.env.REQUIRE_CORPUS) throw new Error(`The corpus is required, at ${corpus}.`);
    console.log(`No corpus at ${corpus}: the tests of third-party files are skipped.`);
  }
  return (context, next) => {
    if (!context.path.startsWith('/corpus/')) return next();
    const file = join(corpus, decodeURIComponent(context.path.slice('/corpus/'.length)));
    if (file.startsWith(corpus + sep) && existsSync(file) && statSync(file).isFile()) {
      context.body = readFileSync(file);
    } else context.status = 404;
  };
}

/** Lets a test send a DevTools command (wheel, touch, pixel ratio) and take a screenshot. */
export function devtoolsPlugin() {
  const clients = new WeakMap();
  return {
    name: 'devtools',
    async executeCommand({ command, payload, session }) {
      if (command === 'need') {
        if (
          (session.browser.getPage(session.id).driver?.lacks ?? CHROMIUM_LACKS).includes(payload)
        ) {
          throw new Lacks(payload);
        }
        return true;
      }
      if (command !== 'devtools') return undefined;
      const page = session.browser.getPage(session.id);
      if (!clients.has(page)) clients.set(page, await page.createCDPSession());
      return clients.get(page).send(payload.method, payload.params);
    },
  };
}
