import { checkChoice } from '../../model/check.js';
import { asPart, runSliced, type Work, type WorkOptions } from '../../model/slices.js';
import type { TileMap } from '../../model/tile-map.js';
import { findSeparator, readTable } from '../elevation/csv-cells.js';
import { findHeights } from '../elevation/csv-layout.js';
import { NumberReader } from '../elevation/numbers.js';
import { LoadError } from '../load-error.js';
import { writePng } from './png-writer.js';
import { TextFile } from './text-file.js';

export type ElevationFormat = 'png' | 'asc' | 'csv';

export interface ExportedElevation {
  blob: Blob;
  /** The lowest and highest ground. In a PNG they are black and white: give them to `loadMap`. */
  heightRange: [low: number, high: number];
}

interface Ground {
  rows: Float32Array[];
  tileSize: number;
  low: number;
  high: number;
  hasHoles: boolean;
}

const WRITERS = { png: writeHeightmap, asc: writeEsri, csv: writeCsv };
const WHITE = 65535;

/** A map's elevations as a 16-bit grey PNG, an ESRI ASCII grid or a CSV grid. */
export async function exportElevation(
  map: TileMap,
  format: ElevationFormat,
  options: WorkOptions = {},
): Promise<ExportedElevation> {
  const write = WRITERS[checkChoice<ElevationFormat>('format', format, ['png', 'asc', 'csv'])];
  if (!map.elevation.length) throw new TypeError('A Tiled map is flat art: it has no heights.');
  const ground = await runSliced(survey(map), { signal: options.signal });
  const blob = await runSliced(write(ground), options);
  options.onProgress?.(1);
  return { blob, heightRange: [ground.low, ground.high] };
}

/** Works on a copy, since the map may be edited between slices. */
function* survey({ width, height, elevation, tileSize }: TileMap): Work<Ground> {
  const copy = elevation.slice();
  const rows = Array.from({ length: height }, (_, y) => copy.subarray(y * width, (y + 1) * width));
  let [low, high, hasHoles] = [Infinity, -Infinity, false];
  for (const row of rows) {
    for (let x = 0; x < width; x++) {
      if (row[x] < low) low = row[x];
      if (row[x] > high) high = row[x];
      hasHoles ||= Number.isNaN(row[x]);
    }
    yield 0;
  }
  return low > high
    ? { rows, tileSize, hasHoles, low: 0, high: 0 }
    : { rows, tileSize, hasHoles, low, high };
}

function* writeHeightmap({ rows, low, high, hasHoles }: Ground): Work<Blob> {
  const [width, channels] = [rows[0].length, hasHoles ? 2 : 1] as const;
  const bytes = new Uint8Array(width * channels * 2);
  const view = new DataView(bytes.buffer);
  const rowAt = (y: number) => {
    for (let x = 0; x < width; x++) {
      view.setUint16(x * channels * 2, Math.round(((rows[y][x] - low) / (high - low)) * WHITE));
      if (hasHoles) view.setUint16(x * 4 + 2, Number.isNaN(rows[y][x]) ? 0 : WHITE);
    }
    return bytes;
  };
  const parts = yield* writePng({ width, height: rows.length, depth: 16, channels, rowAt });
  return new Blob(parts, { type: 'image/png' });
}

/** Few digits, but enough to give back the same 32-bit number. */
function formatHeight(metres: number): string {
  for (let scale = 1; scale < 1e12; scale *= 10) {
    const rounded = Math.round(metres * scale) / scale;
    if (Math.fround(rounded) === metres) return `${rounded}`;
  }
  return metres.toPrecision(9);
}

const formatRow = (row: Float32Array, separator: string, hole: string) =>
  `${Array.from(row, (z) => (Number.isNaN(z) ? hole : formatHeight(z))).join(separator)}\n`;

function* writeEsri({ rows, tileSize, low }: Ground): Work<Blob> {
  let hole = -9999;
  while (Math.fround(hole) >= low && hole > -1e29) hole = hole * 10 - 9;
  const size = { ncols: rows[0].length, nrows: rows.length };
  const header = { ...size, xllcorner: 0, yllcorner: 0, cellsize: tileSize, NODATA_value: hole };
  const file = new TextFile();
  for (const [name, value] of Object.entries(header)) file.write(`${name} ${value}\n`);
  for (const [y, row] of rows.entries()) {
    file.write(formatRow(row, ' ', `${hole}`));
    yield y / rows.length;
  }
  return file.toBlob('text/plain');
}

/** Whether a reader would take all of these lines as heights, and none as labels or points. */
function* isPlainGrid(text: string, width: number, height: number): Work<boolean> {
  try {
    const table = yield* readTable(text, yield* findSeparator(text), new NumberReader());
    const rows = yield* findHeights(table);
    return rows.length === height && rows[0].length === width;
  } catch (error) {
    if (error instanceof LoadError) return false;
    throw error;
  }
}

function* writeCsv({ rows }: Ground): Work<Blob> {
  const file = new TextFile();
  // Labels are told by the first rows and columns, so the rest need not be read again.
  const [top, left] = [rows.slice(0, 4), rows.map((row) => row.subarray(0, 4))];
  for (const part of [top, left]) {
    const text = part.map((row) => formatRow(row, ',', 'NaN')).join('');
    if (yield* asPart(isPlainGrid(text, part[0].length, part.length), 0, 0)) continue;
    file.write(`${Array.from(rows[0], (_, x) => `V${x + 1}`)}\n`);
    break;
  }
  for (const [y, row] of rows.entries()) {
    file.write(formatRow(row, ',', 'NaN'));
    yield y / rows.length;
  }
  return file.toBlob('text/csv');
}
