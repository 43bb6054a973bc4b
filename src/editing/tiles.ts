import { forEachRun, type Runs } from '../model/area.js';
import { readBounds, type BoundsLike } from '../model/bounds.js';
import type { Bounds, Grid, Point } from '../model/grid.js';
import type { TileMap } from '../model/tile-map.js';

/** A set of tiles, kept as stretches of rows so that a large one is small. Never changes. */
export class Tiles implements Iterable<Point> {
  readonly size: number;
  /** `null` when there are no tiles. */
  readonly bounds: Bounds | null;

  /** `runs` are x, y and length for each stretch, in reading order and with no overlaps. */
  constructor(readonly runs: Int32Array = new Int32Array()) {
    const bounds = { minX: Infinity, minY: runs[1], maxX: -Infinity, maxY: runs[runs.length - 2] };
    this.size = forEachRun(runs, (x, _, length) => {
      bounds.minX = Math.min(bounds.minX, x);
      bounds.maxX = Math.max(bounds.maxX, x + length - 1);
    });
    this.bounds = this.size ? bounds : null;
  }

  has(x: number, y: number): boolean {
    const { runs } = this;
    for (let low = 0, high = runs.length / 3; low < high;) {
      const middle = (low + high) >> 1;
      const at = middle * 3;
      const order = y - runs[at + 1] || (x < runs[at] ? -1 : +(x >= runs[at] + runs[at + 2]));
      if (order === 0) return true;
      if (order < 0) high = middle;
      else low = middle + 1;
    }
    return false;
  }

  /** Calls `visit` with each tile in reading order, and with how many came before it. */
  forEach(visit: (x: number, y: number, place: number) => void): void {
    forEachRun(this.runs, (x, y, length, before) => {
      for (let at = 0; at < length; at++) visit(x + at, y, before + at);
    });
  }

  /** The tiles that pass a test, which is made once for each in reading order. */
  filter(test: (x: number, y: number, place: number) => boolean): Tiles {
    const kept: number[] = [];
    forEachRun(this.runs, (x, y, length, before) => {
      for (let at = 0, start = 0; at <= length; at++) {
        if (at < length && test(x + at, y, before + at)) continue;
        if (at > start) kept.push(x + start, y, at - start);
        start = at + 1;
      }
    });
    return new Tiles(new Int32Array(kept));
  }

  *[Symbol.iterator](): Iterator<Point> {
    const { runs } = this;
    for (let at = 0; at < runs.length; at += 3) {
      for (let x = runs[at]; x < runs[at] + runs[at + 2]; x++) yield { x, y: runs[at + 1] };
    }
  }
}

/** Gathers stretches of rows in any order, leaving out what is off the grid. */
export class TilesBuilder {
  private readonly rows = new Map<number, [first: number, last: number][]>();

  constructor(private readonly grid: Grid) {}

  add(firstX: number, lastX: number, y: number): this {
    const { minX, minY, maxX, maxY } = this.grid.bounds;
    const [first, last] = [Math.max(firstX, minX), Math.min(lastX, maxX)];
    if (!(first <= last && y >= minY && y <= maxY)) return this;
    const row = this.rows.get(y);
    const latest = row?.at(-1);
    if (latest && first <= latest[1] + 1 && last >= latest[0] - 1) {
      latest[0] = Math.min(latest[0], first);
      latest[1] = Math.max(latest[1], last);
    } else if (row) row.push([first, last]);
    else this.rows.set(y, [[first, last]]);
    return this;
  }

  addRuns(runs: Runs, by: Point = { x: 0, y: 0 }): this {
    forEachRun(runs, (x, y, length) => this.add(x + by.x, x + by.x + length - 1, y + by.y));
    return this;
  }

  addBounds({ minX, minY, maxX, maxY }: Bounds): this {
    const { bounds } = this.grid;
    const last = Math.min(Math.floor(maxY), bounds.maxY);
    for (let y = Math.max(Math.ceil(minY), bounds.minY); y <= last; y++) {
      this.add(Math.ceil(minX), Math.floor(maxX), y);
    }
    return this;
  }

  build(): Tiles {
    const runs: number[] = [];
    for (const [y, row] of [...this.rows].sort(([one], [other]) => one - other)) {
      let end = -Infinity;
      for (const [first, last] of row.sort(([one], [other]) => one - other)) {
        if (first > end) runs.push(first, y, 0);
        end = Math.max(end, last + 1);
        runs[runs.length - 1] = end - runs[runs.length - 3];
      }
    }
    return new Tiles(new Int32Array(runs));
  }
}

/** Any tiles, or a rectangle of them by its limits or by its first tile and size. */
export type TilesLike = Iterable<Point> | Exclude<BoundsLike, readonly unknown[]>;

/** The given tiles that are on the map, each once. */
export function tilesOf({ grid }: TileMap, given: TilesLike): Tiles {
  const builder = new TilesBuilder(grid);
  if (given instanceof Tiles) builder.addRuns(given.runs);
  else if (!(Symbol.iterator in given)) builder.addBounds(readBounds(given));
  else for (const { x, y } of given) builder.add(Math.round(x), Math.round(x), Math.round(y));
  return builder.build();
}
