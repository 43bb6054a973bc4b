import { NEAREST, type View } from '../../camera/view.js';
import type { Rect } from '../../model/rect.js';
import { MARGIN, type Extent } from './piece.js';

/** Pixels to spare, for boxes that are thickened or smoothed. */
const SPARE = 2;

const emptyRect = (): Rect => ({
  left: Infinity,
  top: Infinity,
  right: -Infinity,
  bottom: -Infinity,
});

export const overlap = (one: Rect, other: Rect): boolean =>
  one.left <= other.right &&
  other.left <= one.right &&
  one.top <= other.bottom &&
  other.top <= one.bottom;

/** An extent's middle and half its size, in tiles: across the view, and in depth. */
const spread = { across: 0.5, wide: 0.5, depth: 0.5, deep: 0.5 };

function spreadOnSquares(extent: Extent, { settings, right, away }: View): void {
  const east = (extent.minX + extent.maxX) / 2 - settings.x;
  const south = (extent.minY + extent.maxY) / 2 - settings.y;
  const halfX = (extent.maxX - extent.minX) / 2 + MARGIN;
  const halfY = (extent.maxY - extent.minY) / 2 + MARGIN;
  spread.across = east * right.x + south * right.y;
  spread.wide = halfX * Math.abs(right.x) + halfY * Math.abs(right.y);
  spread.depth = east * away.x + south * away.y;
  spread.deep = halfX * Math.abs(away.x) + halfY * Math.abs(away.y);
}

function spreadOnPlane({ minX, minY, maxX, maxY }: Extent, view: View): void {
  const middle = { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
  spread.across = view.acrossOf(middle);
  spread.depth = view.depthOf(middle);
  spread.wide = spread.deep = 0;
  for (let at = 0; at < 4; at++) {
    // Staggered lines stick out by up to half a cell between the corners.
    const corner = { x: at & 1 ? maxX + 0.5 : minX - 0.5, y: at & 2 ? maxY + 0.5 : minY - 0.5 };
    spread.wide = Math.max(spread.wide, Math.abs(view.acrossOf(corner) - spread.across));
    spread.deep = Math.max(spread.deep, Math.abs(view.depthOf(corner) - spread.depth));
  }
  spread.wide += MARGIN * Math.SQRT2;
  spread.deep += MARGIN * Math.SQRT2;
}

/**
 * Widens `rect` to hold all that an extent can put on the screen. Returns the most pixels that a
 * tile's edge has there, which is zero behind the eye.
 */
export function includeExtent(rect: Rect, extent: Extent, view: View): number {
  const { settings, scale, convergence, perTileAway, perMetreUp } = view;
  if (settings.plane) spreadOnPlane(extent, view);
  else spreadOnSquares(extent, view);
  const { depth, deep } = spread;
  const across = spread.across * scale;
  const wide = spread.wide * scale;
  const near = convergence ? Math.max(depth - deep, (NEAREST - 1) / convergence) : depth - deep;
  const far = depth + deep;
  if (!(near <= far && extent.low <= extent.high)) return 0;

  const margin = MARGIN / settings.tilesPerMetre;
  const high = (extent.high + margin - settings.z) * perMetreUp;
  const low = (extent.low - margin - settings.z) * perMetreUp;
  for (let end = 0; end < 2; end++) {
    const up = (end ? far : near) * perTileAway;
    const nearness = 1 / (1 + (end ? far : near) * convergence);
    rect.left = Math.min(rect.left, settings.width / 2 + (across - wide) * nearness - SPARE);
    rect.right = Math.max(rect.right, settings.width / 2 + (across + wide) * nearness + SPARE);
    rect.top = Math.min(rect.top, settings.height / 2 - (up + high) * nearness - SPARE);
    rect.bottom = Math.max(rect.bottom, settings.height / 2 - (up + low) * nearness + SPARE);
  }
  return scale / (1 + near * convergence);
}

/** The part of a view that some extents can alter. */
export function areaOf(extents: Iterable<Extent>, view: View): Rect {
  const rect = emptyRect();
  for (const extent of extents) includeExtent(rect, extent, view);
  return rect;
}
