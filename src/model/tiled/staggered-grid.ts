// Staggered maps are hexagonal ones whose side is zero. Cells lie end to end in lines, and every other
// line is shifted by half a cell. Lines are rows when the stagger axis is y, and columns when it is x.
// So that one piece of code serves both, `along` measures within a line and `across` from line to line.

import { EDGES, type Bounds, type Edge, type Point } from '../grid.js';
import type { Rect } from '../rect.js';
import { TiledGrid, type CellVisitor, type Layout } from './grid.js';

/** Which way each edge faces on the screen. */
const FACING = {
  north: [1, -1],
  east: [1, 1],
  south: [-1, 1],
  west: [-1, -1],
  'north-east': [1, 0],
  'south-east': [0, 1],
  'south-west': [-1, 0],
  'north-west': [0, -1],
};

/** Tiled 1.10.1 changed how hexagons of odd sizes are spaced. Versions that are dates came before it. */
const fitsCellToSide = ({ tiledVersion }: Layout) =>
  /^\d\./.test(tiledVersion) && tiledVersion.localeCompare('1.10.1', 'en', { numeric: true }) >= 0;

export class StaggeredGrid extends TiledGrid {
  override readonly isStaggered = true;
  override readonly edges: readonly Edge[];
  readonly cellArea: number;
  private readonly hasRows: boolean;
  /** `line & 1` of the shifted lines. */
  private readonly shiftedParity: number;
  /** A cell's size along its line and across it. */
  private readonly length: number;
  private readonly breadth: number;
  /** How far a cell's point reaches into the next line. */
  private readonly tip: number;
  /** The distance from line to line. */
  private readonly pitch: number;

  constructor(layout: Layout, bounds: Bounds) {
    super(layout, bounds);
    this.hasRows = layout.staggerAxis === 'y';
    const inLine: Edge[] = this.hasRows
      ? ['north-east', 'south-west']
      : ['south-east', 'north-west'];
    this.edges = layout.orientation === 'hexagonal' ? [...EDGES, ...inLine] : EDGES;
    this.shiftedParity = layout.staggerIndex === 'odd' ? 1 : 0;
    const size = this.turn(Math.max(layout.tileWidth, 2), Math.max(layout.tileHeight, 2));
    const side = layout.hexSideLength;
    this.length = size.x & ~1;
    this.breadth = fitsCellToSide(layout) ? size.y - ((size.y - side) % 2) : size.y & ~1;
    this.tip = Math.trunc((this.breadth - side) / 2);
    this.pitch = this.tip + side;
    this.cellArea = this.length * this.pitch;
  }

  neighbour(cell: Point, edge: Edge): Point {
    const { x: place, y: line } = this.turn(cell.x, cell.y);
    const facing = this.turn(FACING[edge][0], FACING[edge][1]);
    if (facing.y === 0) return this.turn(place + facing.x, line);
    return this.turn(place + this.shiftOf(line) - (facing.x < 0 ? 1 : 0), line + facing.y);
  }

  toPixel({ x, y }: Point): Point {
    const { x: place, y: line } = this.turn(x, y);
    const along = (place + 0.5 + this.shiftBetween(line) / 2) * this.length;
    return this.turn(along, line * this.pitch + this.breadth / 2);
  }

  fromPixel({ x, y }: Point): Point {
    const { x: along, y: across } = this.turn(x, y);
    const line = (across - this.breadth / 2) / this.pitch;
    return this.turn(along / this.length - 0.5 - this.shiftBetween(line) / 2, line);
  }

  outlineOf(cell: Point): Point[] {
    const centre = this.toPixel(cell);
    const end = this.length / 2;
    const point = this.breadth / 2;
    const shoulder = point - this.tip;
    const half = [[0, -point], [end, -shoulder], ...(shoulder ? [[end, shoulder]] : [])];
    const corners = [1, -1].flatMap((way) =>
      half.map(([along, across]) => {
        const { x, y } = this.turn(along * way, across * way);
        return { x: centre.x + x, y: centre.y + y };
      }),
    );
    return this.hasRows ? corners : corners.reverse();
  }

  locate(x: number, y: number, cell: Point): void {
    const along = (this.hasRows ? x : y) / this.length;
    const across = this.hasRows ? y : x;
    let line = Math.floor(across / this.pitch) | 0;
    const inLine = along - this.shiftOf(line) / 2;
    const fromPoint = Math.abs(inLine - Math.floor(inLine) - 0.5) * 2;
    if (across - line * this.pitch < this.tip * fromPoint) line--;
    const place = Math.floor(along - this.shiftOf(line) / 2) | 0;
    cell.x = this.hasRows ? place : line;
    cell.y = this.hasRows ? line : place;
  }

  paintOrder(box: Rect, bounds: Bounds, visit: CellVisitor): void {
    const { hasRows, length } = this;
    const { x: stepX, y: stepY } = this.turn(length, this.pitch);
    const height = hasRows ? this.breadth : length;
    const minX = Math.max(Math.floor(box.left / stepX - 0.5), bounds.minX) | 0;
    const maxX = Math.min(Math.floor(box.right / stepX), bounds.maxX);
    const minY = Math.max(Math.floor((box.top - height) / stepY - 0.5), bounds.minY) | 0;
    const maxY = Math.min(Math.floor((box.bottom - height) / stepY), bounds.maxY);
    for (let y = minY; y <= maxY; y++) {
      const bottom = y * stepY + height;
      if (hasRows) {
        const shift = (this.shiftOf(y) * length) / 2;
        for (let x = minX; x <= maxX; x++) visit(x, y, x * stepX + shift, bottom);
        continue;
      }
      for (let shift = 0; shift < 2; shift++) {
        for (let x = minX + (this.shiftOf(minX) ^ shift); x <= maxX; x += 2) {
          visit(x, y, x * stepX, bottom + (shift * length) / 2);
        }
      }
    }
  }

  /** Turns (x, y) into (along, across), and back. */
  private turn(first: number, second: number): Point {
    return this.hasRows ? { x: first, y: second } : { x: second, y: first };
  }

  private shiftOf(line: number): number {
    return (line & 1) === this.shiftedParity ? 1 : 0;
  }

  /** Slides from one line's shift to the next's, so that a moving position never jumps. */
  private shiftBetween(line: number): number {
    const nearest = Math.round(line);
    return Math.abs(this.shiftOf(nearest) - Math.abs(line - nearest));
  }
}
