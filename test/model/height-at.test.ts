import { expect } from '@open-wc/testing';
import { TileMap } from '../../src/core.js';

describe('heightAt', () => {
  it('does not depend on what was asked before', () => {
    const map = new TileMap({ width: 3, height: 1, elevation: [0.1, NaN, 1e30], cliffHeight: 0 });
    for (const before of [0.7, 1.3, 1.7, 2.3]) {
      for (const y of [-0.4, 0, 0.4]) map.heightAt(before, y);
      expect(map.heightAt(0, 0)).to.equal(Math.fround(0.1));
    }
    expect([NaN, Infinity, 2 ** 32].map((x) => map.heightAt(x, 0))).to.deep.equal([NaN, NaN, NaN]);
  });
});
