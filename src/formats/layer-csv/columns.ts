// Reads a file that has a line for each tile, with its x, its y and its value.
import type { Grid } from '../../model/grid.js';
import type { Work } from '../../model/slices.js';
import { cellTexts, checkLineLength } from '../elevation/csv-cells.js';
import { isComment, linesOf, notANumber, quote } from '../elevation/lines.js';
import { NumberReader, TEXT } from '../elevation/numbers.js';
import { MAX_HEADER_LINES } from '../limits.js';
import { LoadError } from '../load-error.js';

export interface Columns {
  separator: string;
  /** The first line that can be a tile's, and how many cells such a line has at most. */
  line: number;
  cells: number;
  x: number;
  y: number;
  value: number;
  name?: string;
}

const X = /^(tile|grid|pos)?(x|col|column)$/;
const Y = /^(tile|grid|pos)?(y|row)$/;
const INDEX = /^(|id|index|unnamed:0)$/;

const spelling = (name: string) => name.toLowerCase().replace(/[\s_.-]/g, '');
const isText = (cell: string) => !!cell && new NumberReader().read(cell, 0, cell.length) === TEXT;

function* filledLines(text: string) {
  for (const { number, start, end } of linesOf(text)) {
    checkLineLength(number, end - start);
    const source = text.slice(start, end);
    if (/[^\s",;|]/.test(source)) yield { number, start, source };
  }
}

function chooseValue(
  names: string[],
  others: number[],
  sample: string[],
  wanted: { name?: string; column?: string },
) {
  const called = (name = '\0') => others.filter((at) => spelling(names[at]) === spelling(name));
  const named = others.filter((at) => !INDEX.test(spelling(names[at])));
  const numeric = named.filter(
    (at) => !/^[^\d]*\p{L}/u.test(sample[at] ?? '') || !isText(sample[at]),
  );
  const choices = wanted.column
    ? [called(wanted.column)]
    : [called(wanted.name), called('value'), named, numeric];
  const found = choices.find((choice) => choice.length === 1);
  if (found) return found[0];
  const list = named.map((at) => quote(names[at])).join(', ');
  if (wanted.column || !list) {
    const which = wanted.column ? `called ${quote(wanted.column)}` : 'of values';
    throw new LoadError(
      'missing',
      `The file has no one column ${which} among ${names.join(', ')}.`,
    );
  }
  throw new LoadError(
    'ambiguous',
    `The values could be any of ${list}. Name one with the option "column".`,
  );
}

/** The columns that a header names; or, with no header, three that cannot be a grid of this map. */
export function findColumns(
  text: string,
  guess: string,
  grid: Grid,
  wanted: { name?: string; column?: string },
): Columns | undefined {
  const top = [];
  for (const line of filledLines(text)) if (top.push(line) > MAX_HEADER_LINES) break;
  let bare: Columns | undefined;
  for (const [place, { number, source }] of top.entries()) {
    // NumPy writes its header as a comment.
    const header = source.slice(0, 10_000).replace(/^\s*#+\s*/, '');
    for (const separator of /[xy]|row/i.test(header) ? [guess, '\t', ';', ',', '|'] : []) {
      const names = cellTexts({ source: header }, separator);
      const [x, y] = [X, Y].map((axis) => {
        const exact = names.findIndex((name) => spelling(name) === (axis === X ? 'x' : 'y'));
        return exact < 0 ? names.findIndex((name) => axis.test(spelling(name))) : exact;
      });
      const sample = cellTexts(top[place + 1] ?? { source: '' }, separator);
      const isTitle = separator === ' ' && sample.length !== names.length;
      // A spreadsheet's own column letters run through X and Y.
      if (x < 0 || y < 0 || isTitle || (names.length > 24 && /^w$/i.test(names[x - 1]))) continue;
      const others = [...names.keys()].filter((at) => at !== x && at !== y);
      const value = chooseValue(names, others, sample, wanted);
      return { separator, line: number + 1, cells: names.length, x, y, value, name: names[value] };
    }
    const cells = isComment(source) ? [] : cellTexts({ source }, guess);
    if (!cells.length || cells.slice(0, 2).some(isText) || cells.length < 2) continue;
    const isNarrow = cells.length < grid.width;
    while (cells.length > 3 && !cells.at(-1)) cells.pop();
    if (cells.length === 3 && isNarrow) {
      bare = { separator: guess, line: number, cells: 3, x: 0, y: 1, value: 2 };
    }
    break;
  }
  return bare;
}

export function* readColumns(
  text: string,
  columns: Columns,
  grid: Grid,
  numbers: NumberReader,
): Work<Float64Array> {
  const values = new Float64Array(grid.width * grid.height).fill(NaN);
  const lines = new Uint32Array(values.length);
  const places = new NumberReader();
  let words: LoadError | undefined;
  let count = 0;
  for (const { number, start, source } of filledLines(text)) {
    yield start / text.length;
    if (number < columns.line || isComment(source)) continue;
    const cells = cellTexts({ source }, columns.separator);
    const read = (at: number, reader: NumberReader) =>
      cells[at] ? reader.read(cells[at], 0, cells[at].length) : NaN;
    const [x, y] = [read(columns.x, places), read(columns.y, places)];
    const fault = (what: string) => new LoadError('damaged', `Line ${number} ${what}.`);
    // Units under the header, and totals or notes at the end, name no tile. Between tiles it is a slip.
    if (!Number.isFinite(x) && !Number.isFinite(y)) {
      if (count) words ??= fault(`has no x and y: it begins ${quote(source)}`);
      continue;
    }
    if (words) throw words;
    if (cells.slice(columns.cells).some(Boolean)) {
      throw fault('has more cells than there are columns. Put quotes round a number with a comma');
    }
    const index = grid.indexOf(x, y);
    if (index < 0) {
      const { minX, minY, maxX, maxY } = grid.bounds;
      const tile = `(${cells[columns.x] ?? ''}, ${cells[columns.y] ?? ''})`;
      throw fault(`names ${tile}, but tiles run from (${minX}, ${minY}) to (${maxX}, ${maxY})`);
    }
    const value = read(columns.value, numbers);
    if (value === TEXT) throw notANumber(number, cells[columns.value]);
    if (lines[index] && !Object.is(values[index], value)) {
      const message = `Lines ${lines[index]} and ${number} give (${x}, ${y}) different values.`;
      throw new LoadError('ambiguous', message);
    }
    [values[index], lines[index]] = [value, number];
    count++;
  }
  if (!count) throw new LoadError('empty', 'The file has no values in it.');
  return values;
}
