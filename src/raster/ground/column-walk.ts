import type { View } from '../../camera/view.js';
import { lesser, within } from '../../model/math.js';
import { acrossFacets, CENTRE, NE, NW, SE, SW, VERTICES } from '../../model/surface.js';
import type { TileMap } from '../../model/tile-map.js';
import type { Buffers } from '../buffers.js';
import type { Style } from '../pass.js';
import { BLOCK_SHIFT, BLOCK_SIDE, cellIn, type Block } from './block.js';
import type { CellCache } from './cell-cache.js';
import {
  brinks,
  CELL_BITS,
  crossedCells,
  crossedIds,
  horizons,
  IS_EVEN,
  pointDepths,
  pointRows,
  POINTS,
} from './crossings.js';
import { Skipper } from './skipper.js';
import { Slice } from './slice.js';
import { TopBrush } from './top-brush.js';
import { WallBrush } from './wall-brush.js';

/** The finest level whose cells are at least a pixel along an edge, for tiles of this many pixels. */
export function levelFor(tilePixels: number): number {
  return tilePixels >= 1 ? 0 : Math.ceil(-Math.log2(tilePixels));
}

/** A cell that is hidden by fewer rows than this is not worth leaping from. */
const LEAP_ROWS = 4;
/** Tiles with an edge of more pixels always show their facets. */
const FACET_PIXELS = 24;
/** A tile is even when its roughness, in pixels, is less: its folds then move nothing by much over half a pixel. */
const EVEN_PIXELS = 5;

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

  constructor(
    map: TileMap,
    private readonly cells: CellCache,
    target: Buffers,
    view: View,
    style: Style,
  ) {
    this.slice = new Slice(map, view, target);
    this.skipper = new Skipper(this.slice, map.pyramid);
    this.tops = new TopBrush(this.slice, cells, style);
    this.walls = new WallBrush(this.slice, cells, style);
    this.coarsest = map.pyramid.topLevel;
  }

  drawColumn(column: number): void {
    const { slice, skipper, coarsest } = this;
    const { scale, convergence } = slice;
    slice.start(column);
    const { end } = slice;
    if (!(slice.t < end)) return;
    // In perspective, cells get coarser along the way.
    let level = Math.min(levelFor(scale / (1 + slice.t * convergence)), coarsest);
    for (; slice.t < end && slice.horizon > 0; level++) {
      const tooSmall =
        convergence && level < coarsest ? (scale * (1 << level) - 1) / convergence : end;
      slice.level = level;
      slice.end = Math.min(tooSmall, end);
      skipper.isWanted = true;
      while (slice.t < slice.end && slice.horizon > 0 && (!skipper.isWanted || skipper.leap())) {
        const block = this.cells.blockOf(level, slice.cellX, slice.cellY);
        const count = this.cross(block);
        if (count > 0) this.fill(block, count);
      }
      slice.t = slice.end;
    }
  }

  private fill(block: Block, count: number): void {
    const { target, map } = this.slice;
    const { page } = target;
    const { level, tiles } = block;
    const firstTile = block.top * map.width + block.left;
    const skipped = map.width - BLOCK_SIDE;
    for (let crossing = 0; crossing < count; crossing++) {
      const cell = crossedCells[crossing] & CELL_BITS;
      const tile = level ? tiles[cell] : firstTile + cell + (cell >> BLOCK_SHIFT) * skipped;
      crossedIds[crossing] = page.encode(tile);
    }
    target.isEmpty = false;
    this.tops.draw(block, count);
    this.walls.draw(block, count);
  }

  /**
   * Lists the cells that show, until the slice leaves the block or ends, the column is full, or the
   * land is so well hidden that it is worth a leap. Returns how many. This is the engine's hottest
   * code, so it is kept in one piece, on local variables.
   */
  private cross({ heights, roughness, left, top }: Block): number {
    const { slice, skipper } = this;
    const { level, dx, dy, perX, perY, end, convergence, perTileAway, perMetreUp } = slice;
    const { middleRow, zeroRow } = slice;
    const { width, height, cliffHeight } = slice.map;
    // From here on, positions are counted from the block's corner.
    const x0 = slice.x0 - (left << level);
    const y0 = slice.y0 - (top << level);
    const stepX = dx >= 0 ? 1 : -1;
    const stepY = dy >= 0 ? 1 : -1;
    const endX = dx >= 0 ? Math.min(((width - 1) >> level) + 1 - left, BLOCK_SIDE) : -1;
    const endY = dy >= 0 ? Math.min(((height - 1) >> level) + 1 - top, BLOCK_SIDE) : -1;
    // The first corners of the two sides by which the slice can leave a tile.
    const northCorner = dx >= 0 ? NE : NW;
    const westCorner = dy >= 0 ? SW : NW;
    const dp = dx + dy;
    const dq = dx - dy;
    let { t, horizon } = slice;
    let x = slice.cellX - left;
    let y = slice.cellY - top;
    let exitX = (((x + ((stepX + 1) >> 1)) << level) - x0) * perX;
    let exitY = (((y + ((stepY + 1) >> 1)) << level) - y0) * perY;
    const strideX = Math.abs(perX) * (1 << level);
    const strideY = Math.abs(perY) * (1 << level);

    // An even tile has no wall, and faces the eye all over, so its way out is its highest point.
    const smallFrom = (slice.scale / FACET_PIXELS - 1) / convergence;
    const roughest = EVEN_PIXELS / (slice.scale * slice.tilesPerMetre);
    const rowsPerRoughness = (convergence ? 1.1 : 1) * perMetreUp * Math.sqrt(dx * dx + dy * dy);
    const tallestStep = cliffHeight * (1 << level);
    let z = level
      ? NaN
      : acrossFacets(
          heights,
          cellIn(x, y) * VERTICES,
          x0 + dx * t - x - 0.5,
          y0 + dy * t - y - 0.5,
        );
    let row = slice.rowOf(t, z);
    // A slice that starts beneath the ground starts with a wall.
    if (row <= horizon - 1) row = NaN;
    let count = 0;
    horizons[0] = horizon;
    skipper.isWanted = false;
    for (;;) {
      const cell = (y << BLOCK_SHIFT) | x;
      const isAcrossX = exitX < exitY;
      let exit = isAcrossX ? exitX : exitY;
      const at = cell * VERTICES;
      const point = count * POINTS;
      let isEven;
      if (level > 0) {
        // Between coarse cells, even a gentle slope is a staircase.
        isEven = heights[cell] - z <= tallestStep;
        z = heights[cell];
        if (exit > end) exit = end;
      } else {
        const rough = roughness[cell];
        isEven =
          t > smallFrom &&
          rough < roughest * (1 + t * convergence) &&
          rough * rowsPerRoughness < perTileAway + (row - middleRow) * convergence;
      }

      let highest;
      pointDepths[point] = t;
      if (isEven) {
        if (level === 0) {
          const from = heights[(at + (isAcrossX ? northCorner : westCorner)) | 0];
          const to = heights[(at + (isAcrossX ? 3 - northCorner : westCorner ^ 1)) | 0];
          z = from + (to - from) * (isAcrossX ? y0 + dy * exit - y : x0 + dx * exit - x);
        }
        pointRows[point] = row;
        row = zeroRow - exit * perTileAway - z * perMetreUp;
        if (convergence !== 0) row = middleRow + (row - middleRow) / (1 + exit * convergence);
        pointDepths[point + 1] = exit;
        pointRows[point + 1] = highest = row;
        crossedCells[count] = cell | IS_EVEN;
        brinks[count] = horizon;
      } else {
        let t1 = t;
        let t2 = exit;
        let z0 = z;
        let z1 = z;
        let z2 = z;
        if (level === 0) {
          const p = x0 + y0 - 1 - (x + y);
          const q = x0 - y0 - (x - y);
          // A slice that runs along a diagonal never crosses it.
          const one = Math.abs(dp) > 1e-7 ? within(-p / dp, t, exit) : t;
          const other = Math.abs(dq) > 1e-7 ? within(-q / dq, t, exit) : t;
          t1 = lesser(one, other);
          t2 = one + other - t1;
          // This is `acrossFacets`, with the part that the four points share worked out once.
          const centre = heights[at + CENTRE];
          const pTilt = (heights[at + SE] - heights[at + NW]) / 2;
          const pFold = heights[at + NW] + pTilt - centre;
          const qTilt = (heights[at + NE] - heights[at + SW]) / 2;
          const qFold = heights[at + SW] + qTilt - centre;
          const base = centre + p * pTilt + q * qTilt;
          const rise = dp * pTilt + dq * qTilt;
          z0 = base + rise * t + Math.abs(p + dp * t) * pFold + Math.abs(q + dq * t) * qFold;
          z1 = base + rise * t1 + Math.abs(p + dp * t1) * pFold + Math.abs(q + dq * t1) * qFold;
          z2 = base + rise * t2 + Math.abs(p + dp * t2) * pFold + Math.abs(q + dq * t2) * qFold;
          z =
            base + rise * exit + Math.abs(p + dp * exit) * pFold + Math.abs(q + dq * exit) * qFold;
        }
        let row0 = zeroRow - t * perTileAway - z0 * perMetreUp;
        let row1 = zeroRow - t1 * perTileAway - z1 * perMetreUp;
        let row2 = zeroRow - t2 * perTileAway - z2 * perMetreUp;
        row = zeroRow - exit * perTileAway - z * perMetreUp;
        if (convergence !== 0) {
          row0 = middleRow + (row0 - middleRow) / (1 + t * convergence);
          row1 = middleRow + (row1 - middleRow) / (1 + t1 * convergence);
          row2 = middleRow + (row2 - middleRow) / (1 + t2 * convergence);
          row = middleRow + (row - middleRow) / (1 + exit * convergence);
        }
        highest = lesser(lesser(row0, row1), lesser(row2, row));
        pointDepths[point + 1] = t1;
        pointDepths[point + 2] = t2;
        pointDepths[point + 3] = exit;
        pointRows[point] = row0;
        pointRows[point + 1] = row1;
        pointRows[point + 2] = row2;
        pointRows[point + 3] = row;
        crossedCells[count] = cell;
        brinks[count] = within(Math.ceil(row0), 0, horizon);
      }

      // At a hole every row is NaN, so these tests fail.
      if (highest < horizon + LEAP_ROWS) {
        // It is counted only if it gains a row, and that is found without a branch.
        const gain = (highest > 0 ? Math.ceil(highest) | 0 : 0) - horizon;
        horizon += gain & (gain >> 31);
        horizons[count + 1] = horizon;
        count += gain >>> 31;
        if (horizon === 0) break;
      } else if (exit >= skipper.blockedUntil) {
        skipper.isWanted = true;
        t = exit;
        break;
      }

      t = exit;
      if (isAcrossX) {
        x += stepX;
        exitX += strideX;
      } else {
        y += stepY;
        exitY += strideY;
      }
      if (x === endX || y === endY || t >= end) break;
    }

    slice.horizon = horizon;
    slice.cellX = x += left;
    slice.cellY = y += top;
    slice.t = x < 0 || y < 0 || x << level >= width || y << level >= height ? end : t;
    return count;
  }
}
