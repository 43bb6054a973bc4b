import type { Work } from '../../model/slices.js';

const MARKERS = [-9999, -32767, -32768, -99999];

/** Makes holes of the customary "no data" numbers, unless real depths come anywhere near them. */
export function* clearNoData(rows: Float32Array[]): Work<void> {
  let hasMarker = false;
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      if (!(row[x] < -9000)) continue;
      if (!MARKERS.includes(row[x])) return;
      hasMarker = true;
    }
    yield y / rows.length;
  }
  if (!hasMarker) return;
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) if (row[x] < -9000) row[x] = NaN;
    yield 1;
  }
}
