import { expect } from '@open-wc/testing';
import { Terrain } from '../../../src/model/natural-terrains.js';
import { csvOf, gridOf, load, pngOf } from '../files.js';

/** A round hill on 64x64 tiles, from `foot` at the corners to `top` in the middle. */
const hill = (foot, top) =>
  gridOf(64, 64, (x, y) =>
    Math.round(foot + (top - foot) * Math.exp(-((x - 32) ** 2 + (y - 32) ** 2) / 400)),
  );
const loadRows = (rows, options = {}) => load(csvOf(rows), options);
const isWater = (map, index) => map.palette.get(map.terrain[index]).water;
const hasWater = (map) => map.terrain.some((_, index) => isWater(map, index));

describe('the landscape of an elevation file', () => {
  it('has snow on a mountain or a unitless peak, and none on a hill', async () => {
    expect((await loadRows(hill(800, 4000))).terrainAt(32, 32)).to.equal(Terrain.snow);
    expect((await load(pngOf(hill(0, 255)))).terrainAt(32, 32)).to.equal(Terrain.snow);
    for (const foot of [100, 3000]) {
      const { terrain } = await loadRows(hill(foot, foot + 100));
      expect([...terrain]).not.to.include(Terrain.snow);
      expect(new Set(terrain).size).to.be.above(3);
    }
  });

  it('has rock on a steep step', async () => {
    const rows = hill(100, 200).map((row) => row.map((metres, x) => metres + (x > 10 ? 60 : 0)));
    expect((await loadRows(rows)).terrainAt(10, 5)).to.equal(Terrain.rock);
  });

  it('has water exactly up to sea level, deeper further out, and a beach', async () => {
    const map = await loadRows(hill(100, 300), { seaLevel: 200 });
    expect(map.elevation.every((metres, at) => isWater(map, at) === metres <= 200)).to.be.true;
    const line = Array.from({ length: 32 }, (_, x) => map.terrainAt(x, 32));
    const { ocean, deepSea, sea, shallows, sand } = Terrain;
    expect([...new Set(line)].slice(0, 5)).to.deep.equal([ocean, deepSea, sea, shallows, sand]);
  });

  it('has a sea unasked only where there plainly is one', async () => {
    const clipped = hill(-100, 255).map((row) => row.map((metres) => Math.max(metres, 0)));
    expect(hasWater(await loadRows(hill(-200, 500))), 'depths').to.be.true;
    expect(hasWater(await loadRows(clipped)), 'level at zero').to.be.true;
    expect(hasWater(await load(pngOf(clipped))), 'greys').to.be.false;
    expect(hasWater(await loadRows(hill(-4, 12))), 'polder').to.be.false;
    expect(hasWater(await loadRows(hill(300, -80))), 'basin').to.be.false;
    expect(hasWater(await loadRows(hill(-200, 500), { seaLevel: -Infinity }))).to.be.false;
  });

  it('keeps true scale when that gives a good picture', async () => {
    expect((await loadRows(hill(0, 300), { tileSize: 30 })).suggestedExaggeration).to.equal(1);
    expect((await loadRows(hill(0, 30), { tileSize: 90 })).suggestedExaggeration).to.be.above(10);
    expect((await load('7,7\n7,7')).suggestedExaggeration).to.equal(1);
  });

  it('gives any units a pleasing relief, whatever a stray value says', async () => {
    for (const scale of [0.001, 1, 600]) {
      const rows = hill(0, 100).map((row) => row.map((metres) => metres * scale));
      rows[3][3] = 9000 * scale;
      expect((await loadRows(rows)).suggestedExaggeration * 100 * scale).to.be.within(5, 16);
    }
    expect((await load('0,0,0\n0,50,0\n0,0,0')).suggestedExaggeration * 50).to.be.within(0.5, 2);
  });
});
