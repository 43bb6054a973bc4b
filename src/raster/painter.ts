import type { Palette } from '../model/palette.js';
import { over, straighten, toned, toPixel } from './blend.js';
import type { Buffers } from './buffers.js';
import { BLUR_SHIFT, FACE_CLIFF, FACE_SHIFT, FULL_BLUR, TERRAIN_SHIFT, U_SHIFT } from './look.js';
import type { Shading } from './pass.js';
import { cliffTexture, groundTexture } from './textures.js';

/** The part of a look that chooses a texture: face, terrain and blur. */
const keyOf = (face: number, terrain: number, blur: number) =>
  (face << (FACE_SHIFT - BLUR_SHIFT)) | (terrain << (TERRAIN_SHIFT - BLUR_SHIFT)) | blur;

/** Turns looks into colours, with textures made from a terrain table as they are needed. */
export class Painter {
  private readonly textures = new Array<Int32Array | null>(keyOf(FACE_CLIFF + 1, 0, 0)).fill(null);

  constructor(
    readonly palette: Palette,
    readonly shading: Shading,
  ) {}

  /** Drops the textures of one entry, or of all. */
  forget(terrain?: number): void {
    if (terrain === undefined) this.textures.fill(null);
    for (let face = 0; terrain !== undefined && face <= FACE_CLIFF; face++) {
      this.textures.fill(null, keyOf(face, terrain, 0), keyOf(face, terrain, FULL_BLUR) + 1);
    }
  }

  /** Writes the picture of `source` into `pixels`, row by row. */
  paint({ width, height, looks }: Buffers, pixels: Int32Array): void {
    const { textures } = this;
    for (let column = 0, at = 0; column < width; column++) {
      for (let out = column, end = at + height; at < end; at++, out += width) {
        const look = looks[at];
        if (look === 0) {
          pixels[out] = 0;
          continue;
        }
        const key = look >>> BLUR_SHIFT;
        const texture = textures[key] ?? this.makeTexture(key);
        pixels[out] = toned(texture[(look >> U_SHIFT) & (texture.length - 1)], look & 255);
      }
    }
  }

  private makeTexture(key: number): Int32Array {
    const look = key << BLUR_SHIFT;
    const entry = this.palette.get((look >> TERRAIN_SHIFT) & 255);
    const blur = key & FULL_BLUR;
    const isRock = look >>> FACE_SHIFT === FACE_CLIFF && this.shading === 'full';
    return (this.textures[key] = isRock
      ? cliffTexture(entry, this.palette.rock, blur)
      : groundTexture(entry, blur));
  }
}

/** Lays the art of `source` over the ground that is already in `pixels`. */
export function paintArt({ width, height, art }: Buffers, pixels: Int32Array): void {
  for (let column = 0, at = 0; column < width; column++) {
    for (let out = column, end = at + height; at < end; at++, out += width) {
      const pixel = art[at];
      if (pixel >>> 24 === 255) pixels[out] = pixel;
      else if (pixel) pixels[out] = pixels[out] ? over(pixel, pixels[out]) : straighten(pixel);
    }
  }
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
