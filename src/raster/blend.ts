// Pixels here are the four bytes of an `ImageData` pixel in one integer, with alpha highest.

import { mixColors, type Rgb } from '../color/rgb.js';
import { NEUTRAL_TONE } from './look.js';

export const toPixel = (color: Rgb): number =>
  0xff000000 | ((color & 255) << 16) | (color & 0xff00) | (color >> 16);

/** What fog makes of all that is unseen. */
export const DARKNESS = toPixel(0x161c2a);

const SHADE_COLOR = 0x060e26;
const SUN_COLOR = 0xfffbe8;

/** For each tone, how much of a colour is kept out of 256; then, for each, the pixel added to it. */
const TONES = new Int32Array(512);
for (let tone = 0; tone < 256; tone++) {
  const isDark = tone < NEUTRAL_TONE;
  const amount = isDark ? 1 - tone / NEUTRAL_TONE : (tone - NEUTRAL_TONE) / (270 - NEUTRAL_TONE);
  TONES[tone] = Math.floor(256 * (1 - amount));
  TONES[256 | tone] = toPixel(mixColors(0, isDark ? SHADE_COLOR : SUN_COLOR, amount));
}

/** An opaque pixel in sun or shade. */
export function toned(pixel: number, tone: number): number {
  const keep = TONES[tone];
  const redAndBlue = Math.imul(pixel & 0xff00ff, keep) & 0xff00ff00;
  const green = Math.imul(pixel & 0xff00, keep) & 0xff0000;
  return (((redAndBlue | green) >>> 8) + TONES[256 | tone]) | 0;
}

/** A premultiplied pixel of any opacity in sun or shade. */
export function tonedArt(pixel: number, tone: number): number {
  const alpha = pixel >>> 24;
  if (alpha === 255) return toned(pixel, tone);
  const color = scalePixel(pixel, TONES[tone]) + scalePixel(TONES[256 | tone], alpha);
  return (pixel & 0xff000000) | (color & 0xffffff);
}

/** Every channel, alpha too, multiplied by `amount` out of 256. */
export function scalePixel(pixel: number, amount: number): number {
  const redAndBlue = (Math.imul(pixel & 0xff00ff, amount) >>> 8) & 0xff00ff;
  return redAndBlue | (Math.imul((pixel >>> 8) & 0xff00ff, amount) & 0xff00ff00);
}

/** One premultiplied pixel laid over another. */
export function over(top: number, bottom: number): number {
  return (top + scalePixel(bottom, 256 - (top >>> 24))) | 0;
}

/** A premultiplied pixel as `ImageData` wants it. */
export function straighten(pixel: number): number {
  const gain = 255 / (pixel >>> 24);
  const red = Math.min((pixel & 255) * gain + 0.5, 255);
  const green = Math.min(((pixel >> 8) & 255) * gain + 0.5, 255);
  const blue = Math.min(((pixel >> 16) & 255) * gain + 0.5, 255);
  return (pixel & 0xff000000) | (blue << 16) | (green << 8) | red;
}

/** A premultiplied pixel laid over one of an `ImageData`. */
export function overPicture(top: number, bottom: number): number {
  const alpha = bottom >>> 24;
  if (alpha === 255) return over(top, bottom);
  return straighten(over(top, scalePixel(bottom | 0xff000000, alpha + 1)));
}
