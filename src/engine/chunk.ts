import type { View } from '../camera/view.js';
import { Buffers, CHUNK_HEIGHT, CHUNK_WIDTH } from '../raster/buffers.js';
import { ID_CODECS, type PickMode } from '../raster/id-codecs.js';
import type { Need } from '../raster/pass.js';
import type { Rasteriser } from '../raster/rasteriser.js';

/** The memory behind one chunk. It is costly to make, so it goes round. */
interface Storage {
  buffers: Buffers;
  image: ImageData;
  pixels: Int32Array;
  /** The picture over its underlay, where it has one. */
  layered?: OffscreenCanvasRenderingContext2D;
}

/** At rest, enough for a draft, or for what a pan uncovers at once. */
const MOST_SPARES = 16;
const spares: Record<PickMode, Storage[]> = { id16: [], direct: [] };

let updates = 0;

/** WebKit on Linux blanks a GPU canvas whenever it rebuilds its box, so there we ask for none. */
export const CONTEXT_OPTIONS: CanvasRenderingContext2DSettings = {
  willReadFrequently: /Linux.*WebKit\/6/.test(globalThis.navigator?.userAgent),
};

export const makeContext = () =>
  new OffscreenCanvas(CHUNK_WIDTH, CHUNK_HEIGHT).getContext('2d', CONTEXT_OPTIONS)!;

function makeStorage(mode: PickMode): Storage {
  const image = new ImageData(CHUNK_WIDTH, CHUNK_HEIGHT);
  const buffers = new Buffers(CHUNK_WIDTH, CHUNK_HEIGHT, ID_CODECS[mode], makeContext);
  return { buffers, image, pixels: new Int32Array(image.data.buffer) };
}

/** Frees the memory that a finished redraw did not use again. */
export function trimSpares(): void {
  for (const pile of Object.values(spares)) pile.splice(MOST_SPARES);
}

/** One screen-aligned rectangle of a view: its buffers and its picture. */
export class Chunk {
  /** What must be done before it is up to date. Meanwhile the old picture still shows. */
  needs: Need = 'drawing';
  /** When it was last drawn or coloured, counted in chunks. Zero until it has a picture. */
  updatedAt = 0;
  /** Whether it has been put on the canvas since then. */
  isShown = false;
  /** Null where there is nothing to show. */
  private storage: Storage | null = null;

  constructor(
    readonly left: number,
    readonly top: number,
  ) {}

  get buffers(): Buffers | undefined {
    return this.storage?.buffers;
  }

  /** The scene's time at which one of its animations moves on. */
  get expires(): number {
    return this.buffers?.expires ?? Infinity;
  }

  update(rasteriser: Rasteriser, view: View, isCropped = false): void {
    const { pickMode, showIds } = rasteriser.appearance;
    if (this.buffers?.page.codec.mode !== pickMode) this.release();
    const mustDraw = this.needs === 'drawing' || !this.storage;
    const storage = (this.storage ??= spares[pickMode].pop() ?? makeStorage(pickMode));
    const { buffers } = storage;
    const hasExpired = buffers.expires <= rasteriser.time;
    const keepsColors = this.needs === 'figures' && !mustDraw && !hasExpired;
    if (mustDraw) rasteriser.draw(buffers, view, this.left, this.top, isCropped);
    else if (hasExpired) rasteriser.advance(buffers, view);
    if (!rasteriser.paint(buffers, view, storage.pixels, keepsColors)) this.release();
    else if (buffers.underlay && !showIds) {
      (storage.layered ??= makeContext()).putImageData(storage.image, 0, 0);
      buffers.underlay(storage.layered);
    } else storage.layered = undefined;
    this.needs = 'nothing';
    this.updatedAt = ++updates;
    this.isShown = false;
  }

  /** While it waits for its turn, moves the entities on its old picture, so that none is cut in two. */
  moveFigures(rasteriser: Rasteriser, view: View): void {
    const { storage } = this;
    if (!storage?.buffers.backdrop) return;
    rasteriser.paint(storage.buffers, view, storage.pixels, true);
    this.isShown = false;
  }

  /** Puts its picture on a canvas on which its view starts at (x, y). */
  show(context: CanvasRenderingContext2D, x: number, y: number): void {
    const { storage } = this;
    const corner = [x + this.left, y + this.top] as const;
    if (storage && !storage.layered) context.putImageData(storage.image, ...corner);
    else context.clearRect(...corner, CHUNK_WIDTH, CHUNK_HEIGHT);
    if (storage?.layered) context.drawImage(storage.layered.canvas, ...corner);
    this.isShown = true;
  }

  release(): void {
    const { storage } = this;
    if (!storage) return;
    // A spare must not keep a map alive.
    storage.buffers.advance = storage.buffers.underlay = undefined;
    spares[storage.buffers.page.codec.mode].push(storage);
    this.storage = null;
  }
}
