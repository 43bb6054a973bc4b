// The viewer's entry draws bare land first, and shows the page a map only when it is whole.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encode } from 'fast-png';
import { assertMapWorks, mapPage, serve, startBrowser } from './support.js';
import { chunks, download, SOURCES } from './viewer.js';

const visit = await startBrowser();
const FILES = {
  '/hill.csv': '1,1,1\n1,2,1\n1,1,1\n',
  '/hill.asc': 'ncols 2\nnrows 2\ncellsize 1\n1 1\n1 2\n',
  '/hill.png': encode({ width: 2, height: 2, channels: 1, data: Uint8Array.of(1, 1, 1, 2) }),
};
const MIDDLE = { x: 430, y: 190, width: 40, height: 40 };
const lookAt = (page) => page.screenshot({ clip: MIDDLE, encoding: 'base64' });

/** Opens a page whose server holds back all code that the size test does not count, until `release`. */
async function withheld({ onDemand, attributes }, use, options) {
  const counted = download(...onDemand);
  let release, onRequest;
  const released = new Promise((resolve) => (release = resolve));
  const requested = new Promise((resolve) => (onRequest = resolve));
  const site = await serve(async (path) => {
    const chunk = chunks.find(({ fileName }) => path === `/${fileName}`);
    if (!chunk) {
      return (
        FILES[path] ??
        `${mapPage('<script type="module" src="iso-map.js"></script>', attributes)}<script>
          heard = [];
          for (const type of ['load', 'error', 'map-change', 'camera-change', 'tile-hover', 'tile-click'])
            isle.addEventListener(type, () => heard.push([type, isle.map?.barriers.size]));
        </script>`
      );
    }
    if (counted.includes(chunk)) return chunk.code;
    onRequest();
    return (await released) === 'lost' ? undefined : chunk.code;
  });
  await visit(`${site}/page.html`, (page) => requested.then(() => use(page, release)), options);
}

const isDrawn = (page) =>
  page.$eval('iso-map >>> canvas', (canvas) => canvas.width === canvas.parentNode.clientWidth);

for (const [name, source] of Object.entries(SOURCES)) {
  test(`${name} is drawn before any other code is asked for, and is whole at load`, () =>
    withheld(source, async (page, release) => {
      assert.ok(await isDrawn(page));
      const picture = await lookAt(page);
      await page.evaluate(`isle.style.opacity = 0`);
      assert.notEqual(await lookAt(page), picture);
      await page.evaluate(`isle.style.opacity = ''; isle.showPath([{x: 0, y: 0}, {x: 1, y: 0}])`);
      await page.mouse.click(450, 210);
      assert.deepEqual(await page.evaluate('[isle.map, isle.pick(440, 200), heard]'), [
        null,
        null,
        [],
      ]);

      release();
      await assertMapWorks(page);
      const heard = await page.evaluate('heard');
      assert.deepEqual(heard[0], ['map-change', 0]);
      for (const type of ['load', 'camera-change', 'tile-hover'])
        assert.ok(heard.flat().includes(type), type);

      const before = await lookAt(page);
      await page.evaluate(`{
        const { map } = isle;
        map.edit('Lava', () => map.terrain.forEach((_, at) => map.setTerrain(at % map.width, Math.floor(at / map.width), 34)));
        isle.idle();
      }`);
      assert.notEqual(await lookAt(page), before);
      assert.equal(await page.evaluate('isle.map.undo()'), true);
    }));
}

const CSV = SOURCES['a CSV grid'];

test('the picture gives way to an error when the rest of the map does not come', () =>
  withheld(
    CSV,
    async (page, release) => {
      release('lost');
      await page.evaluate('isle.idle()');
      assert.deepEqual(await page.evaluate('[isle.map, heard.map(([type]) => type)]'), [
        null,
        ['error'],
      ]);
      assert.ok(!(await isDrawn(page)));
    },
    { expected: /404|Failed to fetch|JSHandle/ },
  ));

test('a source that is set meanwhile wins', () =>
  withheld(CSV, async (page, release) => {
    await page.evaluate(`isle.src = 'hill.asc'`);
    release();
    await assertMapWorks(page);
    const loads = `heard.filter(([type]) => type === 'load').length`;
    assert.deepEqual(await page.evaluate(`[isle.map.width, ${loads}]`), [2, 1]);
  }));
