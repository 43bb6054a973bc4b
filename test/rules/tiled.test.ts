import { expect } from '@open-wc/testing';
import {
  edgesAround,
  planClear,
  fieldOfView,
  findPath,
  lineOfSight,
  reachable,
  TileMap,
  whyBlocked,
} from '../../src/core.js';
import { GREEN, makeMap, objectLayer } from '../support/tiled.js';
import { nameOf, plainDijkstra } from './plain-dijkstra.js';
import { dice, tilesOf } from './random-map.js';

const [GRASS, ROAD, MUD, ROCK] = [1, 2, 3, 4];
const typed = (properties) =>
  Object.entries(properties).map(([name, value]) => {
    return {
      name,
      value,
      type: { number: 'float', boolean: 'bool', string: 'string' }[typeof value],
    };
  });
const TILES = [
  {},
  { type: 'Road', properties: typed({ cost: 0.25 }) },
  { properties: typed({ Cost: '3', walkable: true }) },
  { properties: typed({ solid: true, walkable: false }) },
].map((fields) => [1, 1, () => GREEN, fields]);
const AREA = { x: -9, y: -7, width: 22, height: 22 };
const LAYOUTS = [
  { orientation: 'orthogonal' },
  { orientation: 'isometric' },
  ...['staggered', 'hexagonal'].flatMap((orientation) =>
    ['x', 'y'].flatMap((staggerAxis) =>
      ['odd', 'even'].map((staggerIndex) => ({ orientation, staggerAxis, staggerIndex })),
    ),
  ),
];
const at = (x, y = 0) => ({ x, y });

/** A layer is a function from a cell to its gid, or a list of objects. */
function tiledMap({ orientation, staggerAxis, staggerIndex }, contents) {
  const cells = Array.from({ length: AREA.width * AREA.height }, (_, index) =>
    at(AREA.x + (index % AREA.width), AREA.y + Math.floor(index / AREA.width)),
  );
  // The empty layer gives the map its bounds.
  const layers = Object.entries({ ...contents, Empty: () => 0 }).map(([name, content], id) =>
    Array.isArray(content)
      ? objectLayer(content, { name, id })
      : { type: 'tilelayer', name, id, chunks: [{ ...AREA, data: cells.map(content) }] },
  );
  const stagger = { staggeraxis: staggerAxis, staggerindex: staggerIndex };
  const hexsidelength = orientation === 'hexagonal' ? 16 : 0;
  const sizes = { tilewidth: 32, tileheight: 32, hexsidelength };
  return makeMap({ orientation, infinite: true, ...stagger, ...sizes, layers }, TILES);
}

for (const [seed, layout] of LAYOUTS.entries()) {
  describe(`rules on a Tiled map: ${Object.values(layout).join(' ')}`, () => {
    const isHexagonal = layout.orientation === 'hexagonal';
    async function randomTiledMap() {
      const { random, pick } = dice(seed);
      const map = await tiledMap(layout, {
        Ground: ({ x, y }) =>
          x || y ? pick([GRASS, GRASS, ROAD, MUD, ROAD, GRASS, GRASS, 0]) : GRASS,
        Walls: ({ x, y }) => (Math.hypot(x, y) > 2 && random() < 0.1 ? ROCK : 0),
      });
      for (let count = 0; count < 40; count++) {
        map.setBarrier({ ...pick(tilesOf(map)), edge: pick(map.grid.edges) }, {});
      }
      return map;
    }

    it("finds the costs of a plain Dijkstra over the grid's own neighbours", async () => {
      const map = await randomTiledMap();
      const { grid } = map;
      const costOf = ({ x, y }) =>
        map.tileAt(x, y, 'Walls') ? NaN : [NaN, 1, 0.25, 3][map.tileAt(x, y, 'Ground')?.gid ?? 0];
      const sidesOf = (cell) =>
        grid.neighbours(cell).map((next, side) => {
          const isWalled = map.barrierAt({ ...cell, edge: grid.edges[side] });
          return !isWalled && costOf(next) > 0 ? next : null;
        });
      function stepsFrom({ x, y }) {
        const sides = sidesOf({ x, y });
        const steps = sides.filter(Boolean).map((next) => [next, costOf(next)]);
        for (let side = 0; side < 4 && !isHexagonal; side++) {
          const turn = (side + 1) % 4;
          const corner =
            sides[side] && sides[turn] && sidesOf(sides[side])[turn] && sidesOf(sides[turn])[side];
          if (corner) steps.push([corner, costOf(corner) * Math.SQRT2]);
        }
        return steps;
      }
      const mover = { blockedBy: 'Walls', costFrom: 'cost' };
      const expected = plainDijkstra(at(0), stepsFrom);
      const range = reachable(map, at(0), Infinity, mover);
      expect(range.length).to.be.above(100).and.equal(expected.size);
      range.forEach((tile, index) => {
        const { cost } = expected.get(nameOf(tile));
        expect(tile.cost).to.be.closeTo(cost, 1e-9);
        if (index % 9) return;
        expect(findPath(map, at(0), tile, mover).cost).to.be.closeTo(cost, 1e-9);
        const allowed = tilesOf(map).filter(
          (next) =>
            Math.hypot(next.x - tile.x, next.y - tile.y) < 3 && !whyBlocked(map, tile, next, mover),
        );
        expect(allowed.map(nameOf)).to.have.members(stepsFrom(tile).map(([next]) => nameOf(next)));
      });
    });

    it('shuts a cell in with barriers on all its edges, and lets out by any one', async () => {
      const map = await tiledMap(layout, { Ground: () => GRASS });
      for (const cell of [at(1, 1), at(2, 2), at(-1, 0)]) {
        const edges = edgesAround(map, [cell]);
        expect(edges).to.have.length(isHexagonal ? 6 : 4);
        for (const edge of edges) map.setBarrier(edge, {});
        expect(reachable(map, cell, 9)).to.have.length(1);
        expect(fieldOfView(map, cell, { radius: 3 })).to.have.length(1);
        for (const edge of edges) {
          const next = map.grid.neighbour(cell, edge.edge);
          expect(whyBlocked(map, cell, next)).to.include({ reason: 'barrier', ...edge });
          map.barriers.update(edge, { closure: 'open' });
          expect(reachable(map, cell, 1).map(nameOf)).to.eql([cell, next].map(nameOf));
          expect(lineOfSight(map, next, cell)).to.equal(true);
          map.barriers.update(edge, { closure: 'shut' });
        }
        planClear(map, [cell]).apply();
        expect(map.barriers.size).to.equal(0);
      }
    });

    it('sees alike in both directions and in a field of view', async () => {
      const map = await randomTiledMap();
      const options = { blockedBy: 'solid' };
      const seen = tilesOf(map).filter((to) => lineOfSight(map, at(1, 1), to, options));
      expect(seen.length).to.be.within(20, 400);
      expect(tilesOf(map).filter((to) => lineOfSight(map, to, at(1, 1), options))).to.deep.equal(
        seen,
      );
      expect(fieldOfView(map, at(1, 1), options)).to.deep.equal(seen);
    });

    it('sees the walls of a closed ring, and nothing beyond them', async () => {
      const open = await tiledMap(layout, { Ground: () => GRASS });
      const inside = [at(1, 1), ...open.grid.neighbours(at(1, 1))].map(nameOf);
      const isWall = (cell) =>
        !inside.includes(nameOf(cell)) &&
        open.grid.neighbours(cell).some((next) => inside.includes(nameOf(next)));
      const map = await tiledMap(layout, {
        Ground: () => GRASS,
        Walls: (cell) => (isWall(cell) ? ROCK : 0),
      });
      const view = fieldOfView(map, at(1, 1), { blockedBy: 'walls' });
      expect(view.filter((cell) => !isWall(cell)).map(nameOf)).to.have.members(inside);
      expect(view.filter(isWall)).to.have.length(isHexagonal ? 12 : 8);
      expect(reachable(map, at(1, 1), 99, { blockedBy: 'walls' }).map(nameOf)).to.have.members(
        inside,
      );
      expect(fieldOfView(open, at(1, 1), { radius: 1 }).map(nameOf)).to.have.members(inside);
      expect(fieldOfView(open, at(1, 1), { radius: 3 })).to.have.length(isHexagonal ? 37 : 29);
    });
  });
}

