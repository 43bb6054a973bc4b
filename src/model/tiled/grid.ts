// "Pixels" here are those of Tiled's own picture of the map at 100%, with y pointing down.

import { EDGES, type Bounds, type Edge, type Grid, type Point } from '../grid.js';
import { enclose, type Rect } from '../rect.js';

export const ORIENTATIONS = [
  'orthogonal',
  'isometric',
  'staggered',
  'hexagonal',
  'oblique',
] as const;
export const RENDER_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'] as const;

/** How a Tiled map lays out its cells. */
export interface Layout {
  orientation: (typeof ORIENTATIONS)[number];
  renderOrder: (typeof RENDER_ORDERS)[number];
  tileWidth: number;
  tileHeight: number;
  /** The `height` written in the file, which places an isometric map even when it is infinite. */
  statedHeight: number;
  staggerAxis: 'x' | 'y';
  staggerIndex: 'odd' | 'even';
  hexSideLength: number;
  skewX: number;
  skewY: number;
  /** The version of Tiled that wrote the file, or '' if it does not say. */
  tiledVersion: string;
}

/** Called with a cell, and the pixel on which the bottom left of its art goes. */
export type CellVisitor = (x: number, y: number, left: number, bottom: number) => void;

/** The cells of a Tiled map, in Tiled's coordinates, and where they are in its picture. */
export abstract class TiledGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly edges: readonly Edge[] = EDGES;
  readonly isStaggered: boolean = false;
  /** The square pixels that one cell covers. */
  abstract readonly cellArea: number;
  private whole: Rect | null = null;

  constructor(
    readonly layout: Readonly<Layout>,
    readonly bounds: Bounds,
  ) {
    this.width = bounds.maxX - bounds.minX + 1;
    this.height = bounds.maxY - bounds.minY + 1;
  }

  /** The pixels that all the cells cover. */
  get box(): Rect {
    return (this.whole ??= this.boxOf(this.bounds));
  }

  indexOf(x: number, y: number): number {
    const { minX, minY, maxX, maxY } = this.bounds;
    const isInside = x >= minX && x <= maxX && y >= minY && y <= maxY;
    return isInside && (x | 0) === x && (y | 0) === y ? (y - minY) * this.width + x - minX : -1;
  }

  cellAt(index: number): Point {
    const { minX, minY } = this.bounds;
    return { x: minX + (index % this.width), y: minY + Math.floor(index / this.width) };
  }

  neighbours(cell: Point): Point[] {
    return this.edges.map((edge) => this.neighbour(cell, edge));
  }

  /** The cell that holds a pixel, on the map or not. */
  cellAtPixel({ x, y }: Point): Point {
    const cell = { x: 0, y: 0 };
    this.locate(x, y, cell);
    return cell;
  }

  /** The pixels that a rectangle of cells covers. */
  boxOf({ minX, minY, maxX, maxY }: Bounds): Rect {
    // Staggered rows differ, so the second of each side can be the one that sticks out.
    const ends = (low: number, high: number) => [low, Math.min(low + 1, high), high];
    return enclose(
      ends(minX, maxX).flatMap((x) => ends(minY, maxY).flatMap((y) => this.outlineOf({ x, y }))),
    );
  }

  /** The pixel for the `x` and `y` that an object stores. */
  objectToPixel(point: Point): Point {
    return point;
  }

  /** On diamonds and hexagons, north is the side at the upper right. */
  abstract neighbour(cell: Point, edge: Edge): Point;
  /** The pixel of a position, where whole numbers are the centres of cells. */
  abstract toPixel(position: Point): Point;
  /** The inverse of `toPixel`. */
  abstract fromPixel(pixel: Point): Point;
  /** The pixels of a cell's corners, clockwise. */
  abstract outlineOf(cell: Point): Point[];
  /** Like `cellAtPixel`, but writes into `cell`, for loops over pixels. */
  abstract locate(x: number, y: number, cell: Point): void;
  /** Visits, in Tiled's order of painting, the cells of `bounds` whose art has its bottom left in or near `box`. */
  abstract paintOrder(box: Rect, bounds: Bounds, visit: CellVisitor): void;
}
