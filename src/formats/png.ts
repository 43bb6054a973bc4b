import type { Work } from '../model/slices.js';
import { damagedPng, type PngChunks } from './png-chunks.js';

export { isPng, pngSize } from './png-chunks.js';

/** A decoded image. Palettes, transparent colours and depths below 8 bits are already expanded. */
export interface Png {
  width: number;
  height: number;
  /** 1: grey. 2: grey and alpha. 3: red, green and blue. 4: those and alpha. */
  channels: number;
  /** The value of white and of opaque: 255, or 65535 for a 16-bit image. */
  maxSample: number;
  /** `channels` samples a pixel, in rows from the top left. */
  samples: Uint8Array | Uint16Array;
}

type Pass = readonly [left: number, top: number, stepX: number, stepY: number];

const WHOLE: Pass[] = [[0, 0, 1, 1]];
const INTERLACED: Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function passesOf({ width, height, depth, channels, isInterlaced }: PngChunks) {
  return (isInterlaced ? INTERLACED : WHOLE)
    .filter(([left, top]) => left < width && top < height)
    .map(([left, top, stepX, stepY]) => {
      const columns = Math.ceil((width - left) / stepX);
      const rows = Math.ceil((height - top) / stepY);
      const rowBytes = Math.ceil((columns * depth * channels) / 8);
      return { left, top, stepX, stepY, columns, rows, rowBytes };
    });
}

/** How many bytes a PNG's rows have once they are inflated. */
export const inflatedSize = (file: PngChunks): number =>
  passesOf(file).reduce((sum, { rows, rowBytes }) => sum + rows * (rowBytes + 1), 0);

/** Turns a PNG's inflated rows into samples. */
export function* decodeRows(file: PngChunks, data: Uint8Array): Work<Png> {
  const { width, height, depth, palette, clearColor } = file;
  const pixelBits = depth * file.channels;
  const channels = palette ? 4 : file.channels + (clearColor ? 1 : 0);
  const samples = new (depth === 16 ? Uint16Array : Uint8Array)(width * height * channels);
  const png = { width, height, channels, maxSample: depth === 16 ? 65535 : 255, samples };
  const stored = new Uint16Array(width * file.channels);
  let at = 0;
  for (const { left, top, stepX, stepY, columns, rows, rowBytes } of passesOf(file)) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++, at += rowBytes + 1) {
      const row = data.subarray(at + 1, at + 1 + rowBytes);
      unfilter(data[at], row, above, Math.ceil(pixelBits / 8));
      const values =
        depth === 8 ? row : unpack(row, depth, stored.subarray(0, columns * file.channels));
      placeRow(values, file, png, (top + y * stepY) * width + left, stepX);
      above = row;
      yield at / data.length;
    }
  }
  return png;
}

/** Each byte is stored as its difference from a guess. This adds the guesses back, in place. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  const { length } = row;
  if (filter === 1) for (let at = step; at < length; at++) row[at] += row[at - step];
  else if (filter === 2) for (let at = 0; at < length; at++) row[at] += above[at];
  else if (filter === 3) {
    for (let at = 0; at < step; at++) row[at] += above[at] >> 1;
    for (let at = step; at < length; at++) row[at] += (row[at - step] + above[at]) >> 1;
  } else if (filter === 4) {
    for (let at = 0; at < step; at++) row[at] += above[at];
    for (let at = step; at < length; at++) {
      row[at] += paeth(row[at - step], above[at], above[at - step]);
    }
  } else if (filter !== 0) throw damagedPng(`a row has the unknown filter ${filter}`);
}

function paeth(left: number, above: number, corner: number): number {
  const offLeft = Math.abs(above - corner);
  const offAbove = Math.abs(left - corner);
  const offCorner = Math.abs(left + above - 2 * corner);
  if (offLeft <= offAbove && offLeft <= offCorner) return left;
  return offAbove <= offCorner ? above : corner;
}

function unpack(row: Uint8Array, depth: number, values: Uint16Array): Uint16Array {
  if (depth === 16) {
    for (let at = 0; at < values.length; at++) values[at] = (row[2 * at] << 8) | row[2 * at + 1];
  } else {
    for (let at = 0, bit = 0; at < values.length; at++, bit += depth) {
      values[at] = (row[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
    }
  }
  return values;
}

function placeRow(
  values: Uint8Array | Uint16Array,
  file: PngChunks,
  png: Png,
  first: number,
  step: number,
) {
  const { palette, clearColor, channels } = file;
  const { samples, maxSample } = png;
  const scale = maxSample / (2 ** file.depth - 1);
  let to = first * png.channels;
  if (!palette && !clearColor && scale === 1 && step === 1) return samples.set(values, to);
  for (let from = 0; from < values.length; from += channels, to += step * png.channels) {
    if (palette) {
      const color = values[from] * 4;
      if (color >= palette.length) throw damagedPng('a pixel has a colour that its palette lacks');
      for (let channel = 0; channel < 4; channel++) {
        samples[to + channel] = palette[color + channel];
      }
      continue;
    }
    for (let channel = 0; channel < channels; channel++) {
      const value = values[from + channel];
      samples[to + channel] = value * scale;
      if (clearColor && value !== clearColor[channel]) samples[to + channels] = maxSample;
    }
  }
}
