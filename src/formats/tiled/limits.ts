import { LoadError } from '../load-error.js';

/** How deep groups, properties and XML elements may nest. */
const MAX_NESTING = 100;

/** How far a cell may be from (0, 0). A camera reaches no farther. */
export const MAX_CELL_COORDINATE = 1_000_000;

/** What one map may have, in all its layers and files together. */
const MOST = {
  cells: 2 ** 27,
  'pixels of images': 2 ** 28,
  files: 20_000,
  layers: 10_000,
  'placed frames, corners and properties': 2 ** 23,
};

export function checkNesting(depth: number): void {
  if (depth <= MAX_NESTING) return;
  throw new LoadError(
    'too-large',
    `The file nests deeper than the limit of ${MAX_NESTING} levels.`,
  );
}

/** Counts what a map asks for, before it is allocated. */
export class Budget {
  private readonly left = { ...MOST };

  spend(what: keyof typeof MOST, amount = 1): void {
    if ((this.left[what] -= amount) >= 0) return;
    throw new LoadError('too-large', `The map has more than the limit of ${MOST[what]} ${what}.`);
  }
}
