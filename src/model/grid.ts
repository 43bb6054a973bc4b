import { clamp } from './math.js';

/** A tile, or any position in tiles. Whole numbers are tile centres. */
export interface Point {
  x: number;
  y: number;
}

/** A rectangle of tiles, its last column and row included. */
export interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** The tile that a position is in, on the map or not. */
export const roundToTile = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** The nearest position that is within some bounds. */
export const clampTo = ({ minX, minY, maxX, maxY }: Bounds, { x, y }: Point): Point => ({
  x: clamp(x, minX, maxX),
  y: clamp(y, minY, maxY),
});

export const EDGES = ['north', 'east', 'south', 'west'] as const;
/** Those, and the ones between them, of which a hexagon has an opposite pair. */
export const ALL_EDGES = [
  ...EDGES,
  'north-east',
  'south-east',
  'south-west',
  'north-west',
] as const;
export type Edge = (typeof ALL_EDGES)[number];

/** The step to the neighbour across each of `EDGES`. */
export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];

/** The most tiles along a side of a map. */
export const MAX_SIDE = 8192;

/** Which cells a map has, how they are numbered and which of them touch. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly bounds: Bounds;
  /** The names of a cell's sides: four, or six for hexagons. */
  readonly edges: readonly Edge[];
  /** Whether every other line of cells is shifted, as hexagons always are. */
  readonly isStaggered: boolean;
  /** The index of a cell, or -1 when there is no such cell. */
  indexOf(x: number, y: number): number;
  cellAt(index: number): Point;
  neighbour(cell: Point, edge: Edge): Point;
  /** The cell across each of `edges`, on the map or not. */
  neighbours(cell: Point): Point[];
}

/** Square cells in rows from (0, 0). */
export class SquareGrid implements Grid {
  readonly edges: readonly Edge[] = EDGES;
  readonly isStaggered: boolean = false;
  readonly bounds: Bounds;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
      throw new RangeError(
        `Each side of a map must be 1 to ${MAX_SIDE} whole tiles, got ${width} by ${height}.`,
      );
    }
    this.bounds = { minX: 0, minY: 0, maxX: width - 1, maxY: height - 1 };
  }

  indexOf(x: number, y: number): number {
    const inside = x >>> 0 === x && y >>> 0 === y && x < this.width && y < this.height;
    return inside ? y * this.width + x : -1;
  }

  cellAt(index: number): Point {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  neighbour({ x, y }: Point, edge: Edge): Point {
    const side = ALL_EDGES.indexOf(edge);
    return { x: x + STEP_X[side], y: y + STEP_Y[side] };
  }

  neighbours(cell: Point): Point[] {
    return EDGES.map((edge) => this.neighbour(cell, edge));
  }
}
