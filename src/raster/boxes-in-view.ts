import { NEAREST, type View } from '../camera/view.js';
import { FIRST_LEVEL, type HeightPyramid } from '../model/height-pyramid.js';
import type { Buffers } from './buffers.js';

/** Tiles along a side of the boxes that are visited. */
export const BOX_SIDE = 1 << FIRST_LEVEL;

export interface BoxSearch {
  /** How many tile edges something on a tile may stick out from it on the screen. */
  overhang: number;
  /** Boxes whose tiles have an edge of fewer pixels are passed over. */
  leastPixels: number;
  /** Called with each box's first tile, roughly from far to near. */
  visit(x: number, y: number): void;
}

/** Finds the boxes of tiles that could put something into `target`, hidden or not. */
export function boxesInView(
  pyramid: HeightPyramid,
  view: View,
  target: Buffers,
  search: BoxSearch,
): void {
  const { settings, right, away, scale, convergence, perTileAway, perMetreUp } = view;
  const spread = Math.abs(right.x) + Math.abs(right.y);
  // The target's edges, in pixels right of and up from the view's middle, with one to spare.
  const leftEdge = target.left - settings.width / 2 - 1;
  const rightEdge = leftEdge + target.width + 2;
  const topEdge = settings.height / 2 - target.top + 1;
  const bottomEdge = topEdge - target.height - 2;
  const spill = search.overhang * scale;
  const farChild = +(away.x > 0) + 2 * +(away.y > 0);

  const descend = (level: number, column: number, row: number): void => {
    const { columns, rows, low, high } = pyramid.levels[level];
    const box = row * columns + column;
    if (column >= columns || row >= rows || high[box] < low[box]) return;
    const half = (1 << level) / 2;
    const east = (column << level) + half - 0.5 - settings.x;
    const south = (row << level) + half - 0.5 - settings.y;
    const across = (east * right.x + south * right.y) * scale;
    const depth = east * away.x + south * away.y;
    const wide = half * spread * scale + spill;
    const near = depth - half * spread;
    const far = depth + half * spread;
    const nearShrink = 1 + near * convergence;
    const farShrink = 1 + far * convergence;
    if (farShrink < NEAREST || scale < search.leastPixels * nearShrink) return;
    // Each edge of the target is a plane, so a box is outside it when both its ends are.
    if (across + wide < Math.min(leftEdge * nearShrink, leftEdge * farShrink)) return;
    if (across - wide > Math.max(rightEdge * nearShrink, rightEdge * farShrink)) return;
    const top = (high[box] - settings.z) * perMetreUp + spill;
    const bottom = (low[box] - settings.z) * perMetreUp - spill;
    const nearUp = near * perTileAway;
    const farUp = far * perTileAway;
    if (top < Math.min(bottomEdge * nearShrink - nearUp, bottomEdge * farShrink - farUp)) return;
    if (bottom > Math.max(topEdge * nearShrink - nearUp, topEdge * farShrink - farUp)) return;

    if (level === FIRST_LEVEL) return search.visit(column << level, row << level);
    for (let turn = 0; turn < 4; turn++) {
      const child = farChild ^ turn;
      descend(level - 1, column * 2 + (child & 1), row * 2 + (child >> 1));
    }
  };
  descend(pyramid.topLevel, 0, 0);
}
