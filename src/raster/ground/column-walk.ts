import type { View } from '../../camera/view.js';
import { clamp } from '../../model/math.js';
import { acrossFacets, CENTRE, VERTICES } from '../../model/surface.js';
import type { TileMap } from '../../model/tile-map.js';
import type { Buffers } from '../buffers.js';
import type { Style } from '../pass.js';
import { BLOCK_SIDE, cellIn, type Block } from './block.js';
import type { CellCache } from './cell-cache.js';
import { HAIR, Skipper } from './skipper.js';
import { Slice } from './slice.js';
import { TopBrush } from './top-brush.js';
import { WallBrush } from './wall-brush.js';

/** The finest level whose cells are at least a pixel along an edge, for tiles of this many pixels. */
export function levelFor(tilePixels: number): number {
  return tilePixels >= 1 ? 0 : Math.ceil(-Math.log2(tilePixels));
}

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

  /** Steps from cell to cell until the column is full, the slice ends or it is worth a leap. */
  private walkCells(): void {
    const { slice, cells, skipper } = this;
    const { level, x0, y0, dx, dy, end, map } = slice;
    const lastX = (map.width - 1) >> level;
    const lastY = (map.height - 1) >> level;
    const stepX = dx >= 0 ? 1 : -1;
    const stepY = dy >= 0 ? 1 : -1;
    const perX = 1 / dx;
    const perY = 1 / dy;
    let x = clamp((x0 + dx * (slice.t + HAIR)) >> level, 0, lastX);
    let y = clamp((y0 + dy * (slice.t + HAIR)) >> level, 0, lastY);
    let block = cells.blockOf(level, x, y);
    for (;;) {
      const exitX = (((stepX > 0 ? x + 1 : x) << level) - x0) * perX;
      const exitY = (((stepY > 0 ? y + 1 : y) << level) - y0) * perY;
      const exit = Math.min(exitX, exitY, end);
      slice.cellX = x;
      slice.cellY = y;
      slice.to = exit;
      const isNearHorizon = level === 0 ? this.crossTile(block) : this.crossColumn(block);
      slice.t = exit;
      if (exit >= end || slice.horizon === 0) return;
      if (!isNearHorizon && exit >= skipper.blockedUntil) {
        // Past where even the lowest land is above the top row, nothing more can show.
        if (slice.rowOf(exit, Math.min(this.lowest, slice.rimBottom)) < -1) slice.horizon = 0;
        return;
      }
      if (exitX < exitY) x += stepX;
      else y += stepY;
      if (x < 0 || y < 0 || x > lastX || y > lastY) {
        slice.t = end;
        return;
      }
      if (((x ^ block.left) | (y ^ block.top)) >= BLOCK_SIDE) block = cells.blockOf(level, x, y);
    }
  }

  /** Draws the wall in front of a tile and its facets. Says whether it came near the horizon. */
  private crossTile(block: Block): boolean {
    const { slice } = this;
    const { heights } = block;
    const { dx, dy, cellX, cellY, to: exit } = slice;
    const cell = cellIn(cellX, cellY);
    const at = cell * VERTICES;
    if (Number.isNaN(heights[at + CENTRE])) return false;
    const tile = cellY * slice.map.width + cellX;
    const a = slice.x0 - cellX - 0.5;
    const b = slice.y0 - cellY - 0.5;
    let t = slice.t;
    const top = acrossFacets(heights, at, a + dx * t, b + dy * t);
    let row = slice.rowOf(t, top);
    if (row <= slice.horizon - 1) {
      slice.wallTop = top;
      slice.toRow = row;
      this.walls.draw(block, cell, tile);
    }

    // The slice passes to another facet where it crosses a diagonal.
    const oneDiagonal = -(a + b) / (dx + dy);
    const otherDiagonal = -(a - b) / (dx - dy);
    while (t < exit) {
      let to = exit;
      if (oneDiagonal > t && oneDiagonal < to) to = oneDiagonal;
      if (otherDiagonal > t && otherDiagonal < to) to = otherDiagonal;
      const toRow = slice.rowOf(to, acrossFacets(heights, at, a + dx * to, b + dy * to));
      if (toRow <= slice.horizon - 1 && slice.horizon > 0) {
        slice.t = t;
        slice.to = to;
        slice.fromRow = row;
        slice.toRow = toRow;
        this.tops.draw(block, cell, tile);
      }
      t = to;
      row = toRow;
    }
    return row < slice.horizon + 1;
  }

  /** The same for a flat-topped cell that stands for several tiles. */
  private crossColumn(block: Block): boolean {
    const { slice } = this;
    const cell = cellIn(slice.cellX, slice.cellY);
    const top = block.heights[cell];
    if (Number.isNaN(top)) return false;
    const row = slice.rowOf(slice.t, top);
    const toRow = slice.rowOf(slice.to, top);
    if (row <= slice.horizon - 1) {
      slice.wallTop = top;
      slice.toRow = row;
      this.walls.draw(block, cell, block.tiles[cell]);
    }
    if (toRow <= slice.horizon - 1 && slice.horizon > 0) {
      slice.fromRow = row;
      slice.toRow = toRow;
      this.tops.draw(block, cell, block.tiles[cell]);
    }
    return toRow < slice.horizon + 2;
  }
}
