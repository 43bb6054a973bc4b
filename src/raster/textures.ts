import { mixColors, parseColor, type Rgb } from '../color/rgb.js';
import { PATTERN_SIDE, patternCells } from '../model/pattern.js';
import type { TerrainEntry } from '../model/terrain-entry.js';
import { toPixel } from './blend.js';
import { FULL_BLUR, TEXTURE_SIDE } from './look.js';

/** For each blur: how often neighbouring texels are blended, and how much contrast is left. */
const SMOOTHING = [0, 1, 2, 4, 5, 6, 6];
const CONTRAST = [1, 1, 1, 0.85, 0.65, 0.4, 0.2];
/** Steps from a pattern's background to its foreground. The painter keeps a ramp for each. */
const SHADES = 16;
/** How much of its terrain's colour the barest cliff has. */
const ROCK_TINT = 0.2;

export const TEXELS = TEXTURE_SIDE * TEXTURE_SIDE;

const inkShare = (cells: Uint8Array) => cells.reduce((sum, cell) => sum + cell) / cells.length;

/** The colour that an entry's pattern fades to from afar. */
function meanColor({ pattern, foreground, background }: TerrainEntry): Rgb {
  return mixColors(parseColor(background), parseColor(foreground), inkShare(patternCells(pattern)));
}

/** Blends each texel with its left and right neighbours, wrapping, and swaps rows for columns. */
function smoothAndTranspose(ink: Float32Array): Float32Array {
  const smoothed = new Float32Array(TEXELS);
  const last = TEXTURE_SIDE - 1;
  for (let row = 0; row < TEXTURE_SIDE; row++) {
    const at = row * TEXTURE_SIDE;
    for (let column = 0; column < TEXTURE_SIDE; column++) {
      const beside = ink[at + ((column + 1) & last)] + ink[at + ((column - 1) & last)];
      smoothed[column * TEXTURE_SIDE + row] = ink[at + column] / 2 + beside / 4;
    }
  }
  return smoothed;
}

/** Writes an entry's pattern in its colours, filtered for one blur. */
export function fillGroundTexture(texture: Int32Array, entry: TerrainEntry, blur: number): void {
  if (blur === FULL_BLUR) return void texture.fill(toPixel(meanColor(entry)));
  const cells = patternCells(entry.pattern);
  const cellSide = TEXTURE_SIDE / PATTERN_SIDE;
  let ink: Float32Array = new Float32Array(TEXELS);
  for (let texel = 0; texel < TEXELS; texel++) {
    const row = Math.floor(texel / TEXTURE_SIDE / cellSide);
    ink[texel] = cells[row * PATTERN_SIDE + Math.floor((texel % TEXTURE_SIDE) / cellSide)];
  }
  for (let pass = 0; pass < SMOOTHING[blur] * 2; pass++) ink = smoothAndTranspose(ink);

  const mean = inkShare(cells);
  const background = parseColor(entry.background);
  const foreground = parseColor(entry.foreground);
  const shades = Int32Array.from({ length: SHADES + 1 }, (_, shade) =>
    toPixel(mixColors(background, foreground, mean + (shade / SHADES - mean) * CONTRAST[blur])),
  );
  for (let texel = 0; texel < TEXELS; texel++)
    texture[texel] = shades[Math.round(ink[texel] * SHADES)];
}

/** The colour of a lit cliff, where `cover` runs from bare rock to the terrain's own colour. */
export function cliffPixel(entry: TerrainEntry, rock: string, cover: number): number {
  const amount = ROCK_TINT + ((1 - ROCK_TINT) * cover) / FULL_BLUR;
  return toPixel(mixColors(parseColor(rock), meanColor(entry), amount));
}
