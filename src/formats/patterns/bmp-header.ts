import { RGB555 } from '../../color/named-formats.js';
import { PixelFormat, RGB888 } from '../../color/pixel-format.js';
import { LoadError } from '../load-error.js';
import { checkPatternSize } from './picture.js';

export const FILE_HEADER_BYTES = 14;
export const INFO_HEADER_BYTES = 40;
const CORE_HEADER_BYTES = 12;
/** OS/2 1 and 2, then Windows 3 to 98. */
const HEADER_SIZES = [CORE_HEADER_BYTES, 16, 64, INFO_HEADER_BYTES, 52, 56, 108, 124];
const MASKS_START = FILE_HEADER_BYTES + INFO_HEADER_BYTES;

const [PLAIN, RUNS_8, RUNS_4, MASKS, MASKS_WITH_ALPHA] = [0, 1, 2, 3, 6];
const DEPTHS: Record<number, number[] | undefined> = {
  [PLAIN]: [1, 2, 4, 8, 16, 24, 32],
  [RUNS_8]: [8],
  [RUNS_4]: [4],
  [MASKS]: [16, 32],
  [MASKS_WITH_ALPHA]: [16, 32],
};

/** What comes before a BMP's pixels. */
export interface BmpHeader {
  /** As the file states it, which some programs get wrong. */
  fileBytes: number;
  pixelsStart: number;
  width: number;
  height: number;
  isTopDown: boolean;
  /** Bits a pixel. Up to 8 they index `colorTable`; above that they are in `format`. */
  depth: number;
  isRunLength: boolean;
  colorTable: number[];
  format: PixelFormat;
  /** Zero when there is no alpha, and `undefined` when the file does not say. */
  alphaMask?: number;
}

export const damagedBmp = (reason: string) =>
  new LoadError('damaged', `The BMP is damaged: ${reason}.`);

/** Reads a little-endian number of `size` bytes. */
export function numberAt(bytes: Uint8Array, at: number, size: number): number {
  if (at + size > bytes.length) throw damagedBmp('it is cut short');
  let number = 0;
  for (let byte = size - 1; byte >= 0; byte--) number = number * 256 + bytes[at + byte];
  return number;
}

export function readBmpHeader(bytes: Uint8Array, checkSize = checkPatternSize): BmpHeader {
  const headerBytes = numberAt(bytes, FILE_HEADER_BYTES, 4);
  if (!HEADER_SIZES.includes(headerBytes)) {
    throw damagedBmp(`no version has a header of ${headerBytes} bytes`);
  }
  const isCore = headerBytes === CORE_HEADER_BYTES;
  const headerEnd = FILE_HEADER_BYTES + headerBytes;
  const field = (at: number, size: number) => (at < headerEnd ? numberAt(bytes, at, size) : 0);
  const width = isCore ? field(18, 2) : field(18, 4) | 0;
  const height = isCore ? field(20, 2) : field(22, 4) | 0;
  const depth = field(isCore ? 24 : 28, 2);
  const compression = field(30, 4);
  checkSize('BMP', width, Math.abs(height));
  if (!DEPTHS[compression]?.includes(depth)) {
    throw new LoadError(
      'unknown-format',
      `A BMP with ${depth} bits a pixel and compression ${compression} cannot be read. ` +
        'Save it uncompressed.',
    );
  }

  const colorBytes = isCore ? 3 : 4;
  const statedColors = depth > 8 ? 0 : Math.min(field(46, 4) || Infinity, 2 ** depth);
  const pixelsStart = numberAt(bytes, 10, 4);
  if (pixelsStart < headerEnd) throw damagedBmp('its pixels start inside its header');
  const length = Math.min(statedColors, Math.floor((pixelsStart - headerEnd) / colorBytes));
  return {
    fileBytes: numberAt(bytes, 2, 4),
    pixelsStart,
    width,
    height: Math.abs(height),
    isTopDown: height < 0,
    depth,
    isRunLength: compression === RUNS_8 || compression === RUNS_4,
    colorTable: Array.from({ length }, (_, n) => numberAt(bytes, headerEnd + n * colorBytes, 3)),
    format: depth === 16 ? RGB555 : RGB888,
    ...(compression >= MASKS && readMasks(bytes, compression, headerBytes)),
  };
}

function readMasks(bytes: Uint8Array, compression: number, headerBytes: number) {
  const [red, green, blue] = [0, 4, 8].map((at) => numberAt(bytes, MASKS_START + at, 4));
  const hasAlpha = compression === MASKS_WITH_ALPHA || headerBytes >= 56;
  const alphaMask = hasAlpha ? numberAt(bytes, MASKS_START + 12, 4) : 0;
  try {
    return { format: new PixelFormat(red, green, blue), alphaMask };
  } catch (cause) {
    throw new LoadError('damaged', `The BMP is damaged. ${(cause as Error).message}`, { cause });
  }
}
