import { expect } from '@open-wc/testing';
import { fieldOfView, lineOfSight, TileMap, transmission } from '../../src/core.js';
import { dice, randomMap, sealedRoom, tilesOf } from './random-map.js';

const at = (x, y = 0) => ({ x, y });
const SEE_THROUGH = ['fence', 'railing', 'portcullis', 'window', 'arrow-slit', 'force-field'];
const SAMPLES = 1500;

/** The least height of a line above what is under it, found by sampling. Negative when it is blocked. */
function sampledClearance(map, from, to, { eyeHeight, targetHeight }) {
  const fromZ = map.heightAt(from.x, from.y) + eyeHeight;
  const toZ = map.heightAt(to.x, to.y) + targetHeight;
  let least = Infinity;
  let last = from;
  for (let sample = 0.37; sample < SAMPLES; sample++) {
    const along = (start, end) => start + ((end - start) * sample) / SAMPLES;
    const [x, y, z] = [along(from.x, to.x), along(from.y, to.y), along(fromZ, toZ)];
    const tile = at(Math.round(x), Math.round(y));
    const gaps = [z - map.heightAt(x, y)];
    for (const deck of map.bridges.over(tile.x, tile.y)) {
      gaps.push(Math.max(z - deck.z, deck.z - deck.thickness - z));
    }
    if (tile.x !== last.x || tile.y !== last.y) {
      const isWest = tile.x !== last.x;
      const beyond = at(Math.max(tile.x, last.x), Math.max(tile.y, last.y));
      const barrier = map.barrierAt({ ...beyond, edge: isWest ? 'west' : 'north' });
      const stands = barrier && barrier.closure !== 'open' && barrier.damage === 0;
      if (stands && !SEE_THROUGH.includes(barrier.type)) {
        const [nw, ne, , sw] = map.cornersAt(beyond.x, beyond.y);
        const before = map.cornersAt(beyond.x - +isWest, beyond.y - +!isWest);
        const highest = (...heights) => Math.max(-1e9, ...heights.filter(Number.isFinite));
        const first = highest(nw, before[isWest ? 1 : 3]);
        const second = highest(isWest ? sw : ne, before[2]);
        const share = 0.5 + (isWest ? y - beyond.y : x - beyond.x);
        gaps.push(z - (first + (second - first) * share + barrier.height));
      }
    }
    last = tile;
    least = Math.min(least, ...gaps.filter(Number.isFinite));
  }
  return least;
}

/** Whether the line between two tiles goes exactly through a corner, where samples cannot judge. */
function meetsCorner(from, to) {
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return dx > 0 && (dx & -dx) === (dy & -dy);
}

describe('sight on random maps', () => {
  it('agrees with dense sampling of the surface', () => {
    const counts = { true: 0, false: 0 };
    for (let seed = 1; seed <= 30; seed++) {
      const map = randomMap(seed, 16);
      const { random, tile } = dice(seed + 500);
      for (let count = 0; count < 9; count++) {
        const { x, y } = tile(map);
        map.setCorners(
          x,
          y,
          [random(), random(), random(), random()].map((z) => 3 * z - 1),
        );
      }
      for (let pair = 0; pair < 40; pair++) {
        const [from, to] = [tile(map), tile(map)];
        if (meetsCorner(from, to) || [from, to].some(({ x, y }) => isNaN(map.heightAt(x, y))))
          continue;
        const heights = { eyeHeight: 0.1 + 3 * random(), targetHeight: 0.1 + 3 * random() };
        const clearance = sampledClearance(map, from, to, heights);
        if (Math.abs(clearance) < 0.04) continue;
        const isSeen = lineOfSight(map, from, to, heights);
        expect(isSeen, JSON.stringify({ seed, from, to, clearance })).to.equal(clearance > 0);
        counts[isSeen]++;
      }
    }
    expect(Math.min(counts.true, counts.false)).to.be.above(200);
  });

  it('is the same both ways, and a field of view is just the tiles in sight', () => {
    for (let seed = 1; seed <= 40; seed++) {
      const map = randomMap(seed, 24);
      const { pick, tile } = dice(seed + 500);
      const from = tile(map);
      // Round heights make many rays graze.
      const [eyeHeight, targetHeight] = [pick([0, 0.5, 1.5, 2, 4]), pick([0, 0.5, 1.5, 2])];
      const radius = pick([undefined, 5, 7.5]);
      const near = tilesOf(map).filter(
        ({ x, y }) => !(Math.hypot(x - from.x, y - from.y) > radius),
      );
      const seen = near.filter((to) => lineOfSight(map, from, to, { eyeHeight, targetHeight }));
      const back = { eyeHeight: targetHeight, targetHeight: eyeHeight };
      const seeing = near.filter((to) => lineOfSight(map, to, from, back));
      const view = fieldOfView(map, from, { radius, eyeHeight, targetHeight });
      expect(JSON.stringify(seeing)).to.equal(JSON.stringify(seen));
      expect(JSON.stringify(view.filter((tile) => !('bridge' in tile)))).to.equal(
        JSON.stringify(seen),
      );
    }
  });
});

