// Finds the heights in a table, among its titles, header, row labels and margins.
import type { Work } from '../../model/slices.js';
import { checkMapSize, MAX_HEADER_LINES } from '../limits.js';
import { LoadError } from '../load-error.js';
import { cellTexts, type Row, type Table } from './csv-cells.js';
import {
  isCounting,
  isIndex,
  isOrdered,
  isSeries,
  refusePointList,
  standsApart,
} from './csv-labels.js';
import { notANumber, quote } from './lines.js';
import { TEXT } from './numbers.js';

interface Layout {
  body: Row[];
  header?: Row;
  /** The first column of heights. */
  left: number;
}

const INDEX_NAME = /^(|id|index|rows?|row.?names?|y|lat|latitude|northing|unnamed: 0)$/i;

const hasLabel = (row: Row) => row.values[row.first] === TEXT;
const columnOf = (rows: Row[], x: number) => rows.map((row) => row.values[x]);
const leftmost = (rows: Row[]) => Math.min(...rows.map((row) => row.first));
const widest = (rows: Row[]) => Math.max(...rows.map((row) => row.values.length));

/** The table's heights, in equally long rows. */
export function* findHeights(table: Table, readRow = heightsIn): Work<Float32Array[]> {
  const { body, header, left } = findLabels(table, findBody(table));
  const names =
    header && cellTexts(header, table.separator).slice(header.first, header.values.length);
  const [firstFilled, lastFilled] = [leftmost(body), widest(body)];
  const hasGaps = body.some((row) => row.filled < lastFilled - firstFilled);
  const margin = header || hasGaps ? left : Math.max(left, firstFilled);
  const right = rightEdge(body, header, hasGaps);
  const rows: Float32Array[] = [];
  // A line of bare separators is a row of holes only where empty cells are how holes are written.
  const addHoles = (count = 0) => {
    if (!hasGaps || left > 0) return;
    checkMapSize(1, rows.length + count);
    rows.push(...new Array(count).fill(new Float32Array(right - margin).fill(NaN)));
  };
  const above = table.rows[table.rows.indexOf(body[0]) - 1];
  // A spreadsheet pads its title with separators, and the blank row below it too.
  if (!above || header || above.cells === above.filled)
    addHoles(above?.emptyAfter ?? table.emptyBefore);
  for (const row of body) {
    rows.push(readRow(row, margin, right, table.separator));
    if (row !== body.at(-1) || row === table.rows.at(-1)) addHoles(row.emptyAfter);
    yield 0;
  }
  checkRowLengths(body, lastFilled);
  refusePointList(rows, header?.texts ? names : undefined);
  checkMapSize(right - margin, rows.length);
  return rows;
}

