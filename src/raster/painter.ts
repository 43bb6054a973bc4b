import type { Palette } from '../model/palette.js';
import { over, straighten, toned, toPixel } from './blend.js';
import type { Buffers } from './buffers.js';
import { BLUR_SHIFT, FACE_CLIFF, FACE_SHIFT, FULL_BLUR, TERRAIN_SHIFT } from './look.js';
import type { Shading } from './pass.js';
import { cliffPixel, fillGroundTexture, TEXELS } from './textures.js';

/** The part of a look that chooses a texture: face, terrain and blur. */
const keyOf = (face: number, terrain: number, blur: number) =>
  (face << (FACE_SHIFT - BLUR_SHIFT)) | (terrain << (TERRAIN_SHIFT - BLUR_SHIFT)) | blur;

const RAMP = 256;
/** Ramps of colours that an edit has replaced are dropped once there are this many in all. */
const MOST_RAMPS = 2048;

function withRoom(array: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
  if (length <= array.length) return array;
  const larger = new Int32Array(2 * length);
  larger.set(array);
  return larger;
}

/**
 * Turns looks into colours, with textures made from a terrain table as they are needed. A texel leads
 * to a ramp, which holds its colour in every tone.
 */
export class Painter {
  /** Every texture, one after another. The first is not used, and the second is clear. */
  private texels = new Int32Array(16 * TEXELS);
  private used = 2 * TEXELS;
  /** For each key: where its texture starts, and the same again while that texture is up to date. */
  private readonly places = new Int32Array(keyOf(FACE_CLIFF + 1, 0, 0));
  private readonly ready = new Int32Array(this.places.length);
  /** Every ramp, one after another, and where each colour's starts. The first is clear. */
  private ramps = new Int32Array(32 * RAMP);
  private readonly rampPlaces = new Map<number, number>();

  constructor(
    readonly palette: Palette,
    readonly shading: Shading,
  ) {}

  /** Drops the textures of one entry, or of all. */
  forget(terrain?: number): void {
    if (terrain === undefined || this.rampPlaces.size > MOST_RAMPS) {
      this.ready.fill(0);
      this.rampPlaces.clear();
      return;
    }
    for (let face = 0; face <= FACE_CLIFF; face++) {
      this.ready.fill(0, keyOf(face, terrain, 0), keyOf(face, terrain, FULL_BLUR) + 1);
    }
  }

  /** Writes the picture of `source` into `pixels`, row by row. */
  paint(source: Buffers, pixels: Int32Array): void {
    const paintColumn = source.hasArt ? paintWithArt : paintGround;
    this.ready[0] = TEXELS;
    for (let column = 0; column < source.width;) {
      const missing = paintColumn(source, column, pixels, this.ready, this.texels, this.ramps);
      if (missing) this.makeTexture(missing);
      else column++;
    }
  }

  private makeTexture(key: number): void {
    const look = key << BLUR_SHIFT;
    const entry = this.palette.get((look >> TERRAIN_SHIFT) & 255);
    const blur = key & FULL_BLUR;
    if (!this.places[key]) {
      this.texels = withRoom(this.texels, this.used + TEXELS);
      this.places[key] = this.used;
      this.used += TEXELS;
    }
    const start = (this.ready[key] = this.places[key]);
    const texture = this.texels.subarray(start, start + TEXELS);
    if (look >>> FACE_SHIFT === FACE_CLIFF && this.shading === 'full') {
      texture.fill(cliffPixel(entry, this.palette.rock, blur));
    } else fillGroundTexture(texture, entry, blur);
    for (let texel = 0; texel < TEXELS; texel++) texture[texel] = this.rampOf(texture[texel]);
  }

  private rampOf(color: number): number {
    let place = this.rampPlaces.get(color);
    if (place) return place;
    this.rampPlaces.set(color, (place = (this.rampPlaces.size + 1) * RAMP));
    this.ramps = withRoom(this.ramps, place + RAMP);
    for (let tone = 0; tone < RAMP; tone++) this.ramps[place + tone] = toned(color, tone);
    return place;
  }
}

/** Returns 0, or stops at the first texture that is not ready and returns its key. */
function paintGround(
  { width, height, looks }: Buffers,
  column: number,
  pixels: Int32Array,
  ready: Int32Array,
  texels: Int32Array,
  ramps: Int32Array,
): number {
  const end = (column + 1) * height;
  for (let at = end - height, out = column; at < end; at++, out = (out + width) | 0) {
    const look = looks[at];
    // The shifts are look.ts's.
    const start = ready[look >>> 18];
    if (start === 0) return look >>> 18;
    pixels[out] = ramps[texels[start | ((look >> 8) & 1023)] | (look & 255)];
  }
  return 0;
}

const paintWithArt: typeof paintGround = (source, column, pixels, ready, texels, ramps) => {
  const { width, height, looks, art } = source;
  const end = (column + 1) * height;
  for (let at = end - height, out = column; at < end; at++, out = (out + width) | 0) {
    const cover = art[at];
    if (cover >>> 24 === 255) {
      pixels[out] = cover;
      continue;
    }
    const look = looks[at];
    const start = ready[look >>> 18];
    if (start === 0) return look >>> 18;
    const ground = ramps[texels[start | ((look >> 8) & 1023)] | (look & 255)];
    pixels[out] = cover === 0 ? ground : ground === 0 ? straighten(cover) : over(cover, ground);
  }
  return 0;
};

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
