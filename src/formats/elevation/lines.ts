import { LoadError } from '../load-error.js';

export interface Line {
  /** Counted from 1. */
  number: number;
  start: number;
  end: number;
}

/** Where each line of the text is, whichever system's line ends it has. */
export function* linesOf(text: string): Generator<Line> {
  const lineEnd = /\r\n?|\n/g;
  for (let start = 0, number = 1; start < text.length; number++) {
    const match = lineEnd.exec(text);
    yield { number, start, end: match ? match.index : text.length };
    start = match ? lineEnd.lastIndex : text.length;
  }
}

/** Whether the text begins with what a spreadsheet writes for a failed formula, such as `#REF!`. */
export const isSheetError = (text: string): boolean =>
  /^[\s"]*#(N\/?[AV]|[A-ZÜ/0]+[!?])($|[\s",;|])/.test(text);

export const isComment = (line: string): boolean =>
  /^\s*"?(#|%|\/\/)/.test(line) && !isSheetError(line);

/** A piece of a file, short enough for a message. */
export const quote = (text: string): string =>
  `"${text.length > 24 ? `${text.slice(0, 24)}…` : text}"`;

export const notANumber = (line: number, text: string): LoadError =>
  new LoadError('damaged', `Line ${line} has ${quote(text)} where a height should be.`);
