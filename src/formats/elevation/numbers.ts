import { asPart, type Work } from '../../model/slices.js';
import { LoadError } from '../load-error.js';
import { isSheetError } from './lines.js';

/** What `NumberReader` gives for anything that is neither a number nor a hole. */
export const TEXT = Infinity;

type Mark = '.' | ',';

const HOLE = /^([+-]?nan(\(ind\))?|-?1\.#(qnan|ind)0*|n\/?a|<na>|null|none|no_?data|[-*?.])$/i;
const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,'’\u00a0\u202f])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$/;
const LONGEST = 400;
const EXACT_DIGITS = 15;
const POWERS = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** Programs write the largest number that they have for "no data". */
const BEYOND_ANY_HEIGHT = 1e30;

const [PLUS, COMMA, MINUS, POINT, ZERO] = [...'+,-.0'].map((sign) => sign.charCodeAt(0));

/** Reads the numbers of one file, and learns from them which mark is its decimal mark. */
export class NumberReader {
  private readonly isDecimal = { '.': false, ',': false };
  /** The first number, such as 1,234, in which the mark could also group thousands. */
  private readonly doubtful = { '.': '', ',': '' };

  constructor(private readonly thousands?: Mark) {}

  /** The number between two places in the text, `NaN` for a hole, or `TEXT`. */
  read(text: string, start: number, end: number): number {
    const sign = text.charCodeAt(start);
    const first = sign === MINUS || sign === PLUS ? start + 1 : start;
    if (end <= first || end - first > EXACT_DIGITS) return this.readRare(text.slice(start, end));
    let digits = 0;
    let markAt = -1;
    for (let at = first; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
      else if ((code === POINT || code === COMMA) && markAt < 0 && at < end - 1) markAt = at;
      else return this.readRare(text.slice(start, end));
    }
    if (markAt >= 0) {
      const mark = text.charCodeAt(markAt) === POINT ? '.' : ',';
      const decimals = end - markAt - 1;
      const isShort = markAt > first && markAt - first <= this.longestWhole(mark);
      const mayGroup = decimals === 3 && isShort && text.charCodeAt(first) !== ZERO;
      if (mayGroup) this.doubtful[mark] ||= text.slice(start, end);
      else this.isDecimal[mark] = true;
      if (mark !== this.thousands || decimals !== 3) digits /= POWERS[decimals];
    }
    return sign === MINUS ? -digits : digits;
  }

  /** The mark that was read as decimal but groups thousands. Throws when nothing tells. */
  misreadMark(usualDecimal: Mark): Mark | undefined {
    for (const mark of ['.', ','] as const) {
      const number = this.doubtful[mark];
      if (!number || this.isDecimal[mark]) continue;
      if (this.isDecimal[mark === '.' ? ',' : '.']) return mark;
      if (mark === usualDecimal) continue;
      throw new LoadError(
        'ambiguous',
        `"${number}" could be ${number.replace(mark, '')} or ${number.replace(mark, '.')}. ` +
          'Save the file without thousands separators, or with another number of decimals.',
      );
    }
  }

  /** Read as thousands, a longer whole part would be higher than any land. */
  protected longestWhole(mark: Mark): number {
    return mark === ',' ? 2 : 1;
  }

  private readRare(cell: string): number {
    if (cell.length > LONGEST) return TEXT;
    if (HOLE.test(cell) || isSheetError(cell)) return NaN;
    let number = cell.replace('−', '-');
    const grouping = GROUPED.exec(number);
    const isLoneMark = grouping && !grouping[2] && !grouping[3] && '.,'.includes(grouping[1]);
    if (isLoneMark) return this.read(number, 0, number.length);
    if (grouping) number = number.replaceAll(grouping[1], '');
    const mark = number.includes(',') ? ',' : '.';
    const plain = number.replace(/,(?=\d)/, '.');
    if (!PLAIN.test(plain)) return TEXT;
    if (number.includes(mark)) this.isDecimal[mark] = true;
    const value = Number(plain);
    return Math.abs(value) < BEYOND_ANY_HEIGHT ? value : NaN;
  }
}

/** Runs a reader, and runs it again if numbers such as 1,234 turn out to be thousands. */
export function* withNumbers<Result>(
  usualDecimal: Mark,
  read: (numbers: NumberReader) => Work<Result>,
  Reader = NumberReader,
): Work<Result> {
  const numbers = new Reader();
  const result = yield* read(numbers);
  const thousands = numbers.misreadMark(usualDecimal);
  return thousands ? yield* asPart(read(new Reader(thousands)), 1, 1) : result;
}
