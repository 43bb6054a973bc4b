import { nothing, svg, type TemplateResult } from 'lit';
import type { PixelFormat } from '../../src/color/pixel-format.js';
import type { Point } from '../../src/model/grid.js';
import { Palette, PALETTE_SIZE } from '../../src/model/palette.js';
import { TileMap } from '../../src/model/tile-map.js';
import { lookIn } from '../shared/pattern-picture.js';

export const SWATCHES_A_SIDE = 16;
export const ALL_ENTRIES: readonly number[] = Array.from({ length: PALETTE_SIZE }, (_, at) => at);

export const swatchOf = (index: number): Point => ({
  x: index % SWATCHES_A_SIDE,
  y: Math.floor(index / SWATCHES_A_SIDE),
});

export const entryAt = ({ x, y }: Point): number => y * SWATCHES_A_SIDE + x;

/** A map with a tile for each entry. It has a table of its own, so that a preview changes no other. */
export const makeSwatchMap = (): TileMap =>
  new TileMap({
    ...{ width: SWATCHES_A_SIDE, height: SWATCHES_A_SIDE },
    ...{ terrain: ALL_ENTRIES, palette: new Palette({}) },
  });

export function showOnSwatchMap(
  map: TileMap,
  table: Palette,
  entries: Iterable<number>,
  format?: PixelFormat,
): void {
  for (const index of entries) map.palette.set(index, lookIn(table.get(index), format));
}

function square(index: number): string {
  const { x, y } = swatchOf(index);
  return `M${x} ${y}h1v1h-1z`;
}

/** A frame round the selected swatch, and a veil over those that a search left out. */
export function swatchMarks(selected: number, matches: number[] | null): TemplateResult {
  const others = matches && ALL_ENTRIES.filter((index) => !matches.includes(index));
  return svg`
    ${others ? svg`<path class="veil" d=${others.map(square).join('')} />` : nothing}
    <path class="selection-halo" d=${square(selected)} />
    <path class="selection" d=${square(selected)} />
  `;
}
