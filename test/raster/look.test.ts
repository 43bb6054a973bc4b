import { expect } from '@open-wc/testing';
import { renderMap, Terrain, TileMap } from '../../src/core.js';
import { colorAt, countDifferences } from '../support/pictures.js';

function draw(map, options) {
  const picture = renderMap(map, { width: 400, height: 300, ...options });
  const at = (x, y, z?) => {
    const point = picture.project({ x, y, z });
    return colorAt(picture, point.x, point.y);
  };
  const brightness = (x, y, z?) =>
    at(x, y, z)
      .match(/\w\w/g)
      .reduce((sum, hex) => sum + parseInt(hex, 16), 0);
  return { picture, at, brightness };
}

function plain(side = 20, options = {}) {
  const map = new TileMap({ width: side, height: side, ...options });
  map.palette.set(0, { pattern: '0000000000000000', background: '#609050' });
  return map;
}

describe('how the ground looks', () => {
  it('lays a pattern on the ground, top row to the north, at any bearing', () => {
    const map = plain(3);
    map.palette.set(0, {
      pattern: 'c080000000000001',
      foreground: '#102030',
      background: '#f0e0d0',
    });
    for (const projection of ['isometric', 'top-down', 'perspective']) {
      const { at } = draw(map, {
        projection,
        shading: 'none',
        camera: { x: 1, y: 1, zoom: 3, bearing: 70 },
      });
      const inked = [...Array(64).keys()].filter(
        (cell) => at(0.5625 + (cell % 8) / 8, 0.5625 + (cell >> 3) / 8) === '#102030',
      );
      expect(inked).to.eql([0, 1, 8, 63]);
    }
  });

  it('fades a pattern to its mean colour once its cells are under a pixel', () => {
    const map = plain(400);
    map.palette.set(0, {
      pattern: 'aa55aa55aa55aa55',
      foreground: '#000000',
      background: '#c8c8c8',
    });
    for (const zoom of [0.05, 0.11, 0.17, 0.3]) {
      const { data } = draw(map, { camera: { zoom, bearing: 13 } }).picture;
      expect(new Set(data)).to.eql(new Set([100, 255]));
    }
  });

  it('lights slopes that face the sun, and leaves level ground its own colour', () => {
    const elevation = Array.from({ length: 400 }, (_, i) =>
      Math.max(2 - Math.abs((i % 20) - 10) * 0.4, 0),
    );
    const { at, brightness } = draw(plain(20, { elevation }), { projection: 'top-down' });
    expect(at(1, 10)).to.equal('#609050');
    expect(brightness(8, 10)).to.be.above(brightness(1, 10) + 20);
    expect(brightness(12, 10)).to.be.below(brightness(1, 10) - 20);
  });

  it('casts a shadow as long as the caster is tall, across blocks of cells', () => {
    const map = plain(64, { cliffHeight: 0 });
    map.setElevation(29, 10, 3);
    for (const zoom of [0.5, 0.05]) {
      const { at, brightness } = draw(map, {
        projection: 'top-down',
        camera: { x: 32, y: 10, zoom },
      });
      for (const x of [31, 32, 33])
        expect(brightness(x, 10)).to.be.below(brightness(20, 10) * 0.85);
      for (const [x, y] of [
        [27, 10],
        [37, 10],
        [32, 12],
      ])
        expect(at(x, y)).to.equal('#609050');
    }
  });

  it('draws surf where water meets land, and textures cliffs', () => {
    const map = plain(6, {
      cliffHeight: 0,
      terrain: Array.from({ length: 36 }, (_, i) => (i % 6 < 3 ? Terrain.sea : 0)),
    });
    map.palette.set(Terrain.sea, { pattern: '0000000000000000' });
    map.setElevation(5, 5, 2);
    const { at, brightness } = draw(map, { camera: { x: 3, y: 3, zoom: 1.5 } });
    expect(brightness(2.46, 2)).to.be.above(brightness(1, 2) + 80);
    expect(
      new Set(Array.from({ length: 30 }, (_, i) => at(5, 5.5, 0.6 + i / 30))).size,
    ).to.be.above(8);
  });

  it('outlines tiles only when asked', () => {
    const view = { projection: 'top-down', camera: { x: 5, y: 5, zoom: 1 } };
    const outlined = draw(plain(), { ...view, grid: true });
    expect(outlined.brightness(5.5, 5)).to.be.below(outlined.brightness(5, 5) - 20);
    expect(countDifferences(outlined.picture, draw(plain(), view).picture)).to.be.within(
      2000,
      12_000,
    );
  });

  it('draws nothing below the rim when coarse cells overhang the map', () => {
    for (const projection of ['isometric', 'perspective']) {
      for (const [width, height] of [
        [513, 513],
        [2049, 3],
        [3, 2049],
      ]) {
        const map = new TileMap({ width, height });
        const { data } = renderMap(map, { width: 300, height: 300, projection });
        expect(data.some(Boolean)).to.equal(true);
        expect(data.subarray(-300 * 4).some(Boolean), `${width}x${height}`).to.equal(false);
      }
    }
  });

  it('keeps a lone spike in sight when tiles are smaller than a pixel', () => {
    const map = plain(2048, { cliffHeight: 1 });
    map.setElevation(1001, 1003, 400);
    const { pick, project } = draw(map, {}).picture;
    const { x, y } = project({ x: 1001, y: 1003, z: 300 });
    const hits = [-2, -1, 0, 1, 2].map((dx) => pick(x + dx, y));
    expect(hits.some((hit) => hit.x === 1001 && hit.y === 1003)).to.equal(true);
  });
});
