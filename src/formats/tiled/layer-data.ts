import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import type { Work } from '../../model/slices.js';
import type { Patch } from '../../model/tiled/cells.js';
import { fromBase64 } from '../base64.js';
import { checkMapSize } from '../limits.js';
import { LoadError } from '../load-error.js';
import { MAX_CELL_COORDINATE, type Budget } from './limits.js';
import { choiceIn, damaged, listIn, textIn, wholeIn, type Raw } from './raw.js';

const DECOMPRESSORS = { zlib: Unzlib, gzip: Gunzip, zstd: Decompress };
/** Small, so that deflate cannot go far past the declared size before it is stopped. */
const STEP_BYTES = 16_384;
/** The window that any zstd decoder should allow. A larger one must be earned by the data's size. */
const ZSTD_WINDOW = 2 ** 23;

const COMMA = 44;
const ZERO = 48;
const SPACE = 32;

const tooLittle = () => damaged('Its data is cut short: it has fewer cells than it declares.');
const tooMuch = () => damaged('Its data has more cells than it declares.');
const notGid = () => damaged('Its data has a cell that is not a tile ID.');

function checkCount(found: number, declared: number): void {
  if (found !== declared) throw found < declared ? tooLittle() : tooMuch();
}

function fromList(list: unknown[], count: number): Uint32Array {
  checkCount(list.length, count);
  const gids = new Uint32Array(count);
  for (let at = 0; at < count; at++) {
    const gid = list[at];
    // Some programs write a gid with its top flag as a negative number.
    if (typeof gid !== 'number' || (gid >>> 0 !== gid && (gid | 0) !== gid)) throw notGid();
    gids[at] = gid;
  }
  return gids;
}

function fromCsv(text: string, count: number): Uint32Array {
  if (text.length < count) throw tooLittle();
  const gids = new Uint32Array(count);
  let found = 0;
  let gid = -1;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : COMMA;
    if (code >= ZERO && code < ZERO + 10) gid = Math.max(gid, 0) * 10 + code - ZERO;
    else if ((code > SPACE && code !== COMMA) || gid >= 2 ** 32) throw notGid();
    else if (gid >= 0) {
      if (found === count) throw tooMuch();
      gids[found++] = gid;
      gid = -1;
    }
  }
  checkCount(found, count);
  return gids;
}

/** The decoder allocates the window that a zstd frame asks for, so that is checked first. */
function checkZstdWindow(bytes: Uint8Array, size: number): void {
  const flags = bytes[4];
  let window = 2 ** (10 + (bytes[5] >> 3));
  if (flags & 32) {
    const start = 5 + [0, 1, 2, 4][flags & 3];
    const field = bytes.subarray(start, start + 2 ** (flags >> 6));
    window = field.reduceRight((sum, byte) => sum * 256 + byte, 0);
  }
  if (window > Math.max(2 * size, ZSTD_WINDOW)) throw tooMuch();
}

function* decompress(
  packed: Uint8Array,
  method: keyof typeof DECOMPRESSORS,
  size: number,
): Work<Uint8Array> {
  if (method === 'zstd') checkZstdWindow(packed, size);
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new DECOMPRESSORS[method]((piece: Uint8Array) => {
    if (length + piece.length > size) throw tooMuch();
    bytes.set(piece, length);
    length += piece.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    yield length / size;
  }
  return bytes.subarray(0, length);
}

function* readGids(data: unknown, layer: Raw, count: number): Work<Uint32Array> {
  if (Array.isArray(data)) return fromList(data, count);
  const text = textIn({ data }, 'data');
  if (choiceIn(layer, 'encoding', ['csv', 'base64']) === 'csv') return fromCsv(text, count);
  const method = choiceIn(layer, 'compression', ['none', 'zlib', 'gzip', 'zstd']);
  try {
    const packed = fromBase64(text);
    const bytes = method === 'none' ? packed : yield* decompress(packed, method, count * 4);
    checkCount(bytes.length, count * 4);
    return new Uint32Array(bytes.buffer);
  } catch (error) {
    throw error instanceof LoadError ? error : damaged('Its data is damaged or cut short.', error);
  }
}

const isBlank = (data: unknown) => data == null || (typeof data === 'string' && !/\S/.test(data));

/** The parts of a tile layer that hold cells, with their sizes checked and paid for. */
export function measurePatches(layer: Raw, map: Raw, budget: Budget) {
  const hasChunks = 'chunks' in layer || isBlank(layer.data);
  return (hasChunks ? listIn(layer, 'chunks') : [layer]).map((part) => {
    const [x, y] = ['x', 'y'].map((key) => wholeIn(part, key, -Infinity, 0));
    const [width, height] = ['width', 'height'].map((key) =>
      wholeIn(key in part ? part : map, key, 0),
    );
    checkMapSize(width, height);
    if (Math.max(-x, -y, x + width, y + height) > MAX_CELL_COORDINATE + 1024) {
      const message = `It has cells at (${x}, ${y}): the limit is ${MAX_CELL_COORDINATE} from (0, 0).`;
      throw new LoadError('too-large', message);
    }
    // Chunks are kept in blocks of 16 by 16.
    budget.spend('cells', Math.ceil(width / 16) * Math.ceil(height / 16) * 256);
    return { x, y, width, height, data: part.data };
  });
}

export function* readPatches(layer: Raw, parts: ReturnType<typeof measurePatches>): Work<Patch[]> {
  const patches: Patch[] = [];
  for (const { x, y, width, height, data } of parts) {
    if (width * height === 0) continue;
    patches.push({ x, y, width, height, values: yield* readGids(data, layer, width * height) });
    yield patches.length / parts.length;
  }
  return patches;
}
