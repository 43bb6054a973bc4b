import { expect } from '@open-wc/testing';
import * as iso from '../../src/core.js';
import { dice, tilesOf } from '../rules/random-map.js';
import { stateOf } from '../support/random-edits.js';

const blank = (width, height = width, rest = {}) => new iso.TileMap({ width, height, ...rest });
const at = (x, y) => ({ x, y });
const picture = (map, tiles) =>
  Array.from({ length: map.height }, (_, y) =>
    Array.from({ length: map.width }, (_, x) => (tiles.has(x, y) ? '#' : '.')).join(''),
  ).join(' ');

describe('shapes', () => {
  it('are square or round brushes and rectangles, cut to the map', () => {
    const map = blank(5);
    const round = (size) => picture(map, iso.brushTiles(map, at(2, 2), { size, shape: 'round' }));
    expect(round(2)).to.equal('..... ..... ..##. ..##. .....');
    expect(round(3)).to.equal('..... ..#.. .###. ..#.. .....');
    expect(round(5)).to.equal('.###. ##### ##### ##### .###.');
    expect(iso.brushTiles(map, at(0, 0), { size: 3 }).size).to.equal(4);
    const outline = iso.rectangleTiles(map, at(3, 7), at(1, 1), { outline: true });
    expect(picture(map, outline)).to.equal('..... .###. .#.#. .#.#. .#.#.');
    expect(() => iso.brushTiles(map, at(0, 0), { size: 0 })).to.throw('brush size');
    expect(() => iso.lineTiles(map, at(0, 0), at(NaN, 0))).to.throw('a line');
  });

  it('are lines with no gaps that keep to the true line', () => {
    const map = blank(13);
    const from = at(6, 6);
    for (const to of tilesOf(map)) {
      const [across, down] = [to.x - 6, to.y - 6];
      for (const diagonals of [true, false]) {
        const line = iso.lineTiles(map, from, to, { diagonals });
        const steps = diagonals
          ? Math.max(Math.abs(across), Math.abs(down))
          : Math.abs(across) + Math.abs(down);
        expect(line.size).to.equal(steps + 1);
        const avoid = tilesOf(map).filter(({ x, y }) => !line.has(x, y));
        if (!diagonals) expect(iso.findPath(map, from, to, { avoid, diagonals })).to.exist;
        for (const { x, y } of line) {
          const off = Math.abs((x - 6) * down - (y - 6) * across) / Math.hypot(across, down) || 0;
          expect(off).to.be.at.most(diagonals ? 0.5 : 0.71);
        }
        expect([line.has(6, 6), line.has(to.x, to.y)]).to.deep.equal([true, true]);
      }
    }
  });

  it('fill just what a plain search reaches', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const { random, tile } = dice(seed);
      const map = blank(17, 11);
      for (const { x, y } of tilesOf(map)) {
        map.setTerrain(x, y, +(random() < 0.3));
        if (random() < 0.05) map.setElevation(x, y, NaN);
      }
      const kind = ({ x, y }) => (Number.isNaN(map.elevationAt(x, y)) ? -1 : map.terrainAt(x, y));
      const start = tile(map);
      const found = new Set([map.indexOf(start.x, start.y)]);
      for (const index of found) {
        for (const next of map.grid.neighbours(map.grid.cellAt(index))) {
          const place = map.grid.indexOf(next.x, next.y);
          if (place >= 0 && kind(next) === kind(start)) found.add(place);
        }
      }
      const filled = Array.from(iso.fillTiles(map, start), ({ x, y }) => map.indexOf(x, y));
      expect(filled).to.deep.equal([...found].sort((a, b) => a - b));
    }
  });
});

