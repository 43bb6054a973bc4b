import type { Bounds, Point } from './grid.js';

/** One side of a cell: the positions of its ends, clockwise, and the cell across it. */
export interface Side {
  ends: [Point, Point];
  beyond: Point;
}

/** The flat picture of a map whose art was drawn for one angle. Its pixels are the screen's at zoom 1. */
export interface Plane {
  /** The angles of the art, which every view of it keeps. */
  readonly angles: { projection: 'isometric' | 'top-down'; bearing: number; pitch: number };
  /** Pixels along the edge of a square tile that would look as large as a cell. */
  readonly tileEdge: number;
  /** A CSS colour for behind the art, or an empty string. */
  readonly background: string;
  /** Whether the picture depends on where the middle of the view is. */
  readonly hasParallax: boolean;
  toPixel(position: Point): Point;
  fromPixel(pixel: Point): Point;
  /** Positions that enclose some cells. For the whole map they enclose all its art too. */
  hullOf(bounds: Bounds): Point[];
  sidesOf(cell: Point): Side[];
  /** The positions of a hit cell's corners, where its layer is while `middle` is in the middle of the view. */
  outlineOf(hit: Point & { layerIndex?: number }, middle: Point): Point[];
}
