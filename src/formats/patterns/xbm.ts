// An XBM is C source: a width, a height and an array of rows, with the low bit leftmost.
import { makePattern } from '../../model/pattern-operations.js';
import { LoadError } from '../load-error.js';
import { checkPatternSize, MAX_PATTERNS } from './picture.js';

const COMMENT = /\/\*[^]*?(?:\*\/|$)|\/\/.*/g;
const SIZE = /#[ \t]*define[ \t]+\S*?(width|height)[ \t]+(\w+)/gi;

const damaged = (reason: string) => new LoadError('damaged', `The XBM is damaged: ${reason}.`);

export const isXbm = (text: string): boolean => text.search(SIZE) >= 0;

/** Reads a hex, binary, octal or decimal integer of C. */
function readInteger(text: string): number {
  const digits = /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)u?$/i.exec(text)?.[1];
  if (!digits) throw damaged(`"${text.slice(0, 20)}" is not a number`);
  return /^0\d/.test(digits) ? parseInt(digits, 8) : Number(digits);
}

function readBitmap(source: string): string {
  const [head, body] = source.split('{');
  const size: Record<string, number | undefined> = {};
  for (const [, side, value] of head.matchAll(SIZE)) size[side.toLowerCase()] = readInteger(value);
  const { width, height } = size;
  if (width === undefined || height === undefined) {
    throw damaged(`it does not define its ${width === undefined ? 'width' : 'height'}`);
  }
  checkPatternSize('XBM', width, height);
  // At this width a row is one value, be it a byte (X11) or a 16-bit word (X10).
  const rows = body.match(/[^\s,]+/g)?.map(readInteger) ?? [];
  if (rows.length !== height) throw damaged(`it has ${rows.length} values for ${height} rows`);
  const largest = /\b(short|uint16_t)\b/i.test(head) ? 0xffff : 0xff;
  if (rows.some((row) => row > largest)) throw damaged(`a value is larger than ${largest}`);
  return makePattern((x, y) => ((rows[y % height] >> (x % width)) & 1) === 1);
}

/** The pattern of each bitmap in an XBM. Most have one. */
export function readXbmPatterns(text: string): string[] {
  const parts = text.replace(COMMENT, ' ').split('}');
  const tail = parts.pop()!;
  if (parts.length === 0 || isXbm(tail)) throw damaged('it is cut short');
  if (parts.length > MAX_PATTERNS) {
    throw new LoadError('too-large', `The file has more than ${MAX_PATTERNS} bitmaps.`);
  }
  if (parts.some((part) => part.split('{').length !== 2)) throw damaged('its braces do not pair');
  return parts.map(readBitmap);
}
