// The cells of one block that show in one column, nearest first. The walk lists them and the brushes
// fill them, so each step is one short loop with no calls in it. One list serves every walk, since
// none is ever interrupted, and JavaScript engines reach a constant array much faster than any other.

import { BLOCK_CELLS, BLOCK_SIDE } from './block.js';

/** A straight line crosses fewer cells of a block than this. */
const MOST = 2 * BLOCK_SIDE + 2;

/** The ground is straight between four points of a cell: the way in, two diagonals and the way out. */
export const POINTS = 4;
/** Added to a cell that is even enough to need only two points: the way in and the way out. */
export const IS_EVEN = BLOCK_CELLS;
export const CELL_BITS = BLOCK_CELLS - 1;

/** For each crossing: its place in the block, and the ID of the tile that stands for it. */
export const crossedCells = new Int32Array(MOST);
export const crossedIds = new Int32Array(MOST);
/**
 * Crossing n has the rows from `horizons[n + 1]` down to just above `horizons[n]`. Those from
 * `brinks[n]` down are the wall at its way in, and the rest are its top.
 */
export const horizons = new Int32Array(MOST);
export const brinks = new Int32Array(MOST);
/** The depth and the row of each point of each crossing. */
export const pointDepths = new Float64Array(MOST * POINTS);
export const pointRows = new Float64Array(MOST * POINTS);
