// The classic script, in plain pages.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { TAGS } from '../../scripts/elements.js';
import { assertMapWorks, mapPage, serveFolder, startBrowser } from './support.js';

const NAME = 'iso-map-elements.min.js';
const script = (folder = '.') => `<script src="${folder}/${NAME}"></script>`;

const folder = mkdtempSync(join(tmpdir(), 'iso-map-elements-'));
after(() => rmSync(folder, { recursive: true }));
copyFileSync(`dist/${NAME}`, join(folder, NAME));
writeFileSync(join(folder, 'hill.csv'), '1,1,1\n1,2,1\n1,1,1\n');

const [site, otherSite] = [await serveFolder(folder), await serveFolder('dist')];
const visit = await startBrowser();

function publish(html, base = site) {
  writeFileSync(join(folder, 'page.html'), html);
  return `${base}/page.html`;
}

test('registers every element and exports what the main entry does', async () => {
  const names = Object.keys(await import('iso-map-elements'));
  await visit(publish(mapPage(script())), async (page) => {
    await assertMapWorks(page);
    const missing = (tags) => tags.filter((tag) => !customElements.get(tag));
    assert.deepEqual(await page.evaluate(missing, TAGS), []);
    assert.deepEqual((await page.evaluate('Object.keys(IsoMapElements)')).sort(), names);
  });
});

test('works from another origin, readers included', () =>
  visit(publish(mapPage(script(otherSite), 'src="hill.csv"')), assertMapWorks));

test('works from file://', () =>
  visit(publish(mapPage(script()), pathToFileURL(folder)), assertMapWorks));

test('says to serve the page when given src on file://', () =>
  visit(
    publish(mapPage(script(), 'src="hill.csv"'), pathToFileURL(folder)),
    (page) => page.waitForSelector('iso-map >>> ::-p-text(Serve the page)', { visible: true }),
    { expected: /hill\.csv/ },
  ));

test('is harmless when loaded twice, and either copy can make the map', () =>
  visit(publish(mapPage(script()) + script(otherSite)), async (page) => {
    await assertMapWorks(page);
    await page.evaluate(`
      isle.map = new IsoMapElements.TileMap({ width: 5, height: 5 });
      clicks.value = '';
    `);
    await assertMapWorks(page);
  }));
