import { colord, extend } from 'colord';
import names from 'colord/plugins/names';

extend([names]);

/** A colour as the number 0xRRGGBB. */
export type Rgb = number;

/** Reads an opaque CSS colour: hex, `rgb()`, `hsl()` or a name. */
export function parseColor(text: string): Rgb {
  const color = colord(String(text).trim());
  if (!color.isValid() || color.alpha() < 1) {
    throw new RangeError(`Expected an opaque CSS colour such as #4a7c3f, got "${text}".`);
  }
  const { r, g, b } = color.toRgb();
  return (r << 16) | (g << 8) | b;
}

/** Writes a colour as `#rrggbb`. */
export function formatColor(color: Rgb): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}

/** The colour `amount` (0 to 1) of the way from `from` to `to`. */
export function mixColors(from: Rgb, to: Rgb, amount: number): Rgb {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    mixed |= Math.round(start + (((to >> shift) & 255) - start) * amount) << shift;
  }
  return mixed;
}
