import type { Point } from '../../model/grid.js';
import { clamp } from '../../model/math.js';
import { boxOfSize, boxUnder, type Matrix } from '../../model/tiled/matrix.js';
import type { Stamp } from './stamp.js';
import { HALF, type Surface } from './surface.js';

/** A rectangle to be warped. With no stamp it leaves only its mark. */
export interface Sheet {
  width: number;
  height: number;
  stamp?: Stamp;
  repeatX?: boolean;
  repeatY?: boolean;
  /** Settles a sample that falls exactly between two texels. */
  lean?: Point;
}

/** Draws a sheet under any transform, by finding the texel for each sample. */
export function warp(surface: Surface, sheet: Sheet, matrix: Matrix, mark: number): void {
  const { width, height, stamp, repeatX, repeatY, lean } = sheet;
  const [a, b, c, d, e, f] = matrix;
  const determinant = a * d - b * c;
  if (!determinant) return;
  const box = boxUnder(matrix, boxOfSize(width, height));
  const left = repeatX ? 0 : Math.max(Math.floor(box.left), 0);
  const top = repeatY ? 0 : Math.max(Math.floor(box.top), 0);
  const right = Math.min(repeatX ? Infinity : box.right, surface.width);
  const bottom = Math.min(repeatY ? Infinity : box.bottom, surface.height);
  const level = surface.levelFor(Math.sqrt(Math.abs(determinant)));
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
      if (lean) {
        u = clamp(u + lean.x, 0, width - 1);
        v = clamp(v + lean.y, 0, height - 1);
      }
      if (stamp && mip) {
        const color = mip.texels[mip.origin + (u >> level) * mip.stepU + (v >> level) * mip.stepV];
        const alpha =
          color >>> 24 ||
          stamp.texels[stamp.origin + (u | 0) * stamp.stepU + (v | 0) * stamp.stepV] >>> 24;
        const isMean = level > 0 && color >>> 24 !== 0;
        if (alpha === 0 || !surface.put(at, color, alpha, isMean)) continue;
      }
      surface.marks[at] = mark;
    }
  }
}
