import { expect } from '@open-wc/testing';
import { generateIsland, Terrain } from '../../src/core.js';

describe('generateIsland', () => {
  it('gives the same island for the same seed, and another for another', async () => {
    const [one, again, other] = await Promise.all(
      [7, '7', 8].map((seed) => generateIsland({ seed, size: 48 })),
    );
    expect(again.elevation).to.eql(one.elevation);
    expect(again.terrain).to.eql(one.terrain);
    expect(other.elevation).not.to.eql(one.elevation);
  });

  for (const [seed, size] of [
    [1, 160],
    [2, 64],
    ['skerry', 96],
    [-4.5, 200],
    [5, 700],
  ]) {
    it(`has sea all round, beaches, forests, rivers, cliffs and peaks for seed ${seed} at ${size}`, async () => {
      const map = await generateIsland({ seed, size });
      const terrains = new Set(map.terrain);
      for (const name of ['sand', 'forest', 'river', 'rock', 'snow'])
        expect(terrains.has(Terrain[name]), name).to.equal(true);
      const isCliff = (z, i) => Math.abs(z - map.elevation[i + 1]) > map.cliffHeight;
      expect(map.elevation.filter(isCliff).length).to.be.above(size / 10);
      for (let n = 0; n < size; n++) {
        for (const [x, y] of [
          [n, 0],
          [0, n],
          [n, size - 1],
          [size - 1, n],
        ]) {
          if (!map.palette.get(map.terrainAt(x, y)).water) expect.fail(`${x}, ${y} is land`);
        }
      }
    });
  }

  it('makes tiny maps without holes', async () => {
    for (const size of [1, 2, 5, 16])
      expect((await generateIsland({ size })).elevation.every(Number.isFinite)).to.equal(true);
  });

  it('can be aborted', async () => {
    const stop = new AbortController();
    const error = await generateIsland({
      size: 2048,
      signal: stop.signal,
      onProgress: () => stop.abort(),
    }).catch((e) => e);
    expect(error.name).to.equal('AbortError');
  });
});
