// A sample can fall exactly between two texels: on a half pixel, where isometric objects often stand,
// or in art that is resized. Ours takes the texel at its left or top. Tiled takes the one that comes
// first in the image, which is the other one where art is mirrored or turned.

import type { Point } from '../../model/grid.js';
import type { Piece } from '../../model/tiled/figure.js';

/** In texels. Enough to outweigh `HALF`. */
const NUDGE = 2 ** -16;

const isHalf = (value: number) => Math.abs(value - Math.floor(value) - 0.5) < NUDGE;

/** Tiled walks along a row in steps that are cut to 16 bits. If that shortens them, it leans left too. */
const isCutShort = (scale: number) => scale !== 0 && !Number.isInteger(2 ** 16 / scale);

/** What to add to a sample's place in a piece to get Tiled's texel. Undefined where ours is the same. */
export function leanOf(piece: Piece, left: number, top: number): Point | undefined {
  const { matrix, flip } = piece;
  if (piece.isUpright) {
    if (!flip.horizontal && !flip.vertical) return undefined;
    if (matrix[0] === 1 && matrix[3] === 1 && !isHalf(left) && !isHalf(top)) return undefined;
  }
  const nudge = (isFlipped: boolean, scaleAlongRow: number) =>
    isCutShort(scaleAlongRow) ? 0 : isFlipped ? NUDGE : -NUDGE;
  return { x: nudge(flip.horizontal, matrix[0]), y: nudge(flip.vertical, matrix[2]) };
}
