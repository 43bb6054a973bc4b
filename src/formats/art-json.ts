// In our JSON files an image is a PNG in a data URL, so a file is whole and refers to nothing.

import { MAX_BITMAP_SIDE, type Bitmap, type Sprite } from '../model/bitmap.js';
import { runNow } from '../model/slices.js';
import { fromBase64, toBase64 } from './base64.js';
import { encodePng } from './encode-png.js';
import { decodePng } from './png-inflate.js';
import { toRgba } from './png-rgba.js';
import { pngSize } from './png.js';

export type SpriteJson = Omit<Sprite, 'image'> & { image: string };

export const PNG_PREFIX = 'data:image/png;base64,';

export function bitmapToJson(bitmap: Bitmap): string {
  return PNG_PREFIX + toBase64(encodePng(bitmap));
}

export function bitmapFromJson(json: unknown): Bitmap {
  if (typeof json !== 'string' || !json.startsWith(PNG_PREFIX)) {
    throw new RangeError(`Expected an image as text that starts with "${PNG_PREFIX}".`);
  }
  const bytes = fromBase64(json.slice(PNG_PREFIX.length));
  const { width, height } = pngSize(bytes);
  if (Math.max(width, height) > MAX_BITMAP_SIDE) {
    throw new RangeError(
      `The image is ${width} by ${height}; the limit is ${MAX_BITMAP_SIDE} a side.`,
    );
  }
  return { width, height, data: toRgba(runNow(decodePng(bytes))) };
}

export const spriteToJson = (sprite: Sprite): SpriteJson => ({
  ...sprite,
  image: bitmapToJson(sprite.image),
});

export const spriteFromJson = (json: unknown): Sprite => ({
  ...(json as SpriteJson),
  image: bitmapFromJson((json as SpriteJson).image),
});
