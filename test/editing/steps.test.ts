import { expect } from '@open-wc/testing';
import { copyArea, planLevel, planPaste, planResize, TileMap } from '../../src/core.js';
import { runNow, wrapSteps } from '../../src/model/slices.js';

const [WIDTH, HEIGHT] = [701, 600];
const same = (one, other) =>
  one.length === other.length && one.every((value, at) => Object.is(value, other[at]));

/** Large enough for several steps, with no two neighbours alike. */
function roughMap() {
  const map = new TileMap({
    width: WIDTH,
    height: HEIGHT,
    terrain: new Uint8Array(WIDTH * HEIGHT).map((_, at) => at % 251),
    elevation: new Float32Array(WIDTH * HEIGHT).map((_, at) => (at * 37) % 1009),
  });
  map.data.set('stock', new Float64Array(map.elevation));
  void map.pyramid;
  return map;
}

function expectGround(map, { width, height, terrain, elevation }) {
  expect([map.width, same(map.terrain, terrain), same(map.elevation, elevation)]).to.eql([
    width,
    true,
    true,
  ]);
  const fresh = new TileMap({ width, height, elevation }).pyramid.levels;
  map.pyramid.levels.forEach((level, at) => {
    for (const part of ['high', 'low', 'peak']) {
      expect(same(level[part], fresh[at][part]), `${part} at level ${at}`).to.equal(true);
    }
  });
}

/** What a map of some size holds with the rough one laid on it at an offset, worked out tile by tile. */
function laidOn(base, dx, dy) {
  const source = roughMap();
  for (let y = 0; y < base.height; y++) {
    for (let x = 0; x < base.width; x++) {
      const from = source.grid.indexOf(x - dx, y - dy);
      if (from < 0) continue;
      base.terrain[y * base.width + x] = source.terrain[from];
      base.elevation[y * base.width + x] = source.elevation[from];
    }
  }
  return base;
}

describe('long edits', () => {
  for (const [x, y] of [
    [-33, 41],
    [250, -300],
  ]) {
    it(`pastes at ${x}, ${y} less what falls off, and undoes and redoes it`, () => {
      const map = roughMap();
      planPaste(map, copyArea(map, map.grid.bounds), { x, y }).apply();
      const pasted = laidOn(roughMap(), x, y);
      expectGround(map, pasted);
      expect(same(map.data.get('stock').values, pasted.elevation)).to.equal(true);
      map.undo();
      expectGround(map, roughMap());
      map.redo();
      expectGround(map, pasted);
    });

    it(`resizes by ${x}, ${y}, and undoes it`, () => {
      const map = roughMap();
      const size = { width: 900, height: 500 };
      planResize(map, { ...size, x, y, terrain: 0, elevation: 0 }).apply();
      expectGround(map, laidOn(new TileMap(size), x, y));
      map.undo();
      expectGround(map, roughMap());
    });
  }

  it('keeps live data that comes during any pause of a resize', () => {
    for (const pause of [1, 40, 80, 105]) {
      const map = roughMap();
      const edit = map.beginEdit('Resize');
      const work = wrapSteps(planResize(map, { width: 300, height: 600 }).steps(), edit.add);
      for (let step = 0; step < pause; step++) work.next();
      expect(map.width).to.equal(WIDTH);
      map.setElevation(0, 0, 5000);
      runNow(work);
      expect([map.width, map.elevationAt(0, 0), map.pyramid.highest]).to.eql([300, 5000, 5000]);
    }
  });

  it('finishes an undo that has paused before it makes another edit', () => {
    const map = roughMap();
    planLevel(map, map.grid.bounds, -1).apply();
    const work = map.history.startTravel('undo');
    work.next();
    expect(map.elevation.includes(-1)).to.equal(true);
    map.edit('Dig', () => map.setElevation(5, HEIGHT - 1, -7));
    expect([work.next().done, map.elevation.includes(-1)]).to.eql([true, false]);
    expect([map.elevationAt(5, HEIGHT - 1), map.undo(), map.canUndo]).to.eql([-7, true, false]);
    expectGround(map, roughMap());
  });
});
