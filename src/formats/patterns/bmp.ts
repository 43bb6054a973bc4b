import { LoadError } from '../load-error.js';
import { damagedBmp, numberAt, readBmpHeader, type BmpHeader } from './bmp-header.js';
import { MAX_PATTERNS, patternsIn, pixelOf } from './picture.js';

/** Pixel values in the file's own order of rows, and the position just after them. */
interface Stored {
  values: Uint32Array;
  end: number;
}

const [END_OF_ROW, END_OF_IMAGE, MOVE] = [0, 1, 2];

/** Zeros, line ends and the DOS end-of-file mark. */
const PADDING = [0x00, 0x0a, 0x0d, 0x1a];

export const isBmp = (bytes: Uint8Array): boolean => bytes[0] === 0x42 && bytes[1] === 0x4d;

/** The value of pixel `n` in a row that starts at `start`. */
function valueAt(bytes: Uint8Array, start: number, n: number, depth: number): number {
  const bit = n * depth;
  const value = numberAt(bytes, start + (bit >> 3), Math.ceil(depth / 8));
  return depth >= 8 ? value : (value >> (8 - depth - (bit & 7))) & (2 ** depth - 1);
}

export function readRows(
  bytes: Uint8Array,
  { pixelsStart, width, height, depth }: BmpHeader,
): Stored {
  const rowBytes = Math.ceil((width * depth) / 32) * 4;
  // Reading the last pixel first finds a short file before anything is allocated.
  valueAt(bytes, pixelsStart + (height - 1) * rowBytes, width - 1, depth);
  const values = Uint32Array.from({ length: width * height }, (_, n) =>
    valueAt(bytes, pixelsStart + Math.floor(n / width) * rowBytes, n % width, depth),
  );
  return { values, end: pixelsStart + height * rowBytes };
}

export function readRuns(
  bytes: Uint8Array,
  { pixelsStart, width, height, depth }: BmpHeader,
): Stored {
  const values = new Uint32Array(width * height);
  let [at, x, y] = [pixelsStart, 0, 0];
  const next = () => numberAt(bytes, at++, 1);
  // Some programs encode the padding of each row too, so pixels past its end are dropped.
  const put = (count: number, valueOf: (n: number) => number) => {
    for (let n = 0; n < count && x + n < width; n++) values[y * width + x + n] = valueOf(n);
    x += count;
  };
  for (;;) {
    const [count, code] = [next(), next()];
    if (count > 0) put(count, (n) => valueAt(bytes, at - 1, n % (8 / depth), depth));
    else if (code === END_OF_IMAGE) return { values, end: at };
    else if (code === END_OF_ROW) [x, y] = [0, y + 1];
    else if (code === MOVE) [x, y] = [x + next(), y + next()];
    else {
      put(code, (n) => valueAt(bytes, at, n, depth));
      at += Math.ceil((code * depth) / 16) * 2;
    }
  }
}

/** The pixels in rows from the top, each as `pack` writes its colour and alpha. */
export function toPixels(values: Uint32Array, header: BmpHeader, pack = pixelOf): Int32Array {
  const { width, height, depth, colorTable, format } = header;
  // The spare byte of a plain 32-bit pixel is alpha only in files that use it.
  const usesSpareByte = values.some((value) => value > 0xffffff);
  const alphaMask = header.alphaMask ?? (usesSpareByte ? 0xff000000 : 0);
  return Int32Array.from(values, (_, n) => {
    const y = Math.floor(n / width);
    const value = values[(header.isTopDown ? y : height - 1 - y) * width + (n % width)];
    const alpha = alphaMask ? (255 * ((value & alphaMask) >>> 0)) / alphaMask : 255;
    if (depth > 8) return pack(format.unpack(value), alpha);
    if (value >= colorTable.length) throw damagedBmp('a pixel has a colour that its table lacks');
    return pack(colorTable[value], 255);
  });
}

function skipPadding(bytes: Uint8Array, at: number): Uint8Array {
  while (PADDING.includes(bytes[at])) at++;
  return bytes.subarray(at);
}

/** The pattern of the first BMP in `bytes`, and the bytes that follow that BMP. */
function readFirst(bytes: Uint8Array): [pattern: string, rest: Uint8Array] {
  if (!isBmp(bytes)) throw damagedBmp('it does not start with "BM"');
  const header = readBmpHeader(bytes);
  const { values, end } = (header.isRunLength ? readRuns : readRows)(bytes, header);
  const [pattern] = patternsIn({ ...header, pixels: toPixels(values, header) });
  // The stated size is trusted only to step over extras, such as a colour profile.
  const rest = skipPadding(bytes, end);
  const hasExtras = !isBmp(rest) && header.fileBytes > end && header.fileBytes <= bytes.length;
  return [pattern, hasExtras ? skipPadding(bytes, header.fileBytes) : rest];
}

/** The patterns of one BMP, or of several back to back. */
export function readBmpPatterns(bytes: Uint8Array): string[] {
  const patterns: string[] = [];
  while (bytes.length > 0) {
    if (patterns.length === MAX_PATTERNS) {
      throw new LoadError('too-large', `The file goes on past the limit of ${MAX_PATTERNS} BMPs.`);
    }
    try {
      const [pattern, rest] = readFirst(bytes);
      patterns.push(pattern);
      bytes = rest;
    } catch (error) {
      if (!(error instanceof LoadError) || patterns.length === 0) throw error;
      throw new LoadError(error.code, `Image ${patterns.length + 1}: ${error.message}`);
    }
  }
  return patterns;
}
