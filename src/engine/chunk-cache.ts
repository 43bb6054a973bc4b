import type { View } from '../camera/view.js';
import type { Rect } from '../model/rect.js';
import type { Point } from '../model/grid.js';
import { CHUNK_HEIGHT, CHUNK_WIDTH } from '../raster/buffers.js';
import { NEEDS, type Need } from '../raster/pass.js';
import { Chunk } from './chunk.js';

/** Where a cache's pixels land in another view: multiplied by `scale`, then moved by (x, y). */
export interface Placement extends Point {
  scale: number;
}

const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-4;
export const isSameSize = (place: Placement | null): boolean =>
  !!place && Math.abs(place.scale - 1) < 1e-9;
export const isExact = (place: Placement | null): boolean =>
  isSameSize(place) && isWhole(place!.x) && isWhole(place!.y);
export const rounded = ({ x, y }: Point): Placement => ({
  scale: 1,
  x: Math.round(x),
  y: Math.round(y),
});

/** How many chunks are kept for each one in the largest area that was wanted. */
const KEPT_PER_SHOWN = 1.4;

const keyOf = (column: number, row: number) => `${column} ${row}`;

/** The chunks of one view. A parallel view has no edges, so they go on serving as it pans. */
export class ChunkCache {
  /** Least recently wanted first. */
  private readonly chunks = new Map<string, Chunk>();
  private mostWanted = 0;

  constructor(readonly view: View) {}

  /** How these chunks fit `view`, or null when no shift and scale would make them fit. */
  placeIn(view: View): Placement | null {
    const own = this.view.settings;
    const other = view.settings;
    const differs = (key: keyof typeof own) => own[key] !== other[key];
    if ((['projection', 'bearing', 'pitch', 'tilesPerMetre'] as const).some(differs)) return null;
    const scale = other.zoom / own.zoom;
    const sameEye =
      !(['x', 'y', 'z'] as const).some(differs) &&
      Math.abs(view.convergence - this.view.convergence) < 1e-12;
    if ((view.convergence || other.plane?.hasParallax) && !sameEye) return null;
    const middle = view.project(own);
    return { scale, x: middle.x - (own.width / 2) * scale, y: middle.y - (own.height / 2) * scale };
  }

  /** The chunks that fill `view`, those nearest its middle first. They may still need drawing. */
  covering(view: View, { x, y }: Point): Chunk[] {
    const { width, height } = view.settings;
    const wanted: Chunk[] = [];
    for (let row = Math.floor(-y / CHUNK_HEIGHT); y + row * CHUNK_HEIGHT < height; row++) {
      for (let column = Math.floor(-x / CHUNK_WIDTH); x + column * CHUNK_WIDTH < width; column++) {
        const key = keyOf(column, row);
        const chunk = this.chunks.get(key) ?? new Chunk(column * CHUNK_WIDTH, row * CHUNK_HEIGHT);
        this.chunks.delete(key);
        this.chunks.set(key, chunk);
        wanted.push(chunk);
      }
    }
    this.mostWanted = Math.max(this.mostWanted, wanted.length);
    this.keepOnly(Math.ceil(this.mostWanted * KEPT_PER_SHOWN));
    const fromMiddle = ({ left, top }: Chunk) =>
      Math.abs(x + left + (CHUNK_WIDTH - width) / 2) +
      Math.abs(y + top + (CHUNK_HEIGHT - height) / 2);
    return wanted.sort((one, other) => fromMiddle(one) - fromMiddle(other));
  }

  /** The chunk that holds one of this view's pixels, if there is one. */
  chunkAt({ x, y }: Point): Chunk | undefined {
    return this.chunks.get(keyOf(Math.floor(x / CHUNK_WIDTH), Math.floor(y / CHUNK_HEIGHT)));
  }

  /** Marks the chunks that touch a rectangle, or all of them, to be drawn or only coloured again. */
  invalidate(needs: Need, area?: Rect): void {
    for (const chunk of this.chunks.values()) {
      const isClear =
        area &&
        (area.right < chunk.left ||
          area.bottom < chunk.top ||
          area.left > chunk.left + CHUNK_WIDTH ||
          area.top > chunk.top + CHUNK_HEIGHT);
      if (!isClear && NEEDS.indexOf(needs) > NEEDS.indexOf(chunk.needs)) chunk.needs = needs;
    }
  }

  keepOnly(count: number): void {
    for (const [key, chunk] of this.chunks) {
      if (this.chunks.size <= count) return;
      chunk.release();
      this.chunks.delete(key);
    }
  }
}
