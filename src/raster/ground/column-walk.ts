import type { View } from '../../camera/view.js';
import { clamp } from '../../model/math.js';
import { CENTRE, NE, NW, SE, SW, VERTICES } from '../../model/surface.js';
import type { TileMap } from '../../model/tile-map.js';
import type { Buffers } from '../buffers.js';
import type { Style } from '../pass.js';
import { BLOCK_SIDE, cellIn } from './block.js';
import type { CellCache } from './cell-cache.js';
import { HAIR, Skipper } from './skipper.js';
import { Slice } from './slice.js';
import { DETAIL_PIXELS, TopBrush } from './top-brush.js';
import { WallBrush } from './wall-brush.js';

/** The finest level whose cells are at least a pixel along an edge, for tiles of this many pixels. */
export function levelFor(tilePixels: number): number {
  return tilePixels >= 1 ? 0 : Math.ceil(-Math.log2(tilePixels));
}

// Minimum and clamp without branches, which on rough ground would be guessed wrong half the time.
const lesser = (one: number, other: number) => (one + other - Math.abs(one - other)) / 2;
const within = (value: number, low: number, high: number) =>
  (low + high + Math.abs(value - low) - Math.abs(value - high)) / 2;

/**
 * Draws the ground one column of pixels at a time. It walks the column's slice front to back, cell by
 * cell, and fills only above the highest pixel filled so far, so each pixel is written once.
 */
export class ColumnWalk {
  private readonly slice: Slice;
  private readonly skipper: Skipper;
  private readonly tops: TopBrush;
  private readonly walls: WallBrush;
  private readonly coarsest: number;
  private readonly lowest: number;

  constructor(
    map: TileMap,
    private readonly cells: CellCache,
    target: Buffers,
    view: View,
    style: Style,
  ) {
    const { pyramid } = map;
    this.slice = new Slice(map, view, target);
    this.skipper = new Skipper(this.slice, pyramid);
    this.tops = new TopBrush(this.slice, cells, style);
    this.walls = new WallBrush(this.slice, cells, this.tops, style);
    this.coarsest = pyramid.topLevel;
    this.lowest = pyramid.lowest;
  }

  drawColumn(column: number): void {
    const { slice, coarsest } = this;
    const { scale, convergence } = slice;
    slice.start(column);
    const { end } = slice;
    if (!(slice.t < end)) return;
    // In perspective, cells get coarser along the way.
    let level = Math.min(levelFor(scale / (1 + slice.t * convergence)), coarsest);
    for (; slice.t < end && slice.horizon > 0; level++) {
      const tooSmall =
        convergence && level < coarsest ? (scale * 2 ** level - 1) / convergence : end;
      slice.level = level;
      slice.end = Math.min(tooSmall, end);
      while (slice.t < slice.end && slice.horizon > 0) {
        this.skipper.leap();
        if (slice.t < slice.end) this.walkCells();
      }
      slice.t = slice.end;
    }
  }

