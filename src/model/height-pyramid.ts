import type { Bounds, Point } from './grid.js';
import type { Work } from './slices.js';
import type { Corners } from './surface.js';

/** The finest level has boxes of 4x4 tiles, which keeps the pyramid to about one byte a tile. */
export const FIRST_LEVEL = 2;

const STEP_LEVEL = 8;

/** The boxes of 2^level tiles a side, in rows. */
export interface PyramidLevel {
  readonly columns: number;
  readonly rows: number;
  /** No part of the surface in the box is higher. `-Infinity` when it has only holes. */
  readonly high: Float32Array;
  /** No part of the surface in the box is lower. */
  readonly low: Float32Array;
  /** The index of the highest tile, which stands for the box when zoomed out. -1 for none. */
  readonly peak: Int32Array;
  readonly stale: Uint8Array;
}

interface Ground {
  readonly width: number;
  readonly height: number;
  readonly elevation: Float32Array;
  readonly exactCorners: ReadonlyMap<number, Corners>;
}

/** Height bounds of a map at every scale, for skipping what cannot be seen. Heights are metres. */
export class HeightPyramid {
  /** Indexed by level; the ones below `FIRST_LEVEL` are absent. The last has one box. */
  readonly levels: PyramidLevel[] = [];

  /** `ground` may be replaced by another with the same size and heights. */
  constructor(public ground: Ground) {
    for (let level = FIRST_LEVEL, boxes = 0; boxes !== 1; level++) {
      const columns = Math.ceil(ground.width / 2 ** level);
      const rows = Math.ceil(ground.height / 2 ** level);
      boxes = columns * rows;
      this.levels[level] = {
        columns,
        rows,
        high: new Float32Array(boxes),
        low: new Float32Array(boxes),
        peak: new Int32Array(boxes),
        stale: new Uint8Array(boxes).fill(1),
      };
    }
  }

  get topLevel(): number {
    return this.levels.length - 1;
  }

  get highest(): number {
    return this.levels[this.topLevel].high[0];
  }

  get lowest(): number {
    return this.levels[this.topLevel].low[0];
  }

  /** Notes that tiles in a row changed. Neighbours share their corners, so those go stale too. */
  touch(x: number, y: number, length = 1): void {
    const last = Math.min(x + length, this.ground.width - 1) >> FIRST_LEVEL;
    const bottom = Math.min(y + 1, this.ground.height - 1);
    for (let column = Math.max(x - 1, 0) >> FIRST_LEVEL; column <= last; column++) {
      this.markStale(column << FIRST_LEVEL, Math.max(y - 1, 0));
      this.markStale(column << FIRST_LEVEL, bottom);
    }
  }

  /** Does the work of `refresh` in steps, which on a huge map would otherwise hold up the page. */
  *prepare(): Work<void> {
    const level = Math.min(STEP_LEVEL, this.topLevel);
    const { columns, rows } = this.levels[level];
    for (let box = 0; box < columns * rows; box++) {
      this.refresh(level, box % columns, Math.floor(box / columns));
      yield box / (columns * rows);
    }
    this.refresh();
  }

  /** Works out the stale boxes again. */
  refresh(level = this.topLevel, column = 0, row = 0): void {
    const { columns, stale } = this.levels[level];
    if (!stale[row * columns + column]) return;
    stale[row * columns + column] = 0;
    if (level === FIRST_LEVEL) this.measureTiles(column, row);
    else this.mergeChildren(level, column, row);
  }

  /** Heights between which all of the surface in `bounds` lies. */
  rangeIn({ minX, minY, maxX, maxY }: Bounds): { low: number; high: number } {
    const side = Math.max(maxX - minX, maxY - minY);
    const level = Math.min(Math.max(FIRST_LEVEL, 29 - Math.clz32(side)), this.topLevel);
    const { columns, rows, low, high } = this.levels[level];
    const range = { low: Infinity, high: -Infinity };
    for (let row = Math.max(minY >> level, 0); row <= maxY >> level && row < rows; row++) {
      for (let at = Math.max(minX >> level, 0); at <= maxX >> level && at < columns; at++) {
        range.low = Math.min(range.low, low[row * columns + at]);
        range.high = Math.max(range.high, high[row * columns + at]);
      }
    }
    return range;
  }

