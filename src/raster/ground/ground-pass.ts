import type { View } from '../../camera/view.js';
import type { TileMap } from '../../model/tile-map.js';
import type { Buffers } from '../buffers.js';
import type { Pass, Style } from '../pass.js';
import { CellCache } from './cell-cache.js';
import { ColumnWalk } from './column-walk.js';

/** Draws a map's surface, cliffs and rims. */
export class GroundPass implements Pass {
  readonly cells: CellCache;
  private largestView = 0;

  constructor(private readonly map: TileMap) {
    this.cells = new CellCache(map);
  }

  draw(target: Buffers, view: View, style: Style): void {
    const { width, height, tilesPerMetre } = view.settings;
    if (style.shading === 'full') this.cells.lightAt(tilesPerMetre);
    const walk = new ColumnWalk(this.map, this.cells, target, view, style);
    for (let column = 0; column < target.width; column++) walk.drawColumn(column);
    this.largestView = Math.max(this.largestView, width * height);
    this.cells.trim(this.largestView);
  }
}
