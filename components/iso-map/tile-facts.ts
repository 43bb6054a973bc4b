import type { ColorScale } from '../../src/model/color-scale.js';
import type { Point } from '../../src/model/grid.js';
import type { TileMap } from '../../src/model/tile-map.js';
import type { TileHit } from '../../src/raster/tile-hit.js';
import { WORDS } from './words.js';

export type Subject = Point & Partial<TileHit>;

export interface TileFacts {
  name: string;
  place: string;
  rows: [label: string, value: string][];
}

/** Made when first needed: a page's first format takes longer than a frame. */
let numbers: Intl.NumberFormat | undefined;

/** A number with enough digits to tell it from its like, and its unit. */
function formatNumber(value: number, unit = ''): string {
  numbers ??= new Intl.NumberFormat(undefined, {
    maximumFractionDigits: 1,
    maximumSignificantDigits: 4,
    roundingPriority: 'morePrecision',
  } as Intl.NumberFormatOptions);
  return numbers.format(value + 0) + (/^[%°]?$/.test(unit) ? unit : `\u00a0${unit}`);
}

function formatValue(value: number, { categories, unit }: ColorScale): string {
  if (Number.isNaN(value)) return WORDS.noValue;
  return categories.find((known) => known.value === value)?.label ?? formatNumber(value, unit);
}

/** What there is to say about a tile, or about what was hit on it. */
export function factsOf(map: TileMap, subject: Subject): TileFacts {
  const { x, y, entity, object, layer } = subject;
  const ground = map.plane ? subject.class || layer : map.palette.get(map.terrainAt(x, y)).name;
  const rows: TileFacts['rows'] = Array.from(map.data, ({ name, scale }) => [
    scale.label || name,
    formatValue(map.data.valueAt(name, x, y), scale),
  ]);
  const elevation = map.elevationAt(x, y);
  if (elevation) rows.push([WORDS.elevation, formatNumber(elevation, WORDS.metres)]);
  const name = entity?.label || object?.name || ground || WORDS.unnamed;
  return { name, place: WORDS.tile(subject), rows };
}
