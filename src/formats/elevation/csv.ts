import type { Land } from '../../model/land.js';
import { asPart, runSliced, type Work } from '../../model/slices.js';
import type { LoadMapOptions, MapReader } from '../load-map.js';
import { refuseWrongKind } from '../wrong-kind.js';
import { findSeparator, readTable } from './csv-cells.js';
import { findHeights } from './csv-layout.js';
import { buildLandscape } from './landscape.js';
import { clearNoData } from './no-data.js';
import { withNumbers } from './numbers.js';

/** Reads a grid of heights with a line of text for each row. */
export const readMap: MapReader = ({ bytes }, options) => runSliced(read(bytes, options), options);

function* read(bytes: Uint8Array, options: LoadMapOptions): Work<Land> {
  refuseWrongKind(bytes, 'a map');
  const text = new TextDecoder().decode(bytes);
  const separator = yield* findSeparator(text);
  // Spreadsheets separate with semicolons where the comma is the decimal mark.
  const cells = withNumbers(separator === ';' ? ',' : '.', (numbers) =>
    readTable(text, separator, numbers),
  );
  const table = yield* asPart(cells, 0, 0.7);
  const rows = yield* asPart(findHeights(table), 0.7, 0.7);
  yield* asPart(clearNoData(rows), 0.7, 0.75);
  return yield* asPart(buildLandscape({ rows, isInMetres: true }, options), 0.75, 1);
}
