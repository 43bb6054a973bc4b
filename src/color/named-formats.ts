import { PixelFormat, RGB565, RGB888 } from './pixel-format.js';
import type { Rgb } from './rgb.js';

export const RGB555 = new PixelFormat(0x7c00, 0x03e0, 0x001f);
export const BGR565 = new PixelFormat(0x001f, 0x07e0, 0xf800);
export const BGR555 = new PixelFormat(0x001f, 0x03e0, 0x7c00);
export const BGR888 = new PixelFormat(0x0000ff, 0x00ff00, 0xff0000);

/** The common formats by name. Each name lists its channels from the high bits down. */
export const PIXEL_FORMATS = { RGB565, RGB555, RGB888, BGR565, BGR555, BGR888 } as const;

/** What a colour becomes once it has been stored in `format`. */
export function reduceColor(color: Rgb, format: PixelFormat): Rgb {
  return format.unpack(format.pack(color));
}
