import { createNoise2D } from 'simplex-noise';
import { edgesAround, plantTrees, Terrain, TileMap, type Point } from '../../components/index.js';
import { Random } from './random.js';
import { distance } from './travel.js';
import type { Land } from './world.js';

const SIDE = 28;
const LAKE = { x: 9, y: 19, radius: 4.6 };
const HILL = { x: 4, y: 4, radius: 13, height: 7 };
const PADDOCK = { minX: 16, minY: 13, maxX: 24, maxY: 23 };
const POND = { x: 22, y: 15 };

export const FENCE = { type: 'fence' } as const;
export const GATES = [20, 21].map((x) => ({ x, y: PADDOCK.minY, edge: 'north' }) as const);

export const isInPaddock = ({ x, y }: Point): boolean =>
  x >= PADDOCK.minX && x <= PADDOCK.maxX && y >= PADDOCK.minY && y <= PADDOCK.maxY;

/** A lake, a wooded hill and a fenced paddock. The seed shapes the shore, the woods and the meadows. */
export function makeValley(seed: number): Land {
  const noise = createNoise2D(new Random(seed).next);

  function groundAt(tile: Point): [terrain: number, elevation: number] {
    const { x, y } = tile;
    const shore = distance(tile, LAKE) - LAKE.radius + 0.9 * noise(x / 6, y / 6);
    const hill = Math.max(1 - distance(tile, HILL) / HILL.radius, 0);
    const rolling = 0.7 + 0.5 * noise(x / 9 + 40, y / 9);
    const z = Math.min(Math.max(shore / 4, 0), 1) * (rolling + HILL.height * hill ** 1.3);
    const cover = noise(x / 6 + 80, y / 6) + 1.2 * hill + (y < 3 ? 0.4 : 0);
    if (isInPaddock(tile)) return [distance(tile, POND) < 1 ? Terrain.lagoon : Terrain.meadow, z];
    if (shore < 0) return [shore < -1.2 ? Terrain.lake : Terrain.lagoon, 0];
    if (shore < 0.9) return [Terrain.sand, z];
    if (cover > 0.75 && x + y < SIDE) return [hill > 0.5 ? Terrain.conifers : Terrain.woodland, z];
    return [cover > 0.45 ? Terrain.scrub : cover > -0.3 ? Terrain.grass : Terrain.pasture, z];
  }

  const map = new TileMap({ width: SIDE, height: SIDE, tileSize: 2 });
  const tiles = Array.from(map.terrain, (_, index) => map.grid.cellAt(index));
  for (const { x, y } of tiles) {
    const [terrain, elevation] = groundAt({ x, y });
    map.setTerrain(x, y, terrain);
    map.setElevation(x, y, elevation);
  }
  plantTrees(map.palette);
  map.palette.set(Terrain.lagoon, { movementCost: Infinity });
  for (const edge of edgesAround(map, tiles.filter(isInPaddock))) map.setBarrier(edge, FENCE);
  for (const edge of GATES) map.setBarrier(edge, { type: 'gate', height: 1.4 });

  const isWet = ({ x, y }: Point) => map.palette.get(map.terrainAt(x, y)).water;
  const wild = tiles.filter((tile) => !isInPaddock(tile));
  const dry = wild.filter((tile) => !isWet(tile));
  const heights = dry.filter((tile) => distance(tile, HILL) < HILL.radius / 2);
  const sheep = tiles.filter((tile) => isInPaddock(tile) && !isWet(tile));
  return {
    map,
    homes: { rabbit: dry, sheep, carp: wild.filter(isWet), wolf: heights, hawk: heights },
  };
}
