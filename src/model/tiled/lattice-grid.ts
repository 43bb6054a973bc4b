import { STEP_X, STEP_Y, type Bounds, type Edge, type Point } from '../grid.js';
import { cornersOf, enclose, type Rect } from '../rect.js';
import { TiledGrid, type CellVisitor, type Layout } from './grid.js';

/** Orthogonal, oblique and isometric maps: every step in x, and in y, is the same step in pixels. */
export class LatticeGrid extends TiledGrid {
  readonly cellArea: number;
  private readonly isIsometric: boolean;
  /** The pixel x of the first corner of cell (0, 0). */
  private readonly originX: number;
  private readonly stepX: Point;
  private readonly stepY: Point;
  private readonly determinant: number;

  constructor(layout: Layout, bounds: Bounds) {
    super(layout, bounds);
    const { tileWidth: width, tileHeight: height, skewX, skewY } = layout;
    this.isIsometric = layout.orientation === 'isometric';
    this.originX = this.isIsometric ? Math.floor((layout.statedHeight * width) / 2) : 0;
    this.stepX = this.isIsometric ? { x: width / 2, y: height / 2 } : { x: width, y: skewY };
    this.stepY = this.isIsometric ? { x: -width / 2, y: height / 2 } : { x: skewX, y: height };
    this.determinant = this.stepX.x * this.stepY.y - this.stepX.y * this.stepY.x;
    this.cellArea = Math.abs(this.determinant);
  }

  neighbour({ x, y }: Point, edge: Edge): Point {
    const side = this.edges.indexOf(edge);
    return { x: x + STEP_X[side], y: y + STEP_Y[side] };
  }

  toPixel({ x, y }: Point): Point {
    return this.corner(x + 0.5, y + 0.5);
  }

  fromPixel({ x, y }: Point): Point {
    return { x: this.columnAt(x, y) - 0.5, y: this.rowAt(x, y) - 0.5 };
  }

  outlineOf({ x, y }: Point): Point[] {
    const corners = cornersOf({ left: x, top: y, right: x + 1, bottom: y + 1 });
    return corners.map((corner) => this.corner(corner.x, corner.y));
  }

  locate(x: number, y: number, cell: Point): void {
    cell.x = Math.floor(this.columnAt(x, y)) | 0;
    cell.y = Math.floor(this.rowAt(x, y)) | 0;
  }

  /** Isometric objects measure both axes in tile heights. */
  override objectToPixel({ x, y }: Point): Point {
    const { tileWidth, tileHeight } = this.layout;
    return this.corner(x / (this.isIsometric ? tileHeight : tileWidth), y / tileHeight);
  }

  paintOrder(box: Rect, bounds: Bounds, visit: CellVisitor): void {
    if (this.isIsometric) this.byScreenRows(box, bounds, visit);
    else this.byRenderOrder(box, bounds, visit);
  }

  private byScreenRows(box: Rect, { minX, minY, maxX, maxY }: Bounds, visit: CellVisitor): void {
    const { x: across, y: down } = this.stepX;
    const { originX } = this;
    // A screen row has one x + y, and a screen column one x - y.
    const firstColumn = (box.left - originX) / across + 1;
    const lastColumn = (box.right - originX) / across + 1;
    const firstRow = Math.max(Math.ceil(box.top / down) - 2, minX + minY) | 0;
    const lastRow = Math.min(Math.floor(box.bottom / down) - 2, maxX + maxY);
    for (let row = firstRow; row <= lastRow; row++) {
      const first = Math.max(Math.ceil((firstColumn + row) / 2), minX, row - maxY) | 0;
      const last = Math.min(Math.floor((lastColumn + row) / 2), maxX, row - minY);
      for (let x = first; x <= last; x++) {
        visit(x, row - x, originX + (2 * x - row - 1) * across, (row + 2) * down);
      }
    }
  }

  private byRenderOrder(box: Rect, bounds: Bounds, visit: CellVisitor): void {
    const { stepX, stepY } = this;
    const span = enclose(cornersOf(box).map((corner) => this.fromPixel(corner)));
    const minX = Math.max(Math.floor(span.left), bounds.minX) | 0;
    const minY = Math.max(Math.floor(span.top - 1), bounds.minY) | 0;
    const maxX = Math.min(Math.ceil(span.right), bounds.maxX) | 0;
    const maxY = Math.min(Math.ceil(span.bottom - 1), bounds.maxY) | 0;
    const isLeftward = this.layout.renderOrder.startsWith('left');
    const isUpward = this.layout.renderOrder.endsWith('up');
    for (let row = minY; row <= maxY; row++) {
      const y = isUpward ? minY + maxY - row : row;
      for (let column = minX; column <= maxX; column++) {
        const x = isLeftward ? minX + maxX - column : column;
        visit(x, y, x * stepX.x + (y + 1) * stepY.x, x * stepX.y + (y + 1) * stepY.y);
      }
    }
  }

  private corner(column: number, row: number): Point {
    const { stepX, stepY } = this;
    return {
      x: this.originX + column * stepX.x + row * stepY.x,
      y: column * stepX.y + row * stepY.y,
    };
  }

  private columnAt(x: number, y: number): number {
    return ((x - this.originX) * this.stepY.y - y * this.stepY.x) / this.determinant;
  }

  private rowAt(x: number, y: number): number {
    return (y * this.stepX.x - (x - this.originX) * this.stepX.y) / this.determinant;
  }
}
