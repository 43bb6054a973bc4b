import { PIXEL_FORMATS } from './named-formats.js';
import { PixelFormat, RGB888 } from './pixel-format.js';
import { parseColor, type Rgb } from './rgb.js';

export interface ColorKeyOptions {
  /** The colour to make transparent: a CSS colour, or the number 0xRRGGBB. */
  colorKey?: string | Rgb;
  /** The format that pixels and key are compared in, such as `RGB565`. Default `RGB888`: exact. */
  keyFormat?: PixelFormat | keyof typeof PIXEL_FORMATS;
}

/** A pixel is keyed when it equals `color` in the bits of `mask`. Both are 0xRRGGBB. */
export interface ColorKey {
  color: Rgb;
  mask: number;
}

function formatOf(given: ColorKeyOptions['keyFormat']): PixelFormat {
  if (given instanceof PixelFormat) return given;
  if (given == null) return RGB888;
  const wanted = `${given}`.trim().toUpperCase();
  const [, format] = Object.entries(PIXEL_FORMATS).find(([name]) => name === wanted) ?? [];
  if (format) return format;
  const names = Object.keys(PIXEL_FORMATS).join(', ');
  throw new RangeError(`Expected a PixelFormat or one of ${names} for keyFormat, got ${given}.`);
}

function colorOf(given: string | Rgb): Rgb {
  // Tiled, among others, writes a key with no #.
  if (typeof given === 'string') return parseColor(given.replace(/^\s*(?=[\da-f]{6}\s*$)/i, '#'));
  if (given === (given & 0xffffff)) return given;
  throw new RangeError(`Expected a CSS colour or a number 0xRRGGBB for colorKey, got ${given}.`);
}

/** Checks the options. Null when they name no key. */
export function readColorKey({ colorKey, keyFormat }: ColorKeyOptions): ColorKey | null {
  const format = formatOf(keyFormat);
  if (colorKey == null) return null;
  let mask = 0;
  for (let bit = 0; bit < 24; bit++) if (format.pack(1 << bit)) mask |= 1 << bit;
  return { color: colorOf(colorKey) & mask, mask };
}

/** Makes the keyed pixels of RGBA bytes transparent, in place. Those below `leastAlpha` are kept. */
export function clearKeyed(
  data: Uint8Array | Uint8ClampedArray,
  { color, mask }: ColorKey,
  leastAlpha = 0,
): void {
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < leastAlpha) continue;
    const pixel = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    if ((pixel & mask) === color) data[at] = data[at + 1] = data[at + 2] = data[at + 3] = 0;
  }
}

/** A copy of an image, such as an `ImageData`, in which one colour is transparent. */
export function applyColorKey(
  { width, height, data }: { width: number; height: number; data: ArrayLike<number> },
  options: ColorKeyOptions,
): { width: number; height: number; data: Uint8ClampedArray<ArrayBuffer> } {
  const key = readColorKey(options);
  const copy = new Uint8ClampedArray(data);
  if (key) clearKeyed(copy, key);
  return { width, height, data: copy };
}
