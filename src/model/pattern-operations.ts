// Each operation takes what `parsePattern` takes, and returns a new pattern.
import { parsePattern, PATTERN_SIDE, patternCells } from './pattern.js';

const LAST = PATTERN_SIDE - 1;

/** The pattern that is foreground wherever `isForeground` says so. */
export function makePattern(isForeground: (x: number, y: number) => boolean): string {
  let pattern = '';
  for (let y = 0; y < PATTERN_SIDE; y++) {
    let row = 0;
    for (let x = 0; x < PATTERN_SIDE; x++) row = (row << 1) | (isForeground(x, y) ? 1 : 0);
    pattern += row.toString(16).padStart(2, '0');
  }
  return pattern;
}

/** A function that tells whether a cell is foreground, with the pattern repeated endlessly. */
export function patternSampler(pattern: string): (x: number, y: number) => boolean {
  const cells = patternCells(parsePattern(pattern));
  return (x, y) => cells[(y & LAST) * PATTERN_SIDE + (x & LAST)] === 1;
}

function checkCell(x: number, y: number): void {
  if (x !== (x & LAST) || y !== (y & LAST)) {
    throw new RangeError(`Expected a cell from (0, 0) to (${LAST}, ${LAST}), got (${x}, ${y}).`);
  }
}

/** Whether the cell in column `x` and row `y` is foreground. */
export function getPatternCell(pattern: string, x: number, y: number): boolean {
  checkCell(x, y);
  return patternSampler(pattern)(x, y);
}

/** Makes one cell foreground or background. */
export function setPatternCell(pattern: string, x: number, y: number, on: boolean): string {
  checkCell(x, y);
  const at = patternSampler(pattern);
  return makePattern((column, row) => (column === x && row === y ? on : at(column, row)));
}

/** Swaps foreground and background cells. */
export function invertPattern(pattern: string): string {
  const at = patternSampler(pattern);
  return makePattern((x, y) => !at(x, y));
}

/** Moves a pattern right by `dx` cells and down by `dy`, wrapping round. */
export function shiftPattern(pattern: string, dx: number, dy: number): string {
  if (!Number.isInteger(dx) || !Number.isInteger(dy)) {
    throw new RangeError(`Expected a shift in whole cells, got (${dx}, ${dy}).`);
  }
  const at = patternSampler(pattern);
  return makePattern((x, y) => at(x - dx, y - dy));
}

/** Swaps left with right (`horizontal`) or top with bottom (`vertical`). */
export function flipPattern(pattern: string, direction: 'horizontal' | 'vertical'): string {
  const at = patternSampler(pattern);
  if (direction === 'horizontal') return makePattern((x, y) => at(LAST - x, y));
  if (direction === 'vertical') return makePattern((x, y) => at(x, LAST - y));
  throw new RangeError(`Expected horizontal or vertical, got ${direction}.`);
}

/** Turns a pattern clockwise by quarter turns, or anticlockwise when they are negative. */
export function rotatePattern(pattern: string, quarterTurns = 1): string {
  if (!Number.isInteger(quarterTurns)) {
    throw new RangeError(`Expected a whole number of quarter turns, got ${quarterTurns}.`);
  }
  let turned = parsePattern(pattern);
  for (let turn = 0; turn < (quarterTurns & 3); turn++) {
    const at = patternSampler(turned);
    turned = makePattern((x, y) => at(y, LAST - x));
  }
  return turned;
}
