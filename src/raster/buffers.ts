import type { Grid } from '../model/grid.js';
import type { IdCodec } from './id-codecs.js';
import { IdPage } from './id-page.js';

/** Not a power of two, so that going down a column of the picture does not thrash the CPU's cache. */
export const CHUNK_WIDTH = 144;
export const CHUNK_HEIGHT = 256;

/** What is at each pixel of one rectangle of a view, stored column by column. */
export class Buffers {
  /** Where the rectangle starts in its view. */
  left = 0;
  top = 0;
  /** Whether nothing at all was drawn. */
  isEmpty = true;
  readonly page: IdPage;
  readonly ids: Uint16Array | Uint32Array;
  /** See look.ts. Zero where nothing is. */
  readonly looks: Int32Array;
  /** The view's `t`. Meaningless where nothing is. */
  readonly depths: Float32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    codec: IdCodec,
  ) {
    this.page = new IdPage(codec);
    this.ids = codec.allocate(width * height);
    this.looks = new Int32Array(width * height);
    this.depths = new Float32Array(width * height);
  }

  reset(left: number, top: number, grid: Grid): void {
    this.left = left;
    this.top = top;
    this.page.reset(grid);
    if (!this.isEmpty) {
      this.ids.fill(0);
      this.looks.fill(0);
    }
    this.isEmpty = true;
  }
}
