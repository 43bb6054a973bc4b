import type { Png } from './png.js';

/** The image as four bytes a pixel: red, green, blue and alpha. May share the image's memory. */
export function toRgba({ width, height, channels, maxSample, samples }: Png): Uint8Array {
  if (channels === 4 && samples instanceof Uint8Array) return samples;
  const rgba = new Uint8Array(width * height * 4);
  const shift = maxSample === 255 ? 0 : 8;
  const next = channels < 3 ? 0 : 1;
  for (let from = 0, to = 0; to < rgba.length; from += channels, to += 4) {
    rgba[to] = samples[from] >> shift;
    rgba[to + 1] = samples[from + next] >> shift;
    rgba[to + 2] = samples[from + 2 * next] >> shift;
    rgba[to + 3] = channels % 2 ? 255 : samples[from + channels - 1] >> shift;
  }
  return rgba;
}
