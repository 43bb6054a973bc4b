/** Pixels in rows from the top, four bytes each: red, green, blue, alpha. An `ImageData` is one. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A picture that stands upright on the ground and always faces the viewer. */
export interface Sprite {
  readonly image: Bitmap;
  /** How wide it is drawn, in tile edges. By default its own size at zoom 1. */
  readonly width?: number;
  /** The point that touches the ground, as shares of the image's size. By default [0.5, 1]. */
  readonly anchor?: readonly [x: number, y: number];
  /** For a terrain's sprite, from 0 to 1: how much its place, size and shade vary from tile to tile. */
  readonly scatter?: number;
}

/** The most pixels along a side of a texture or sprite. */
export const MAX_BITMAP_SIDE = 4096;

export function checkBitmap(image: Bitmap): Bitmap {
  const { width, height, data } = image ?? {};
  const isSide = (side: number) => Number.isInteger(side) && side >= 1 && side <= MAX_BITMAP_SIDE;
  if (isSide(width) && isSide(height) && data?.length === width * height * 4) return image;
  throw new RangeError(
    `Expected an image as {width, height, data} with four bytes a pixel and at most ${MAX_BITMAP_SIDE} ` +
      'pixels a side, such as loadImage gives.',
  );
}

/** A frozen sprite. A bare image is taken as a sprite of its own size. */
export function checkSprite(given: Sprite | Bitmap): Sprite {
  const { image, width, anchor, scatter }: Sprite =
    'image' in Object(given) ? (given as Sprite) : { image: given as Bitmap };
  if (width !== undefined && !(width > 0 && width <= 64)) {
    throw new RangeError(
      `Expected a sprite's width to be above 0 and at most 64 tiles, got ${width}.`,
    );
  }
  if (anchor && !(anchor.length === 2 && anchor.every((share) => Math.abs(share) <= 4))) {
    throw new RangeError(
      `Expected a sprite's anchor as two shares such as [0.5, 1], got ${anchor}.`,
    );
  }
  if (scatter !== undefined && !(scatter >= 0 && scatter <= 1)) {
    throw new RangeError(`Expected a sprite's scatter to be from 0 to 1, got ${scatter}.`);
  }
  return Object.freeze({
    image: checkBitmap(image),
    ...(width && { width }),
    ...(anchor && { anchor: [anchor[0], anchor[1]] as const }),
    ...(scatter && { scatter }),
  });
}
