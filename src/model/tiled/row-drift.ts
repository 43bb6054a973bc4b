// On an isometric grid of odd size, Tiled steps from row to row by halves that are rounded down. So its
// tiles drift from their true places by up to a pixel, in a way that depends on where it starts.

import type { Point } from '../grid.js';
import type { Layout } from './grid.js';
import type { Tileset } from './types.js';

const STILL = { x: 0, y: 0 };

/** Where Tiled starts to paint, from the top of a cell: far enough out for any art to reach in. */
function startOf(tilesets: Iterable<Tileset>, cellWidth: number): Point {
  let [side, right, down] = [0, 0, 0];
  for (const { tileWidth, tileHeight, tileOffset } of tilesets) {
    side = Math.max(side, tileWidth, tileHeight);
    right = Math.max(right, tileOffset.x);
    down = Math.max(down, tileOffset.y);
  }
  return { x: cellWidth - side - right, y: -down };
}

/** The drift of a layer that uses these tilesets, in rows whose `x + y` is even and then odd. */
export function rowDriftOf(layout: Layout, tilesets: Iterable<Tileset>): [Point, Point] {
  if (layout.orientation !== 'isometric') return [STILL, STILL];
  const { tileWidth: width, tileHeight: height } = layout;
  const start = startOf(tilesets, width);
  const x = Math.floor(start.y / height + start.x / width);
  const y = Math.floor(start.y / height - start.x / width);
  const isLeft = start.x < ((x - y) * width) / 2;
  // From the upper half of a cell, it goes back a row.
  const isUpper = ((x + y + 2) * height) / 2 - start.y > height >> 1;
  const lost = { x: (width & 1) / 2, y: (height & 1) / 2 };
  const first = isUpper ? { x: isLeft ? 2 * lost.x : 0, y: lost.y } : { x: lost.x, y: 0 };
  const second = { x: first.x + (isUpper === isLeft ? -lost.x : lost.x), y: first.y };
  return (x + y + +isUpper) & 1 ? [second, first] : [first, second];
}
