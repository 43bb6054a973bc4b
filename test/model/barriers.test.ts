import { expect } from '@open-wc/testing';
import { BARRIER_TYPES, makeBarrier, TileMap } from '../../src/core.js';
import { dice, EDGES } from '../rules/random-map.js';

describe('barriers', () => {
  it('are the same from both sides, and stand on the rim and by holes', () => {
    const map = new TileMap({ width: 2, height: 1, elevation: [0, NaN] });
    for (const x of [0, 1])
      for (const edge of EDGES) map.setBarrier({ x, y: 0, edge }, { height: x });
    expect(map.barriers.size).to.equal(7);
    expect(map.barrierAt({ x: 0, y: 0, edge: 'east' })).to.equal(
      map.barrierAt({ x: 1, y: 0, edge: 'west' }),
    );
    expect([...map.barriers].every(({ x, y }) => map.grid.indexOf(x, y) >= 0)).to.be.true;
    for (const placed of map.barriers) map.setBarrier(placed, null);
    expect([map.barriers.size, map.barrierAt({ x: 0, y: 0, edge: 'east' })]).to.deep.equal([
      0,
      null,
    ]);
  });

  it('are each found once in a rectangle', () => {
    const map = new TileMap({ width: 64, height: 64 });
    const { pick, tile } = dice(1);
    for (let height = 0; height < 2000; height++)
      map.setBarrier({ ...tile(map), edge: pick(EDGES) }, { height });
    for (const [minX, minY, maxX, maxY] of [
      [0, 0, 63, 63],
      [31, 31, 31, 31],
      [32, 5, 40, 31],
      [-9, 60, 3, 99],
    ]) {
      const expected = new Set();
      for (let y = minY; y <= maxY; y++) {
        for (let x = minX; x <= maxX; x++)
          for (const edge of EDGES) expected.add(map.barrierAt({ x, y, edge })?.height);
      }
      expected.delete(undefined);
      const found = [];
      map.barriers.forEachIn({ minX, minY, maxX, maxY }, ({ height }) => found.push(height));
      expect(found.sort()).to.deep.equal([...expected].sort());
    }
  });

  it('take their defaults from one of 15 types', () => {
    expect(BARRIER_TYPES).to.have.length(15);
    expect(makeBarrier()).to.include({ type: 'wall', closure: 'shut', visible: true, damage: 0 });
    expect(makeBarrier({ type: 'Stone Wall' })).to.include({ type: 'stone-wall', height: 4 });
    for (const type of BARRIER_TYPES) {
      const barrier = makeBarrier({ type });
      expect(makeBarrier(JSON.parse(JSON.stringify(barrier)))).to.deep.equal(barrier);
    }
  });

  it('keep their other fields through an update, and all of them when it is refused', () => {
    const map = new TileMap({ width: 1, height: 1 });
    const edge = { x: 0, y: 0, edge: 'south' };
    map.setBarrier(edge, { height: 9, permeability: { fluid: { density: 5 } } });
    map.barriers.update(edge, { permeability: { fluid: { flowRate: 0.5 } } });
    const barrier = map.barrierAt(edge);
    expect([barrier.height, barrier.permeability.fluid]).to.deep.equal([
      9,
      { density: 5, flowRate: 0.5 },
    ]);
    for (const [fields, message] of [
      [{ height: -1 }, 'height'],
      [{ heigth: 1 }, 'heigth'],
      [{ closure: 'ajar' }, 'open, shut'],
      [{ strength: 0 }, 'strength'],
      [{ permeability: { fire: { attenuation: 2 } } }, '0 to 1'],
      [{ permeability: { energy: { bands: [[2, 1]] } } }, 'bands'],
    ]) {
      expect(() => map.barriers.update(edge, fields)).to.throw(message);
    }
    expect(() => map.setBarrier({ ...edge, x: 1 }, {})).to.throw('this map');
    expect(() => map.setBarrier({ ...edge, edge: 'up' }, {})).to.throw('north, east');
    expect(map.barrierAt(edge)).to.equal(barrier);
  });
});
