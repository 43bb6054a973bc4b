import { unite } from '../bounds-operations.js';
import type { Bounds } from '../grid.js';

/** A rectangle of cells, row by row. */
export interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
  values: Uint32Array;
}

const BLOCK = 16;
const NOTHING = new Uint32Array(BLOCK * BLOCK);
const RECENT = 1024;

const keyOf = (x: number, y: number) => (y >> 4) * 2 ** 24 + (x >> 4);

/** The cells of a tile layer. It costs memory for its patches, however far apart they are. */
export class Cells {
  /** Each different value in the layer: a gid with its flip flags. The first is 0, for no tile. */
  readonly kinds = [0];
  readonly bounds: Bounds;
  private readonly blocks = new Map<number, Patch>();
  private readonly gap: Patch = { x: 0, y: 0, width: BLOCK, height: BLOCK, values: NOTHING };
  /** The patch that was read last. Reads come in runs, so it mostly serves the next too. */
  private current: Patch;

  /** Takes over the patches, whose values are gids. */
  constructor(patches: Patch[]) {
    this.bounds = unite(
      patches.map(({ x, y, width, height }) => {
        return { minX: x, minY: y, maxX: x + width - 1, maxY: y + height - 1 };
      }),
    );
    this.numberKinds(patches);
    this.current = patches.length === 1 ? patches[0] : { ...this.gap, width: 0 };
    if (patches.length > 1) for (const patch of patches) this.addToBlocks(patch);
    // Vue leaves sealed objects unwrapped, and this one is read for every cell.
    Object.seal(this);
  }

  /** Patches that make the same cells and bounds again. Their values are places in `kinds`. */
  get patches(): Patch[] {
    const { minX, minY, maxX, maxY } = this.bounds;
    if (this.blocks.size === 0 && this.current.width > 0) return [this.current];
    const cut = (left: number, top: number, side: number): Patch => {
      const [x, y] = [Math.max(left, minX), Math.max(top, minY)];
      const width = Math.min(left + side, maxX + 1) - x;
      const height = Math.min(top + side, maxY + 1) - y;
      const kindAt = (_: number, at: number) =>
        this.kindAt(x + (at % width), y + Math.floor(at / width));
      return { x, y, width, height, values: new Uint32Array(width * height).map(kindAt) };
    };
    const corners = minX > maxX || minY > maxY ? [] : [cut(minX, minY, 1), cut(maxX, maxY, 1)];
    return [...corners, ...Array.from(this.blocks.values(), ({ x, y }) => cut(x, y, BLOCK))];
  }

  /** The place in `kinds` of a cell's value. */
  kindAt(x: number, y: number): number {
    const patch = this.current;
    const column = x - patch.x;
    const row = y - patch.y;
    if (column >= 0 && row >= 0 && column < patch.width && row < patch.height) {
      return patch.values[row * patch.width + column];
    }
    if (this.blocks.size === 0) return 0;
    this.current = this.blocks.get(keyOf(x, y)) ?? this.gapAt(x, y);
    return this.current.values[(y & 15) * BLOCK + (x & 15)];
  }

  private gapAt(x: number, y: number): Patch {
    this.gap.x = x & -BLOCK;
    this.gap.y = y & -BLOCK;
    return this.gap;
  }

  private numberKinds(patches: Patch[]): void {
    const known = new Map([[0, 0]]);
    // A map lookup for every cell of a large layer would be most of its loading time.
    const recentGids = new Uint32Array(RECENT);
    const recentKinds = new Uint32Array(RECENT);
    for (const { values } of patches) {
      for (let at = 0; at < values.length; at++) {
        const gid = values[at];
        const slot = (gid ^ (gid >>> 22)) & (RECENT - 1);
        if (recentGids[slot] !== gid) {
          if (!known.has(gid)) known.set(gid, this.kinds.push(gid) - 1);
          recentGids[slot] = gid;
          recentKinds[slot] = known.get(gid)!;
        }
        values[at] = recentKinds[slot];
      }
    }
  }

  private addToBlocks({ x: left, y: top, width, values }: Patch): void {
    for (let at = 0; at < values.length; at++) {
      if (values[at] === 0) continue;
      const x = left + (at % width);
      const y = top + Math.floor(at / width);
      let block = this.blocks.get(keyOf(x, y));
      if (!block) {
        block = { ...this.gap, x: x & -BLOCK, y: y & -BLOCK, values: NOTHING.slice() };
        this.blocks.set(keyOf(x, y), block);
      }
      block.values[(y & 15) * BLOCK + (x & 15)] = values[at];
    }
  }
}