describe('lineOfSight', () => {
  it('sees a 3.7 m target over a 2 m wall, and not a 1.7 m one, both ways', () => {
    const map = new TileMap({ width: 10, height: 1 });
    map.setBarrier({ x: 4, y: 0, edge: 'east' }, { height: 2 });
    for (const [from, to] of [
      [at(0), at(9)],
      [at(9), at(0)],
    ]) {
      expect(lineOfSight(map, from, to)).to.be.false;
      expect(lineOfSight(map, from, to, { targetHeight: 3.7 })).to.be.true;
      expect(lineOfSight(map, from, to, { eyeHeight: 3.7 })).to.be.true;
    }
  });

  it('does not leak through the corners of a sealed room', () => {
    const map = sealedRoom();
    const isInside = ({ x, y }) => Math.abs(x - 2) <= 1 && Math.abs(y - 2) <= 1;
    for (const from of tilesOf(map)) {
      const view = fieldOfView(map, from);
      expect(view.filter(isInside)).to.have.length(isInside(from) ? 9 : 0);
      if (isInside(from)) expect(view).to.have.length(9);
    }
  });

  it('passes one pillar at its corner, but not between two that touch', () => {
    const map = new TileMap({ width: 2, height: 2, elevation: [0, 5, 0, 0], cliffHeight: 0 });
    expect(lineOfSight(map, at(0, 0), at(1, 1))).to.be.true;
    map.setElevation(0, 1, 5);
    expect(lineOfSight(map, at(0, 0), at(1, 1))).to.be.false;
  });

  it('runs along an even slope at ground level', () => {
    const map = new TileMap({ width: 12, height: 12 });
    for (const { x, y } of tilesOf(map)) map.setElevation(x, y, 1000.1 + 0.3 * x + 0.7 * y);
    expect(lineOfSight(map, at(1, 2), at(10, 7), { eyeHeight: 0, targetHeight: 0 })).to.be.true;
  });

  it('is stopped by the deck of a bridge, and not by the air under it', () => {
    const map = new TileMap({ width: 5, height: 5 });
    const { id } = map.bridges.add({ from: at(0, 2), to: at(4, 2), z: 4 });
    expect(lineOfSight(map, at(2, 0), at(2, 4))).to.be.true;
    expect(lineOfSight(map, at(2, 2), { ...at(2, 2), bridge: id })).to.be.false;
    expect(lineOfSight(map, at(2, 0), at(2, 4), { targetHeight: 6 })).to.be.false;
    expect(lineOfSight(map, { ...at(2, 2), bridge: id }, at(2, 4))).to.be.true;
  });

  it('has a deck in view when the ground beneath it is not', () => {
    const map = new TileMap({ width: 5, height: 1, elevation: [9, 0, 0, 0, 9], cliffHeight: 0 });
    const { id: bridge } = map.bridges.add({ from: at(0), to: at(4) });
    const deck = [1, 2, 3].map((x) => ({ ...at(x), bridge }));
    for (const from of [at(0), deck[1]]) {
      expect(fieldOfView(map, from)).to.deep.equal([at(0), ...deck, at(4)]);
    }
    expect(fieldOfView(map, at(2))).to.deep.equal([at(1), at(2), at(3)]);
  });

  it('crosses holes, and never starts or ends at one', () => {
    const map = new TileMap({ width: 3, height: 1, elevation: [0, NaN, 0] });
    expect(fieldOfView(map, at(0))).to.deep.equal([at(0), at(2)]);
    expect(fieldOfView(map, at(1))).to.be.empty;
    expect(lineOfSight(map, at(0), at(3))).to.be.false;
  });
});

describe('transmission', () => {
  function through(permeability, agent, closure = 'shut') {
    const map = new TileMap({ width: 3, height: 1 });
    for (const edge of ['west', 'east'])
      map.setBarrier({ ...at(1), edge }, { permeability, closure });
    return transmission(map, at(0), at(2), agent);
  }

  for (const [permeability, passing, share, ...stopped] of [
    [
      {
        energy: {
          bands: [
            [1, 2],
            [5, 6],
          ],
          attenuation: 0.5,
        },
      },
      { type: 'energy', frequency: 5 },
      0.25,
      { type: 'energy', frequency: 3 },
      'light',
    ],
    [
      { pressure: { min: 0.01, max: 10 } },
      'sound',
      1,
      'blast',
      { type: 'pressure', pressure: 0.001 },
    ],
    [{ missile: { maxSize: 0.02 } }, 'arrow', 1, { type: 'missile', size: 0.03 }, 'bird'],
    [{ flyer: { maxSize: 0.2 } }, 'bird', 1, { type: 'flyer', size: 1 }, 'arrow'],
    [{ magic: { attenuation: 0.75 } }, 'magic', 0.0625, 'fire'],
    [{ fluid: { density: 1200, flowRate: 0.5 } }, 'water', 0.25, { type: 'fluid', density: 3000 }],
    [{ fire: { attenuation: 0.5 } }, 'fire', 0.25, 'magic'],
  ]) {
    it(`multiplies what each barrier lets through of ${Object.keys(permeability)}`, () => {
      expect(through(permeability, passing)).to.equal(share);
      for (const agent of stopped) {
        expect([through(permeability, agent), through(permeability, agent, 'open')]).to.deep.equal([
          0, 1,
        ]);
      }
    });
  }

  it('is stopped by a hill, and lets no fluid run uphill', () => {
    const map = new TileMap({ width: 3, height: 1, elevation: [0, 3, 0] });
    expect(transmission(map, at(0), at(2), 'arrow')).to.equal(0);
    expect(transmission(map, at(0), at(1), 'water')).to.equal(0);
    map.setElevation(1, 0, 1);
    expect(transmission(map, at(1), at(0), 'water')).to.equal(1);
  });

  it('refuses an agent that it does not know', () => {
    expect(() => through({}, 'smell')).to.throw('light, heat');
    expect(() => through({}, { type: 'missile' })).to.throw('size');
  });
});