describe('naming what blocks and costs on a Tiled map', () => {
  const row =
    (gids) =>
    ({ x, y }) =>
      y === 0 ? (gids[x] ?? 0) : 0;
  const blocked = (map, blockedBy) =>
    tilesOf(map)
      .filter(
        (cell) => !findPath(map, at(cell.x + (cell.x < 0 ? 1 : -1), cell.y), cell, { blockedBy }),
      )
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');

  it('takes costs from properties, classes and layers, the topmost first', async () => {
    const map = await tiledMap(LAYOUTS[0], {
      Ground: row([GRASS, MUD, MUD, GRASS]),
      Over: row([0, ROAD]),
    });
    const cost = (mover) => findPath(map, at(0), at(3), mover).cost;
    expect([cost(), cost({ costFrom: 'cost' })]).to.deep.equal([3, 4.25]);
    expect(cost({ costs: { road: 5, Ground: 2 } })).to.equal(9);
    expect(whyBlocked(map, at(0), at(0, 1)).reason).to.equal('hole');
  });

  it('takes a property with a value', async () => {
    const map = await tiledMap(LAYOUTS[0], { Ground: () => GRASS, Over: row([0, MUD, 0, ROCK]) });
    expect(blocked(map, { property: 'walkable', value: false })).to.equal('3,0');
    expect(blocked(map, [{ layer: 1 }])).to.equal('1,0 3,0');
  });

  it('takes the cells under objects', async () => {
    const under = async (object, layout = LAYOUTS[0]) =>
      blocked(await tiledMap(layout, { Ground: () => GRASS, Things: [object] }), 'Things');
    const box = { x: 32, y: 0, width: 64, height: 32 };
    expect(await under(box)).to.equal('1,0 2,0');
    expect(await under(box, LAYOUTS[1])).to.equal('1,0 2,0');
    expect(await under({ ...box, rotation: 90 })).to.equal('0,0 0,1');
    expect(await under({ ellipse: true, x: 10, y: 10, width: 76, height: 76 })).to.equal(
      '1,0 0,1 1,1 2,1 1,2',
    );
    expect(await under({ point: true, x: -1, y: 40 })).to.equal('-1,1');
    expect(await under({ x: 5, y: 5, polyline: [at(0), at(0, 64)] })).to.equal('0,0 0,1 0,2');
    expect(await under({ gid: GRASS, x: 32, y: 64, width: 32, height: 64 })).to.equal('1,1');
  });

  it('refuses a name that means nothing', async () => {
    const map = await tiledMap(LAYOUTS[0], { Ground: () => GRASS });
    for (const mover of [{ blockedBy: 'Wals' }, { costs: { Wals: 2 } }, { costFrom: 'Wals' }]) {
      expect(() => findPath(map, at(0), at(1), mover)).to.throw('Wals');
    }
    const plain = new TileMap({ width: 2, height: 1 });
    expect(() => lineOfSight(plain, at(0), at(1), { blockedBy: 'Walls' })).to.throw('Tiled');
  });
});
