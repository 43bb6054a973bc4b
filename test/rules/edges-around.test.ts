import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { edgesAround, reachable, TileMap } from '../../src/core.js';

describe('edgesAround', () => {
  it('seals any tiles, with no edge between two of them and none twice', () => {
    const tile = fc.record({ x: fc.nat(4), y: fc.nat(4) });
    const seals = (tiles) => {
      const map = new TileMap({ width: 5, height: 5 });
      const isInside = (place) => tiles.some(({ x, y }) => x === place.x && y === place.y);
      const edges = edgesAround(map, tiles);
      for (const edge of edges) map.setBarrier(edge, {});
      expect(map.barriers.size).to.equal(edges.length);
      expect(edges.some((edge) => isInside(map.grid.neighbour(edge, edge.edge)))).to.be.false;
      for (const from of tiles) expect(reachable(map, from, Infinity).every(isInside)).to.be.true;
    };
    fc.assert(fc.property(fc.array(tile, { maxLength: 20 }), seals), { seed: 1 });
  });

  it('follows the rim, and leaves out tiles that are off the map', () => {
    const map = new TileMap({ width: 2, height: 1 });
    const row = [-1, 0, 1, 2].map((x) => ({ x, y: 0 }));
    expect(edgesAround(map, row)).to.have.length(6);
  });
});
