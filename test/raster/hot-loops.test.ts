import { expect } from '@open-wc/testing';
import { renderMap, TileMap } from '../../src/core.js';
import { countDifferences } from '../support/pictures.js';

describe('the rasteriser', () => {
  it('draws the same picture after the browser has optimised it', async () => {
    const elevation = Array.from({ length: 10_000 }, (_, index) => (index * 7) % 5);
    const map = new TileMap({ width: 100, height: 100, elevation, cliffHeight: 0 });
    const draw = () => renderMap(map, { width: 700, height: 400 });
    const first = draw();
    for (let round = 0; round < 15; round++) {
      expect(countDifferences(draw(), first), `round ${round}`).to.equal(0);
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
});
