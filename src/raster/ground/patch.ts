// A block's cells and two rings round them, read from the map. There is one patch for all blocks.

import { FIRST_LEVEL } from '../../model/height-pyramid.js';
import type { TileMap } from '../../model/tile-map.js';

export const BLOCK_SHIFT = 5;
export const BLOCK_SIDE = 1 << BLOCK_SHIFT;

const MARGIN = 2;
/** The step from a row of the patch to the next. */
export const ROW = BLOCK_SIDE + 2 * MARGIN;

/** The tile that stands for each cell, or -1. */
export const patchTiles = new Int32Array(ROW * ROW);
export const patchTerrains = new Uint8Array(ROW * ROW);
/** `NaN` where there is no tile. */
export const patchElevations = new Float32Array(ROW * ROW);

/** Where the cell at (x, y), counted from the block's first, lies in the patch. */
export const patchAt = (x: number, y: number): number => (y + MARGIN) * ROW + x + MARGIN;

/** The highest of the four tiles in a cell of level 1, which the pyramid does not hold. */
function peakOfFour({ width, height, elevation }: TileMap, x: number, y: number): number {
  const first = 2 * (y * width + x);
  const east = +(2 * x + 1 < width);
  const south = 2 * y + 1 < height ? width : 0;
  let peak = first;
  for (let other = 1; other < 4; other++) {
    const tile = first + (other & 1) * east + (other >> 1) * south;
    if (elevation[tile] > elevation[peak] || Number.isNaN(elevation[peak])) peak = tile;
  }
  return peak;
}

export function readPatch(map: TileMap, level: number, left: number, top: number): void {
  const { elevation, terrain, width, height } = map;
  const peaks = level >= FIRST_LEVEL ? map.pyramid.levels[level].peak : null;
  const columns = ((width - 1) >> level) + 1;
  const endX = Math.min(left + BLOCK_SIDE + MARGIN, columns);
  const endY = Math.min(top + BLOCK_SIDE + MARGIN, ((height - 1) >> level) + 1);
  patchTiles.fill(-1);
  patchElevations.fill(NaN);
  for (let y = Math.max(top - MARGIN, 0); y < endY; y++) {
    const start = patchAt(0, y - top) - left;
    for (let x = Math.max(left - MARGIN, 0); x < endX; x++) {
      let tile = y * columns + x;
      if (level > 0) tile = peaks ? peaks[tile] : peakOfFour(map, x, y);
      if (tile < 0) continue;
      patchTiles[start + x] = tile;
      patchTerrains[start + x] = terrain[tile];
      patchElevations[start + x] = elevation[tile];
    }
  }
}
