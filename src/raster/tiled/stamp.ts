import type { Part, Piece } from '../../model/tiled/figure.js';

/** Texels in some order: the one at (u, v) is `texels[origin + u * stepU + v * stepV]`. */
export interface Texels {
  readonly texels: Int32Array;
  readonly origin: number;
  readonly stepU: number;
  readonly stepV: number;
}

/**
 * A part of an image, ready to be drawn. It reads the image in place, flipped by the order of reading.
 *
 * Reduced art takes its colours from a mip-map, but its alpha still from the full-size image. Averaged
 * edges would each be partly clear, and the ground would show between tiles that meet exactly.
 */
export class Stamp implements Texels {
  readonly width: number;
  readonly height: number;
  readonly texels: Int32Array;
  readonly origin: number;
  readonly stepU: number;
  readonly stepV: number;
  /** For each row, where what is not clear starts and ends. */
  readonly spans: Int32Array;
  private readonly levels: Texels[] = [this];
  private summary?: { color: number; area: number };

  constructor({ part, flip, width, height }: Piece) {
    const { horizontal, vertical, diagonal } = flip;
    const { data, width: stride } = part.image!;
    this.texels = new Int32Array(data!.buffer, data!.byteOffset, data!.length / 4);
    this.width = width;
    this.height = height;
    const [across, down] = diagonal ? [stride, 1] : [1, stride];
    this.stepU = horizontal ? -across : across;
    this.stepV = vertical ? -down : down;
    this.origin =
      part.y * stride +
      part.x +
      (horizontal ? (this.width - 1) * across : 0) +
      (vertical ? (this.height - 1) * down : 0);
    this.spans = new Int32Array(this.height * 2);
    for (let v = 0; v < this.height; v++) {
      const row = this.origin + v * this.stepV;
      const start = countClear(this.texels, row, this.stepU, width);
      const end =
        width - countClear(this.texels, row + (width - 1) * this.stepU, -this.stepU, width - start);
      // With a texel to spare, for the clear half of a stipple.
      this.spans[2 * v] = start < end ? Math.max(start - 1, 0) : 0;
      this.spans[2 * v + 1] = start < end ? Math.min(end + 1, this.width) : 0;
    }
  }

  /** The mean colour, and how many opaque texels the art amounts to. */
  get mean(): { color: number; area: number } {
    if (!this.summary) {
      let area = 0;
      for (let v = 0; v < this.height; v++) {
        for (let u = 0; u < this.width; u++) area += this.alphaAt(u, v) / 255;
      }
      this.summary = { color: this.level(MAX_LEVEL).texels[0], area };
    }
    return this.summary;
  }

  /**
   * The mean colours of squares of 2^level texels. Their alpha is zero, except where the art is
   * stippled: that has no edge to keep, and would shimmer, so there it is the mean too.
   */
  level(level: number): Texels {
    return (this.levels[level] ??= this.reduce(level));
  }

  private reduce(level: number): Texels {
    const { width, height, texels, spans, stepU } = this;
    const side = 1 << level;
    const columns = Math.ceil(width / side);
    const reduced = new Int32Array(columns * Math.ceil(height / side));
    for (let top = 0, at = 0; top < height; top += side) {
      const bottom = Math.min(top + side, height);
      for (let left = 0; left < width; left += side, at++) {
        const right = Math.min(left + side, width);
        let red = 0,
          green = 0,
          blue = 0,
          weight = 0;
        for (let v = top; v < bottom; v++) {
          const row = this.origin + v * this.stepV;
          const end = Math.min(right, spans[2 * v + 1]);
          for (let u = Math.max(left, spans[2 * v]); u < end; u++) {
            const texel = texels[row + u * stepU];
            const alpha = texel >>> 24;
            red += (texel & 255) * alpha;
            green += ((texel >> 8) & 255) * alpha;
            blue += ((texel >> 16) & 255) * alpha;
            weight += alpha;
          }
        }
        if (weight === 0) continue;
        const alpha = weight / ((right - left) * (bottom - top));
        const isStippled = alpha > 100 && alpha < 156 && this.isChecked(left, top, right, bottom);
        reduced[at] =
          (red / weight + 0.5) |
          ((green / weight + 0.5) << 8) |
          ((blue / weight + 0.5) << 16) |
          (isStippled ? (alpha + 0.5) << 24 : 0);
      }
    }
    return { texels: reduced, origin: 0, stepU: 1, stepV: columns };
  }

  /** Whether clear and opaque texels alternate all through a rectangle. */
  private isChecked(left: number, top: number, right: number, bottom: number): boolean {
    const first = (this.alphaAt(left, top) >> 7) ^ ((left + top) & 1);
    for (let v = top; v < bottom; v++) {
      for (let u = left; u < right; u++) {
        if (((this.alphaAt(u, v) >> 7) ^ ((u + v) & 1)) !== first) return false;
      }
    }
    return right - left > 1 && bottom - top > 1;
  }

  private alphaAt(u: number, v: number): number {
    return this.texels[this.origin + u * this.stepU + v * this.stepV] >>> 24;
  }
}

function countClear(texels: Int32Array, at: number, step: number, most: number): number {
  let count = 0;
  while (count < most && texels[at + count * step] >>> 24 === 0) count++;
  return count;
}

/** At this level any image is one texel. */
const MAX_LEVEL = 15;

/** The mip-map level for drawing a texel `size` samples wide. */
export const levelFor = (size: number): number =>
  size > 0.99 ? 0 : Math.min(32 - Math.clz32(Math.ceil(0.99 / size) - 1), MAX_LEVEL);

const stamps = new WeakMap<Part, Stamp[]>();

/** The stamp for a piece, shared by every view. Undefined when the image's bytes are not known. */
export function stampOf(piece: Piece): Stamp | undefined {
  const { part, flip } = piece;
  let variants = stamps.get(part);
  if (!variants) {
    if (!part.image?.data) return undefined;
    stamps.set(part, (variants = []));
  }
  return (variants[+flip.horizontal + 2 * +flip.vertical + 4 * +flip.diagonal] ??= new Stamp(
    piece,
  ));
}
