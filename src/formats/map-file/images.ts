// A file or patch lists each of its images once, and the rest refers to them by place.
import { MAX_BITMAP_SIDE, type Bitmap } from '../../model/bitmap.js';
import { check } from '../../model/check.js';
import { asPart, type Work } from '../../model/slices.js';
import { bitmapFromJson, PNG_PREFIX } from '../art-json.js';
import { fromBase64, toBase64 } from '../base64.js';
import { joinBytes, writePng } from '../export/png-writer.js';
import { isObject } from '../is-object.js';
import { LoadError } from '../load-error.js';
import { pngSize } from '../png.js';
import { listIn } from './json.js';

/** The base64 of a PNG up to the end of its header. */
const HEADER_LENGTH = 44;
/** The most pixels in all of a file's images. */
const MAX_PIXELS = 16 * MAX_BITMAP_SIDE ** 2;

export class ImageWriter {
  private readonly places = new Map<Bitmap, number>();

  placeOf(image: Bitmap): number {
    if (!this.places.has(image)) this.places.set(image, this.places.size);
    return this.places.get(image)!;
  }

  *write(): Work<string[]> {
    const urls: string[] = [];
    for (const [{ width, height, data }, place] of this.places) {
      const rowAt = (y: number) => data.subarray(y * width * 4, (y + 1) * width * 4);
      const png = writePng({ width, height, depth: 8, channels: 4, rowAt });
      const parts = yield* asPart(png, place / this.places.size, (place + 1) / this.places.size);
      urls.push(PNG_PREFIX + toBase64(joinBytes(parts)));
    }
    return urls;
  }
}

/** Throws when some images, and those of some tables, would together be too many pixels. */
export function checkPixels(images: unknown[], palettes: unknown[]): void {
  const entries = palettes.flatMap((palette) => (isObject(palette) && palette.entries) || []);
  const art = entries.flatMap((entry) => (isObject(entry) ? Object.values(entry) : []));
  let pixels = 0;
  for (const item of [...images, ...art]) {
    const url = isObject(item) ? item.image : item;
    if (typeof url !== 'string' || !url.startsWith(PNG_PREFIX)) continue;
    const header = url.slice(PNG_PREFIX.length, PNG_PREFIX.length + HEADER_LENGTH);
    const { width, height } = pngSize(fromBase64(header));
    pixels += width * height;
  }
  if (pixels <= MAX_PIXELS) return;
  throw new LoadError('too-large', `The images have more than the limit of ${MAX_PIXELS} pixels.`);
}

export class ImageReader {
  readonly urls: string[];
  private readonly decoded = new Map<number, Bitmap>();

  constructor(json: unknown = []) {
    this.urls = listIn(json, 'images');
    if (this.urls.every((url) => typeof url === 'string' && url.startsWith(PNG_PREFIX))) return;
    throw new RangeError(`Expected each image as text that starts with "${PNG_PREFIX}".`);
  }

  bytesAt(place: number): Uint8Array<ArrayBuffer> {
    return fromBase64(this.urls[place].slice(PNG_PREFIX.length));
  }

  bitmapAt(place: number): Bitmap {
    check(Number.isInteger(place) && place in this.urls, 'the place of an image', place);
    if (!this.decoded.has(place)) this.decoded.set(place, bitmapFromJson(this.urls[place]));
    return this.decoded.get(place)!;
  }
}
