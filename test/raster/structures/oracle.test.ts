import { expect } from '@open-wc/testing';
import { renderMap } from '../../../src/core.js';
import { isNearBorder, makeOracle, nameOf, oracleCorners } from '../../support/oracle.js';
import { randomLand } from '../../support/random-maps.js';

const SIZE = { width: 420, height: 320 };
const PROJECTIONS = ['isometric', 'perspective', 'top-down'];

/** The twelve triangles of a box. `corner` is given 0 or 1 for each of three directions. */
function cuboid(name, corner) {
  const sides = [0, 1].flatMap((at) => [
    (a, b) => corner(at, a, b),
    (a, b) => corner(a, at, b),
    (a, b) => corner(a, b, at),
  ]);
  return sides.flatMap((side) => [
    { ...name, points: [side(0, 0), side(1, 0), side(1, 1)] },
    { ...name, points: [side(0, 0), side(0, 1), side(1, 1)] },
  ]);
}

/** Boxes as [from, to, half thickness, bottom, top] in tile edges, for a height of 0.9 or more. */
const SHAPES = {
  'stone-wall': (h) => [
    [0, 1, 0.12, 0, h - 0.08],
    [0, 1, 0.14, h - 0.08, h],
  ],
  battlement: (h) => [
    [0, 1, 0.12, 0, h - 0.36],
    [0.1, 0.4, 0.12, h - 0.36, h],
    [0.6, 0.9, 0.12, h - 0.36, h],
  ],
  fence: (h) => [
    ...[0.28, 0.66].map((at) => [0, 1, 0.016, h * at - 0.04, h * at + 0.04]),
    ...[0.25, 0.5, 0.75].map((at) => [at - 0.055, at + 0.055, 0.022, 0, h * 0.9]),
    ...[0, 1].map((at) => [at - 0.045, at + 0.045, 0.045, 0, h]),
  ],
};

/** Puts up barriers that do not touch, on the rim and by holes too, and gives their triangles. */
function addBarriers(land, exaggeration) {
  const { map, random, width, height } = land;
  const metres = land.tileSize / exaggeration;
  const taken = new Set();
  return Array.from({ length: 40 }).flatMap(() => {
    const [dx, dy] = random() < 0.5 ? [1, 0] : [0, 1];
    const [x, y] = [width + dy, height + dx].map((count) => Math.floor(random() * count));
    const ends = [`${x},${y}`, `${x + dx},${y + dy}`];
    const [own, other] = [oracleCorners(land, x, y), oracleCorners(land, x - dy, y - dx)];
    const sides = [own && [own[0], own[dx ? 1 : 3]], other && [other[dx ? 3 : 1], other[2]]];
    const real = sides.filter(Boolean).sort((a, b) => b[0] + b[1] - a[0] - a[1]);
    if (real.length === 0 || ends.some((end) => taken.has(end))) return [];
    for (const end of ends) taken.add(end);

    const ground = [0, 1].map((end) => Math.max(...real.map((side) => side[end])));
    const footing = 0.1 + Math.max(ground[0] - real[0][0], ground[1] - real[0][1]) / metres;
    const edge = dx ? 'north' : 'west';
    const type = Object.keys(SHAPES)[Math.floor(random() * 3)];
    const tall = 1 + 2 * random();
    map.setBarrier({ x, y, edge }, { type, height: tall * metres });
    return SHAPES[type](tall).flatMap(([from, to, half, bottom, top]) =>
      cuboid({ x, y, face: edge }, (end, side, up) => {
        const [along, across] = [end ? to : from, side ? half : -half];
        const base = ground[0] + (ground[1] - ground[0]) * Math.min(Math.max(along, 0), 1);
        const z = base + (up ? top : bottom || -footing) * metres;
        return [x - 0.5 + dx * along + dy * across, y - 0.5 + dy * along + dx * across, z];
      }),
    );
  });
}

/** A barrier is named as the north or west edge that it is. */
function nameOfHit(hit) {
  if (hit?.face !== 'barrier') return nameOf(hit);
  const { x, y, edge } = hit;
  if (edge === 'east') return nameOf({ x: x + 1, y, face: 'west' });
  return nameOf(edge === 'south' ? { x, y: y + 1, face: 'north' } : { x, y, face: edge });
}

