import { BARRIER_TYPES, CLOSURES, TileMap } from '../../src/core.js';

export const EDGES = ['north', 'east', 'south', 'west'];
export const COSTS = [1, 0.25, 2.5, 0.7, 9, Infinity];

/** Seeded dice. */
export function dice(seed) {
  let state = seed * 7919 + 13;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const below = (count) => Math.floor(random() * count);
  const pick = (choices) => choices[below(choices.length)];
  const tile = (map) => ({ x: below(map.width), y: below(map.height) });
  random();
  return { random, below, pick, tile };
}

export const tilesOf = (map) =>
  Array.from({ length: map.width * map.height }, (_, index) => map.grid.cellAt(index));

/** Hills, cliffs, holes, cheap and dear ground, barriers of every kind, and bridges. */
export function randomMap(seed, largest) {
  const { random, below, pick, tile } = dice(seed);
  const [width, height] = [4 + below(largest - 3), 4 + below(largest - 3)];
  const cliffHeight = pick([0, 0.6, 1.1, Infinity]);
  const map = new TileMap({ width, height, cliffHeight });
  COSTS.forEach((movementCost, index) =>
    map.palette.set(index, { movementCost, water: index > 3 }),
  );
  for (const { x, y } of tilesOf(map)) {
    const hill = Math.round(1.4 * Math.sin(x / 5 + seed) * Math.cos(y / 6)) / 2;
    map.setTerrain(x, y, random() < 0.06 ? 5 : below(5));
    map.setElevation(x, y, random() < 0.04 ? NaN : hill + (random() < 0.08 ? below(8) / 2 : 0));
  }
  for (let count = below((width * height) / 4); count > 0; count--) {
    map.setBarrier(
      { ...tile(map), edge: pick(EDGES) },
      {
        type: pick(BARRIER_TYPES),
        height: pick([0.9, 1.5, 2, 4]),
        closure: pick(CLOSURES),
        key: pick(['', 'brass', 'iron']),
        damage: random() < 0.1 ? 1e4 : 0,
      },
    );
  }
  for (let count = below(5); count > 0; count--) {
    const from = tile(map);
    const to = { ...from, ...(below(2) ? { x: below(width) } : { y: below(height) }) };
    if (Math.hypot(to.x - from.x, to.y - from.y) < 2) continue;
    map.bridges.add({ from, to, z: pick([0.8, 2.1, 3.1, 5.6]), movementCost: pick([0.1, 1, 3]) });
  }
  return map;
}

/** Walls in the tiles from (1, 1) to (3, 3) of a flat 7x7 map. */
export function sealedRoom(size = 7) {
  const map = new TileMap({ width: size, height: size });
  for (const at of [1, 2, 3]) {
    map.setBarrier({ x: at, y: 1, edge: 'north' }, {});
    map.setBarrier({ x: at, y: 3, edge: 'south' }, {});
    map.setBarrier({ x: 1, y: at, edge: 'west' }, {});
    map.setBarrier({ x: 3, y: at, edge: 'east' }, {});
  }
  return map;
}
