import { mixColors, type Rgb } from '../../color/rgb.js';
import type { Bitmap } from '../../model/bitmap.js';
import { clamp, hash } from '../../model/math.js';
import { Reductions, type Stamp } from '../sprites/reductions.js';

/** Texels to a tile's edge. A texture repeats from tile to tile. */
export const TEXELS = 64;

/** The colour of a texel. `y` counts upwards. */
export type Paint = (x: number, y: number) => Rgb;

/** The greatest power of two texels that so many pixels can show without shimmer. */
const texelsFor = (pixels: number) => 1 << (31 - Math.clz32(clamp(pixels * 1.45, 1, TEXELS)));

/** The texels that are cracked at a stage of damage. Each stage adds to the cracks before it. */
function cracks(stage: number): Set<number> {
  const texels = new Set<number>();
  for (let crack = 0; crack < stage * 2; crack++) {
    let x = Math.floor(((crack * 0.382 + 0.3) % 1) * TEXELS);
    const top = Math.floor(hash(crack, 1) * TEXELS);
    for (let step = 0; step < 36; step++) {
      const y = (top + step) % TEXELS;
      x += Math.round((hash(crack, step >> 2) - 0.5) * 3);
      for (let side = 0; side < (step > 6 && step < 30 ? 3 : 1); side++) {
        texels.add(y * TEXELS + ((x + side) & (TEXELS - 1)));
      }
    }
  }
  return texels;
}

/** What a part is made of. Its texture is painted when it is first drawn. */
export class Material {
  private reductions?: Reductions;
  private readonly damaged: Material[] = [];

  constructor(
    private readonly paint: Paint,
    /** Out of 256. */
    readonly opacity = 256,
  ) {}

  /** The texture for a face on which a tile's edge covers so many columns and rows. */
  stamp(columns: number, rows: number): Stamp {
    this.reductions ??= Reductions.of(this.toBitmap());
    return this.reductions.within(texelsFor(columns), texelsFor(rows));
  }

  cracked(stage: number): Material {
    if (!this.damaged[stage]) {
      const texels = cracks(stage);
      const paint: Paint = (x, y) =>
        mixColors(this.paint(x, y), 0x17130f, texels.has(y * TEXELS + x) ? 0.68 : stage * 0.04);
      this.damaged[stage] = new Material(paint, this.opacity);
    }
    return this.damaged[stage];
  }

  withOpacity(opacity: number): Material {
    return new Material(this.paint, opacity);
  }

  private toBitmap(): Bitmap {
    const data = new Uint8Array(TEXELS * TEXELS * 4);
    const bytes = new DataView(data.buffer);
    for (let at = 0; at < TEXELS * TEXELS; at++) {
      bytes.setUint32(at * 4, (this.paint(at % TEXELS, Math.floor(at / TEXELS)) << 8) | 255);
    }
    return { width: TEXELS, height: TEXELS, data };
  }
}
