import { smoothstep } from '../../model/math.js';

// Trim is what is drawn along a tile's edges. A tile's trim is a set of bits:
//
//   0-3   land meets water on the north, east, south, west
//   4-7   land meets water at the north-east, south-east, south-west, north-west corner
//   8-11  the ground drops away on the north, east, south, west
//   12    this tile is the water
//   13    the edge of a shadow crosses it

export const SHORE_BITS = 0xff;
export const CORNER_SHIFT = 4;
export const DROP_SHIFT = 8;
export const IS_WATER = 1 << 12;
export const HAS_SHADOW_EDGE = 1 << 13;

/** Steps of the shore's profile, which reaches half a tile from the waterline. */
export const SHORE_STEPS = 64;

/** The tone that a shore adds at each step. */
const profile = (toneAt: (distance: number) => number) =>
  Float32Array.from({ length: SHORE_STEPS + 1 }, (_, step) => toneAt(step / SHORE_STEPS / 2));

const glow = (distance: number) => 1 - smoothstep(0, 0.5, distance);
export const SURF = profile(
  (distance) =>
    22 * glow(distance) +
    48 * (1 - smoothstep(0.04, 0.11, distance)) +
    20 * (1 - smoothstep(0.01, 0.04, Math.abs(distance - 0.24))),
);
export const SURF_FROM_AFAR = profile((distance) => 46 * glow(distance));
export const WET_GROUND = profile((distance) => -20 * (1 - smoothstep(0.04, 0.26, distance)));

/** The tone that a shore adds to a whole cell, when it is too small to show where. */
export function meanShoreTone(trim: number): number {
  if (!(trim & 0xf)) return 0;
  return trim & IS_WATER ? 16 : -4;
}
