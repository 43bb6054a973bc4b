import { encode } from 'fast-png';
import type { Bitmap } from '../model/bitmap.js';

/** The bytes of a PNG file that holds a picture, such as `renderMap` gives. */
export const encodePng = ({ width, height, data }: Bitmap): Uint8Array<ArrayBuffer> =>
  encode({ width, height, data }) as Uint8Array<ArrayBuffer>;
