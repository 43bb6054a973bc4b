// The `iso-map-elements/core` entry: everything that needs no DOM.

export { PixelFormat, RGB565, RGB888, type Channel } from './color/pixel-format.js';
export { formatColor, parseColor, type Rgb } from './color/rgb.js';
export { MAX_SIDE, type Bounds, type Edge, type Grid, type Point } from './model/grid.js';
export { Terrain } from './model/natural-terrains.js';
export { Palette, type PaletteChange, type PaletteData } from './model/palette.js';
export type { Corners } from './model/surface.js';
export type { TerrainEntry } from './model/terrain-entry.js';
export { TileMap, type MapChange, type TileMapOptions } from './model/tile-map.js';
