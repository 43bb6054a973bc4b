import { check } from './check.js';
import type { Grid } from './grid.js';

/** Tiles as stretches of rows, three numbers each: the x and y of the first tile, and how many. */
export type Runs = ArrayLike<number>;

/** One number that each tile has. `value` is that of the data layer with this `name`. */
export type TileField =
  { field: 'terrain' | 'elevation'; name?: undefined } | { field: 'value'; name: string };

export type Values = Uint8Array | Float32Array | Float64Array;

/** Many tiles at once. `from` and `to` have a value for each tile in turn, or one for them all. */
export type AreaChange = TileField & { type: 'area'; runs: Int32Array; from: Values; to: Values };

/** Subscribers hear of up to this many tiles one by one, and of more as one `area` change. */
export const MOST_SINGLE_CHANGES = 8192;

const BAND_TILES = 1 << 17;

const FIELDS = {
  terrain: [Uint8Array, 'a terrain index from 0 to 255', (index) => index === (index & 255)],
  elevation: [
    Float32Array,
    'a height in metres, or NaN for a hole',
    (metres) => Math.abs(Math.fround(metres)) !== Infinity,
  ],
  value: [
    Float64Array,
    'a finite number, or NaN for none',
    (value) => Math.abs(value) !== Infinity,
  ],
} satisfies Record<string, [unknown, string, (value: number) => boolean]>;

export type FieldName = keyof typeof FIELDS;

export const checkField = (field: FieldName): void =>
  check(Object.keys(FIELDS).includes(field), 'terrain, elevation or value', field);

export const makeValues = (field: FieldName, count: number): Values => new FIELDS[field][0](count);

export function checkValue(field: FieldName, value: number, index?: number): void {
  const rule = FIELDS[field];
  if (typeof value === 'number' && rule[2](value)) return;
  check(false, index === undefined ? rule[1] : `${rule[1]} at index ${index}`, value);
}

export const hasInfinity = (values: Values): boolean =>
  values.includes(Infinity) || values.includes(-Infinity);

/** A checked copy of `count` values. */
export function copyValues(field: FieldName, values: ArrayLike<number>, count: number): Values {
  check(values.length === count, `${count} values, one a tile`, values.length);
  const Kind = FIELDS[field][0];
  const isSureToFit =
    values instanceof Uint8Array || (values instanceof Kind && !hasInfinity(values as Values));
  for (let at = 0; at < count && !isSureToFit; at++) checkValue(field, values[at], at);
  return new Kind(values);
}

/** Calls `visit` with each run, and with how many tiles come before it. Returns their number. */
export function forEachRun(
  runs: Runs,
  visit: (x: number, y: number, length: number, before: number) => void,
): number {
  let count = 0;
  for (let at = 0; at < runs.length; count += runs[at + 2], at += 3) {
    visit(runs[at], runs[at + 1], runs[at + 2], count);
  }
  return count;
}

/** Parts of some runs that each take a moment, with the places of their first tile and of the next's. */
export function* bandsOf(
  runs: Int32Array,
): Generator<[band: Int32Array, start: number, end: number]> {
  for (let at = 0, end = 0; at < runs.length;) {
    const [first, start] = [at, end];
    for (; at < runs.length && end - start < BAND_TILES; at += 3) end += runs[at + 2];
    yield [runs.subarray(first, at), start, end];
  }
}

/** How many tiles there are. Throws when one is off the grid, or there are more than it has. */
export function checkRuns(grid: Grid, runs: Runs): number {
  return forEachRun(runs, (x, y, length, before) => {
    const isInside = grid.indexOf(x, y) >= 0 && grid.indexOf(x + length - 1, y) >= 0;
    if (isInside && length > 0 && before + length <= grid.width * grid.height) return;
    check(false, 'a run of tiles on the map as x, y, length', [x, y, length]);
  });
}

/** Just the first value, if the rest are the same. */
export function squeeze(values: Values): Values {
  for (let at = 1; at < values.length; at++) if (!Object.is(values[at], values[0])) return values;
  return values.slice(0, 1);
}
