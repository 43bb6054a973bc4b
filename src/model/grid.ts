/** A tile, or any position in tiles. Whole numbers are tile centres. */
export interface Point {
  x: number;
  y: number;
}

/** A rectangle of pixels. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A rectangle of tiles, its last column and row included. */
export interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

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
  /** The index of a cell, or -1 when there is no such cell. */
  indexOf(x: number, y: number): number;
  cellAt(index: number): Point;
  neighbour(cell: Point, edge: Edge): Point;
  /** The cells that share a side with this one, on the map or not: four, or six for hexagons. */
  neighbours(cell: Point): Point[];
}

/** Square cells in rows from (0, 0). */
export class SquareGrid implements Grid {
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
    const side = EDGES.indexOf(edge);
    return { x: x + STEP_X[side], y: y + STEP_Y[side] };
  }

  neighbours(cell: Point): Point[] {
    return EDGES.map((edge) => this.neighbour(cell, edge));
  }
}
