import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { TileMap } from '../../src/core.js';
import { oracleCorners } from '../support/oracle.js';
import { randomLand } from '../support/random-maps.js';

const forAnyLand = (check) =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), (seed) => check(randomLand(seed))),
    { seed: 1, numRuns: 40 },
  );

const tilesOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);

describe('the surface', () => {
  it('has the corners that its definition gives', () => {
    forAnyLand((land) => {
      for (const [x, y] of tilesOf(land)) {
        const corners = land.map.cornersAt(x, y);
        const expected = oracleCorners(land, x, y);
        if (!expected) expect(corners).to.eql([NaN, NaN, NaN, NaN]);
        else corners.forEach((z, i) => expect(z).to.be.closeTo(expected[i], 1e-9));
      }
    });
  });

  it('is four flat triangles a tile', () => {
    const map = new TileMap({ width: 1, height: 1, elevation: [8] });
    map.setCorners(0, 0, [0, 4, 16, 2]);
    expect(map.heightAt(0, 0)).to.equal(8);
    expect(map.heightAt(-0.5, -0.5)).to.equal(0);
    expect(map.heightAt(0.5, 0.5)).to.equal(16);
    expect(map.heightAt(0, -0.5)).to.equal(2);
    expect(map.heightAt(0.25, 0)).to.equal(9);
    expect(map.heightAt(0.6, 0)).to.be.NaN;
  });

  it('makes no cliff of a step of exactly cliffHeight', () => {
    const map = new TileMap({ width: 2, height: 1, elevation: [1660.2, 1660.3], cliffHeight: 0.1 });
    expect(map.cornersAt(0, 0)[1]).to.equal(map.cornersAt(1, 0)[0]);
  });

  it('stays inside the pyramid through edits, which finds the nearest tile', () => {
    forAnyLand(({ map, random, ...size }) => {
      for (let round = 0; round < 3; round++) {
        const solid = tilesOf(size).filter(([x, y]) => !Number.isNaN(map.elevationAt(x, y)));
        for (const [x, y] of solid) {
          const { low, high } = map.pyramid.rangeIn({ minX: x, minY: y, maxX: x, maxY: y });
          for (const z of [...map.cornersAt(x, y), map.elevationAt(x, y)])
            expect(Math.fround(z)).to.be.within(low, high);
        }
        const point = { x: random() * 40 - 10, y: random() * 40 - 10 };
        const away = ([x, y]) => Math.hypot(x - point.x, y - point.y);
        const nearest = map.pyramid.nearestTile(point);
        expect(away([nearest.x, nearest.y])).to.equal(Math.min(...solid.map(away)));
        map.setElevation(...solid[Math.floor(random() * solid.length)], (random() - 0.5) * 2000);
      }
    });
  });

  it('keeps its rim where it was when the land is dug', () => {
    const map = new TileMap({ width: 2, height: 1, elevation: [3, 5] });
    expect(map.floor).to.equal(3);
    map.setElevation(0, 0, -40);
    expect(map.floor).to.equal(3);
  });

  it('refuses what is not a map, saying what it expected', () => {
    const size = { width: 2, height: 1 };
    expect(() => new TileMap({ width: 8193, height: 1 })).to.throw(/1 to 8192/);
    expect(() => new TileMap({ width: 1.5, height: 1 })).to.throw(/whole tiles/);
    expect(() => new TileMap({ ...size, elevation: [1] })).to.throw(/2 values/);
    expect(() => new TileMap({ ...size, elevation: [1, Infinity] })).to.throw(/index 1/);
    expect(() => new TileMap({ ...size, terrain: [0, 256] })).to.throw(/0 to 255/);
    expect(() => new TileMap({ ...size, tileSize: 0 })).to.throw(/tileSize/);
    expect(() => new TileMap(size).setTerrain(2, 0, 1)).to.throw(/not a tile/);
    expect(() => new TileMap(size).setCorners(0, 0, [1, 2, NaN, 4])).to.throw(/four heights/);
  });
});
