import { groundLevel } from '../camera/camera.js';
import type { Point } from '../model/grid.js';
import { lerp } from '../model/math.js';
import type { Rect } from '../model/rect.js';
import type { Stage } from './stage.js';

const POINTS_PER_SIDE = 12;

/** The position that a screen point shows. Beyond the map, the ground goes on at its rim's height. */
export function positionUnder(stage: Stage, screen: Point): Point {
  const { map, view } = stage;
  if (!map || map.plane) return view.onPlane(screen, 0);
  const hit = stage.probeFinely(view, screen);
  if (hit) return hit.point;
  const guess = view.onPlane(screen);
  return view.onPlane(screen, groundLevel(map, guess.x, guess.y));
}

/** The positions on the ground along the edges of a stage's view, clockwise from its top left. */
export function viewOutline(stage: Stage): Point[] {
  const { width, height } = stage.view.settings;
  if (!stage.map || !width) return [];
  const hasBars = !!stage.overlays.values.heightBy;
  const xs = [0, width, width, 0, 0];
  const ys = [0, 0, height, height, 0];
  return Array.from({ length: 4 * POINTS_PER_SIDE }, (_, point) => {
    const side = Math.floor(point / POINTS_PER_SIDE);
    const along = point / POINTS_PER_SIDE - side;
    const x = lerp(xs[side], xs[side + 1], along);
    const screen = { x, y: lerp(ys[side], ys[side + 1], along) };
    // An outline that climbed bars would be ragged, and would twitch with every update.
    return hasBars ? stage.view.onPlane(screen) : positionUnder(stage, screen);
  });
}

/** The part of a polygon that lies in a rectangle. */
export function clipPolygon(polygon: Point[], { left, top, right, bottom }: Rect): Point[] {
  const sides: ((point: Point) => number)[] = [
    ({ x }) => x - left,
    ({ y }) => y - top,
    ({ x }) => right - x,
    ({ y }) => bottom - y,
  ];
  return sides.reduce(
    (points, depthOf) =>
      points.flatMap((to, i) => {
        const from = points.at(i - 1)!;
        const kept = depthOf(to) >= 0 ? [to] : [];
        if (depthOf(from) >= 0 === depthOf(to) >= 0) return kept;
        const along = depthOf(from) / (depthOf(from) - depthOf(to));
        return [{ x: lerp(from.x, to.x, along), y: lerp(from.y, to.y, along) }, ...kept];
      }),
    polygon,
  );
}
