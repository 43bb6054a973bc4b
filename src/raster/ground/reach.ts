import { boxCorners } from '../../camera/fit.js';
import { rimBottom } from '../../camera/rim.js';
import { NEAREST, type Point3, type View } from '../../camera/view.js';
import type { Rect } from '../../model/rect.js';
import type { Bounds } from '../../model/grid.js';
import type { TileMap } from '../../model/tile-map.js';
import type { Scene } from '../pass.js';
import { LIGHT_REACH } from './cell-cache.js';
import type { ChangedArea } from './changed-tiles.js';
import { levelFor } from './column-walk.js';
import { SHADOW_CELLS, SUN_DROP } from './sun.js';

export const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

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
export function reachOf(area: ChangedArea, { map, overhang }: Scene, view: View): Rect {
  const { pyramid } = map;
  const shrinks = (bounds: Bounds) =>
    boxCorners(bounds, 0, 0).map((corner) => view.shrinkAt(view.depthOf(corner)));
  // In perspective, cells just beyond the area may be a level coarser than any in it.
  const farthest = view.convergence ? 2 * Math.max(...shrinks(area), NEAREST) : 1;
  const cell = 2 ** levelFor(view.scale / farthest);
  const margin = (LIGHT_REACH + 1) * cell;
  const near = widen(area, margin);

  let reached = near;
  if (area.isReshaped) {
    const longest = SHADOW_CELLS * cell;
    const tallest = Math.max(area.oldHigh, pyramid.rangeIn(near).high);
    const fall = tallest - pyramid.rangeIn(widen(near, 0, longest)).low;
    const shadow = Math.ceil((fall * view.settings.tilesPerMetre) / SUN_DROP) || 0;
    reached = widen(near, 0, Math.max(Math.min(shadow, longest), 0));
  }
  const { low, high } = pyramid.rangeIn(reached);
  const reachesRim = cell > 1 || area.oldLow === -Infinity || hasRim(map, near);
  const rim = rimBottom(map, view);
  const bottom = Math.min(low, reachesRim ? rim : low, area.oldLow > -Infinity ? area.oldLow : rim);
  const box = boxCorners(reached, bottom, Math.max(high, area.oldHigh, bottom));
  return rectOfBox(view, box, overhang);
}

/** The part of a view that holds a box's corners, with a margin of some tile edges and some pixels. */
export function rectOfBox(view: View, corners: Point3[], tiles: number, pixels = 0): Rect {
  const nearest = Math.min(...corners.map((corner) => view.shrinkAt(view.depthOf(corner))));
  if (nearest < NEAREST) return EVERYWHERE;
  const { left, top, right, bottom } = view.enclose(corners);
  const spill = (tiles * view.scale) / nearest + pixels;
  return { left: left - spill, top: top - spill, right: right + spill, bottom: bottom + spill };
}
