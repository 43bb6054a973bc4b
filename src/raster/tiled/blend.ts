// Pixels are the four bytes red, green, blue and alpha, read as one little-endian number.

import type { BlendMode } from '../../model/tiled/types.js';
import { toPixel } from '../blend.js';

export const OPAQUE = 0xff000000 | 0;
const WHITE = 0xffffff;
export const NO_TINT = WHITE | OPAQUE;

/** `#rrggbbaa` as a pixel. */
export const pixelOf = (color: string): number =>
  (toPixel(parseInt(color.slice(1, 7), 16)) & WHITE) | (parseInt(color.slice(7), 16) << 24);

/** Multiplies all four bytes by `amount` / 255, rounding as Tiled does, which `scalePixel` does not. */
export function fade(pixel: number, amount: number): number {
  const even = (Math.imul(pixel & 0xff00ff, amount) + 0x800080) | 0;
  const odd = (Math.imul((pixel >>> 8) & 0xff00ff, amount) + 0x800080) | 0;
  return (
    (((even + ((even >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) |
    ((odd + ((odd >>> 8) & 0xff00ff)) & 0xff00ff00)
  );
}

/** A colour with some alpha, over a premultiplied pixel. */
export const over = (below: number, color: number, alpha: number): number =>
  (fade(color | OPAQUE, alpha) + fade(below, 255 - alpha)) | 0;

/** Multiplies two pixels byte by byte. */
export const tinted = (color: number, tint: number): number =>
  fade(color & 0xff, tint & 255) |
  fade(color & 0xff00, (tint >> 8) & 255) |
  fade(color & 0xff0000, (tint >> 16) & 255) |
  fade(color & OPAQUE, tint >>> 24);

/** Tiled tints a texel as if it lay on white, so one that is partly clear comes out paler. */
export const tintedTexel = (color: number, alpha: number, tint: number): number =>
  tinted(alpha === 255 ? color : over(WHITE, color, alpha), tint);

/** Mixes one channel of the backdrop with one of the art, each from 0 to 1. */
type Mix = (below: number, above: number) => number;

const screen: Mix = (below, above) => below + above - below * above;
const hardLight: Mix = (below, above) =>
  above <= 0.5 ? 2 * below * above : screen(below, 2 * above - 1);

/** The formulas of the W3C's Compositing and Blending. */
const MIXES: Record<Exclude<BlendMode, 'normal' | 'add'>, Mix> = {
  multiply: (below, above) => below * above,
  screen,
  overlay: (below, above) => hardLight(above, below),
  darken: Math.min,
  lighten: Math.max,
  'color-dodge': (below, above) => below && Math.min(1, below / (1 - above)),
  'color-burn': (below, above) => (below === 1 ? 1 : 1 - Math.min(1, (1 - below) / above)),
  'hard-light': hardLight,
  'soft-light'(below, above) {
    if (above <= 0.5) return below - (1 - 2 * above) * below * (1 - below);
    const lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : Math.sqrt(below);
    return below + (2 * above - 1) * (lifted - below);
  },
  difference: (below, above) => Math.abs(below - above),
  exclusion: (below, above) => below + above - 2 * below * above,
};

/** Like `over`, in any blend mode. */
export function blend(
  below: number,
  color: number,
  alpha: number,
  mode: Exclude<BlendMode, 'normal'>,
): number {
  if (below === 0) return over(below, color, alpha);
  let mixed = 0;
  if (mode === 'add') {
    const added = fade(color | OPAQUE, alpha);
    for (let shift = 0; shift < 32; shift += 8) {
      mixed |= Math.min(((below >> shift) & 255) + ((added >> shift) & 255), 255) << shift;
    }
    return mixed;
  }
  const cover = below >>> 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const own = (color >> shift) & 255;
    const mix = MIXES[mode](Math.min(((below >> shift) & 255) / cover, 1), own / 255);
    mixed |= (own + mix * cover - (own * cover) / 255 + 0.5) << shift;
  }
  return over(below, mixed, alpha);
}
