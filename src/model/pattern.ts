// A pattern is 16 hex characters: eight rows from the top, high bit leftmost, 1 for foreground.

/** Cells along a side of a pattern. */
export const PATTERN_SIDE = 8;

const EIGHT_BYTES = /^\s*((0x\s*)?([\da-f]\s*){2}){8}$/i;

/** The 16 lower-case hex characters in `text`, which may also have upper case, spaces and `0x`. */
export function parsePattern(text: string): string {
  if (typeof text !== 'string' || !EIGHT_BYTES.test(text)) {
    throw new RangeError(
      `Expected a pattern of 16 hex characters such as aa55aa55aa55aa55, got "${text}".`,
    );
  }
  return text.toLowerCase().replace(/0x|\s/g, '');
}

/** A pattern's 64 cells in index order: 1 for foreground, 0 for background. */
export function patternCells(pattern: string): Uint8Array {
  const cells = new Uint8Array(PATTERN_SIDE * PATTERN_SIDE);
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] = (parseInt(pattern[cell >> 2], 16) >> (3 - (cell & 3))) & 1;
  }
  return cells;
}
