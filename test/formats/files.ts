// Builds the files that the readers' tests read.
import { expect } from '@open-wc/testing';
import { zlibSync } from 'fflate';
import { LoadError } from '../../src/formats/load-error.js';
import { loadMap } from '../../src/formats/load-map.js';

export const load = (content, options = {}) => loadMap(new Blob([content]), options);

/** A map's heights, in rows. */
export const rowsOf = ({ width, height, elevation }) =>
  Array.from({ length: height }, (_, y) => [...elevation.subarray(y * width, (y + 1) * width)]);

export const gridOf = (width, height, valueAt) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => valueAt(x, y)));

export const csvOf = (rows, separator = ',') => rows.map((row) => row.join(separator)).join('\n');

export async function expectHeights(content, rows, options = {}) {
  expect(rowsOf(await load(content, options))).to.deep.equal(
    rows.map((row) => row.map(Math.fround)),
  );
}

export async function expectRefusal(promise, code, message) {
  const error = await promise.then(
    () => expect.fail('The file was accepted.'),
    (error) => error,
  );
  expect(error).to.be.instanceOf(LoadError);
  expect(error.message).to.match(message);
  expect(error.code).to.equal(code);
  return error;
}

const bigEndian = (number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);

function chunk(type, body) {
  const bytes = [...new TextEncoder().encode(type), ...body];
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [...bigEndian(body.length), ...bytes, ...bigEndian(~crc)];
}

/** A PNG round rows that are already packed and filtered. `chunks` are bodies by type. */
export function rawPng(data, { width, height, depth = 8, type = 0, interlace = 0, chunks = {} }) {
  const compressed = zlibSync(Uint8Array.from(data));
  return Uint8Array.from([
    ...[0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10],
    ...chunk('IHDR', [...bigEndian(width), ...bigEndian(height), depth, type, 0, 0, interlace]),
    ...Object.entries(chunks).flatMap(([name, body]) => chunk(name, body)),
    ...chunk('IDAT', compressed.subarray(0, 3)),
    ...chunk('IDAT', compressed.subarray(3)),
    ...chunk('IEND', []),
  ]);
}

/** The pass in which each pixel of an 8x8 block is sent. */
const ADAM7 = '16462646 77777777 56565656 77777777 36463646 77777777 56565656 77777777'.split(' ');

function pack(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
  return bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2));
}

function guess(filter, left, above, corner) {
  const off = (value) => Math.abs(left + above - corner - value);
  const [nearest] = [left, above, corner].sort((one, other) => off(one) - off(other));
  return [0, left, above, (left + above) >> 1, nearest][filter];
}

/** A PNG of rows of pixels, each a sample or a list of them. The rows take turns with the filters. */
export function pngOf(rows, { depth = 8, type = 0, interlace = 0, chunks = {} } = {}) {
  const step = Math.ceil(([rows[0][0]].flat().length * depth) / 8);
  const data = [...(interlace ? '1234567' : '0')].flatMap((pass) =>
    rows
      .map((row, y) => row.filter((_, x) => !interlace || ADAM7[y % 8][x % 8] === pass))
      .filter((row) => row.length > 0)
      .map((row) => pack(row.flat(), depth))
      .flatMap((row, y, all) => {
        const filter = (y + rows.length) % 5;
        const at = (line, index) => all[line]?.[index] ?? 0;
        const guessAt = (x) => guess(filter, at(y, x - step), at(y - 1, x), at(y - 1, x - step));
        return [filter, ...row.map((byte, x) => byte - guessAt(x))];
      }),
  );
  const size = { width: rows[0].length, height: rows.length };
  return rawPng(data, { ...size, depth, type, interlace, chunks });
}
