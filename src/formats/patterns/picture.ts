import { makePattern } from '../../model/pattern-operations.js';
import { PATTERN_SIDE } from '../../model/pattern.js';
import { LoadError } from '../load-error.js';

/** The most patterns in one file: one for each entry of a terrain table. */
export const MAX_PATTERNS = 256;

const CLEAR = -1;

/** A small image, whatever file it came from. */
export interface Picture {
  width: number;
  height: number;
  /** A value from `pixelOf` for each pixel, in rows from the top left. */
  pixels: Int32Array;
  /** The file's own list of colours, used or not. */
  colorTable?: readonly number[];
}

/** A colour 0xRRGGBB, or the mark for transparency when its alpha is below half. */
export const pixelOf = (color: number, alpha: number): number => (alpha < 128 ? CLEAR : color);

/** Throws unless an image of this size is one pattern. */
export function checkPatternSize(format: string, width: number, height: number): void {
  if (width < 1 || height < 1) {
    throw new LoadError('damaged', `The ${format} says that it is ${width} by ${height} pixels.`);
  }
  if (width > PATTERN_SIDE || height > PATTERN_SIDE) {
    throw new LoadError(
      'too-large',
      `The ${format} is ${width} by ${height} pixels, but a pattern is at most 8 by 8. ` +
        'Several patterns can be a PNG sheet whose sides are multiples of 8.',
    );
  }
}

const brightness = (color: number) =>
  0.299 * (color >> 16) + 0.587 * ((color >> 8) & 255) + 0.114 * (color & 255);

const darkestFirst = (colors: Iterable<number>) =>
  [...new Set(colors)]
    .filter((color) => color !== CLEAR)
    .sort((a, b) => brightness(a) - brightness(b) || a - b);

/** The foreground among a pattern's cells. A file of just two colours settles it for all its patterns. */
function foregroundOf(cells: number[], where: string, fileForeground?: number): number {
  const colors = darkestFirst(cells);
  if (colors.length > 2) {
    throw new LoadError(
      'ambiguous',
      `${where} has ${colors.length} colours, but a pattern has two. ` +
        'Save it in two colours, with no smoothing.',
    );
  }
  if (fileForeground !== undefined) return fileForeground;
  if (colors.length === 2 || cells.includes(CLEAR)) return colors[0] ?? 0;
  // Black stands for a foreground that no cell has.
  return brightness(colors[0]) < 128 ? colors[0] : 0;
}

/** The patterns in a picture, row by row. A picture smaller than a pattern is repeated to fill it. */
export function patternsIn({ width, height, pixels, colorTable = [] }: Picture): string[] {
  const used = darkestFirst(pixels);
  // One colour on a clear ground is ink, however light it is.
  const isInkOnClear = used.length === 1 && pixels.includes(CLEAR);
  const pair = isInkOnClear ? used : [used, darkestFirst(colorTable)].find((c) => c.length === 2);
  const patterns: string[] = [];
  for (let top = 0; top < height; top += PATTERN_SIDE) {
    for (let left = 0; left < width; left += PATTERN_SIDE) {
      const at = (x: number, y: number) =>
        pixels[((top + y) % height) * width + ((left + x) % width)];
      const cells = Array.from({ length: 64 }, (_, cell) => at(cell & 7, cell >> 3));
      const where = pixels.length > 64 ? `The square at pixel (${left}, ${top})` : 'The image';
      const foreground = foregroundOf(cells, where, pair?.[0]);
      patterns.push(makePattern((x, y) => at(x, y) === foreground));
    }
  }
  return patterns;
}
