import type { Box } from '../../model/grid.js';
import { cornersOf, enclose } from '../../model/tiled/grid.js';
import { levelFor, type Stamp } from './stamp.js';
import { HALF, type Matrix, type Surface } from './surface.js';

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
  const sine = (angle: number) => (angle % 180 === 0 ? 0 : Math.sin((angle * Math.PI) / 180));
  return [sine(degrees + 90), sine(degrees), -sine(degrees), sine(degrees + 90), x, y];
}

export const apply = ([a, b, c, d, e, f]: Matrix, { x, y }: { x: number; y: number }) => ({
  x: a * x + c * y + e,
  y: b * x + d * y + f,
});

export const boxUnder = (matrix: Matrix, box: Box): Box =>
  enclose(cornersOf(box).map((corner) => apply(matrix, corner)));

export const boxOfSize = (width: number, height: number): Box => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

/** A rectangle to be warped. With no stamp it leaves only its mark. */
export interface Sheet {
  width: number;
  height: number;
  stamp?: Stamp;
  repeatX?: boolean;
  repeatY?: boolean;
}

/** Draws a sheet under any transform, by finding the texel for each sample. */
export function warp(surface: Surface, sheet: Sheet, matrix: Matrix, mark: number): void {
  const { width, height, stamp, repeatX, repeatY } = sheet;
  const [a, b, c, d, e, f] = matrix;
  const determinant = a * d - b * c;
  if (!determinant) return;
  const box = boxUnder(matrix, boxOfSize(width, height));
  const left = repeatX ? 0 : Math.max(Math.floor(box.left), 0);
  const top = repeatY ? 0 : Math.max(Math.floor(box.top), 0);
  const right = Math.min(repeatX ? Infinity : box.right, surface.width);
  const bottom = Math.min(repeatY ? Infinity : box.bottom, surface.height);
  const level = levelFor(Math.sqrt(Math.abs(determinant)));
  const mip = stamp?.level(level);
  if (stamp) surface.hasColor = true;
  for (let y = top; y < bottom; y++) {
    for (let x = left, at = y * surface.width + x; x < right; x++, at++) {
      const east = x + HALF - e;
      const south = y + HALF - f;
      let u = (d * east - c * south) / determinant;
      let v = (a * south - b * east) / determinant;
      if (repeatX) u -= Math.floor(u / width) * width;
      if (repeatY) v -= Math.floor(v / height) * height;
      if (!(u >= 0 && v >= 0 && u < width && v < height)) continue;
      if (stamp && mip) {
        const color = mip.texels[mip.origin + (u >> level) * mip.stepU + (v >> level) * mip.stepV];
        const alpha =
          color >>> 24 ||
          stamp.texels[stamp.origin + (u | 0) * stamp.stepU + (v | 0) * stamp.stepV] >>> 24;
        if (alpha === 0 || !surface.put(at, color, alpha)) continue;
      }
      surface.marks[at] = mark;
    }
  }
}
