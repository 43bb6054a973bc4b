import type { Bounds } from '../model/grid.js';
import { FIRST_LEVEL } from '../model/height-pyramid.js';
import { clamp } from '../model/math.js';
import { haveSameFields } from '../model/same-fields.js';
import type { TileMap } from '../model/tile-map.js';
import { aim, cleanCamera, groundLevel, MAX_ZOOM, MIN_ZOOM } from './camera.js';
import { rimBottom } from './rim.js';
import type { Camera, Point3, View } from './view.js';

/** Tile edges that are left clear above land on which trees or walls may stand. */
const HEADROOM = 1.6;

/** The eight corners of the box over some tiles, between two heights. */
export function boxCorners(
  { minX, minY, maxX, maxY }: Bounds,
  low: number,
  high: number,
): Point3[] {
  const corners: Point3[] = [];
  for (let corner = 0; corner < 8; corner++) {
    const x = corner & 1 ? maxX + 0.5 : minX - 0.5;
    const y = corner & 2 ? maxY + 0.5 : minY - 0.5;
    corners.push({ x, y, z: corner & 4 ? high : low });
  }
  return corners;
}

/** Points that enclose the land in `bounds` closely: the corners of up to 32x32 pyramid boxes. */
export function landHull(view: View, map: TileMap, bounds: Bounds): Point3[] {
  if (map.plane) return map.plane.hullOf(bounds).map((point) => ({ ...point, z: 0 }));
  const { levels, topLevel } = map.pyramid;
  const longSide = Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY);
  const level = clamp(27 - Math.clz32(longSide), FIRST_LEVEL, topLevel);
  const { columns, rows, low, high } = levels[level];
  const isWholeMap = haveSameFields(bounds, map.grid.bounds);
  const hasFixtures = map.palette.hasArt || (!map.isBare && map.barriers.size > 0);
  const headroom = hasFixtures ? HEADROOM / view.settings.tilesPerMetre : 0;
  const points: Point3[] = [];
  const lastRow = Math.min(bounds.maxY >> level, rows - 1);
  const lastColumn = Math.min(bounds.maxX >> level, columns - 1);
  for (let row = Math.max(bounds.minY >> level, 0); row <= lastRow; row++) {
    for (let column = Math.max(bounds.minX >> level, 0); column <= lastColumn; column++) {
      const box = row * columns + column;
      if (high[box] < low[box]) continue;
      const part = {
        minX: Math.max(column << level, bounds.minX),
        minY: Math.max(row << level, bounds.minY),
        maxX: Math.min(((column + 1) << level) - 1, bounds.maxX),
        maxY: Math.min(((row + 1) << level) - 1, bounds.maxY),
      };
      const bottom = isWholeMap ? Math.min(low[box], rimBottom(map, view)) : low[box];
      points.push(...boxCorners(part, bottom, high[box] + headroom));
    }
  }
  return points.length ? points : boxCorners(bounds, map.floor, map.floor);
}

/** The closest view at the same angles that shows all of `bounds`, `padding` pixels from its edges. */
export function fit(view: View, map: TileMap, bounds: Bounds, padding: number): View {
  const x = (bounds.minX + bounds.maxX) / 2;
  const y = (bounds.minY + bounds.maxY) / 2;
  const z = groundLevel(map, x, y);
  const points = landHull(view, map, bounds);
  const roomX = Math.max(view.settings.width - 2 * padding, 1);
  const roomY = Math.max(view.settings.height - 2 * padding, 1);

  // From far away, each round closes in. Parallel views are right after one; perspective converges.
  let fitted = view.with({ x, y, z, zoom: MIN_ZOOM });
  for (let round = 0; round < (view.convergence ? 12 : 1); round++) {
    const { left, top, right, bottom } = fitted.enclose(points);
    const centre = fitted.onPlane({ x: (left + right) / 2, y: (top + bottom) / 2 });
    const growth = Math.min(roomX / (right - left), roomY / (bottom - top));
    // Closing in all the way at once could put the eye inside the land.
    const caution = !view.convergence ? growth : round === 0 ? growth / 2 : growth ** 0.6;
    const zoom = clamp(fitted.settings.zoom * caution, MIN_ZOOM, MAX_ZOOM);
    fitted = fitted.with({ ...centre, zoom });
  }
  return fitted;
}

/** The margin that a view leaves round a map unless it is told another. */
export const defaultPadding = ({ settings }: View): number =>
  Math.round(Math.min(settings.width, settings.height) * 0.04);

/** The view for `camera`, with its missing position or zoom chosen to show the whole map. */
export function frame(view: View, map: TileMap, camera: Partial<Camera>): View {
  const { x, y, zoom, ...angles } = cleanCamera(camera);
  const turned = view.with(angles);
  const { bounds } = map.grid;
  const fitted = zoom ? turned : fit(turned, map, bounds, defaultPadding(view));
  if ((x ?? y ?? zoom) === undefined) return fitted;
  const middleX = (bounds.minX + bounds.maxX) / 2;
  const middleY = (bounds.minY + bounds.maxY) / 2;
  return aim(fitted, map, { x: x ?? middleX, y: y ?? middleY, zoom });
}
