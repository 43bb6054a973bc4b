import { boxCorners } from '../../camera/fit.js';
import { rimBottom } from '../../camera/rim.js';
import { NEAREST, type Rect, type View } from '../../camera/view.js';
import type { Bounds } from '../../model/grid.js';
import type { TileMap } from '../../model/tile-map.js';
import { LIGHT_REACH } from './cell-cache.js';
import { levelFor } from './column-walk.js';
import { SHADOW_CELLS, SUN_DROP } from './sun.js';

/** Some tiles that changed. */
export interface ChangedArea extends Bounds {
  /** Whether heights changed, and not only terrain. */
  isReshaped: boolean;
  /** The range of the heights that were replaced. `oldLow` is `-Infinity` if one was a hole. */
  oldLow: number;
  oldHigh: number;
}

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

const widen = ({ minX, minY, maxX, maxY }: Bounds, by: number, eastBy = by): Bounds => ({
  minX: minX - by,
  minY: minY - by,
  maxX: maxX + eastBy,
  maxY: maxY + by,
});

function hasRim(map: TileMap, { minX, minY, maxX, maxY }: Bounds): boolean {
  for (let y = minY; y <= maxY; y++) {
    for (let x = minX; x <= maxX; x++) if (Number.isNaN(map.elevationAt(x, y))) return true;
  }
  return false;
}

/** The part of a view that a change can alter, its shadows and its neighbours' walls included. */
export function reachOf(area: ChangedArea, map: TileMap, view: View, isLit: boolean): Rect {
  const { pyramid } = map;
  const shrinks = (bounds: Bounds) =>
    boxCorners(bounds, 0, 0).map((corner) => view.shrinkAt(view.depthOf(corner)));
  // In perspective, cells just beyond the area may be a level coarser than any in it.
  const farthest = view.convergence ? 2 * Math.max(...shrinks(area), NEAREST) : 1;
  const cell = 2 ** levelFor(view.scale / farthest);
  const margin = (LIGHT_REACH + 1) * cell;
  const near = widen(area, margin);

  let reached = near;
  if (area.isReshaped && isLit) {
    const longest = SHADOW_CELLS * cell;
    const tallest = Math.max(area.oldHigh, pyramid.rangeIn(near).high);
    const fall = tallest - pyramid.rangeIn(widen(near, 0, longest)).low;
    const shadow = Math.ceil((fall * view.settings.tilesPerMetre) / SUN_DROP) || 0;
    reached = widen(near, 0, Math.max(Math.min(shadow, longest), 0));
  }
  if (Math.min(...shrinks(reached)) < NEAREST) return EVERYWHERE;

  const { low, high } = pyramid.rangeIn(reached);
  const reachesRim = cell > 1 || area.oldLow === -Infinity || hasRim(map, near);
  const rim = rimBottom(map, view);
  const bottom = Math.min(low, reachesRim ? rim : low, area.oldLow > -Infinity ? area.oldLow : rim);
  return view.enclose(boxCorners(reached, bottom, Math.max(high, area.oldHigh, bottom)));
}
