/** The size of every view, in CSS pixels. */
export const VIEW = { width: 1280, height: 720 };

/** A tile's width in CSS pixels at zoom 1. It is half as high. */
export const TILE_WIDTH = 64;
