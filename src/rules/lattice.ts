import { STEP_X, STEP_Y, type Point } from '../model/grid.js';

// The rules run on axes (u, v) along which a cell's neighbours are always the same steps away.
// On a square grid they are x and y.

/** The steps in eight directions: the four edges, then north-east and on round the four corners. */
export const STEP_U = [...STEP_X, 1, 1, -1, -1];
export const STEP_V = [...STEP_Y, -1, 1, 1, -1];

/** Turns a grid's own coordinates into even axes and back. */
export interface Lattice {
  /** Hexagons have two more edges, to the north-east and south-west, and no diagonals. */
  readonly isHexagonal: boolean;
  x(u: number, v: number): number;
  y(u: number, v: number): number;
  /** A cell's `u` and `v`, as `x` and `y`. */
  locate(cell: Point): Point;
}

export const SQUARE: Lattice = {
  isHexagonal: false,
  x: (u) => u,
  y: (_, v) => v,
  locate: (cell) => cell,
};