  /** The tile nearest to a point that is not a hole, or null when the map has only holes. */
  nearestTile({ x, y }: Point): Point | null {
    const { width, height, elevation } = this.ground;
    let nearest: Point | null = null;
    let best = Infinity;
    const search = (level: number, left: number, top: number) => {
      const side = 1 << level;
      const awayX = Math.max(left - x, x - (left + side - 1), 0);
      const awayY = Math.max(top - y, y - (top + side - 1), 0);
      const distance = awayX * awayX + awayY * awayY;
      if (left >= width || top >= height || distance >= best) return;
      if (level === 0) {
        if (Number.isNaN(elevation[top * width + left])) return;
        best = distance;
        nearest = { x: left, y: top };
        return;
      }
      const boxes = this.levels[level];
      if (boxes && boxes.peak[(top >> level) * boxes.columns + (left >> level)] < 0) return;
      const half = side / 2;
      const nearestChild = +(x >= left + half) + 2 * +(y >= top + half);
      for (let turn = 0; turn < 4; turn++) {
        const child = nearestChild ^ turn;
        search(level - 1, left + (child & 1) * half, top + (child >> 1) * half);
      }
    };
    search(this.topLevel, 0, 0);
    return nearest;
  }

  private markStale(x: number, y: number): void {
    for (let level = FIRST_LEVEL; level <= this.topLevel; level++) {
      const { columns, stale } = this.levels[level];
      const box = (y >> level) * columns + (x >> level);
      if (stale[box]) return;
      stale[box] = 1;
    }
  }

  private measureTiles(column: number, row: number): void {
    const { width, height, elevation, exactCorners } = this.ground;
    const left = column << FIRST_LEVEL;
    const top = row << FIRST_LEVEL;
    const right = Math.min(left + (1 << FIRST_LEVEL), width);
    const bottom = Math.min(top + (1 << FIRST_LEVEL), height);
    const hasExactCorners = exactCorners.size > 0;
    let high = -Infinity;
    let low = Infinity;
    let peak = -1;
    let peakElevation = -Infinity;
    // Corners are means of the tiles round them, so one ring of neighbours bounds them all.
    for (let y = Math.max(top - 1, 0); y <= bottom && y < height; y++) {
      for (let x = Math.max(left - 1, 0); x <= right && x < width; x++) {
        const index = y * width + x;
        const metres = elevation[index];
        if (metres > high) high = metres;
        if (metres < low) low = metres;
        if (x < left || x === right || y < top || y === bottom) continue;
        if (metres > peakElevation) {
          peakElevation = metres;
          peak = index;
        }
        const corners = hasExactCorners && !Number.isNaN(metres) && exactCorners.get(index);
        if (corners) {
          high = Math.max(high, ...corners);
          low = Math.min(low, ...corners);
        }
      }
    }
    const boxes = this.levels[FIRST_LEVEL];
    const box = row * boxes.columns + column;
    boxes.high[box] = peak < 0 ? -Infinity : high;
    boxes.low[box] = peak < 0 ? Infinity : low;
    boxes.peak[box] = peak;
  }

  private mergeChildren(level: number, column: number, row: number): void {
    const { elevation } = this.ground;
    const children = this.levels[level - 1];
    let high = -Infinity;
    let low = Infinity;
    let peak = -1;
    for (let y = row * 2; y < row * 2 + 2 && y < children.rows; y++) {
      for (let x = column * 2; x < column * 2 + 2 && x < children.columns; x++) {
        this.refresh(level - 1, x, y);
        const child = y * children.columns + x;
        const tile = children.peak[child];
        high = Math.max(high, children.high[child]);
        low = Math.min(low, children.low[child]);
        if (tile >= 0 && (peak < 0 || elevation[tile] > elevation[peak])) peak = tile;
      }
    }
    const boxes = this.levels[level];
    const box = row * boxes.columns + column;
    boxes.high[box] = high;
    boxes.low[box] = low;
    boxes.peak[box] = peak;
  }
}