/** Cuts off the lines of words above and below the numbers. */
function findBody({ rows }: Table): Layout {
  const numeric = rows.filter((row) => row.filled > row.texts && row.texts <= +hasLabel(row));
  const labelled = numeric.filter(hasLabel);
  const left = labelled.length > numeric.length / 2 ? labelled.at(-1)!.first + 1 : 0;
  const typical = numeric[numeric.length >> 1] ?? rows.find((row) => row.filled > 2 * row.texts);
  if (!typical || (left > 0 && (labelled.length < 2 || widest(labelled) <= left + 1))) {
    const sample = rows.find((row) => row.texts > 0)?.source;
    if (!sample) throw new LoadError('empty', 'The file has no heights in it.');
    throw new LoadError(
      'unknown-format',
      `The file is text, but not a map or a grid of numbers: it begins ${quote(sample)}.`,
    );
  }
  // A row of heights with a slip in it must be reported, not skipped as a title.
  const isWords = (row: Row) => {
    const numbers = row.filled - row.texts;
    if (row.texts === 0) return false;
    if (row.values.length < typical.values.length) {
      if (left > 0 && row.texts === 1 && row.cells === typical.cells) return false;
      return numbers <= row.texts + 2;
    }
    return numbers < row.texts || (numbers === row.texts && hasLabel(row));
  };
  const start = rows.findIndex((row) => row === typical || !isWords(row));
  const end = rows.findLastIndex(
    (row) => row === typical || !isWords(row) || (row.filled > 1 && row.filled === typical.filled),
  );
  if (start > MAX_HEADER_LINES) {
    throw new LoadError('too-large', `The header is over the limit of ${MAX_HEADER_LINES} lines.`);
  }
  const above = rows[start - 1];
  // Dashes straight under the names underline them, or stand for no units.
  const isRule = above && start < end && /^[-\s",;|]+$/.test(rows[start].source);
  const body = rows.slice(isRule ? start + 1 : start, end + 1);
  const isHeader = above?.filled > 1 && above.values.length >= widest(body) - 1;
  return { body, left, header: isHeader ? above : undefined };
}

/** Cuts off a header that is numbers, and a first column that numbers the rows. */
function findLabels({ separator }: Table, layout: Layout): Layout {
  const { body, header, left } = layout;
  const [top, ...rest] = body;
  const corner = Math.min(leftmost(body), header?.first ?? Infinity);
  const names = header && cellTexts(header, separator).slice(0, header.values.length);
  const isGridHeader = names && isSeries(names.slice(1)) && names.length <= widest(body);
  if (!(isGridHeader || (header && separator !== ' ')) && rest.length > 0) {
    if (hasAxes(top, rest, corner)) return { body: rest, header: top, left: corner + 1 };
    if (
      isIndex(
        body.slice(0, 3).map((row) => row.values.subarray(corner)),
        'row',
      )
    ) {
      return findIndexColumn({ body: rest, header: top, left }, corner);
    }
  }
  if (left > 0) return layout;
  const first = columnOf(body, corner);
  if (names && (isGridHeader || separator !== ' ')) {
    const isShort = names.length === widest(body) - 1 && header.cells < top.cells;
    const isUnnamed = names[corner] === '' || (isShort && isSeries(names));
    if (isUnnamed || (INDEX_NAME.test(names[corner]) && isOrdered(first))) {
      return { body, header, left: corner + 1 };
    }
    if (isSeries(names.slice(corner))) return { body, header, left: header.first };
  }
  // R quotes row names and leaves heights bare.
  const isQuoted = isCounting(first) && body.every((row) => /^\s*"\d+"[^"]+$/.test(row.source));
  return isQuoted ? { body, header, left: 1 } : findIndexColumn(layout, corner);
}

/** Whether the top row and first column are labels, round a corner that has no height. */
function hasAxes(top: Row, rest: Row[], corner: number): boolean {
  const isShort = top.cells === rest[0].cells - 1 && top.values.length === widest(rest) - 1;
  if (!isShort && top.first !== corner + 1 && !hasLabel(top)) return false;
  const across = top.values.subarray(isShort ? corner : corner + 1);
  const down = columnOf(rest, corner);
  const isNamed = rest.every(hasLabel);
  if (!across.length || !isOrdered(across) || !(isNamed || isOrdered(down))) return false;
  if (isNamed && !hasLabel(top)) return true;
  if (!isNamed && isCounting(across) && isCounting(down)) return true;
  const below = rest.slice(0, 2).map((row) => row.values.subarray(corner + 1));
  const beside = [0, 1, 2].map((x) => columnOf(rest, corner + x));
  if (isNamed) return isIndex([across, ...below], 'row');
  return (
    across.length > 1 &&
    (standsApart([across, ...below]) || (down.length > 1 && standsApart(beside)))
  );
}

function findIndexColumn(layout: Layout, corner: number): Layout {
  const { body } = layout;
  const count = Math.min(widest(body) - corner, 3);
  const columns = Array.from({ length: count }, (_, x) => columnOf(body, corner + x));
  return isIndex(columns, 'column') ? { ...layout, left: corner + 1 } : layout;
}

/** One empty column at the right is a trailing separator, unless the header names it. */
function rightEdge(body: Row[], header: Row | undefined, hasGaps: boolean): number {
  const filled = widest(body);
  const cells = Math.min(...body.map((row) => row.cells));
  if (header) return Math.max(filled, Math.min(header.values.length, cells));
  return hasGaps && cells > filled + 1 ? cells : filled;
}

export function heightsIn(row: Row, left: number, right: number, separator: string): Float32Array {
  const slip = row.texts > 0 ? row.values.indexOf(TEXT, left) : -1;
  if (slip >= 0) throw notANumber(row.line, cellTexts(row, separator)[slip]);
  if (row.values.length === right) return row.values.subarray(left);
  const heights = new Float32Array(right - left).fill(NaN);
  heights.set(row.values.subarray(left));
  return heights;
}

function checkRowLengths(body: Row[], width: number): void {
  const short = body.filter((row) => row.cells < width);
  if (short.length === 0) return;
  const long = body.find((row) => row.values.length === width)!;
  const [odd, usual] = short.length > body.length / 2 ? [long, short[0]] : [short[0], long];
  const count = (row: Row) => Math.min(row.cells, width);
  throw new LoadError(
    'damaged',
    `Line ${odd.line} has ${count(odd)} values, but line ${usual.line} has ${count(usual)}. ` +
      (odd === short[0] && odd === body.at(-1)
        ? 'The file may be cut short.'
        : 'Every row must be equally long; write NA for a hole.'),
  );
}
