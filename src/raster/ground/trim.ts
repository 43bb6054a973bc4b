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
const STEPS = 64;

const profile = (toneAt: (distance: number) => number) =>
  Float32Array.from({ length: STEPS + 1 }, (_, step) => toneAt(step / STEPS / 2));

const glow = (distance: number) => 1 - smoothstep(0, 0.5, distance);
const SURF = profile(
  (distance) =>
    22 * glow(distance) +
    48 * (1 - smoothstep(0.04, 0.11, distance)) +
    20 * (1 - smoothstep(0.01, 0.04, Math.abs(distance - 0.24))),
);
const SURF_FROM_AFAR = profile((distance) => 46 * glow(distance));
const WET_GROUND = profile((distance) => -20 * (1 - smoothstep(0.04, 0.26, distance)));

/** The nearer of two distances, rounded off where they meet so that surf has no sharp corners. */
function softMin(one: number, other: number): number {
  const overlap = Math.max(0.22 - Math.abs(one - other), 0);
  return Math.min(one, other) - (overlap * overlap) / 0.88;
}

/** The tone that a shore adds at (u, v), each from 0 to 1 across the tile. `detail` is 0 from afar and 1 from close by. */
export function shoreTone(trim: number, u: number, v: number, detail: number): number {
  const east = 1 - u;
  const south = 1 - v;
  let distance = softMin(
    Math.min(trim & 1 ? v : 1, trim & 4 ? south : 1),
    Math.min(trim & 2 ? east : 1, trim & 8 ? u : 1),
  );
  const corner = u > 0.5 ? (v > 0.5 ? 1 : 0) : v > 0.5 ? 2 : 3;
  if (trim & (1 << (CORNER_SHIFT + corner))) {
    const x = Math.min(u, east);
    const y = Math.min(v, south);
    distance = Math.min(distance, Math.sqrt(x * x + y * y));
  }
  if (distance >= 0.5) return 0;
  const step = distance > 0 ? (distance * 2 * STEPS) | 0 : 0;
  if (!(trim & IS_WATER)) return WET_GROUND[step];
  return SURF[step] * detail + SURF_FROM_AFAR[step] * (1 - detail);
}

/** The tone that a shore adds to a whole cell, when it is too small to show where. */
export function meanShoreTone(trim: number): number {
  if (!(trim & 0xf)) return 0;
  return trim & IS_WATER ? 16 : -4;
}
