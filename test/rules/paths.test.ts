import { expect } from '@open-wc/testing';
import { findPath, openBarrier, reachable, Terrain, TileMap, whyBlocked } from '../../src/core.js';
import { nameOf, plainDijkstra, plainSteps } from './plain-dijkstra.js';
import { dice, randomMap, sealedRoom, tilesOf } from './random-map.js';

const at = (x, y = 0) => ({ x, y });
const row = (options) => new TileMap({ width: 3, height: 1, ...options });

describe('paths and ranges on random maps', () => {
  for (let seed = 1; seed <= 40; seed++) {
    it(`equal a plain Dijkstra, seed ${seed}`, () => {
      const map = randomMap(seed, 44);
      const { pick, tile } = dice(seed + 1000);
      const mover = {
        diagonals: seed % 4 > 0,
        climb: pick([0, 0, 0.5, 1.5, 2]),
        keys: pick([[], ['iron']]),
      };
      const isPlain = ({ x, y }) => map.elevationAt(x, y) > -9 && !map.bridges.over(x, y).length;
      const from = pick(tilesOf(map).filter(isPlain));
      const stepsFrom = plainSteps(map, mover);
      const expected = plainDijkstra(from, stepsFrom);

      for (const budget of [Infinity, 7.123]) {
        const range = reachable(map, from, budget, mover);
        const inRange = [...expected.values()].filter(({ cost }) => cost <= budget);
        expect(range.map(nameOf).sort()).to.deep.equal(inRange.map(nameOf).sort());
        const errors = range.map((tile) => Math.abs(tile.cost - expected.get(nameOf(tile)).cost));
        expect(Math.max(...errors)).to.be.below(1e-9);
      }

      const goals = Array.from({ length: 12 }, () => tile(map)).filter(isPlain);
      for (const to of [
        ...goals,
        ...[...expected.values()].filter(({ bridge }) => bridge).slice(0, 4),
      ]) {
        const path = findPath(map, from, to, mover);
        expect(path !== null).to.equal(expected.has(nameOf(to)));
        if (!path) continue;
        expect(path.cost).to.be.closeTo(expected.get(nameOf(to)).cost, 1e-9);
        expect([path.tiles[0], path.tiles.at(-1)].map(nameOf)).to.deep.equal(
          [from, to].map(nameOf),
        );
        let walked = 0;
        path.tiles.slice(1).forEach((next, step) => {
          walked += stepsFrom(path.tiles[step]).find(([tile]) => nameOf(tile) === nameOf(next))[1];
          expect(whyBlocked(map, path.tiles[step], next, mover)).to.be.null;
        });
        expect(walked).to.be.closeTo(path.cost, 1e-9);
      }

      for (const start of goals.filter(({ x, y }) => map.terrainAt(x, y) < 5)) {
        const allowed = stepsFrom(start).map(([tile]) => nameOf(tile));
        for (let near = 0; near < 9; near++) {
          const next = at(start.x + (near % 3) - 1, start.y + Math.floor(near / 3) - 1);
          if (map.bridges.over(next.x, next.y).length) continue;
          expect(whyBlocked(map, start, next, mover) === null).to.equal(
            allowed.includes(nameOf(next)),
          );
        }
      }
    });
  }
});

describe('findPath', () => {
  it('goes out of its way for ground that costs less than 1', () => {
    const map = new TileMap({ width: 10, height: 3 });
    map.palette.set(1, { movementCost: 0.25 });
    for (let x = 0; x < 10; x++) map.setTerrain(x, 2, 1);
    expect(findPath(map, at(0), at(9), { diagonals: false }).cost).to.equal(5.5);
  });

  it('finds no way out of a sealed room until its door is open', () => {
    const map = sealedRoom();
    const door = { x: 3, y: 2, edge: 'east' };
    map.setBarrier(door, { type: 'door' });
    expect(reachable(map, at(2, 2), Infinity)).to.have.length(9);
    expect(findPath(map, at(3, 3), at(4, 4))).to.be.null;
    openBarrier(map, door);
    expect(findPath(map, at(3, 3), at(4, 4)).tiles).to.deep.equal([
      at(3, 3),
      at(3, 2),
      at(4, 2),
      at(4, 3),
      at(4, 4),
    ]);
  });

  it('reads little of a huge map for a short path, or for a goal that is shut in', () => {
    const map = sealedRoom(2048);
    const read = map.elevationAt.bind(map);
    let reads = 0;
    map.elevationAt = (x, y) => (reads++, read(x, y));
    expect(findPath(map, at(1000, 1000), at(1005, 1000)).cost).to.equal(5);
    expect(reads).to.be.within(1, 3000);
    expect(findPath(map, at(9, 9), at(2, 2))).to.be.null;
    expect(reads).to.be.below(20000);
  });

  it('finds a long way round to a goal near by, also from a tile that it could not enter', () => {
    const map = new TileMap({ width: 90, height: 90 });
    for (let x = 0; x < 89; x++) map.setBarrier({ x, y: 0, edge: 'south' }, {});
    map.setTerrain(0, 1, Terrain.lava);
    expect(findPath(map, at(0, 1), at(0, 0)).cost).to.equal(179);
  });

  it('answers for the same tile, holes and tiles off the map', () => {
    const map = row({ elevation: [0, 0, NaN] });
    expect(findPath(map, at(0), at(0.2))).to.deep.equal({ tiles: [at(0)], cost: 0 });
    for (const none of [at(2), at(-1), at(0, 1e9)]) {
      expect([findPath(map, at(0), none), findPath(map, none, at(0))]).to.deep.equal([null, null]);
      expect(reachable(map, none, 5)).to.be.empty;
    }
  });

  it('refuses what makes no sense', () => {
    expect(() => findPath(row(), [0, 0], at(1))).to.throw('{x, y}');
    expect(() => reachable(row(), at(0), NaN)).to.throw('budget');
    for (const [mover, message] of [
      [{ climb: -1 }, 'climb'],
      [{ mode: 'dig' }, 'walk, swim, fly'],
      [{ costs: { grass: 0 } }, 'above zero'],
      [{ costs: { cheese: 1 } }, 'cheese'],
    ]) {
      expect(() => findPath(row(), at(0), at(1), mover)).to.throw(message);
    }
  });

  it('counts a tile that costs just the budget as in range', () => {
    const map = new TileMap({ width: 5, height: 1 });
    expect(reachable(map, at(0), 0.3, { costs: { 0: 0.1 } }).at(-1)).to.deep.equal({
      ...at(3),
      cost: 0.3,
    });
  });
});

