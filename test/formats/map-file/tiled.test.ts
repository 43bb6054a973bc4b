import { expect } from '@open-wc/testing';
import { loadMap, planPaint, saveMap, whyNotEditable } from '../../../src/core.js';
import { corpusIndex } from '../../support/corpus.js';
import { stateOf } from '../../support/random-edits.js';

const sum = (numbers) => numbers.reduce((hash, number) => (Math.imul(hash, 31) + number) | 0, 0);

function cellsOf(cells) {
  const { minX, minY, maxX, maxY } = cells.bounds;
  const gids = [];
  for (let y = minY; y <= maxY; y++) {
    for (let x = minX; x <= maxX; x++) gids.push(cells.kinds[cells.kindAt(x, y)]);
  }
  return [cells.bounds, sum(gids)];
}

/** All of a map's art and all that is said of it. */
function artOf(map) {
  const hashes = new Map();
  const { layers, properties, infinite, backgroundColor, parallaxOrigin, showShapes, grid } = map;
  const tilesets = map.tilesets.map((tileset) => {
    const count = Math.min(tileset.endGid - tileset.firstGid + 1, 3000);
    return [tileset, Array.from({ length: count }, (_, id) => tileset.tile(id))];
  });
  const rest = [map.class, properties, infinite, backgroundColor, parallaxOrigin, showShapes];
  return JSON.stringify(
    [layers, tilesets, rest, grid.layout, grid.bounds],
    (key, value) => {
      if (key === 'parent' || (key === 'tileset' && value?.tile)) return value?.name;
      if (key === 'cells' && value.kindAt) return cellsOf(value);
      if (!ArrayBuffer.isView(value)) return value;
      if (!hashes.has(value)) hashes.set(value, sum(value));
      return hashes.get(value);
    },
    1,
  ).split('\n');
}

describe('a saved Tiled map', () => {
  it('has all its art and all that was put on it, for each map of the corpus', async function () {
    this.timeout(300_000);
    let count = 0;
    for (const entry of await corpusIndex(this, 'tiled')) {
      const map = await loadMap(`/corpus/tiled/${entry.map}`);
      const { minX: x, minY: y } = map.grid.bounds;
      if (count++ % 2) Object.assign(map, { showShapes: true }).setSwitch(0, false);
      map.entities.add({ x, y, label: 'Hero' });
      map.setBarrier({ x, y, edge: 'east' }, { type: 'gate' });
      map.data.set('heat', [{ x, y, value: 3 }]);
      const copy = await loadMap(await saveMap(map));
      const [ours, theirs] = [artOf(map), artOf(copy)];
      const at = Math.max(ours.findIndex((line, place) => line !== theirs[place]) - 3, 0);
      expect(theirs.slice(at, at + 8), entry.map).to.deep.equal(ours.slice(at, at + 8));
      expect(stateOf(copy), entry.map).to.deep.equal(stateOf(map));
      expect(() => planPaint(copy, [{ x, y }], 1)).to.throw(whyNotEditable(copy, 'terrain'));
    }
    expect(count).to.be.above(10);
  });
});
