// A server and a browser for the tests that use the built package.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after } from 'node:test';
import puppeteer from 'puppeteer-core';
import { browserArgs, findBrowser } from '../../scripts/browser.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves what `contentOf` gives for each path, on this machine only. Gives the origin. */
export async function serve(contentOf) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (pathname === '/favicon.ico') return response.end();
    const content = await contentOf(pathname);
    const type = TYPES[extname(pathname)] ?? 'application/octet-stream';
    response.writeHead(content ? 200 : 404, { 'content-type': `${type}; charset=utf-8` });
    response.end(content);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

export const serveFolder = (folder) =>
  serve((path) => readFile(join(folder, path)).catch(() => {}));

/** Starts Chromium. Gives a function that opens an address, uses the page, and closes it. */
export async function startBrowser() {
  const browser = await puppeteer.launch({
    executablePath: await findBrowser(),
    // An example that names another host must fail, not reach it.
    args: [...browserArgs, '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    defaultViewport: { width: 900, height: 700 },
  });
  after(() => browser.close());

  /** Fails if the page throws, warns or logs an error, other than `expected` ones. */
  return async function visit(url, use, { expected } = {}) {
    const page = await browser.newPage();
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => {
      if (!['error', 'warn'].includes(message.type())) return;
      problems.push(`${message.text()} ${message.location().url ?? ''}`);
    });
    try {
      await page.goto(url);
      await use(page);
    } catch (error) {
      throw new Error([error.message, ...problems].join('\n'), { cause: error });
    } finally {
      await page.close();
    }
    assert.deepEqual(
      problems.filter((problem) => !expected?.test(problem)),
      [],
    );
  };
}

/** Waits for the first `<iso-map>` to have a map, and for its picture. */
export async function waitForMap(page) {
  await page.waitForFunction(() => document.querySelector('iso-map')?.map);
  await page.$eval('iso-map', (view) => view.idle());
}

/** Fails unless the middle of the first `<iso-map>` looks different with the element hidden. */
export async function assertMapShows(page) {
  await waitForMap(page);
  const { x, y, width, height } = await (await page.$('iso-map')).boundingBox();
  const clip = { x: x + width / 2 - 20, y: y + height / 2 - 20, width: 40, height: 40 };
  const look = async (opacity) => {
    await page.$eval('iso-map', (view, opacity) => (view.style.opacity = opacity), opacity);
    return page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false });
  };
  assert.notEqual(await look('0'), await look(''), 'The map drew nothing.');
}

/** Clicks the middle of the first `<iso-map>` with the mouse. Gives the tile that is there. */
export async function clickMap(page) {
  const { point, tile } = await page.$eval('iso-map', (view) => {
    view.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = view.getBoundingClientRect();
    const point = [Math.round(left + width / 2), Math.round(top + height / 2)];
    const hit = view.pick(point[0] - left, point[1] - top);
    return { point, tile: hit && `${hit.x}, ${hit.y}` };
  });
  await page.mouse.click(...point);
  return tile;
}

/** Fails unless a map shows, and one click puts its tile, once, in the page's `<output>`. */
export async function assertMapWorks(page) {
  await assertMapShows(page);
  const tile = await clickMap(page);
  await page.waitForFunction(() => document.querySelector('output').value);
  assert.equal(await page.$eval('output', (output) => output.value), tile);
}

/** A page for `assertMapWorks`, after some markup that loads the elements. */
export const mapPage = (scripts, attributes = 'generate="island" size="32"') => `<!doctype html>
  ${scripts}
  <iso-map id="isle" ${attributes}></iso-map>
  <output id="clicks"></output>
  <script>
    isle.addEventListener('tile-click', ({ detail }) => clicks.append(detail.x + ', ' + detail.y));
  </script>`;

/** A page with one element, and the script that should register it. */
export const elementPage = (tag, script) =>
  tag === 'iso-map' ? mapPage(script) : `<!doctype html>${script}<${tag}></${tag}>`;

/** Fails unless the element of an `elementPage` is registered and rendered, with all inside it. */
export async function assertElementWorks(page, tag) {
  const undefinedTags = await page.$eval(tag, async (element) => {
    if (!element.matches(':defined')) return [element.localName];
    await element.updateComplete;
    await element.idle?.();
    return [...element.shadowRoot.querySelectorAll(':not(:defined)')].map((tag) => tag.localName);
  });
  assert.deepEqual(undefinedTags, []);
  if (tag === 'iso-map') await assertMapWorks(page);
}
