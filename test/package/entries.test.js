// The built package, as Node sees it.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const { exports: entries } = JSON.parse(readFileSync('package.json', 'utf8'));
const TYPES_ONLY = ['./react', './vue'];

for (const [entry, files] of Object.entries(entries).filter(([, files]) => files.types)) {
  test(`${entry} imports in Node, and has types`, async () => {
    const exported = await import(entry.replace('.', 'iso-map-elements'));
    assert.equal(Object.keys(exported).length === 0, TYPES_ONLY.includes(entry));
    assert.ok(existsSync(files.types));
  });
}

test('core draws and picks with no DOM', async () => {
  const { generateIsland, renderMap } = await import('iso-map-elements/core');
  const map = await generateIsland({ size: 32 });
  const picture = renderMap(map, { width: 200, height: 100, camera: { x: 30, y: 31, zoom: 1 } });
  const { x, y } = picture.pick(100, 50);
  assert.deepEqual([x, y, picture.data[(50 * 200 + 100) * 4 + 3]], [30, 31, 255]);
});