  /**
   * Steps from cell to cell until the column is full, the slice ends or it is worth a leap. This is
   * the engine's innermost loop but one, so it is kept in one piece, on local variables.
   */
  private walkCells(): void {
    const { slice, cells, tops } = this;
    const {
      level,
      x0,
      y0,
      dx,
      dy,
      end,
      map,
      convergence,
      perTileAway,
      perMetreUp,
      zeroRow,
      middleRow,
    } = slice;
    const { blockedUntil } = this.skipper;
    const lastX = (map.width - 1) >> level;
    const lastY = (map.height - 1) >> level;
    const stepX = dx >= 0 ? 1 : -1;
    const stepY = dy >= 0 ? 1 : -1;
    const perX = 1 / dx;
    const perY = 1 / dy;
    // A slice that runs along a diagonal never crosses it.
    const perOneDiagonal = Math.abs(dx + dy) > 1e-7 ? -1 / (dx + dy) : 0;
    const perOtherDiagonal = Math.abs(dx - dy) > 1e-7 ? -1 / (dx - dy) : 0;
    const plainFrom = level > 0 ? -Infinity : (slice.scale / DETAIL_PIXELS - 1) / convergence;
    let { t } = slice;
    let x = clamp((x0 + dx * (t + HAIR)) >> level, 0, lastX);
    let y = clamp((y0 + dy * (t + HAIR)) >> level, 0, lastY);
    let block = cells.blockOf(level, x, y);
    for (;;) {
      const exitX = (((x + ((stepX + 1) >> 1)) << level) - x0) * perX;
      const exitY = (((y + ((stepY + 1) >> 1)) << level) - y0) * perY;
      const isAcrossX = exitX < exitY;
      let exit = isAcrossX ? exitX : exitY;
      if (exit > end) exit = end;
      const { heights } = block;
      const cell = cellIn(x, y);

      // The ground is straight between four points: the way in, the two diagonals and the way out.
      let t1 = exit;
      let t2 = exit;
      let z0 = heights[cell];
      let z1 = z0;
      let z2 = z0;
      let z3 = z0;
      if (level === 0) {
        const at = cell * VERTICES;
        const a = x0 - x - 0.5;
        const b = y0 - y - 0.5;
        const one = within((a + b) * perOneDiagonal, t, exit);
        const other = within((a - b) * perOtherDiagonal, t, exit);
        t1 = lesser(one, other);
        t2 = one + other - t1;
        // This is `acrossFacets`, with the part that the four points share worked out once.
        const centre = heights[at + CENTRE];
        const oneTilt = (heights[at + SE] - heights[at + NW]) / 2;
        const oneFold = heights[at + NW] + oneTilt - centre;
        const otherTilt = (heights[at + NE] - heights[at + SW]) / 2;
        const otherFold = heights[at + SW] + otherTilt - centre;
        const p = a + b;
        const q = a - b;
        const dp = dx + dy;
        const dq = dx - dy;
        const base = centre + p * oneTilt + q * otherTilt;
        const rise = dp * oneTilt + dq * otherTilt;
        z0 = base + rise * t + Math.abs(p + dp * t) * oneFold + Math.abs(q + dq * t) * otherFold;
        z1 = base + rise * t1 + Math.abs(p + dp * t1) * oneFold + Math.abs(q + dq * t1) * otherFold;
        z2 = base + rise * t2 + Math.abs(p + dp * t2) * oneFold + Math.abs(q + dq * t2) * otherFold;
        z3 =
          base +
          rise * exit +
          Math.abs(p + dp * exit) * oneFold +
          Math.abs(q + dq * exit) * otherFold;
      }
      let row0 = zeroRow - t * perTileAway - z0 * perMetreUp;
      let row1 = zeroRow - t1 * perTileAway - z1 * perMetreUp;
      let row2 = zeroRow - t2 * perTileAway - z2 * perMetreUp;
      let row3 = zeroRow - exit * perTileAway - z3 * perMetreUp;
      if (convergence !== 0) {
        row0 = middleRow + (row0 - middleRow) / (1 + t * convergence);
        row1 = middleRow + (row1 - middleRow) / (1 + t1 * convergence);
        row2 = middleRow + (row2 - middleRow) / (1 + t2 * convergence);
        row3 = middleRow + (row3 - middleRow) / (1 + exit * convergence);
      }

      // At a hole every row is NaN, so none of these tests passes.
      const highest = lesser(lesser(row0, row1), lesser(row2, row3));
      if (highest <= slice.horizon - 1) {
        const tile = level === 0 ? y * map.width + x : block.tiles[cell];
        slice.cellX = x;
        slice.cellY = y;
        slice.t = t;
        if (row0 <= slice.horizon - 1) {
          slice.wallTop = z0;
          slice.toRow = row0;
          this.walls.draw(block, cell, tile);
        }
        if (t > plainFrom) {
          slice.t = t1;
          tops.drawPlain(block, cell, tile, highest > 0 ? Math.ceil(highest) | 0 : 0);
        } else {
          if (slice.beginRun(t, row0, t1, row1)) tops.draw(block, cell, tile);
          if (slice.beginRun(t1, row1, t2, row2)) tops.draw(block, cell, tile);
          if (slice.beginRun(t2, row2, exit, row3)) tops.draw(block, cell, tile);
        }
        if (slice.horizon === 0) return;
      } else if (exit >= blockedUntil && !(highest < slice.horizon + 2)) {
        // Past where even the lowest land is above the top row, nothing more can show.
        if (slice.rowOf(exit, Math.min(this.lowest, slice.rimBottom)) < -1) slice.horizon = 0;
        slice.t = exit;
        return;
      }

      t = exit;
      if (isAcrossX) x += stepX;
      else y += stepY;
      if (t >= end || x < 0 || y < 0 || x > lastX || y > lastY) {
        slice.t = end;
        return;
      }
      if (((x ^ block.left) | (y ^ block.top)) >= BLOCK_SIDE) block = cells.blockOf(level, x, y);
    }
  }
}
