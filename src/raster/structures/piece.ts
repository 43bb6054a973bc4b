import type { Bounds, Point } from '../../model/grid.js';
import type { Painting } from './painting.js';

/** A box of the map that holds some structures: positions in tiles, and heights in metres. */
export interface Extent extends Bounds {
  low: number;
  high: number;
}

/** How many tile edges trimmings, open doors and shadows stick out of an extent, sideways and down. */
export const MARGIN = 0.8;

/** Where a structure's own frame lies: see part.ts. */
export interface Footing {
  /** Where `along` and `across` are both zero. */
  readonly x: number;
  readonly y: number;
  readonly runsSouth: boolean;
  /** On a Tiled map, whose cells can have any shape, where `along` is one. */
  readonly end?: Point;
  /** The height of the base in metres where `along` is zero, and how much more it is at one. */
  readonly base: number;
  readonly rise: number;
}

/** One tile's length of a barrier or a bridge. It is made anew when it or its ground changes. */
export interface Piece extends Extent, Footing {
  shade(painting: Painting): void;
  draw(painting: Painting): void;
}
