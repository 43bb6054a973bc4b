// A pixel's "look" is all that its colour depends on, apart from the terrain table. So an edit of the
// table recolours the picture with no new walk. From the high bits down:
//
//   face (3) | terrain (8) | blur (3) | v (5) | u (5) | tone (8)
//
// u and v are the place in the terrain's texture. A lit cliff has none, and its blur says instead how
// much the terrain's own colour covers the rock.

export const U_SHIFT = 8;
export const V_SHIFT = 13;
export const BLUR_SHIFT = 18;
export const TERRAIN_SHIFT = 21;
export const FACE_SHIFT = 29;

export const FACE_TOP = 1;
export const FACE_CLIFF = 2;

/** Texels along a side of a texture: four for each cell of a pattern. */
export const TEXTURE_SIDE = 32;
/** The blur at which a texture is one colour. */
export const FULL_BLUR = 7;
/** The tone that leaves a colour as it is. Lower is darker. */
export const NEUTRAL_TONE = 170;

/** Tiles with an edge of fewer pixels are drawn in one colour. */
export const DETAIL_PIXELS = 3.3;

/** For each blur, the fewest pixels that a pattern's cell may cover without moire. */
const CELL_PIXELS = [3.5, 2, 1.5, 1.25, 1.125, 1, 0.875, 0];
const STEPS_PER_PIXEL = 8;
const BLURS = Uint8Array.from({ length: CELL_PIXELS[0] * STEPS_PER_PIXEL }, (_, step) =>
  CELL_PIXELS.findIndex((pixels) => step / STEPS_PER_PIXEL >= pixels),
);

/** The blur for a pattern whose tile covers `tilePixels` pixels in its shorter direction. */
export function blurFor(tilePixels: number): number {
  return tilePixels >= BLURS.length ? 0 : BLURS[tilePixels | 0];
}
