import { Land } from '../../model/land.js';
import { clamp, hash, smoothstep } from '../../model/math.js';
import { Terrain } from '../../model/natural-terrains.js';
import { asPart, type Work } from '../../model/slices.js';
import { landTerrain, seaTerrain, Site } from './biomes.js';
import { layeredNoise, shapeIsland, type Landform } from './landform.js';
import { plantTrees } from './trees.js';

const TILE_SIZE = 10;
const CLIFF_HEIGHT = 15;
/** The tallest peak, as a share of the map's side. */
const RELIEF = 0.155;
/** The broad shape has at most so many nodes a side. Larger maps add grain to it. */
const MOST_NODES = 256;
const GRAIN_SIDE = 256;

/** A square of fine noise that repeats, since noise for every tile of a huge map is too slow. */
function makeGrain(random: () => number): Float32Array {
  const noise = layeredNoise(random, 4, 1 / 40, 0.48);
  const grain = new Float32Array(GRAIN_SIDE * GRAIN_SIDE);
  for (let y = 0; y < GRAIN_SIDE; y++) {
    const south = smoothstep(GRAIN_SIDE - 48, GRAIN_SIDE, y);
    const inRow = (x: number) =>
      noise(x, y) * (1 - south) + (south && noise(x, y - GRAIN_SIDE) * south);
    for (let x = 0; x < GRAIN_SIDE; x++) {
      const east = smoothstep(GRAIN_SIDE - 48, GRAIN_SIDE, x);
      grain[y * GRAIN_SIDE + x] = inRow(x) * (1 - east) + (east && inRow(x - GRAIN_SIDE) * east);
    }
  }
  return grain;
}

function* fillTiles(map: Land, form: Landform, grain: Float32Array): Work<void> {
  const { width: size, elevation, terrain } = map;
  const { height, cliff, mesa, river, moisture } = form;
  const nodesPerTile = (height.side - 1) / Math.max(size - 1, 1);
  const peak = size * RELIEF * TILE_SIZE;
  const tallestCliff = TILE_SIZE * clamp(size / 48, 1.8, 7);
  // Where tiles lie between the nodes, grain bends the lattice's straight lines and roughens the land.
  const roughness = clamp(1 - nodesPerTile, 0, 1) ** 2;
  const riverWidth = 0.5 + 0.25 * roughness;
  const grainAt = (x: number, y: number) =>
    grain[(y & (GRAIN_SIDE - 1)) * GRAIN_SIDE + (x & (GRAIN_SIDE - 1))];
  const site = new Site();

  const fillRow = (y: number) => {
    for (let x = 0, tile = y * size; x < size; x++, tile++) {
      const nodeX = (x + 4 * roughness * grainAt(x, y + 97)) * nodesPerTile;
      const nodeY = (y + 4 * roughness * grainAt(y + 41, x)) * nodesPerTile;
      const level = height.linear(nodeX, nodeY);
      site.chance = grainAt(x * 5, y * 5) * (1 - roughness) + grainAt(y, x + 150) * roughness;
      if (level <= 0) {
        terrain[tile] = seaTerrain(-level * (1 + 0.08 * site.chance));
        continue;
      }
      const isRiver = river.linear(nodeX, nodeY) > riverWidth;
      const lift = mesa.linear(nodeX, nodeY) > 0 ? cliff.linear(nodeX, nodeY) * tallestCliff : 0;
      const ground = Math.max(height.smooth(x * nodesPerTile, y * nodesPerTile), level / 2, 0);
      const bumps = roughness * grainAt(x, y) * 4.4 * TILE_SIZE * smoothstep(0, 0.2, level);
      elevation[tile] = Math.max(ground * peak + lift + bumps, 0.1);
      site.height = elevation[tile] / (peak + tallestCliff / 2);
      const east = height.linear(nodeX + 0.5, nodeY) - level;
      const south = height.linear(nodeX, nodeY + 0.5) - level;
      site.slope = Math.sqrt(east * east + south * south) * 2 * RELIEF * height.side;
      site.moisture = moisture.linear(nodeX, nodeY) + 0.2 * roughness * site.chance;
      terrain[tile] = isRiver ? Terrain.river : landTerrain(site);
    }
  };
  for (let y = 0; y < size; y++) {
    yield y / size;
    fillRow(y);
  }
}

/** Makes the island for a seed, `size` tiles a side. */
export function* makeIsland(seed: string, size: number): Work<Land> {
  const map = new Land({
    width: size,
    height: size,
    tileSize: TILE_SIZE,
    cliffHeight: CLIFF_HEIGHT,
  });
  plantTrees(map.palette);
  const key = [...seed].reduce((sum, letter) => hash(sum, letter.codePointAt(0)!) * 2 ** 32, 1);
  let draws = 0;
  const random = () => hash(key, draws++);
  const shaping = clamp(MOST_NODES / size, 0.1, 0.9);
  const form = yield* asPart(shapeIsland(clamp(size, 16, MOST_NODES), random), 0, shaping);
  yield* asPart(fillTiles(map, form, makeGrain(random)), shaping, 0.95);
  yield* asPart(map.prepare(), 0.95, 1);
  return map;
}
