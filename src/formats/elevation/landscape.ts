import { Land } from '../../model/land.js';
import type { Work } from '../../model/slices.js';
import { LoadError } from '../load-error.js';
import type { LoadMapOptions } from '../load-map.js';
import { GroundCover } from './ground-cover.js';
import type { HeightGrid } from './height-grid.js';
import { chooseExaggeration } from './scale.js';
import { survey, type Survey } from './survey.js';

/** Makes a map of bare heights, choosing its terrain and its scale. The heights stay as they are. */
export function* buildLandscape(grid: HeightGrid, options: LoadMapOptions): Work<Land> {
  const { rows, isInMetres } = grid;
  const [width, height] = [rows[0].length, rows.length];
  if (rows.every((row) => row.every(Number.isNaN))) {
    throw new LoadError('empty', 'The file has no heights in it: every cell is a hole.');
  }
  const whole = survey(rows);
  yield 0;
  const tileSize = options.tileSize ?? grid.tileSize;
  const exaggeration = chooseExaggeration(whole, Math.sqrt(width * height), tileSize);
  const seaLevel = options.seaLevel ?? (isInMetres && hasSea(rows, whole) ? 0 : -Infinity);
  const cover = new GroundCover(rows, {
    land: seaLevel === -Infinity ? whole : survey(rows, seaLevel),
    seaLevel: Math.fround(seaLevel),
    deepest: whole.height(0.005),
    isInMetres,
    steepness: exaggeration / (tileSize ?? 1),
  });
  const { cliffHeight } = options;
  const map = new Land({
    width,
    height,
    tileSize,
    cliffHeight,
    suggestedExaggeration: exaggeration,
  });
  // Nothing watches the map yet, so it can be filled directly, a row at a time.
  for (let y = 0; y < height; y++) {
    map.elevation.set(rows[y], y * width);
    cover.paintRow(y, map.terrain.subarray(y * width, (y + 1) * width));
    yield y / height;
  }
  return map;
}

/** A sea is wide, runs off the map, and is either dead level at zero or too deep for a polder. */
function hasSea(rows: Float32Array[], whole: Survey): boolean {
  if (rows.length * rows[0].length < 256 || whole.shareUpTo(0) < 0.02) return false;
  const rim = [...rows[0], ...rows.at(-1)!, ...rows.flatMap((row) => [row[0], row.at(-1)!])];
  if (rim.filter((metres) => metres <= 0).length < rim.length * 0.05) return false;
  const isLevel = whole.shareUpTo(0) - whole.shareUpTo(-Number.MIN_VALUE) >= 0.02;
  return (isLevel && whole.height(1) >= 20) || whole.height(0.01) <= -10;
}