describe('a mover', () => {
  const cost = (map, mover) => findPath(map, at(0), at(2), mover)?.cost;

  it('gets over a 4 m wall with a 4 m ladder', () => {
    const map = row();
    map.setBarrier({ x: 1, y: 0, edge: 'west' }, { height: 4, visible: false });
    expect([cost(map, { climb: 3.9 }), cost(map, { climb: 4 })]).to.deep.equal([undefined, 2]);
    expect(whyBlocked(map, at(0), at(1))).to.include({ reason: 'barrier', x: 0, edge: 'east' });
  });

  it('is stopped by a cliff both ways, unless it can climb or a ramp is flush', () => {
    const map = row({ elevation: [0.1, 1.1, 2.1], cliffHeight: 0 });
    expect([cost(map), cost(map, { climb: 1 })]).to.deep.equal([undefined, 2]);
    expect(whyBlocked(map, at(1), at(0))).to.deep.equal({
      reason: 'cliff',
      ...at(1),
      edge: 'west',
    });
    map.setCorners(1, 0, [0.1, 2.1, 2.1, 0.1]);
    expect([cost(map), findPath(map, at(2), at(0)).cost]).to.deep.equal([2, 2]);
    map.setCorners(1, 0, [0.1, 2.1, 1.5, 0.1]);
    expect(cost(map)).to.be.undefined;
  });

  it('walks, swims or flies, with costs of its own', () => {
    const map = row({ terrain: [Terrain.sea, Terrain.river, Terrain.sea] });
    expect([cost(map), cost(map, { mode: 'swim' })]).to.deep.equal([undefined, 2]);
    expect(cost(map, { costs: { Sea: 3 } })).to.equal(9);
    map.setTerrain(1, 0, Terrain.forest);
    map.setBarrier({ x: 1, y: 0, edge: 'west' }, { type: 'window' });
    expect(whyBlocked(map, at(2), at(1), { mode: 'swim' }).reason).to.equal('terrain');
    expect(cost(map, { mode: 'fly' })).to.equal(2);
    expect(cost(map, { mode: 'fly', climb: 2 })).to.be.undefined;
    expect(cost(map, { mode: 'fly', climb: 2, size: 0.3 })).to.equal(2);
  });

  it('goes through a lock whose key it has, but never past a bar', () => {
    const map = row();
    const door = { x: 1, y: 0, edge: 'west' };
    map.setBarrier(door, { type: 'door', closure: 'locked', key: 'iron' });
    expect([cost(map, { keys: ['brass'] }), cost(map, { keys: ['iron'] })]).to.deep.equal([
      undefined,
      2,
    ]);
    map.barriers.update(door, { closure: 'barred' });
    expect(cost(map, { keys: ['iron'] })).to.be.undefined;
  });

  it('keeps off the footprints of entities, but may leave its own', () => {
    const map = new TileMap({ width: 5, height: 4 });
    const hero = map.entities.add(at(0));
    map.entities.add({ x: 1.5, y: 1, footprint: { width: 2, height: 3 } });
    const mover = { avoid: map.entities, diagonals: false };
    expect(findPath(map, hero, at(3), mover).cost).to.equal(9);
    expect(whyBlocked(map, hero, at(1), mover).reason).to.equal('occupied');
  });
});

describe('a bridge', () => {
  function gorge(depth) {
    const elevation = Array.from({ length: 15 }, (_, index) => (index % 5 === 2 ? -depth : 0));
    const map = new TileMap({ width: 5, height: 3, elevation, cliffHeight: 0 });
    map.bridges.add({ id: 'span', from: at(1, 1), to: at(3, 1) });
    return map;
  }

  it('is crossed end to end, and its tiles say so', () => {
    for (const depth of [3, NaN]) {
      const { tiles } = findPath(gorge(depth), at(1, 1), at(3, 1));
      expect(tiles).to.deep.equal([at(1, 1), { ...at(2, 1), bridge: 'span' }, at(3, 1)]);
    }
    expect(findPath(gorge(3), at(2, 0), at(3, 1))).to.be.null;
  });

  it('is passed beneath by those who fit', () => {
    expect(findPath(gorge(2), at(2, 0), at(2, 2)).tiles).to.deep.equal([
      at(2, 0),
      at(2, 1),
      at(2, 2),
    ]);
    expect(findPath(gorge(2), at(2, 0), at(2, 2), { size: 1.8 })).to.be.null;
    expect(whyBlocked(gorge(2), at(2, 0), at(2, 1), { size: 1.8 }).reason).to.equal('headroom');
  });

  it('is meant by a tile that has no footing beneath it', () => {
    expect(findPath(gorge(NaN), at(0, 1), at(2, 1)).tiles.at(-1).bridge).to.equal('span');
  });
});