function viewOf(land, seed) {
  const { random, width, elevation } = land;
  const real = [...elevation.keys()].filter((index) => !Number.isNaN(elevation[index]));
  const middle = real[Math.floor(random() * real.length)];
  const camera = {
    x: middle % width,
    y: Math.floor(middle / width),
    zoom: 1 + random(),
    bearing: seed % 2 ? random() * 360 : 45 * (seed / 2),
    pitch: 20 + random() * 50,
  };
  return { ...SIZE, camera, projection: PROJECTIONS[seed % 3], exaggeration: 0.5 + random() };
}

const pixelsOf = ({ random }, count) =>
  Array.from({ length: count }, () =>
    [SIZE.width, SIZE.height].map((side) => Math.floor(random() * side) + 0.5),
  );

describe('structures against a ray and box oracle', () => {
  for (let seed = 0; seed < 24; seed++) {
    it(`picks the barriers of map ${seed}, ${PROJECTIONS[seed % 3]}`, () => {
      const land = randomLand(seed + 100, { side: 7 });
      const view = viewOf(land, seed);
      const oracle = makeOracle(
        { ...land, structures: addBarriers(land, view.exaggeration) },
        view,
      );
      const picture = renderMap(land.map, { ...view, pickMode: seed % 4 ? 'id16' : 'direct' });
      let barriers = 0;
      for (const [x, y] of pixelsOf(land, 1200)) {
        const [hit, expected] = [picture.pick(x, y), oracle(x, y)];
        if (nameOfHit(hit) !== nameOf(expected)) {
          // The end of a barrier can lie in the very face of a cliff, and then either is right.
          const isTie = Math.abs(hit?.point.z - expected?.point[2]) < 1e-4;
          if (isTie && hit.face === 'barrier' && expected.face === 'cliff') continue;
          const message = `${nameOfHit(hit)} for ${nameOf(expected)} at ${x}, ${y}`;
          expect(isNearBorder(oracle, x, y), message).to.equal(true);
        } else if (hit?.face === 'barrier') {
          barriers++;
          expect(hit.barrier).to.equal(land.map.barrierAt(hit));
          expect(hit.elevation).to.be.finite;
          if (view.projection === 'top-down') continue;
          expect(hit.point.z).to.be.closeTo(expected.point[2], land.tileSize * 0.2);
        }
      }
      expect(barriers).to.be.above(3);
    });
  }

  for (let seed = 0; seed < 12; seed++) {
    it(`picks a deck, and nothing but what is near it, on map ${seed}`, () => {
      const land = randomLand(seed + 300, { side: 7 });
      const { map, width, height, tileSize } = land;
      const view = viewOf(land, seed);
      const { camera, exaggeration } = view;
      const last = Math.max(width, height) - 1;
      const at = (along, across) =>
        width > height ? [along, camera.y + across] : [camera.x + across, along];
      const [from, to] = [last, 0].map((end) => ({ x: at(end, 0)[0], y: at(end, 0)[1] }));
      const z = map.elevationAt(camera.x, camera.y) + tileSize / exaggeration;
      const bridge = map.bridges.add({ from, to, z, thickness: tileSize / 4 });
      const slab = (inset, bottom, top) =>
        cuboid({ face: 'bridge' }, (end, side, up) => [
          ...at(end ? last - inset : inset, side ? 0.51 - inset / 40 : inset / 40 - 0.51),
          up ? top : bottom,
        ]);
      const deck = makeOracle({ ...land, structures: slab(0.5, z - tileSize / 4, z) }, view);
      const [low, high] = [z - 12 * tileSize, z + 12 * tileSize];
      const room = makeOracle({ ...land, structures: slab(-0.05, low, high) }, view);
      const picture = renderMap(map, view);
      let hits = 0;
      for (const [x, y] of pixelsOf(land, 1000)) {
        const hit = picture.pick(x, y);
        if (hit?.face === 'bridge') {
          hits++;
          expect(hit.bridge).to.equal(bridge);
          expect(room(x, y)?.face).to.equal('bridge');
        } else if (nameOf(hit) !== nameOf(deck(x, y))) {
          expect(isNearBorder(deck, x, y), `${x}, ${y}`).to.equal(true);
        }
      }
      expect(hits).to.be.above(3);
    });
  }
});
