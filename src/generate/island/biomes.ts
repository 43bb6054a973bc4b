import { Terrain } from '../../model/natural-terrains.js';

/** What decides the terrain of one tile of land. */
export class Site {
  /** As a share of the tallest peak. */
  height = 0.5;
  /** Rise over run. */
  slope = 0.5;
  /** From 0, dry, to 1, wet. */
  moisture = 0.5;
  /** From about -1 to 1. Frays the borders between terrains. */
  chance = 0.5;
}

export function seaTerrain(depth: number): number {
  if (depth < 0.028) return Terrain.lagoon;
  if (depth < 0.075) return Terrain.shallows;
  if (depth < 0.15) return Terrain.sea;
  return depth < 0.27 ? Terrain.deepSea : Terrain.ocean;
}

export function landTerrain({ height, slope, moisture, chance }: Site): number {
  const altitude = height * (1 + 0.09 * chance);
  const wetness = moisture + 0.05 * chance;
  if (altitude < 0.0085) return wetness > 0.74 ? Terrain.marsh : Terrain.sand;
  if (altitude > 0.64) return slope > 1.45 + 0.2 * chance ? Terrain.rock : Terrain.snow;
  if (altitude > 0.52 || slope > 1.05) return slope > 0.7 ? Terrain.rock : Terrain.scree;
  if (altitude > 0.46) return slope > 0.85 ? Terrain.scree : Terrain.tundra;
  if (altitude > 0.27) {
    if (wetness > 0.47 && altitude < 0.41) return Terrain.conifers;
    return altitude > 0.36 ? Terrain.heath : Terrain.scrub;
  }
  if (wetness > 0.64) return Terrain.forest;
  if (wetness > 0.56) return Terrain.woodland;
  if (wetness > 0.48) return Terrain.pasture;
  return wetness > 0.33 ? Terrain.grass : Terrain.meadow;
}