describe('plans', () => {
  const row = (elevation, rest) => blank(elevation.length, 1, { elevation, ...rest });
  const sculpted = (elevation, plan) => {
    const map = row(elevation);
    const { tiles, apply } = plan(map, map.grid.bounds);
    expect([...map.elevation]).to.deep.equal(elevation);
    apply();
    const changed = tilesOf(map).filter(({ x }) => !Object.is(map.elevation[x], elevation[x]));
    expect([...tiles]).to.deep.equal(changed);
    return [...map.elevation];
  };

  it('change just the tiles that they name, and only when applied', () => {
    const hills = [0, 3, 6, NaN, 2];
    const each = [
      [(map, all) => iso.planRaise(map, all, 1), [1, 4, 7, NaN, 3]],
      [(map, all) => iso.planLower(map, all, 1), [-1, 2, 5, NaN, 1]],
      [(map, all) => iso.planLevel(map, all, 3), [3, 3, 3, NaN, 3]],
      [(map, all) => iso.planSmooth(map, all), [1.5, 3, 4.5, NaN, 2]],
      [(map, all) => iso.planFillHole(map, all), [0, 3, 6, 4, 2]],
      [(map) => iso.planCutHole(map, [at(2, 0), at(3, 0)]), [0, 3, NaN, NaN, 2]],
      [(map) => iso.planRamp(map, at(0, 0), at(4, 0)), [0, 0.5, 1, NaN, 2]],
      [(map) => iso.planRamp(map, at(1, 0), at(1, 0)), hills],
    ];
    for (const [plan, heights] of each) expect(sculpted(hills, plan)).to.deep.equal(heights);
  });

  it('make a ramp that can be walked between blocks, and raise it whole', () => {
    const map = row([0, 0, 0, 0, 3], { cliffHeight: 0 });
    expect(iso.findPath(map, at(0, 0), at(4, 0))).to.be.null;
    iso.planRamp(map, at(0, 0), at(4, 0)).apply();
    expect(iso.findPath(map, at(0, 0), at(4, 0)).tiles).to.have.length(5);
    iso.planRaise(map, map.grid.bounds, 1).apply();
    expect(map.cornersAt(2, 0)).to.deep.equal([2, 3, 3, 2]);
  });

  it('draw a run of barriers that nothing slips through', () => {
    const map = blank(6);
    const plan = iso.planBarriers(map, iso.edgesBetween(map, at(1.4, -0.5), at(3.6, 5.5)), {});
    plan.apply();
    expect([plan.edges.length, map.barriers.size]).to.deep.equal([8, 8]);
    expect(iso.findPath(map, at(0, 3), at(5, 3))).to.be.null;
    expect(iso.planBarriers(map, plan.edges, {}).edges).to.be.empty;
  });

  function village() {
    const map = blank(6);
    map.setTerrain(1, 1, 4);
    map.setElevation(3, 1, NaN);
    map.setCorners(2, 2, [1, 2, 3, 4]);
    map.setBarrier({ x: 1, y: 1, edge: 'west' }, { type: 'door', damage: 3 });
    const { id } = map.bridges.add({ from: at(1, 2), to: at(3, 2), z: 2 });
    const hero = map.entities.add({ x: 2, y: 2, bridge: id, data: { health: 3 } });
    map.data.set('stock', [{ x: 2, y: 1, value: 7 }]);
    return { map, hero };
  }

  function expectVillage(map, x, y) {
    const [bridge] = map.bridges.over(x + 2, y + 2);
    expect([map.terrainAt(x + 1, y + 1), map.elevationAt(x + 3, y + 1)]).to.deep.equal([4, NaN]);
    expect(map.cornersAt(x + 2, y + 2)).to.deep.equal([1, 2, 3, 4]);
    expect(map.barrierAt({ x: x + 1, y: y + 1, edge: 'west' })).to.include({
      type: 'door',
      damage: 3,
    });
    expect(map.entities.at(x + 2, y + 2)[0]).to.deep.include({
      bridge: bridge.id,
      data: { health: 3 },
    });
    expect(map.data.valueAt('stock', x + 2, y + 1)).to.equal(7);
  }

  it('paste all that was copied, on any map and cut to it', () => {
    const { map, hero } = village();
    const clip = structuredClone(iso.copyArea(map, { x: 1, y: 1, width: 3, height: 2 }));
    hero.data.health = 0;
    const other = blank(8);
    other.setBarrier({ x: 5, y: 6, edge: 'east' }, {});
    iso.planPaste(other, clip, at(5, 6)).apply();
    expectVillage(other, 4, 5);
    expect(other.barriers.size).to.equal(1);
    const plan = iso.planPaste(other, clip, at(-1, 0));
    plan.apply();
    expect([plan.tiles.size, other.bridges.size, other.data.valueAt('stock', 0, 0)]).to.deep.equal([
      4, 1, 7,
    ]);
  });

  it('resize a map with all that is on it, and give back what was cut off', () => {
    const { map, hero } = village();
    const before = stateOf(map);
    iso.planResize(map, { width: 9, height: 8, x: 2, y: -1, terrain: 6 }).apply();
    expectVillage(map, 2, -1);
    expect([hero.x, hero.y, map.terrainAt(8, 7), map.pyramid.highest]).to.deep.equal([4, 1, 6, 4]);
    const crop = iso.planResize(map, { width: 2, height: 2 });
    crop.apply();
    expect([crop.tiles.size, map.entities.size, map.barriers.size]).to.deep.equal([68, 0, 0]);
    map.undo();
    map.undo();
    expect(stateOf(map)).to.deep.equal(before);
  });
});
