import type { Bitmap } from '../model/bitmap.js';
import { check } from '../model/check.js';
import { runNow, type Work } from '../model/slices.js';
import { joinBytes, writePng, type Bytes } from './export/png-writer.js';

/** The parts of a PNG file that holds a picture with one byte a pixel, or four. */
export function writePicture({ width, height, data }: Bitmap, channels: 1 | 4 = 4): Work<Bytes[]> {
  const isSize = [width, height].every((side) => Number.isInteger(side) && side > 0);
  check(isSize, 'a width and a height in whole pixels', [width, height]);
  const rowBytes = width * channels;
  check(data.length === rowBytes * height, `${rowBytes * height} bytes of data`, data.length);
  const rowAt = (y: number) => data.subarray(y * rowBytes, (y + 1) * rowBytes);
  return writePng({ width, height, depth: 8, channels, isFlat: true, rowAt });
}

/** The bytes of a PNG file that holds a picture, such as `renderMap` gives. */
export const encodePng = (picture: Bitmap): Uint8Array<ArrayBuffer> =>
  joinBytes(runNow(writePicture(picture)));
