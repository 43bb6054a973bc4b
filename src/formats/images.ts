import {
  clearKeyed,
  readColorKey,
  type ColorKey,
  type ColorKeyOptions,
} from '../color/color-key.js';
import type { Bitmap } from '../model/bitmap.js';
import { decodeInBrowser, isBrowserExact } from './browser-images.js';
import { checkImageSize } from './limits.js';
import { LoadError } from './load-error.js';
import { damagedBmp, readBmpHeader } from './patterns/bmp-header.js';
import { isBmp, readRows, readRuns, toPixels } from './patterns/bmp.js';
import { isPlainPng } from './png-plain.js';
import { toRgba } from './png-rgba.js';
import { isPng, pngSize } from './png.js';
import { readPng } from './read-png.js';
import { readSource, type Source } from './source.js';
import { refuseWrongKind } from './wrong-kind.js';

export interface LoadImageOptions extends ColorKeyOptions {
  signal?: AbortSignal;
}

/** JPEG, GIF, WebP and AVIF are left to the browser. They are known by their first bytes. */
const BROWSER_FORMATS = /^(\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftypavi[fs])/s;

/** For a PNG of fewer pixels, asking the browser takes longer than decoding it here. */
const LEAST_FOR_BROWSER = 2 ** 15;

/** Reads an image as straight RGBA bytes. Rejects with a `LoadError` unless aborted. */
export async function loadImage(source: Source, options: LoadImageOptions = {}): Promise<Bitmap> {
  const { signal } = options;
  const key = checkColorKey(options);
  const { bytes, url } = await readSource(source, { signal });
  try {
    const image = await decodeImage(bytes, signal);
    if (!image) {
      throw new LoadError(
        'unknown-format',
        'The pixels of a JPEG, GIF, WebP or AVIF image can be read only in a browser that has WebCodecs ' +
          'turned on. Save it as a PNG.',
      );
    }
    signal?.throwIfAborted();
    if (key) clearKeyed(image.data, key);
    return image;
  } catch (error) {
    if (error instanceof LoadError) error.url ||= url;
    throw error;
  }
}

/** Like `readColorKey`, but throws a `LoadError`. */
export function checkColorKey(options: ColorKeyOptions): ColorKey | null {
  try {
    return readColorKey(options);
  } catch (cause) {
    throw new LoadError('bad-option', (cause as Error).message, { cause });
  }
}

/** Null when it is a format for the browser, and nothing here gives its pixels as bytes. */
export async function decodeImage(bytes: Uint8Array, signal?: AbortSignal): Promise<Bitmap | null> {
  if (isBmp(bytes)) return decodeBmp(bytes);
  if (isPng(bytes)) return decodeArtPng(bytes, signal);
  if (BROWSER_FORMATS.test(String.fromCharCode(...bytes.subarray(0, 12))))
    return decodeInBrowser(bytes);
  const expected = 'a PNG, BMP, JPEG, GIF, WebP or AVIF image';
  refuseWrongKind(bytes, expected);
  throw new LoadError('unknown-format', `The file is not ${expected}.`);
}

async function decodeArtPng(bytes: Uint8Array, signal?: AbortSignal): Promise<Bitmap> {
  const { width, height } = pngSize(bytes);
  if (width * height >= LEAST_FOR_BROWSER && isPlainPng(bytes) && (await isBrowserExact())) {
    // What the browser refuses, the script may forgive, or else can say what is wrong.
    const image = await decodeInBrowser(bytes).catch(() => null);
    if (image) return image;
  }
  return { width, height, data: toRgba(await readPng(bytes, { signal })) };
}

function decodeBmp(bytes: Uint8Array): Bitmap {
  const header = readBmpHeader(bytes, (_, width, height) => {
    if (width < 1 || height < 1) throw damagedBmp(`it is ${width} by ${height} pixels`);
    checkImageSize(width, height);
  });
  const { values } = (header.isRunLength ? readRuns : readRows)(bytes, header);
  const pixels = toPixels(
    values,
    header,
    (color, alpha) => (alpha << 24) | ((color & 255) << 16) | (color & 0xff00) | (color >> 16),
  );
  return { width: header.width, height: header.height, data: new Uint8Array(pixels.buffer) };
}
