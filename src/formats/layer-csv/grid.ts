import type { Grid } from '../../model/grid.js';
import { asPart, type Work } from '../../model/slices.js';
import { cellTexts, readTable } from '../elevation/csv-cells.js';
import { findHeights, heightsIn } from '../elevation/csv-layout.js';
import type { NumberReader } from '../elevation/numbers.js';
import { LoadError } from '../load-error.js';

/** Reads a line of values for each row of the map. */
export function* readGrid(
  text: string,
  separator: string,
  { width, height }: Grid,
  numbers: NumberReader,
): Work<Float64Array> {
  const table = yield* asPart(readTable(text, separator, numbers), 0, 0.4);
  // The layout is found in 32-bit numbers, so each row is read again for all its digits.
  const sources = new Map<Float32Array, () => string[]>();
  const finding = findHeights(table, (row, left, right) => {
    const cells = heightsIn(row, left, right, separator);
    sources.set(cells, () => cellTexts(row, separator).slice(left, right));
    return cells;
  });
  const rows = yield* asPart(finding, 0.4, 0.4);
  if (rows.length !== height || rows[0].length !== width) {
    throw new LoadError(
      'damaged',
      `The file is a grid of ${rows[0].length} by ${rows.length} values, but the map is ${width} by ` +
        `${height} tiles. If it is a list of tiles, put a line such as x,y,value above it.`,
    );
  }
  const values = new Float64Array(width * height).fill(NaN);
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of sources.get(row)?.().entries() ?? []) {
      if (cell) values[y * width + x] = numbers.read(cell, 0, cell.length);
    }
    yield 0.4 + (0.6 * y) / height;
  }
  return values;
}
