import type { Bounds, Point } from './grid.js';

type Corner = Point | [x: number, y: number];

/** A rectangle of tiles: its limits, a first tile and a size, or any tiles that it must hold. */
export type BoundsLike = Bounds | (Point & { width: number; height: number }) | readonly Corner[];

function cornersOf(bounds: BoundsLike): number[][] {
  if ('minX' in bounds) {
    return [
      [bounds.minX, bounds.minY],
      [bounds.maxX, bounds.maxY],
    ];
  }
  if ('width' in bounds) {
    const { x, y, width, height } = bounds;
    return [
      [x, y],
      [x + width - 1, y + height - 1],
    ];
  }
  return Array.from(bounds, (corner) => (Array.isArray(corner) ? corner : [corner.x, corner.y]));
}

export function readBounds(bounds: BoundsLike): Bounds {
  const read = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const [x, y] of cornersOf(bounds)) {
    read.minX = Math.min(read.minX, x);
    read.minY = Math.min(read.minY, y);
    read.maxX = Math.max(read.maxX, x);
    read.maxY = Math.max(read.maxY, y);
  }
  if (Object.values(read).every((limit) => Math.abs(limit) < 1e6)) return read;
  throw new RangeError(
    'Expected bounds as {minX, minY, maxX, maxY}, {x, y, width, height} or a list of {x, y}, ' +
      `got ${JSON.stringify(bounds)}.`,
  );
}
