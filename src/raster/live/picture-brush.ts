import type { View } from '../../camera/view.js';
import { DARKNESS, overPicture } from '../blend.js';
import { CHUNK_HEIGHT, CHUNK_WIDTH, type Buffers } from '../buffers.js';
import { depthAt, isTop, shadeAt, SLACK, SpriteBrush } from '../sprites/sprite-brush.js';

// A pixel's "cover" is one byte: whether it is the ground's top, and how dark a shadow it has so far.
// A crowd would spend much of its time waiting on memory if it asked the buffers themselves.
const TOP = 128;
const TAKES_NO_SHADOW = 127;

const PIXELS = CHUNK_WIDTH * CHUNK_HEIGHT;
/** Those of the chunk in hand, which sprites change as they are drawn. */
const DEPTHS = new Float32Array(PIXELS);
const COVERS = new Uint8Array(PIXELS);

/** Also puts what is empty infinitely far away, where its depth had no meaning. */
function coversOf(target: Buffers): Uint8Array {
  const { ids, depths, backdrop } = target;
  const covers = new Uint8Array(PIXELS);
  for (let column = 0, at = 0; column < CHUNK_WIDTH; column++) {
    for (let out = column; out < PIXELS; out += CHUNK_WIDTH, at++) {
      if (ids[at] === 0) depths[at] = Infinity;
      // A shadow on fog would give away the lie of the land.
      else
        covers[at] =
          (isTop(target, at) ? TOP : 0) | (backdrop![out] === DARKNESS ? TAKES_NO_SHADOW : 0);
    }
  }
  return covers;
}

/** Draws sprites on a chunk's finished picture, just where they would show in its buffers. */
export class PictureBrush extends SpriteBrush {
  private readonly depths = DEPTHS;
  private readonly covers = COVERS;

  constructor(
    target: Buffers,
    view: View,
    private readonly picture: Int32Array,
  ) {
    super(target, view);
    COVERS.set((target.covers ??= coversOf(target)));
    DEPTHS.set(target.depths);
  }

  protected override shadeColumn(column: number, start: number, end: number): void {
    const { picture, depths, covers, depth, reach, middleRow, darkest, falloff, strength } = this;
    const backdrop = this.target.backdrop!;
    let at = (column * CHUNK_HEIGHT + start) | 0;
    let out = (start * CHUNK_WIDTH + column) | 0;
    for (let row = start; row < end; row++, at = (at + 1) | 0, out = (out + CHUNK_WIDTH) | 0) {
      const shade = Math.min(shadeAt(row - middleRow, darkest, falloff), strength);
      const cover = covers[at];
      if (shade <= (cover & ~TOP) || Math.abs(depths[at] - depth) > reach) continue;
      covers[at] = (cover & TOP) | shade;
      picture[out] = overPicture(shade << 24, cover & ~TOP ? backdrop[out] : picture[out]);
    }
  }

  protected override layColumn(column: number, start: number, end: number): void {
    const { picture, depths, covers, pixels, source, down, footRow, footDepth, nearerPerRow } =
      this;
    const top = (column * CHUNK_HEIGHT) | 0;
    let { v } = this;
    let at = (top + start) | 0;
    let out = (start * CHUNK_WIDTH + column) | 0;
    const upright = (top + Math.min(Math.floor(footRow) + 1, end)) | 0;
    const limit = footDepth - SLACK;
    for (
      const last = (top + end) | 0;
      at < last;
      at = (at + 1) | 0, out = (out + CHUNK_WIDTH) | 0
    ) {
      // Most pixels are opaque, upright and in plain sight. A loop with no calls is quicker for those.
      for (; at < upright; at = (at + 1) | 0, out = (out + CHUNK_WIDTH) | 0) {
        const pixel = pixels[(source + (((v + down) | 0) >> 16)) | 0];
        if (pixel >>> 24 !== 255 || depths[at] < limit) break;
        v = (v + down) | 0;
        picture[out] = pixel;
        depths[at] = footDepth;
      }
      if (at === last) return;
      v = (v + down) | 0;
      const pixel = pixels[(source + (v >> 16)) | 0];
      const depth = depthAt(at - top - footRow, footDepth, nearerPerRow);
      if (depths[at] < depth - SLACK && (covers[at] < TOP || !this.isOwnGround(at))) continue;
      if (pixel !== 0) picture[out] = overPicture(pixel, picture[out]);
      if (pixel < 0) depths[at] = depth;
    }
  }

  /** A depth that has changed is another sprite's. */
  private isOwnGround(at: number): boolean {
    const { ids, page, depths } = this.target;
    return depths[at] === this.depths[at] && page.decode(ids[at]) === this.tile;
  }
}
