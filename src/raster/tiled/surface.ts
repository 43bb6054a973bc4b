import type { BlendMode, TiledLayer, TiledObject } from '../../model/tiled/types.js';
import { blend, fade, NO_TINT, OPAQUE, over, tintedTexel } from './blend.js';
import { levelFor, type Stamp } from './stamp.js';

/** How a layer colours what it draws. */
export interface Ink {
  /** From 0 to 1. */
  readonly opacity: number;
  /** A pixel, whose alpha fades the art too. */
  readonly tint: number;
  readonly mode: BlendMode;
}

/** How opaque an ink is, from 0 to 1, with its tint's alpha. */
export const strengthOf = ({ opacity, tint }: Ink): number => (opacity * (tint >>> 24)) / 255;

/** Settles a sample that falls exactly between two texels the same way in every tile and chunk. */
export const HALF = 0.5 - 2 ** -20;

/** What made a mark. */
export interface Owner {
  readonly layer: TiledLayer;
  readonly object?: TiledObject;
}

/** In place of a mark's cell: whichever is under the sample, on the ground or in the mark's layer. */
export const UNDER_GROUND = -1;
export const UNDER_LAYER = -2;

/** Samples of art, row by row: a premultiplied colour, and the mark of the topmost art that is opaque. */
export class Surface {
  width = 0;
  height = 0;
  colors = new Int32Array();
  marks = new Int32Array();
  /** Whether any colour has been drawn since the colours were last cleared. */
  hasColor = false;
  /** For each mark, the index of its cell. */
  readonly markCells = [UNDER_GROUND];
  /** For each mark, what made it. The first mark is the bare ground's. */
  readonly markOwners: (Owner | null)[] = [null];
  private ink: Ink = { opacity: 1, tint: NO_TINT, mode: 'normal' };
  /** Out of 255, rounded as Tiled rounds it. */
  private opacity = 255;
  private strength = 1;
  private isPlain = true;
  private isReduced = false;

  reset(width: number, height: number, isReduced: boolean): void {
    this.isReduced = isReduced;
    this.width = width;
    this.height = height;
    if (this.colors.length < width * height) {
      this.colors = new Int32Array(width * height);
      this.marks = new Int32Array(width * height);
    }
    this.colors.fill(0, 0, width * height);
    this.marks.fill(0, 0, width * height);
    this.markCells.length = this.markOwners.length = 1;
    this.hasColor = false;
  }

  use(ink: Ink): void {
    this.ink = ink;
    this.opacity = (Math.floor(ink.opacity * 256) * 255) >> 8;
    this.strength = strengthOf(ink);
    this.isPlain = ink.opacity === 1 && ink.tint === NO_TINT && ink.mode === 'normal';
  }

  /** Only a reduced view is smoothed. From zoom 1 up, art that the map shrinks is sampled as Tiled does. */
  levelFor(size: number): number {
    return this.isReduced ? levelFor(size) : 0;
  }

  newMark(cell: number, owner: Owner): number {
    this.markCells.push(cell);
    return this.markOwners.push(owner) - 1;
  }

  /**
   * Blends one sample. Returns whether it is at least half opaque.
   * With `isMean`, the alpha is the share of an area that art covers, and not one texel's own.
   */
  put(at: number, color: number, alpha: number, isMean = false): boolean {
    const { colors } = this;
    if (this.isPlain) {
      colors[at] = alpha === 255 ? color | OPAQUE : over(colors[at], color, alpha);
      return alpha >= 128;
    }
    const { tint, mode } = this.ink;
    const own = tint === NO_TINT ? color : tintedTexel(color, isMean ? 255 : alpha, tint);
    // In Tiled's order, as the rounding adds up where much art overlaps.
    const faded = fade(fade(fade(own | OPAQUE, alpha), tint >>> 24), this.opacity);
    colors[at] =
      mode === 'normal'
        ? (faded + fade(colors[at], 255 - (faded >>> 24))) | 0
        : blend(colors[at], own, faded >>> 24, mode);
    return alpha * this.strength >= 127.5;
  }

  /** Draws a stamp that is not turned, with its top left at (left, top) and its texels `scaleX` by `scaleY`. */
  stamp(
    stamp: Stamp,
    left: number,
    top: number,
    scaleX: number,
    scaleY: number,
    mark: number,
  ): void {
    const { width, marks } = this;
    const { texels, origin, stepU, stepV, spans } = stamp;
    const startX = left - HALF;
    const startY = top - HALF;
    const perX = 1 / scaleX;
    const level = this.levelFor(Math.max(scaleX, scaleY));
    const mip = stamp.level(level);
    const bottom = Math.min(Math.ceil(startY + stamp.height * scaleY), this.height);
    this.hasColor = true;
    for (let y = Math.max(Math.ceil(startY), 0) | 0; y < bottom; y++) {
      const v = ((y - startY) / scaleY) | 0;
      const first = Math.max(Math.ceil(startX + spans[2 * v] * scaleX), 0) | 0;
      const end = (y * width + Math.min(Math.ceil(startX + spans[2 * v + 1] * scaleX), width)) | 0;
      const row = origin + v * stepV;
      let u = (first - startX) * perX;
      let at = y * width + first;
      if (level === 0) {
        this.putRow(at, end, texels, row, stepU, u, perX, mark);
        continue;
      }
      const mipRow = (v >> level) * mip.stepV;
      for (; at < end; at++, u += perX) {
        const color = mip.texels[mipRow + (u >> level)];
        const alpha = color >>> 24 || texels[row + (u | 0) * stepU] >>> 24;
        if (alpha !== 0 && this.put(at, color, alpha, color >>> 24 !== 0)) marks[at] = mark;
      }
    }
  }

  /** Small and on its own, so that it is compiled early in a page's first picture. */
  private putRow(
    at: number,
    end: number,
    texels: Int32Array,
    row: number,
    stepU: number,
    u: number,
    perX: number,
    mark: number,
  ): void {
    const { colors, marks } = this;
    const solid = this.isPlain ? 255 : -1;
    for (; at < end; at++, u += perX) {
      const texel = texels[row + (u | 0) * stepU];
      const alpha = texel >>> 24;
      if (alpha === solid) colors[at] = texel;
      else if (alpha === 0 || !this.put(at, texel, alpha)) continue;
      marks[at] = mark;
    }
  }

  /** Writes one column of pixels into `pixels`, from `start` on. */
  copyColumn(x: number, samples: number, pixels: Int32Array, start: number): void {
    const { colors, width } = this;
    const rows = (this.height / samples) | 0;
    if (samples === 1) for (let y = 0; y < rows; y++) pixels[start + y] = colors[y * width + x];
    else for (let y = 0; y < rows; y++) pixels[start + y] = this.pixelAt(x, y, samples);
  }

  /** The premultiplied colour of a pixel that has `samples` (1 or 2) along its side. */
  pixelAt(x: number, y: number, samples: number): number {
    const { colors, width } = this;
    const at = (y * width + x) * samples;
    if (samples === 1) return colors[at];
    const a = colors[at],
      b = colors[at + 1],
      c = colors[at + width],
      d = colors[at + width + 1];
    const even = evenBytes(a) + evenBytes(b) + evenBytes(c) + evenBytes(d) + 0x20002;
    const odd =
      evenBytes(a >> 8) + evenBytes(b >> 8) + evenBytes(c >> 8) + evenBytes(d >> 8) + 0x20002;
    return evenBytes(even >> 2) | (evenBytes(odd >> 2) << 8);
  }
}

function evenBytes(pixel: number): number {
  return pixel & 0xff00ff;
}
