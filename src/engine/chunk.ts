import type { View } from '../camera/view.js';
import { Buffers, CHUNK_HEIGHT, CHUNK_WIDTH } from '../raster/buffers.js';
import { ID_CODECS, type PickMode } from '../raster/id-codecs.js';
import type { Rasteriser } from '../raster/rasteriser.js';

/** The memory behind one chunk. It is costly to make, so it goes round. */
interface Storage {
  buffers: Buffers;
  context: OffscreenCanvasRenderingContext2D;
}

/** Enough for a draft, or for what a pan uncovers at once. */
const MOST_SPARES = 16;
const spares: Record<PickMode, Storage[]> = { id16: [], direct: [] };

let updates = 0;
let staging: { image: ImageData; pixels: Int32Array } | undefined;

/** WebKit on Linux blanks a GPU canvas whenever it rebuilds its box, so there we ask for none. */
export const CONTEXT_OPTIONS: CanvasRenderingContext2DSettings = {
  willReadFrequently: /Linux.*WebKit\/6/.test(globalThis.navigator?.userAgent),
};

const makeContext = () =>
  new OffscreenCanvas(CHUNK_WIDTH, CHUNK_HEIGHT).getContext('2d', CONTEXT_OPTIONS)!;

function takeStorage(mode: PickMode): Storage {
  return (
    spares[mode].pop() ?? {
      buffers: new Buffers(CHUNK_WIDTH, CHUNK_HEIGHT, ID_CODECS[mode], makeContext),
      context: makeContext(),
    }
  );
}

/** One screen-aligned rectangle of a view: its buffers and its picture. */
export class Chunk {
  /** What must be done before it is up to date. Meanwhile the old picture still shows. */
  needs: 'drawing' | 'painting' | 'nothing' = 'drawing';
  /** When it was last drawn or coloured, counted in chunks. Zero until it has a picture. */
  updatedAt = 0;
  /** Null where there is nothing to show. */
  private storage: Storage | null = null;

  constructor(
    readonly left: number,
    readonly top: number,
  ) {}

  get buffers(): Buffers | undefined {
    return this.storage?.buffers;
  }

  get image(): OffscreenCanvas | undefined {
    return this.storage?.context.canvas;
  }

  /** The scene's time at which one of its animations moves on. */
  get expires(): number {
    return this.buffers?.expires ?? Infinity;
  }

  update(rasteriser: Rasteriser, view: View): void {
    const { pickMode, showIds } = rasteriser.appearance;
    if (this.buffers?.page.codec.mode !== pickMode) this.release();
    const mustDraw = this.needs === 'drawing' || !this.storage;
    const { buffers, context } = (this.storage ??= takeStorage(pickMode));
    if (mustDraw) rasteriser.draw(buffers, view, this.left, this.top);
    else if (buffers.expires <= rasteriser.time) rasteriser.advance(buffers, view);
    if (!staging) {
      const image = new ImageData(CHUNK_WIDTH, CHUNK_HEIGHT);
      staging = { image, pixels: new Int32Array(image.data.buffer) };
    }
    if (rasteriser.paint(buffers, view, staging.pixels)) context.putImageData(staging.image, 0, 0);
    else this.release();
    if (!showIds) buffers.underlay?.(context);
    this.needs = 'nothing';
    this.updatedAt = ++updates;
  }

  release(): void {
    // A spare must not keep a map alive.
    if (this.buffers) this.buffers.advance = this.buffers.underlay = undefined;
    const pile = this.storage && spares[this.storage.buffers.page.codec.mode];
    if (pile && pile.length < MOST_SPARES) pile.push(this.storage!);
    this.storage = null;
  }
}
