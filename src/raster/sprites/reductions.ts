import type { Bitmap } from '../../model/bitmap.js';

/** An image as the buffers hold art: premultiplied pixels, column by column. */
export interface Stamp {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
  /** For each column, the rows at which what is not clear starts and ends. */
  readonly spans: Int32Array;
}

function withSpans(width: number, height: number, pixels: Int32Array): Stamp {
  const spans = new Int32Array(width * 2);
  for (let x = 0; x < width; x++) {
    let [start, end] = [0, height];
    while (start < end && pixels[x * height + start] === 0) start++;
    while (start < end && pixels[x * height + end - 1] === 0) end--;
    spans[2 * x] = start;
    spans[2 * x + 1] = end;
  }
  return { width, height, pixels, spans };
}

function stampOf({ width, height, data }: Bitmap): Stamp {
  const pixels = new Int32Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const share = data[at + 3] / 255;
      pixels[x * height + y] =
        (data[at] * share + 0.5) |
        ((data[at + 1] * share + 0.5) << 8) |
        ((data[at + 2] * share + 0.5) << 16) |
        (data[at + 3] << 24);
    }
  }
  return withSpans(width, height, pixels);
}

/** Each pixel becomes the mean of the area that it covers. */
function reduce(source: Stamp, width: number, height: number): Stamp {
  const pixels = new Int32Array(width * height);
  const across = source.width / width;
  const down = source.height / height;
  for (let x = 0, at = 0; x < width; x++) {
    const right = Math.min((x + 1) * across, source.width);
    for (let y = 0; y < height; y++, at++) {
      const bottom = Math.min((y + 1) * down, source.height);
      let red = 0.5;
      let green = 0.5;
      let blue = 0.5;
      let alpha = 0.5;
      for (let column = (x * across) | 0; column < right; column++) {
        const wide = (Math.min(column + 1, right) - Math.max(column, x * across)) / (across * down);
        for (let row = (y * down) | 0; row < bottom; row++) {
          const share = wide * (Math.min(row + 1, bottom) - Math.max(row, y * down));
          const pixel = source.pixels[column * source.height + row];
          red += (pixel & 255) * share;
          green += ((pixel >> 8) & 255) * share;
          blue += ((pixel >> 16) & 255) * share;
          alpha += (pixel >>> 24) * share;
        }
      }
      pixels[at] = red | (green << 8) | (blue << 16) | (alpha << 24);
    }
  }
  return withSpans(width, height, pixels);
}

const made = new WeakMap<Bitmap, Reductions>();

/** One image at the smaller sizes that it has been drawn at. */
export class Reductions {
  private readonly halvings: Stamp[];
  private readonly sizes = new Map<number, Stamp>();
  private pixels = 0;
  /** A crowd asks for one size again and again. */
  private last?: Stamp;

  static of(image: Bitmap): Reductions {
    if (!made.has(image)) made.set(image, new Reductions(image));
    return made.get(image)!;
  }

  private constructor(image: Bitmap) {
    this.halvings = [stampOf(image)];
  }

  /** The image at no more than this size in whole pixels. It is never enlarged. */
  within(width: number, height: number): Stamp {
    const { last } = this;
    if (last && last.width === width && last.height === height) return last;
    const full = this.halvings[0];
    if (width >= full.width && height >= full.height) return full;
    return (this.last = this.sizes.get(width * 65_536 + height) ?? this.add(width, height));
  }

  private add(wantedWidth: number, wantedHeight: number): Stamp {
    const { halvings, sizes } = this;
    const [full] = halvings;
    const width = Math.min(wantedWidth, full.width);
    const height = Math.min(wantedHeight, full.height);
    // Starting from a halving keeps the cost in step with the result's size.
    let source = full;
    for (let level = 1; source.width >= 4 * width && source.height >= 4 * height; level++) {
      source = halvings[level] ??= reduce(source, source.width >> 1, source.height >> 1);
    }
    if (this.pixels > 2 ** 18 + full.pixels.length) {
      sizes.clear();
      this.pixels = 0;
    }
    const stamp = reduce(source, width, height);
    sizes.set(wantedWidth * 65_536 + wantedHeight, stamp);
    this.pixels += width * height;
    return stamp;
  }
}
