import { PATTERN_SIDE } from '../../model/pattern.js';
import { runSliced, type WorkOptions } from '../../model/slices.js';
import { LoadError } from '../load-error.js';
import { decodePng } from '../png-inflate.js';
import { toRgba } from '../png-rgba.js';
import { pngSize } from '../png.js';
import { checkPatternSize, MAX_PATTERNS, patternsIn, pixelOf } from './picture.js';

/** The pattern of a small PNG, or those of a sheet of 8x8 squares, row by row. */
export async function readPngPatterns(bytes: Uint8Array, options: WorkOptions): Promise<string[]> {
  const { width, height } = pngSize(bytes);
  if (width % PATTERN_SIDE || height % PATTERN_SIDE) checkPatternSize('PNG', width, height);
  if (width * height > MAX_PATTERNS * PATTERN_SIDE ** 2) {
    throw new LoadError(
      'too-large',
      `The PNG is ${width} by ${height} pixels, but a sheet holds at most ${MAX_PATTERNS} ` +
        'patterns of 8 by 8.',
    );
  }
  const rgba = toRgba(await runSliced(decodePng(bytes), options));
  const pixels = Int32Array.from({ length: width * height }, (_, n) => {
    const [red, green, blue, alpha] = rgba.subarray(4 * n, 4 * n + 4);
    return pixelOf((red << 16) | (green << 8) | blue, alpha);
  });
  return patternsIn({ width, height, pixels });
}
