export const clamp = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;

export const lerp = (from: number, to: number, amount: number): number =>
  from + (to - from) * amount;

/** Rises smoothly from 0 at `from` to 1 at `to`. */
export function smoothstep(from: number, to: number, value: number): number {
  const amount = clamp((value - from) / (to - from), 0, 1);
  return amount * amount * (3 - 2 * amount);
}

/** A number from 0 to 1 that looks random but depends only on two integers. */
export function hash(a: number, b: number): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x3c6ef372, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

// For finite numbers in hot loops. These have no branches, which a processor would keep guessing wrong.
export const lesser = (one: number, other: number): number =>
  (one + other - Math.abs(one - other)) / 2;
export const within = (value: number, low: number, high: number): number =>
  (low + high + Math.abs(value - low) - Math.abs(value - high)) / 2;

/** Exactly zero at right angles, where `Math.sin` is not. */
export function sine(degrees: number): number {
  return degrees % 180 === 0 ? 0 : Math.sin((degrees * Math.PI) / 180);
}
