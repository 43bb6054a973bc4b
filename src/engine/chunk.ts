import type { View } from '../camera/view.js';
import { Buffers, CHUNK_HEIGHT, CHUNK_WIDTH } from '../raster/buffers.js';
import { ID_CODECS, type PickMode } from '../raster/id-codecs.js';
import type { Rasteriser } from '../raster/rasteriser.js';

/** The memory behind one chunk. It is costly to make, so it goes round. */
interface Storage {
  buffers: Buffers;
  context: OffscreenCanvasRenderingContext2D;
}

/** About one screenful. */
const MOST_SPARES = 32;
const spares: Record<PickMode, Storage[]> = { id16: [], direct: [] };

let staging: { image: ImageData; pixels: Int32Array } | undefined;

function takeStorage(mode: PickMode): Storage {
  return (
    spares[mode].pop() ?? {
      buffers: new Buffers(CHUNK_WIDTH, CHUNK_HEIGHT, ID_CODECS[mode]),
      context: new OffscreenCanvas(CHUNK_WIDTH, CHUNK_HEIGHT).getContext('2d')!,
    }
  );
}

/** One screen-aligned rectangle of a view: its buffers and its picture. */
export class Chunk {
  /** What must be done before it is up to date. Meanwhile the old picture still shows. */
  needs: 'drawing' | 'painting' | 'nothing' = 'drawing';
  /** Whether it has been drawn at all. */
  hasPicture = false;
  /** Null where there is no land. */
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

  update(rasteriser: Rasteriser, view: View): void {
    if (this.needs === 'drawing') {
      const { pickMode } = rasteriser.appearance;
      if (this.buffers?.page.codec.mode !== pickMode) this.release();
      this.storage ??= takeStorage(pickMode);
      rasteriser.draw(this.storage.buffers, view, this.left, this.top);
      if (this.storage.buffers.isEmpty) this.release();
    }
    if (this.storage) {
      if (!staging) {
        const image = new ImageData(CHUNK_WIDTH, CHUNK_HEIGHT);
        staging = { image, pixels: new Int32Array(image.data.buffer) };
      }
      rasteriser.paint(this.storage.buffers, staging.pixels);
      this.storage.context.putImageData(staging.image, 0, 0);
    }
    this.needs = 'nothing';
    this.hasPicture = true;
  }

  release(): void {
    const pile = this.storage && spares[this.storage.buffers.page.codec.mode];
    if (pile && pile.length < MOST_SPARES) pile.push(this.storage!);
    this.storage = null;
  }
}
