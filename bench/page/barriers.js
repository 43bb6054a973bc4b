import { BARRIER_TYPES } from './library.js';
import { seeded } from './weighted-world.js';

/** Puts up 20,000 barriers of every type, or as many as a small map has room for, the same every time. */
export function scatterBarriers(map, fields) {
  const random = seeded(7);
  const below = (count) => Math.floor(random() * count);
  while (map.barriers.size < Math.min(20000, 1.5 * map.width * map.height)) {
    const edge = { x: below(map.width), y: below(map.height), edge: below(2) ? 'north' : 'west' };
    map.setBarrier(edge, { type: BARRIER_TYPES[below(BARRIER_TYPES.length)], ...fields });
  }
}
