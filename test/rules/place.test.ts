import { expect } from '@open-wc/testing';
import { findPath, renderMap, TileMap } from '../../src/core.js';

describe('a hit as a position', () => {
  it('leads onto the deck that was picked, not under it', () => {
    const map = new TileMap({ width: 5, height: 1 });
    const { id } = map.bridges.add({ from: { x: 0, y: 0 }, to: { x: 4, y: 0 }, z: 3 });
    const camera = { x: 2, y: 0, zoom: 1 };
    const hit = renderMap(map, { width: 1, height: 1, projection: 'top-down', camera }).pick(0, 0);
    expect(findPath(map, { x: 0, y: 0 }, hit).tiles.at(-1)).to.eql({ x: 2, y: 0, bridge: id });
  });
});
