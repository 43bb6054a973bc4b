// Tells numbers that label a grid's rows or columns from the heights themselves.
import { LoadError } from '../load-error.js';

type Numbers = ArrayLike<number>;

/** The mean of the terms that are not holes. */
function mean(count: number, term: (at: number) => number): number {
  let sum = 0;
  let known = 0;
  for (let at = 0; at < count; at++) {
    if (!Number.isFinite(term(at))) continue;
    sum += term(at);
    known++;
  }
  return sum / known;
}

const distance = (one: Numbers, other: Numbers = []) =>
  mean(one.length, (at) => Math.abs(one[at] - other[at]));

/** Whether the numbers go 0, 1, 2 or 1, 2, 3. */
export const isCounting = (line: Numbers): boolean =>
  (line[0] === 0 || line[0] === 1) && Array.from(line).every((value, at) => value === line[0] + at);

/** Whether the numbers only rise or only fall. */
export const isOrdered = (line: Numbers): boolean =>
  Array.from(line).every((value, at) => !at || (value - line[at - 1]) * (line[1] - line[0]) > 0);

/** Whether a line of the grid is much further from the next than that is from the third. */
export function standsApart([edge, next, third]: Numbers[]): boolean {
  const step = distance(next ?? [], third) || 0;
  return distance(edge, next) > 3 * step + Math.min(4 * edge.length, 16);
}

/** Whether the first of a grid's rows, or of its columns, numbers the rest. Throws when unsure. */
export function isIndex(lines: Numbers[], kind: 'row' | 'column'): boolean {
  const [edge, next, third] = lines;
  const { length } = edge;
  if (!next || length < 2 || !isCounting(edge)) return false;
  const isApart = standsApart(lines);
  if (length === 2 && !(isApart && edge[0] === 0)) return false;
  // Heights that count up are a ramp, and then the line beside them climbs too.
  const isRamp =
    isOrdered(next) || mean(length - 1, (at) => Math.abs(next[at + 1] - next[at] - 1)) < 0.75;
  const step = third ? distance(next, third) : Math.max(length, 10);
  if (distance(edge, next) <= 1.5 * step + 2 && (isRamp || length < 6)) return false;
  if (isApart && length >= (edge[0] === 0 ? 3 : 6)) return true;
  if (!isRamp && length >= 16) return true;
  throw new LoadError(
    'ambiguous',
    `The first ${kind} counts ${edge[0]}, ${edge[1]}…, so it could be heights or ` +
      `${kind === 'row' ? 'a header' : 'an index'}. If it is not heights, delete it. ` +
      'If it is, put a line of column names such as V1, V2… above it.',
  );
}

/** Whether the names are a series such as V1, V2 or A, B, which only a grid's columns have. */
export function isSeries(names: string[]): boolean {
  const stems = names.map((name) => name.replace(/[\d.]+/g, '0'));
  return (
    stems.every((stem) => stem === stems[0]) || (/^a$/i.test(names[0]) && /^b$/i.test(names[1]))
  );
}

/** Throws when the rows are points, each with its x, y and z, and not rows of heights. */
export function refusePointList(rows: Numbers[], names?: string[]): void {
  if (names && isSeries(names)) return;
  const has = (name: RegExp) => names && names.length <= 8 && names.some((text) => name.test(text));
  const isNamed =
    has(/^(x|lon|long|longitude|lng|easting)\b/i) && has(/^(y|lat|latitude|northing)\b/i);
  if (!isNamed && !(rows[0].length === 3 && (isLattice(rows) || isScatter(rows)))) return;
  throw new LoadError(
    'ambiguous',
    'The file looks like a list of x, y, z points, not a grid with a row of heights on each line. ' +
      'Convert it to a grid or, if it is one, name its columns V1, V2, V3.',
  );
}

/** Whether the first two columns name each place of a grid once, or at least most of them. */
function isLattice(rows: Numbers[]): boolean {
  const distinct = (key: (row: Numbers) => unknown) => new Set(rows.map(key)).size;
  const [xs, ys] = [distinct((row) => row[0]), distinct((row) => row[1])];
  const isEachOnce = distinct((row) => `${row[0]} ${row[1]}`) === rows.length;
  return isEachOnce && xs > 1 && ys > 1 && xs * ys <= rows.length * (rows.length < 16 ? 1 : 2);
}

/** Whether two columns differ in both level and shape, as neighbouring ground does not. */
function isScatter(rows: Numbers[]): boolean {
  const level = (value: (row: Numbers) => number) => mean(rows.length, (at) => value(rows[at]));
  const spread = (value: (row: Numbers) => number) => {
    const middle = level(value);
    return level((row) => Math.abs(value(row) - middle));
  };
  const differ = (column: number) => {
    const gap = (row: Numbers) => row[column] - row[column + 1];
    const widest = Math.max(...[column, column + 1].map((at) => spread((row) => row[at])));
    return Math.abs(level(gap)) > 3 * widest && spread(gap) > widest / 2;
  };
  return rows.length >= 12 && (differ(0) || differ(1));
}
