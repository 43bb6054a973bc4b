// Splits text into rows of numbers. A CSV library would make a string of every cell of the file.
import { MAX_SIDE } from '../../model/grid.js';
import type { Work } from '../../model/slices.js';
import { checkMapSize, MAX_HEADER_LINES, MAX_LINE_LENGTH } from '../limits.js';
import { LoadError } from '../load-error.js';
import { isComment, linesOf } from './lines.js';
import { NumberReader, TEXT } from './numbers.js';

/** A line that has something in it. */
export interface Row {
  line: number;
  source: string;
  /** Up to the last cell that is not empty: numbers, `NaN` for holes, or `TEXT`. */
  values: Float32Array;
  /** The first cell that is not empty. */
  first: number;
  /** How many cells there are, how many are not empty, and how many of those are text. */
  cells: number;
  filled: number;
  texts: number;
  /** The lines of nothing but separators that come straight after it. */
  emptyAfter: number;
}

export interface Table {
  separator: string;
  rows: Row[];
  /** The lines of nothing but separators above the first row. */
  emptyBefore: number;
}

/** A space stands for any run of spaces and tabs. */
const SEPARATORS = ['\t', ';', ',', '|', ' '];
const SAMPLE_LENGTH = 400;
const SPACE = 32;
const QUOTE = 34;

/** Room for a column of labels and a margin. */
const MAX_CELLS = MAX_SIDE + 16;

/** Calls `visit` with the bounds of each cell, less its quotes and padding. */
function eachCell(line: string, separator: string, visit: (start: number, end: number) => void) {
  const code = separator.charCodeAt(0);
  const isSpaced = code === SPACE;
  const { length } = line;
  for (let at = 0; at <= length; at++) {
    while (at < length && isPadding(line, at) && (isSpaced || line.charCodeAt(at) !== code)) at++;
    if (isSpaced && at === length) return;
    let start = at;
    const closing = at < length && line.charCodeAt(at) === QUOTE ? closingQuote(line, at) : -1;
    if (closing >= 0) at = closing;
    while (at < length && (isSpaced ? !isPadding(line, at) : line.charCodeAt(at) !== code)) at++;
    let end = at;
    while (end > start && isPadding(line, end - 1)) end--;
    if (closing >= 0 && closing === end - 1) {
      for (start++, end--; start < end && isPadding(line, start);) start++;
      while (end > start && isPadding(line, end - 1)) end--;
    }
    visit(start, end);
  }
}

const isPadding = (line: string, at: number) => line.charCodeAt(at) <= SPACE;

function closingQuote(line: string, opening: number): number {
  let at = line.indexOf('"', opening + 1);
  while (at >= 0 && line[at + 1] === '"') at = line.indexOf('"', at + 2);
  return at;
}

/** A row's cells as text. */
export function cellTexts({ source }: Pick<Row, 'source'>, separator: string): string[] {
  const texts: string[] = [];
  eachCell(source, separator, (start, end) => texts.push(source.slice(start, end)));
  return texts;
}

/** The separator that makes the most numbers, and the least text, of the first lines. */
export function* findSeparator(text: string): Work<string> {
  const numbers = new NumberReader();
  const scores = SEPARATORS.map(() => 0);
  let sampled = 0;
  for (const { start, end } of linesOf(text)) {
    yield 0;
    const line = text.slice(start, Math.min(end, start + SAMPLE_LENGTH));
    if (!line || isComment(line)) continue;
    if (++sampled > MAX_HEADER_LINES) break;
    for (const [index, separator] of SEPARATORS.entries()) {
      let score = 0;
      eachCell(line, separator, (from, to) => {
        if (from === to) score += 0.1;
        else score += numbers.read(line, from, to) === TEXT ? -0.5 : 1;
      });
      scores[index] += Math.max(score, 0);
    }
  }
  return SEPARATORS[scores.indexOf(Math.max(...scores))];
}

export function checkLineLength(line: number, length: number): void {
  if (length <= MAX_LINE_LENGTH) return;
  throw new LoadError(
    'too-large',
    `Line ${line} is longer than the limit of ${MAX_LINE_LENGTH} characters.`,
  );
}

/** Stops early once there are more rows than any map has. */
export function* readTable(text: string, separator: string, numbers: NumberReader): Work<Table> {
  const table: Table = { separator, rows: [], emptyBefore: 0 };
  const scratch = new Float32Array(MAX_CELLS);
  for (const { number, start, end } of linesOf(text)) {
    yield start / text.length;
    checkLineLength(number, end - start);
    const source = text.slice(start, end);
    if (!source || isComment(source)) continue;
    const row = {
      line: number,
      source,
      emptyAfter: 0,
      ...split(source, separator, numbers, scratch),
    };
    const last = table.rows.at(-1);
    if (row.filled > 0) table.rows.push(row);
    else if (row.cells > 1 && last) last.emptyAfter++;
    else if (row.cells > 1) table.emptyBefore++;
    if (table.rows.length > MAX_SIDE + MAX_HEADER_LINES) break;
  }
  return table;
}

function split(line: string, separator: string, numbers: NumberReader, scratch: Float32Array) {
  let [first, last, cells, filled, texts] = [0, -1, 0, 0, 0];
  eachCell(line, separator, (start, end) => {
    const value = start === end ? NaN : numbers.read(line, start, end);
    if (start < end) {
      if (cells >= MAX_CELLS) checkMapSize(cells, 1);
      if (filled++ === 0) first = cells;
      if (value === TEXT) texts++;
      last = cells;
    }
    if (cells < MAX_CELLS) scratch[cells] = value;
    cells++;
  });
  return { values: scratch.slice(0, last + 1), first, cells, filled, texts };
}
