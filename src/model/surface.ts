// The one definition of the ground. A tile is four triangles that meet at its centre:
//
//   nw ------- ne      x runs east and y south.
//    | \     / |       (a, b) is a point's offset from the centre, each from -0.5 to 0.5.
//    |  centre |       A tile's five values are stored as nw, ne, se, sw, centre.
//    | /     \ |
//   sw ------- se

/** Heights in metres: north-west, north-east, south-east, south-west. */
export type Corners = [nw: number, ne: number, se: number, sw: number];

export const NW = 0;
export const NE = 1;
export const SE = 2;
export const SW = 3;
export const CENTRE = 4;
export const VERTICES = 5;

/** Each corner's offset from the centre. */
export const CORNER_X = [-0.5, 0.5, 0.5, -0.5];
export const CORNER_Y = [-0.5, -0.5, 0.5, 0.5];

/** Elevations are 32-bit, so a step of exactly `cliffHeight` can come back a hair larger. */
const ROUNDING = 2 ** -24;

/** Whether two neighbours meet without a cliff. False when either is a hole. */
export function isGentle(one: number, other: number, cliffHeight: number): boolean {
  const step = Math.abs(one - other);
  return step <= cliffHeight || step <= cliffHeight + (Math.abs(one) + Math.abs(other)) * ROUNDING;
}

/** `settleCorner`'s answer in the usual case, when all four tiles meet gently. Otherwise `NaN`. */
export function sharedCorner(
  a: number,
  b: number,
  c: number,
  d: number,
  cliffHeight: number,
): number {
  const isShared =
    Math.abs(a - b) <= cliffHeight &&
    Math.abs(b - c) <= cliffHeight &&
    Math.abs(c - d) <= cliffHeight &&
    Math.abs(d - a) <= cliffHeight;
  return isShared ? (a + b + c + d) / 4 : NaN;
}

/**
 * Takes the elevations of the four tiles round a corner, clockwise from the north-west one, and
 * replaces each with that tile's height at the corner: the mean of the tiles gently linked to it.
 */
export function settleCorner(round: Float64Array, cliffHeight: number): void {
  const a = round[0];
  const b = round[1];
  const c = round[2];
  const d = round[3];
  const ab = isGentle(a, b, cliffHeight);
  const bc = isGentle(b, c, cliffHeight);
  const cd = isGentle(c, d, cliffHeight);
  const da = isGentle(d, a, cliffHeight);
  if (+ab + +bc + +cd + +da >= 3) {
    round[0] = round[1] = round[2] = round[3] = (a + b + c + d) / 4;
  } else if (ab && bc) round[0] = round[1] = round[2] = (a + b + c) / 3;
  else if (bc && cd) round[1] = round[2] = round[3] = (b + c + d) / 3;
  else if (cd && da) round[2] = round[3] = round[0] = (c + d + a) / 3;
  else if (da && ab) round[3] = round[0] = round[1] = (d + a + b) / 3;
  else {
    if (ab) round[0] = round[1] = (a + b) / 2;
    if (bc) round[1] = round[2] = (b + c) / 2;
    if (cd) round[2] = round[3] = (c + d) / 2;
    if (da) round[3] = round[0] = (d + a) / 2;
  }
}

/** Interpolates a tile's five values, which start at `values[at]`, over its four triangles. */
export function acrossFacets(values: Float32Array, at: number, a: number, b: number): number {
  // The four triangles are the sum of two folds, one along each diagonal. Written with absolute values
  // they need no branches, which a processor would keep guessing wrong.
  const twiceCentre = 2 * values[at + CENTRE];
  const nw = values[at + NW];
  const ne = values[at + NE];
  const se = values[at + SE];
  const sw = values[at + SW];
  const oneFold = (a + b) * (se - nw) + Math.abs(a + b) * (se + nw - twiceCentre);
  const otherFold = (a - b) * (ne - sw) + Math.abs(a - b) * (ne + sw - twiceCentre);
  return (twiceCentre + oneFold + otherFold) / 2;
}
