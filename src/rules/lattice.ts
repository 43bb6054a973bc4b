import { STEP_X, STEP_Y, type Point } from '../model/grid.js';
import type { TileMap } from '../model/tile-map.js';
import { isTiled } from './tiled/sources.js';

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

/** The lattice of a map's grid. */
export function latticeOf(map: TileMap): Lattice {
  if (!isTiled(map)) return SQUARE;
  const { orientation, staggerAxis, staggerIndex } = map.grid.layout;
  const isHexagonal = orientation === 'hexagonal';
  if (!isHexagonal && orientation !== 'staggered') return SQUARE;
  // Measured in half cells, a cell's centre is at (u - v, u + v) in the picture.
  const hasRows = staggerAxis === 'y';
  const shift = staggerIndex === 'odd' ? 1 : -1;
  // Hexagons in columns are mirrored, so that their extra edges are those that rows have.
  const mirror = isHexagonal && !hasRows ? -1 : 1;
  const placeIn = (line: number, halves: number) => (halves - shift * (line & 1)) >> 1;
  return {
    isHexagonal,
    x: (u, v) => (hasRows ? placeIn(u + v, u - v) : u - mirror * v),
    y: (u, v) => (hasRows ? u + v : placeIn(u - mirror * v, u + mirror * v)),
    locate({ x, y }) {
      const across = hasRows ? 2 * x + shift * (y & 1) : x;
      const down = hasRows ? y : 2 * y + shift * (x & 1);
      return { x: (across + down) >> 1, y: (mirror * (down - across)) >> 1 };
    },
  };
}

/** The distance in cells between two places on a lattice: a straight line, or steps on hexagons. */
export function distanceOn({ isHexagonal }: Lattice, du: number, dv: number): number {
  if (isHexagonal) return Math.max(Math.abs(du), Math.abs(dv), Math.abs(du + dv));
  return Math.sqrt(du * du + dv * dv);
}
