import type { Bounds } from './grid.js';

/** The smallest bounds round some others. With none, they are inside out. */
export function unite(all: Iterable<Bounds>): Bounds {
  const united = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { minX, minY, maxX, maxY } of all) {
    united.minX = Math.min(united.minX, minX);
    united.minY = Math.min(united.minY, minY);
    united.maxX = Math.max(united.maxX, maxX);
    united.maxY = Math.max(united.maxY, maxY);
  }
  return united;
}

/** The tiles that are in both. With none, they are inside out. */
export const intersect = (one: Bounds, other: Bounds): Bounds => ({
  minX: Math.max(one.minX, other.minX),
  minY: Math.max(one.minY, other.minY),
  maxX: Math.min(one.maxX, other.maxX),
  maxY: Math.min(one.maxY, other.maxY),
});
