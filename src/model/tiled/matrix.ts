import type { Point } from '../grid.js';
import { sine } from '../math.js';
import { cornersOf, enclose, type Rect } from '../rect.js';

/** An affine transform, as a canvas takes it: x' = a x + c y + e, y' = b x + d y + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** `inner`, and then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d, e, f] = outer;
  return [
    a * inner[0] + c * inner[1],
    b * inner[0] + d * inner[1],
    a * inner[2] + c * inner[3],
    b * inner[2] + d * inner[3],
    a * inner[4] + c * inner[5] + e,
    b * inner[4] + d * inner[5] + f,
  ];
}

/** A turn clockwise about (0, 0), and then a move to (x, y). */
export function turnAndMove(degrees: number, x: number, y: number): Matrix {
  return [sine(degrees + 90), sine(degrees), -sine(degrees), sine(degrees + 90), x, y];
}

export const apply = ([a, b, c, d, e, f]: Matrix, { x, y }: Point) => ({
  x: a * x + c * y + e,
  y: b * x + d * y + f,
});

export const boxUnder = (matrix: Matrix, box: Rect): Rect =>
  enclose(cornersOf(box).map((corner) => apply(matrix, corner)));

export const boxOfSize = (width: number, height: number): Rect => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});
