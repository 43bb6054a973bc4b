import type { Land } from '../model/land.js';
import { runSliced, type WorkOptions } from '../model/slices.js';
import type { TileMap } from '../model/tile-map.js';

export interface IslandOptions extends WorkOptions {
  /** Any number or text. The same seed and size give the same island. */
  seed?: number | string;
  /** Tiles along each side. */
  size?: number;
}

export const DEFAULT_SEED = 1;
export const DEFAULT_ISLAND_SIZE = 160;

/** Makes an island with coasts, beaches, forests, rivers, cliffs and peaks. */
export async function generateIsland(options: IslandOptions = {}): Promise<TileMap> {
  return (await generateLand(options)).complete();
}

/** The island as bare land. */
export async function generateLand(options: IslandOptions): Promise<Land> {
  const { seed = DEFAULT_SEED, size = DEFAULT_ISLAND_SIZE } = options;
  const { makeIsland } = await import('./island/island.js');
  return runSliced(makeIsland(String(seed), size), options);
}
