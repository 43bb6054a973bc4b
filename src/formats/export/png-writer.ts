// Writes a PNG a row at a time, so that a large one can pause. Ready-made encoders cannot.
import { Zlib } from 'fflate';
import type { Work } from '../../model/slices.js';
import { extendCrc } from '../png-chunks.js';

export interface PngRows {
  width: number;
  height: number;
  depth: 8 | 16;
  /** 1: grey. 2: grey and alpha. 4: red, green, blue and alpha. */
  channels: 1 | 2 | 4;
  /** Whether it has flat colours and patterns, which compress better with no filter. */
  isFlat?: boolean;
  /** A row's bytes, with the high byte of a 16-bit sample first. */
  rowAt(y: number): ArrayLike<number>;
}

export type Bytes = Uint8Array<ArrayBuffer>;

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10];
const COLOR_TYPES = { 1: 0, 2: 4, 4: 6 };
/** The filter that stores each byte less the same byte of the pixel before. */
const SUB = 1;
const STEP_BYTES = 1 << 16;

export function joinBytes(parts: readonly Uint8Array[]): Bytes {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

const word = (value: number) => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);

function chunk(type: string, ...data: Uint8Array[]): Bytes {
  const body = joinBytes([new TextEncoder().encode(type), ...data]);
  return joinBytes([word(body.length - 4), body, word(~extendCrc(-1, body))]);
}

/** The file, in parts. */
export function* writePng({
  width,
  height,
  depth,
  channels,
  isFlat,
  rowAt,
}: PngRows): Work<Bytes[]> {
  const layout = Uint8Array.of(depth, COLOR_TYPES[channels], 0, 0, 0);
  const parts = [Uint8Array.from(SIGNATURE), chunk('IHDR', word(width), word(height), layout)];
  const deflater = new Zlib(
    { level: isFlat ? 3 : 4 },
    (data) => void parts.push(chunk('IDAT', data)),
  );
  const pixelBytes = (depth / 8) * channels;
  const rowBytes = width * pixelBytes;
  const rowsAStep = Math.ceil(STEP_BYTES / rowBytes);
  for (let y = 0; y < height;) {
    const rows = new Uint8Array(Math.min(rowsAStep, height - y) * (rowBytes + 1));
    for (let start = 0; start < rows.length; start += rowBytes + 1) {
      const row = rowAt(y++);
      if (isFlat) {
        rows.set(row, start + 1);
        continue;
      }
      rows[start] = SUB;
      for (let at = 0; at < rowBytes; at++) {
        rows[start + 1 + at] = at < pixelBytes ? row[at] : row[at] - row[at - pixelBytes];
      }
    }
    deflater.push(rows, y === height);
    yield y / height;
  }
  return [...parts, chunk('IEND')];
}
