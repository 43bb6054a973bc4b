// Numbers in bulk. Each block of them is split into planes of first bytes, second bytes and so on,
// and each byte is stored less the one before it. Smooth ground then deflates well, and stays exact.
import { zlibSync } from 'fflate';
import { hasInfinity, makeValues, type FieldName, type Values } from '../../model/area.js';
import { runNow, type Work } from '../../model/slices.js';
import { fromBase64, toBase64 } from '../base64.js';
import { inflateImage } from '../png-inflate.js';
import { extendCrc } from '../png-chunks.js';
import { listIn, objectIn } from './json.js';

export interface Packed {
  /** Of all the little-endian bytes, before they are packed. */
  crc32: number;
  blocks: string[];
}

const BLOCK_VALUES = 65_536;
/** Trying harder takes a third longer, for a file half a percent smaller. */
const DEFLATE = { level: 1, mem: 4 } as const;
/** Deflate and base64 together cannot shrink anything by more than this. */
const BEST_RATIO = 775;

function blockOf(values: Values, block: number): Uint8Array {
  const part = values.subarray(block * BLOCK_VALUES, (block + 1) * BLOCK_VALUES);
  return new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
}

function toPlanes(bytes: Uint8Array, size: number): Uint8Array {
  const planes = new Uint8Array(bytes.length);
  for (let plane = 0, to = 0, last = 0; plane < size; plane++) {
    for (let at = plane; at < bytes.length; last = bytes[at], at += size) {
      planes[to++] = bytes[at] - last;
    }
  }
  return planes;
}

function fromPlanes(planes: Uint8Array, size: number, bytes: Uint8Array): void {
  for (let plane = 0, from = 0, last = 0; plane < size; plane++) {
    for (let at = plane; at < bytes.length; at += size) {
      last = bytes[at] = (last + planes[from++]) & 255;
    }
  }
}

export function* pack(values: Values): Work<Packed> {
  const blocks: string[] = [];
  let crc = -1;
  while (blocks.length * BLOCK_VALUES < values.length) {
    const bytes = blockOf(values, blocks.length);
    crc = extendCrc(crc, bytes);
    blocks.push(toBase64(zlibSync(toPlanes(bytes, values.BYTES_PER_ELEMENT), DEFLATE)));
    yield Math.min((blocks.length * BLOCK_VALUES) / values.length, 1);
  }
  return { crc32: ~crc >>> 0, blocks };
}

/** Throws unless the text is long enough to hold `count` values. It allocates nothing. */
export function checkPacked(json: unknown, field: FieldName, count: number): Packed {
  const blocks = listIn(objectIn(json, 'packed numbers').blocks, 'blocks');
  const needed = Math.ceil(count / BLOCK_VALUES);
  if (blocks.length !== needed || blocks.some((block) => typeof block !== 'string')) {
    throw new RangeError(
      `Expected ${needed} blocks of text for ${count} tiles, got ${blocks.length}.`,
    );
  }
  const length = (blocks as string[]).reduce((sum, block) => sum + block.length, 0);
  if (length * BEST_RATIO < count * makeValues(field, 0).BYTES_PER_ELEMENT) {
    throw new RangeError(`It is too short to hold ${count} tiles.`);
  }
  return json as Packed;
}

/** Fills `values` from what `checkPacked` has passed. Throws when they are not what was packed. */
export function* unpack({ crc32, blocks }: Packed, values: Values): Work<Values> {
  let crc = -1;
  for (const [place, block] of blocks.entries()) {
    const bytes = blockOf(values, place);
    try {
      const planes = runNow(inflateImage(fromBase64(block), bytes.length));
      fromPlanes(planes, values.BYTES_PER_ELEMENT, bytes);
    } catch (cause) {
      throw new RangeError(`Block ${place} does not unpack to the size of its tiles.`, { cause });
    }
    crc = extendCrc(crc, bytes);
    const part = values.subarray(place * BLOCK_VALUES, (place + 1) * BLOCK_VALUES);
    if (hasInfinity(part)) {
      throw new RangeError(`Block ${place} holds an infinite number.`);
    }
    yield place / blocks.length;
  }
  if (~crc >>> 0 !== crc32) throw new RangeError('It fails its checksum.');
  return values;
}
