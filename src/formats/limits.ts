import { MAX_SIDE } from '../model/grid.js';
import { LoadError } from './load-error.js';

/** Just under the longest text that browsers can hold in one string. */
export const MAX_FILE_BYTES = 500_000_000;

const MAX_IMAGE_PIXELS = MAX_SIDE * MAX_SIDE;

/** A tileset may be a long strip, so an image may be longer than a map. */
export const MAX_IMAGE_SIDE = 32_768;

/** The most lines of titles, comments and headers above a grid of numbers. */
export const MAX_HEADER_LINES = 1000;

/** Room for the widest row, with 128 characters a value. */
export const MAX_LINE_LENGTH = MAX_SIDE * 128;

/** Throws when a file has more columns or rows than a map may. */
export function checkMapSize(width: number, height: number): void {
  if (width <= MAX_SIDE && height <= MAX_SIDE) return;
  throw new LoadError(
    'too-large',
    `The file has too many ${width > MAX_SIDE ? 'columns' : 'rows'}: ` +
      `the limit is ${MAX_SIDE} tiles a side. Crop it or scale it down.`,
  );
}

/** Throws when an image is larger than may be decoded. */
export function checkImageSize(width: number, height: number): void {
  if (Math.max(width, height) <= MAX_IMAGE_SIDE && width * height <= MAX_IMAGE_PIXELS) return;
  throw new LoadError(
    'too-large',
    `The image is ${width} by ${height} pixels: the limit is ${MAX_IMAGE_SIDE} a side ` +
      `and ${MAX_IMAGE_PIXELS} in all.`,
  );
}
