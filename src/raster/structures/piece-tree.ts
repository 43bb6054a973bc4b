import type { View } from '../../camera/view.js';
import type { Rect } from '../../model/rect.js';
import type { Bounds } from '../../model/grid.js';
import type { Extent, Piece } from './piece.js';
import { includeExtent, overlap } from './screen-extent.js';

/** A leaf has 4x4 tiles. */
const LEAF_LEVEL = 2;
/** Nothing is drawn where a tile's edge has fewer pixels. */
const LEAST_PIXELS = 0.5;

/** Says what is on a square of tiles. */
export interface PieceSource {
  /** Heights that hold it all, found without making the pieces. `low` is the greater when it is empty. */
  rangeIn(tiles: Bounds): { low: number; high: number };
  piecesIn(tiles: Bounds): Piece[];
}

class Square implements Extent {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
  low = Infinity;
  high = -Infinity;
  isStale = true;
  /** Whether a change to its ground has been reported since it was measured. */
  isShifted = false;
  readonly children: (Square | null)[] = [null, null, null, null];
  pieces: Piece[] | null = null;

  constructor(
    readonly level: number,
    readonly tiles: Bounds,
  ) {
    // The ramp of a bridge reaches the middle of the next tile.
    this.minX = tiles.minX - 1;
    this.minY = tiles.minY - 1;
    this.maxX = tiles.maxX + 1;
    this.maxY = tiles.maxY + 1;
  }
}

const squareAt = (level: number, minX: number, minY: number) =>
  new Square(level, { minX, minY, maxX: minX + 2 ** level - 1, maxY: minY + 2 ** level - 1 });

const seen: Rect = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

function showsIn(area: Rect, extent: Extent, view: View): boolean {
  seen.left = seen.top = Infinity;
  seen.right = seen.bottom = -Infinity;
  return includeExtent(seen, extent, view) >= LEAST_PIXELS && overlap(seen, area);
}

/** A quadtree that has branches only where something stands, and makes pieces when they are in view. */
export class PieceTree {
  private readonly root: Square;

  constructor(
    { minX, minY, maxX, maxY }: Bounds,
    private readonly source: PieceSource,
  ) {
    // The edges of the rim are kept on tiles beyond it.
    const level = Math.ceil(Math.log2(Math.max(maxX - minX, maxY - minY) + 9));
    this.root = squareAt(level, minX - 4, minY - 4);
  }

  /** Notes that something stands on a tile, or has changed there. */
  touchTile(x: number, y: number): void {
    this.leafAt(x, y, true)!.pieces = null;
  }

  touch({ minX, minY, maxX, maxY }: Bounds): void {
    for (let y = minY; y <= maxY; y++) for (let x = minX; x <= maxX; x++) this.touchTile(x, y);
  }

  /**
   * Notes that a tile's ground has changed. When that is news to anything that stands there, returns
   * a function that gives the extents from before and after.
   */
  shift(x: number, y: number): (() => Extent[]) | null {
    const leaf = this.leafAt(x, y, false);
    if (!leaf || leaf.isShifted) return null;
    const before = { ...leaf };
    this.touchTile(x, y);
    leaf.isShifted = true;
    return () => [before, this.measured(leaf)];
  }

  /** The pieces that could put something into a rectangle of a view, hidden or not. */
  find(area: Rect, view: View): Piece[] {
    const found: Piece[] = [];
    const search = (square: Square) => {
      if (!showsIn(area, square, view)) return;
      for (const child of square.children) if (child) search(child);
      if (square.level > LEAF_LEVEL) return;
      square.pieces ??= this.source.piecesIn(square.tiles);
      for (const piece of square.pieces) if (showsIn(area, piece, view)) found.push(piece);
    };
    search(this.measured(this.root));
    return found;
  }

  private leafAt(x: number, y: number, isChanged: boolean, square = this.root): Square | null {
    const { level, tiles, children } = square;
    square.isStale ||= isChanged;
    if (level === LEAF_LEVEL) return square;
    const half = 1 << (level - 1);
    const right = +(x >= tiles.minX + half);
    const down = +(y >= tiles.minY + half);
    const place = down * 2 + right;
    if (isChanged) {
      children[place] ??= squareAt(level - 1, tiles.minX + right * half, tiles.minY + down * half);
    }
    return children[place] && this.leafAt(x, y, isChanged, children[place]);
  }

  private measured(square: Square): Square {
    if (!square.isStale) return square;
    square.isStale = square.isShifted = false;
    if (square.level === LEAF_LEVEL)
      return Object.assign(square, this.source.rangeIn(square.tiles));
    square.low = Infinity;
    square.high = -Infinity;
    square.children.forEach((child, place) => {
      if (!child) return;
      const { low, high } = this.measured(child);
      if (low > high) square.children[place] = null;
      square.low = Math.min(square.low, low);
      square.high = Math.max(square.high, high);
    });
    return square;
  }
}
