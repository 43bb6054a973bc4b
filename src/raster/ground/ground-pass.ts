import type { View } from '../../camera/view.js';
import type { Buffers } from '../buffers.js';
import type { Pass, Scene, Style } from '../pass.js';
import { ColumnWalk } from './column-walk.js';

/** Draws a map's surface, cliffs and rims. */
export class GroundPass implements Pass {
  constructor(private readonly scene: Scene) {}

  draw(target: Buffers, view: View, style: Style): void {
    const { map, cells } = this.scene;
    const { width, height, tilesPerMetre } = view.settings;
    // A pick may look through a far larger view than any that is drawn.
    cells.trim(target.width > 1 ? width * height : 0);
    if (style.shading === 'full') cells.lightAt(tilesPerMetre);
    const walk = new ColumnWalk(map, cells, target, view, style);
    for (let column = 0; column < target.columns; column++) walk.drawColumn(column);
  }
}
