// SVG paths for tiles, laid over the ground as a stage shows it.
import { Tiles } from '../../src/editing/tiles.js';
import type { Stage } from '../../src/engine/stage.js';
import { forEachRun } from '../../src/model/area.js';
import type { Bounds, Point } from '../../src/model/grid.js';
import { enclose } from '../../src/model/rect.js';
import { CORNER_X, CORNER_Y } from '../../src/model/surface.js';
import { pathOf } from '../shared/drape-edges.js';

/** With more tiles than this in view, squares of several are drawn in their place. */
const MOST_TILES = 4000;
const MOST_SQUARES = 1000;

/** The screen points of a square's corners, clockwise from the north-west. */
function cornersOf({ map, view }: Stage, { x, y }: Point, side: number): Point[] {
  const exact = side === 1 && !map!.plane ? map!.cornersAt(x, y) : [];
  const { maxX, maxY } = map!.grid.bounds;
  return CORNER_X.map((_, corner) => {
    const at = {
      x: Math.min(x - 0.5 + (CORNER_X[corner] + 0.5) * side, maxX + 0.5),
      y: Math.min(y - 0.5 + (CORNER_Y[corner] + 0.5) * side, maxY + 0.5),
    };
    const ground = map!.plane ? 0 : (exact[corner] ?? map!.heightAt(at.x, at.y));
    const z = Number.isNaN(ground) ? besideHole(at) : ground;
    return view.project({ ...at, z });
  });

  function besideHole(at: Point): number {
    const round = CORNER_X.map((dx, i) => map!.elevationAt(at.x + dx, at.y + CORNER_Y[i]));
    return round.find(Number.isFinite) ?? view.settings.z;
  }
}

/** A rectangle that holds every tile in view. */
function boundsInView({ map, view }: Stage): Bounds {
  const { width, height } = view.settings;
  const { lowest = 0, highest = 0 } = map!.plane ? {} : map!.pyramid;
  const points = [lowest, highest].flatMap((z) =>
    [0, width].flatMap((x) =>
      [0, height].map((y) => view.onPlane({ x, y }, Number.isFinite(z) ? z : 0)),
    ),
  );
  const { left, top, right, bottom } = enclose(points);
  const [minX, minY] = [Math.floor(left) - 1, Math.floor(top) - 1];
  return { minX, minY, maxX: Math.ceil(right) + 1, maxY: Math.ceil(bottom) + 1 };
}

/** The inside and the border of some tiles. The cost follows the view, not their number. */
export function drapeTiles(stage: Stage, tiles = new Tiles()): { area: string; border: string } {
  const paths = { area: '', border: '' };
  if (!tiles.size) return paths;
  const { minX, minY, maxX, maxY } = boundsInView(stage);
  const eachInView = (visit: (first: number, last: number, y: number) => void) =>
    forEachRun(tiles.runs, (x, y, length) => {
      if (y >= minY && y <= maxY) visit(Math.max(x, minX), Math.min(x + length - 1, maxX), y);
    });
  let count = 0;
  eachInView((first, last) => (count += Math.max(last - first + 1, 0)));
  const side = count > MOST_TILES ? Math.ceil(Math.sqrt(count / MOST_SQUARES)) : 1;
  const corner = { x: tiles.bounds!.minX, y: tiles.bounds!.minY };
  eachInView((first, last, y) => {
    if ((y - corner.y) % side) return;
    for (let x = corner.x + Math.ceil((first - corner.x) / side) * side; x <= last; x += side) {
      const points = cornersOf(stage, { x, y }, side);
      paths.area += `${pathOf(points)}Z`;
      [0, side, 0, -side].forEach((dx, edge, steps) => {
        if (tiles.has(x + dx, y + steps[(edge + 3) % 4])) return;
        paths.border += pathOf([points[edge], points[(edge + 1) % 4]]);
      });
    }
  });
  return paths;
}
