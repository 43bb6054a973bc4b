/** A colour as the number 0xRRGGBB. */
export type Rgb = number;

/**
 * Reads colours that are not hex. css-color.ts puts its reader here when it is imported, which keeps
 * that weight out of a page that only shows maps.
 */
export const otherColors = {
  read(text: string): Rgb {
    throw new RangeError(
      `Expected a hex colour such as #4a7c3f, got "${text}". For other CSS colours, import iso-map-elements/core.`,
    );
  },
};

/** Reads an opaque CSS colour: hex, `rgb()`, `hsl()` or a name. */
export function parseColor(text: string): Rgb {
  const hex = /^\s*#([\da-f]{3}|[\da-f]{6})\s*$/i.exec(text)?.[1];
  if (!hex) return otherColors.read(text);
  return parseInt(hex.length === 3 ? hex.replace(/./g, '$&$&') : hex, 16);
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
