import type { View } from '../camera/view.js';
import { CONTEXT_OPTIONS, type Chunk } from './chunk.js';
import { isSameSize, rounded, type ChunkCache, type Placement } from './chunk-cache.js';

/**
 * The canvas, which holds one rectangle of some chunks pixel for pixel. To slide or stretch it is left
 * to the browser, where that costs the page nothing.
 */
export class Sheet {
  /** The chunks that it was filled from. They may have been freed since. */
  source: ChunkCache | null = null;
  /** Where the canvas must lie in the view. */
  placement: Placement = { scale: 1, x: 0, y: 0 };
  /** Where the source's first pixel is on the canvas. */
  private x = 0;
  private y = 0;
  private readonly context: CanvasRenderingContext2D;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d', CONTEXT_OPTIONS)!;
  }

  /** Makes the canvas show `frame`, in which `source` lies at `place`. Chunks that it has are left. */
  fill(source: ChunkCache, chunks: Chunk[], frame: View, { x, y }: Placement): void {
    const { canvas } = this;
    const width = Math.ceil(frame.settings.width - 1e-3);
    const height = Math.ceil(frame.settings.height - 1e-3);
    const isResized = canvas.width !== width || canvas.height !== height;
    if (isResized) Object.assign(canvas, { width, height });
    const isNew = isResized || source !== this.source || x !== this.x || y !== this.y;
    Object.assign(this, { source, x, y });
    for (const chunk of chunks) {
      if (isNew || !chunk.isShown) chunk.show(this.context, x, y);
    }
  }

  /** Lays the canvas where it belongs in `view`. Returns whether it fills the view. */
  placeIn(view: View): boolean {
    const place = this.source?.placeIn(view);
    if (!place) return false;
    const { scale, ...origin } = isSameSize(place) ? rounded(place) : place;
    const x = origin.x - this.x * scale;
    const y = origin.y - this.y * scale;
    this.placement = { scale, x, y };
    const { width, height } = view.settings;
    const right = x + this.canvas.width * scale;
    const bottom = y + this.canvas.height * scale;
    return Math.max(x, y, width - right, height - bottom) < 0.5;
  }
}
