import { expect } from '@open-wc/testing';
import { standingHeight, TileMap } from '../../src/core.js';
import { dice, tilesOf } from '../rules/random-map.js';

describe('entities', () => {
  it('are found at the tiles that they cover as they move and grow', () => {
    const map = new TileMap({ width: 30, height: 30 });
    const { random, pick } = dice(1);
    const somewhere = () => ({ x: random() * 30 - 0.5, y: random() * 30 - 0.5 });
    const all = Array.from({ length: 60 }, () => map.entities.add(somewhere()));
    for (const { id } of all) {
      map.entities.update(id, { footprint: { width: pick([1, 2, 19]), height: pick([1, 3]) } });
      map.entities.move(id, somewhere());
    }
    map.entities.remove(all.pop().id);
    for (const { x, y } of tilesOf(map)) {
      const covers = (it) =>
        Math.abs(it.x - x) < it.footprint.width / 2 && Math.abs(it.y - y) < it.footprint.height / 2;
      expect(map.entities.at(x, y)).to.have.members(all.filter(covers));
    }
  });

  it("keep their IDs and the caller's data, and an ID is never given twice", () => {
    const { entities } = new TileMap({ width: 2, height: 2 });
    const data = { health: 3 };
    const first = entities.add({ x: 0, y: 0, data, color: '#00F' });
    expect(entities.get(first.id)).to.include({ data, color: '#0000ff', sprite: null });
    entities.remove(first.id);
    expect(entities.add({ x: 0, y: 0 }).id).to.not.equal(first.id);
    entities.add({ id: 'hero', x: 1, y: 1 });
    expect(() => entities.add({ id: 'hero', x: 0, y: 0 })).to.throw('not in use');
    expect(() => entities.move('hero', { x: 2, y: 1 })).to.throw('on the map');
    expect(() => entities.move('villain', { x: 0, y: 1 })).to.throw('villain');
    expect(() => entities.update('hero', { health: 3 })).to.throw('health');
    expect(entities.get('hero')).to.include({ x: 1, y: 1 });
  });

  it('stand on the ground, on a bridge and its ramps, or at their own height', () => {
    const map = new TileMap({ width: 4, height: 1, elevation: [1, 0, 0, 3], cliffHeight: 0 });
    const { id: bridge } = map.bridges.add({ from: { x: 3, y: 0 }, to: { x: 0, y: 0 } });
    const heights = [0, 0.25, 0.5, 2, 3].map((x) => standingHeight(map, { x, y: 0, bridge }));
    expect(heights).to.deep.equal([1, 2, 3, 3, 3]);
    expect(standingHeight(map, { x: 1, y: 0, z: 7 })).to.equal(7);
    map.bridges.remove(bridge);
    expect(standingHeight(map, { x: 1, y: 0, bridge })).to.equal(0);
    expect(() => map.bridges.add({ from: { x: 0, y: 0 }, to: { x: 1, y: 0 } })).to.throw('between');
  });
});
