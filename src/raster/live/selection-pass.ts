import type { View } from '../../camera/view.js';
import { EDGES, type Point } from '../../model/grid.js';
import { clamp } from '../../model/math.js';
import { CORNER_X, CORNER_Y } from '../../model/surface.js';
import { over, scalePixel, toPixel } from '../blend.js';
import type { Buffers } from '../buffers.js';
import { FACE_CLIFF, FACE_SHIFT } from '../look.js';
import type { Selection } from '../overlays.js';
import type { Area, Pass, Scene } from '../pass.js';
import { providePass } from '../pass-list.js';
import { areaOfTiles } from './tile-areas.js';

// A light line inside a dark one shows on any colour that data can give.
const LIGHT = toPixel(0xffffff);
const DARK = toPixel(0x0a1020);
const TINT = scalePixel(LIGHT, 72);
const TINT_FROM_AFAR = scalePixel(LIGHT, 140);
/** Tiles with an edge of fewer pixels have no outline, and the stronger tint instead. */
const OUTLINE_PIXELS = 5;
const NO_BORDER: Point[] = [];

function distanceTo(border: readonly Point[], x: number, y: number): number {
  let nearest = Infinity;
  for (let end = 0; end < border.length; end += 2) {
    const from = border[end];
    const dx = border[end + 1].x - from.x;
    const dy = border[end + 1].y - from.y;
    const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    nearest = Math.min(nearest, (x - from.x - along * dx) ** 2 + (y - from.y - along * dy) ** 2);
  }
  return Math.sqrt(nearest);
}

/** Lightens and outlines the selection. It works from the ID buffer, so a vast one costs no more. */
class SelectionPass implements Pass {
  constructor(private readonly scene: Scene) {}

  draw(target: Buffers, view: View): void {
    const { selection } = this.scene.overlays.values;
    // It changes no ID, so a pick can do without it.
    if (target.width === 1 || target.isEmpty || !selection) return;
    const { width, height, ids, looks, page } = target;
    const { grid } = this.scene.map;
    const { minX, minY } = grid.bounds;
    // Each bar has an outline of its own, which must leave room for its colour.
    const room = view.scale * (this.scene.overlays.values.heightBy ? 0.4 : 1);
    const hasOutline = room >= OUTLINE_PIXELS;
    const tint = hasOutline ? TINT : TINT_FROM_AFAR;
    const line = clamp(room * 0.06, 0.6, 1.6 * (view.settings.pixelRatio ?? 1));
    const borders = new Map<number, Point[]>();
    let id = 0;
    let border: Point[] | undefined;
    for (let column = 0, at = 0; column < width; column++) {
      for (let row = 0; row < height; row++, at++) {
        if (ids[at] !== id) {
          const tile = page.decode((id = ids[at]));
          const x = tile % grid.width;
          const isIn = id !== 0 && selection.has(minX + x, minY + (tile - x) / grid.width);
          border = isIn ? NO_BORDER : undefined;
          if (border) target.beginArt();
          if (border && hasOutline && !(border = borders.get(tile))) {
            borders.set(tile, (border = this.borderOf(selection, tile, view)));
          }
        }
        if (!border) continue;
        let pixel = over(tint, target.art[at]);
        if (border.length > 0 && looks[at] >>> FACE_SHIFT !== FACE_CLIFF) {
          const distance = distanceTo(border, target.left + column + 0.5, target.top + row + 0.5);
          pixel = over(scalePixel(LIGHT, clamp(2 * line + 0.5 - distance, 0, 1) * 256), pixel);
          pixel = over(scalePixel(DARK, clamp(0.8 * line + 0.5 - distance, 0, 1) * 256), pixel);
        }
        target.art[at] = pixel;
      }
    }
  }

  watch(changed: (area?: Area) => void): () => void {
    const { scene } = this;
    return scene.overlays.subscribe(({ selection: before }) => {
      const { selection } = scene.overlays.values;
      if (selection === before) return;
      for (const bounds of [before?.bounds, selection?.bounds]) {
        if (bounds) changed(areaOfTiles(scene, bounds));
      }
    });
  }

  /** On the screen, the ends of those edges of a tile where the selection or the surface stops. */
  private borderOf(selection: Selection, index: number, view: View): Point[] {
    const { map, overlays } = this.scene;
    const tile = map.grid.cellAt(index);
    const isIn = ({ x, y }: Point) => selection.has(x, y);
    if (map.plane) {
      if (map.grid.neighbours(tile).every(isIn)) return NO_BORDER;
      const sides = map.plane.sidesOf(tile).filter(({ beyond }) => !isIn(beyond));
      return sides.flatMap(({ ends }) => ends.map((end) => view.project({ ...end, z: 0 })));
    }
    const isBar = !!overlays.values.heightBy;
    const sides = [0, 1, 2, 3].filter((at) => isBar || !isIn(map.grid.neighbour(tile, EDGES[at])));
    if (sides.length === 0) return NO_BORDER;
    const corners = map
      .cornersAt(tile.x, tile.y)
      .map((z, at) => view.project({ x: tile.x + CORNER_X[at], y: tile.y + CORNER_Y[at], z }));
    return sides.flatMap((side) => [corners[side], corners[(side + 1) % 4]]);
  }
}

providePass('selection', (scene) => new SelectionPass(scene));
