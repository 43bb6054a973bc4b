import { LoadError } from '../load-error.js';

export const FORMAT = 'iso-map';
export const VERSION = 1;

/** The most values in all of a file's data layers: a gigabyte of memory. */
const MAX_LAYER_CELLS = 2 ** 27;

export function checkLayerCells(count: number): void {
  if (count <= MAX_LAYER_CELLS) return;
  throw new LoadError(
    'too-large',
    `The data layers have more than the limit of ${MAX_LAYER_CELLS} values.`,
  );
}
