// Inflating in script, which can pause or be done at once, forgives much, and says what is wrong.
import { Unzlib } from 'fflate';
import { asPart, type Work } from '../model/slices.js';
import { damagedPng, readChunks } from './png-chunks.js';
import { decodeRows, inflatedSize, type Png } from './png.js';

/** Deflate cannot shrink anything by more than this. */
const BEST_RATIO = 1032;
const INFLATE_STEP = 8192;

/** Inflates to exactly `size` bytes, in steps so small that a file cannot go far past it. */
export function* inflateImage(data: Uint8Array, size: number): Work<Uint8Array> {
  const tooLittle = 'it holds fewer pixels than it declares';
  if (size > data.length * BEST_RATIO) throw damagedPng(tooLittle);
  const rows = new Uint8Array(size);
  let length = 0;
  const inflater = new Unzlib((piece) => {
    if (length + piece.length <= size) rows.set(piece, length);
    length += piece.length;
  });
  // A stored block is held back until all of it has come; longer silence means the stream is over.
  for (let at = 0, silence = 0; at < data.length && length < size && silence < 2 ** 17;) {
    const before = length;
    try {
      inflater.push(data.subarray(at, (at += INFLATE_STEP)));
    } catch (cause) {
      throw damagedPng('its pixels cannot be decompressed', cause);
    }
    silence = length === before ? silence + INFLATE_STEP : 0;
    yield Math.min(length / size, 1);
  }
  if (length < size) throw damagedPng(tooLittle);
  if (length > size) throw damagedPng('it holds more pixels than it declares');
  return rows;
}

/** Decodes any PNG to its exact samples; run it with `runSliced`. Throws a `LoadError`. */
export function* decodePng(bytes: Uint8Array): Work<Png> {
  const file = yield* asPart(readChunks(bytes), 0, 0.1);
  const data = yield* asPart(inflateImage(file.data, inflatedSize(file)), 0.1, 0.7);
  return yield* asPart(decodeRows(file, data), 0.7, 1);
}
