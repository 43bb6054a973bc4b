import { patternSampler } from '../../model/pattern-operations.js';
import { parsePattern, PATTERN_SIDE } from '../../model/pattern.js';
import { runNow } from '../../model/slices.js';
import { writePicture } from '../encode-png.js';
import { FILE_HEADER_BYTES, INFO_HEADER_BYTES } from './bmp-header.js';
import { MAX_PATTERNS } from './picture.js';

const COLORS_START = FILE_HEADER_BYTES + INFO_HEADER_BYTES;
const PIXELS_START = COLORS_START + 2 * 4;
const ROW_BYTES = 4;
const BMP_BYTES = PIXELS_START + PATTERN_SIDE * ROW_BYTES;
const WIDEST_SHEET = 16;

function toBmp(pattern: string): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(BMP_BYTES));
  view.setUint16(0, 0x424d); // "BM"
  view.setUint32(2, BMP_BYTES, true);
  view.setUint32(10, PIXELS_START, true);
  view.setUint32(14, INFO_HEADER_BYTES, true);
  view.setInt32(18, PATTERN_SIDE, true);
  view.setInt32(22, PATTERN_SIDE, true);
  view.setUint16(26, 1, true); // planes
  view.setUint16(28, 1, true); // bits a pixel
  view.setUint32(34, BMP_BYTES - PIXELS_START, true);
  // Black is colour 0 and white is colour 1, as programs that ignore the table assume.
  view.setUint32(COLORS_START + 4, 0xffffff, true);
  for (let y = 0; y < PATTERN_SIDE; y++) {
    const row = parseInt(pattern.slice(2 * y, 2 * y + 2), 16);
    view.setUint8(BMP_BYTES - (y + 1) * ROW_BYTES, ~row);
  }
  return view.buffer;
}

function toPng(patterns: string[]): Uint8Array<ArrayBuffer>[] {
  // A sheet with an unfilled last row would read back with extra patterns.
  let columns = WIDEST_SHEET;
  while (patterns.length % columns) columns--;
  const width = columns * PATTERN_SIDE;
  const height = (patterns.length / columns) * PATTERN_SIDE;
  const samplers = patterns.map(patternSampler);
  const data = Uint8Array.from({ length: width * height }, (_, n) => {
    const [x, y] = [n % width, Math.floor(n / width)];
    return samplers[(y >> 3) * columns + (x >> 3)](x, y) ? 0 : 255;
  });
  return runNow(writePicture({ width, height, data }, 1));
}

/** Writes patterns in black on white. Several become BMPs back to back, or one PNG sheet. */
export function savePatterns(patterns: string | readonly string[], format: 'bmp' | 'png'): Blob {
  const list = [patterns].flat().map(parsePattern);
  if (list.length < 1 || list.length > MAX_PATTERNS) {
    throw new RangeError(`Expected 1 to ${MAX_PATTERNS} patterns, got ${list.length}.`);
  }
  if (format === 'bmp') return new Blob(list.map(toBmp), { type: 'image/bmp' });
  if (format === 'png') return new Blob(toPng(list), { type: 'image/png' });
  throw new RangeError(`Expected the format bmp or png, got ${format}.`);
}
