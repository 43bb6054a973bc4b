// The sun stands in the west, so a shadow runs along a row of cells and is found by a running maximum.
// A ray is known by its height, in tile edges, where it would have crossed the block's west side.

import { CENTRE, NE, NW, SE, SW, VERTICES } from '../../model/surface.js';
import { BLOCK_CELLS, BLOCK_SIDE, type Block } from './block.js';
import { SUN_DROP } from './sun.js';

/** For each cell of a row, the highest ray that the cells within reach in the western block stop. */
const fromWest = new Float64Array(BLOCK_SIDE);

/** `one` and `other` are the values of a cell that can cast. `other` lies `gap` further east. */
function castFromWest(
  west: Block | null,
  row: number,
  rise: number,
  one: number,
  other: number,
  gap: number,
): void {
  const stride = west?.level ? 1 : VERTICES;
  const heights = west?.heights;
  let highest = -Infinity;
  for (let x = BLOCK_SIDE - 1; x >= 0; x--) {
    if (heights) {
      const at = (row + x) * stride;
      const oneRay = heights[at + one] * rise + (x - BLOCK_SIDE) * SUN_DROP;
      const otherRay = heights[at + other] * rise + (x + gap - BLOCK_SIDE) * SUN_DROP;
      if (oneRay > highest) highest = oneRay;
      if (otherRay > highest) highest = otherRay;
    }
    fromWest[x] = highest;
  }
}

/** Writes how far beneath the top of a shadow the centre of each cell lies, in cell edges. */
export function shadeCells(
  { heights, level }: Block,
  west: Block | null,
  rise: number,
  shadows: Float32Array,
): void {
  const [stride, centre] = level ? [1, 0] : [VERTICES, CENTRE];
  for (let row = 0; row < BLOCK_CELLS; row += BLOCK_SIDE) {
    castFromWest(west, row, rise, centre, centre, 0);
    let highest = -Infinity;
    for (let x = 0; x < BLOCK_SIDE; x++) {
      const ray = heights[(row + x) * stride + centre] * rise + x * SUN_DROP;
      if (ray > highest) highest = ray;
      shadows[row + x] = (fromWest[x] > highest ? fromWest[x] : highest) - ray;
    }
  }
}

/** Writes the same for the four corners of each tile. It is negative where they stand in the sun. */
export function shadeCorners(
  { heights }: Block,
  west: Block | null,
  rise: number,
  shadows: Float32Array,
): void {
  for (let line = 0; line < 2 * BLOCK_SIDE; line++) {
    const row = (line >> 1) * BLOCK_SIDE;
    const westCorner = line & 1 ? SW : NW;
    const eastCorner = line & 1 ? SE : NE;
    castFromWest(west, row, rise, westCorner, eastCorner, 1);
    let highest = -Infinity;
    const lastRay = west
      ? west.heights[(row + BLOCK_SIDE - 1) * VERTICES + westCorner] * rise
      : NaN;
    let last = lastRay - SUN_DROP - heights[row * VERTICES + westCorner] * rise;
    for (let x = 0, at = row * VERTICES; x < BLOCK_SIDE; x++, at += VERTICES) {
      const westRay = heights[at + westCorner] * rise + x * SUN_DROP;
      const eastRay = heights[at + eastCorner] * rise + (x + 1) * SUN_DROP;
      const over = fromWest[x] > highest ? fromWest[x] : highest;
      const depth = over - westRay;
      // A corner shared with the last tile does not shade itself, and must agree with it.
      shadows[at + westCorner] =
        depth === 0 && last < 0 ? last : depth > -SUN_DROP ? depth : -SUN_DROP;
      shadows[at + eastCorner] = last = (depth > 0 ? over : westRay) - eastRay;
      if (westRay > highest) highest = westRay;
      if (eastRay > highest) highest = eastRay;
    }
  }
}
