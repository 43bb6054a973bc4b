import { hash } from '../../model/math.js';

/** Texels along a side of the stone texture, which repeats. */
export const STONE_SIDE = 128;

/** Beds of rock, broken into blocks: changes of tone, stored column by column from the top. */
export function makeStone(): Int8Array {
  const stone = new Int8Array(STONE_SIDE * STONE_SIDE);
  const wrap = (texel: number) => texel & (STONE_SIDE - 1);
  /** How far the top of a bed has sagged at `x`. */
  const sag = (bed: number, x: number) =>
    Math.round(
      1.6 * Math.sin((x / STONE_SIDE) * 4 * Math.PI + hash(bed, 1) * 3) +
        0.9 * Math.sin((x / STONE_SIDE) * 14 * Math.PI + hash(bed, 2) * 7),
    );

  for (let bed = 0, top = 0; top < STONE_SIDE; bed++) {
    const wanted = 6 + Math.floor(hash(bed, 3) * 10);
    const isLast = top + wanted + 6 > STONE_SIDE;
    const bottom = isLast ? STONE_SIDE : top + wanted;
    const bedTone = (hash(bed, 4) - 0.5) * 20;
    const shift = Math.floor(hash(bed, 5) * STONE_SIDE);
    let blockTone = 0;
    for (let along = 0, nextCrack = 0; along < STONE_SIDE; along++) {
      const isCrack = along === nextCrack;
      if (isCrack) {
        nextCrack += 9 + Math.floor(hash(bed, along + 9) * 26);
        blockTone = bedTone + (hash(along, bed + 9) - 0.5) * 13;
      }
      const x = wrap(along + shift);
      const from = top + sag(bed, x);
      const to = bottom + sag(isLast ? 0 : bed + 1, x);
      for (let y = from; y < to; y++) {
        const rounding = 7 - (15 * (y - from)) / (to - from);
        const seam = y === to - 1 ? -13 : isCrack ? -14 : 0;
        const grain = (hash(x >> 1, y) - 0.5) * 6;
        stone[x * STONE_SIDE + wrap(y)] = blockTone + rounding + seam + grain;
      }
    }
    top = bottom;
  }
  return stone;
}
