import type { Palette } from '../model/palette.js';
import { over, straighten, toned, TONES, toPixel } from './blend.js';
import type { Buffers } from './buffers.js';
import { BLUR_SHIFT, FACE_CLIFF, FACE_SHIFT, FULL_BLUR, TERRAIN_SHIFT } from './look.js';
import type { Shading } from './pass.js';
import { cliffPixel, fillGroundTexture, TEXELS } from './textures.js';

/** The part of a look that chooses a texture: face, terrain and blur. */
const keyOf = (face: number, terrain: number, blur: number) =>
  (face << (FACE_SHIFT - BLUR_SHIFT)) | (terrain << (TERRAIN_SHIFT - BLUR_SHIFT)) | blur;

/** Turns looks into colours, with textures made from a terrain table as they are needed. */
export class Painter {
  /** Every texture, one after another. The first is never used, so that 0 can mean "none". */
  private texels = new Int32Array(32 * TEXELS);
  private used = TEXELS;
  /** For each key: where its texture starts, and the same again while that texture is up to date. */
  private readonly places = new Int32Array(keyOf(FACE_CLIFF + 1, 0, 0));
  private readonly ready = new Int32Array(this.places.length);

  constructor(
    readonly palette: Palette,
    readonly shading: Shading,
  ) {}

  /** Drops the textures of one entry, or of all. */
  forget(terrain?: number): void {
    if (terrain === undefined) this.ready.fill(0);
    for (let face = 0; terrain !== undefined && face <= FACE_CLIFF; face++) {
      this.ready.fill(0, keyOf(face, terrain, 0), keyOf(face, terrain, FULL_BLUR) + 1);
    }
  }

  /** Writes the picture of `source` into `pixels`, row by row. */
  paint(source: Buffers, pixels: Int32Array): void {
    for (let column = 0; column < source.width;) {
      const missing = paintColumn(source, column, pixels, this.texels, this.ready);
      if (missing) this.makeTexture(missing);
      else column++;
    }
  }

  private makeTexture(key: number): void {
    const look = key << BLUR_SHIFT;
    const entry = this.palette.get((look >> TERRAIN_SHIFT) & 255);
    const blur = key & FULL_BLUR;
    if (!this.places[key]) {
      if (this.used === this.texels.length) {
        const larger = new Int32Array(this.used * 2);
        larger.set(this.texels);
        this.texels = larger;
      }
      this.places[key] = this.used;
      this.used += TEXELS;
    }
    const start = (this.ready[key] = this.places[key]);
    const texture = this.texels.subarray(start, start + TEXELS);
    if (look >>> FACE_SHIFT === FACE_CLIFF && this.shading === 'full') {
      texture.fill(cliffPixel(entry, this.palette.rock, blur));
    } else fillGroundTexture(texture, entry, blur);
  }
}

/** Returns 0, or stops at the first texture that is not ready and returns its key. */
function paintColumn(
  { width, height, looks, art, hasArt }: Buffers,
  column: number,
  pixels: Int32Array,
  texels: Int32Array,
  ready: Int32Array,
): number {
  const tones = TONES;
  for (
    let at = column * height, end = at + height, out = column;
    at < end;
    at++, out = (out + width) | 0
  ) {
    const cover = hasArt ? art[at] : 0;
    if (cover >>> 24 === 255) {
      pixels[out] = cover;
      continue;
    }
    const look = looks[at];
    // The shifts are look.ts's. As literals they make this loop a fifth faster.
    const start = ready[look >>> 18];
    if (start !== 0) {
      const ground = toned(texels[start | ((look >> 8) & 1023)], look & 255, tones);
      pixels[out] = cover === 0 ? ground : over(cover, ground);
    } else if (look === 0) pixels[out] = cover && straighten(cover);
    else return look >>> 18;
  }
  return 0;
}

/** Writes the ID buffer of `source` into `pixels` as the colours that it holds, row by row. */
export function paintIds({ width, height, ids, page }: Buffers, pixels: Int32Array): void {
  let id = 0;
  let color = 0;
  for (let column = 0, at = 0; column < width; column++) {
    for (let out = column, end = at + height; at < end; at++, out += width) {
      if (ids[at] !== id) {
        id = ids[at];
        color = id && toPixel(page.codec.format.unpack(id));
      }
      pixels[out] = color;
    }
  }
}
