import { RGB565, RGB888, type PixelFormat } from '../color/pixel-format.js';
import type { Grid } from '../model/grid.js';

export const PICK_MODES = ['id16', 'direct'] as const;
export type PickMode = (typeof PICK_MODES)[number];

/** How numbered slots are written as pixels. A map that fits gives each tile a slot of its own. */
export interface IdCodec {
  readonly mode: PickMode;
  readonly format: PixelFormat;
  /** The pixel of slot 0; the other slots follow it. */
  readonly first: number;
  readonly slots: number;
  allocate(pixels: number): Uint16Array | Uint32Array;
  fits(grid: Grid): boolean;
  slotOf(index: number, width: number): number;
  indexIn(slot: number, width: number): number;
}

/** The index as a 5-6-5 colour whose red starts at 1. */
const ID16: IdCodec = {
  mode: 'id16',
  format: RGB565,
  first: 1 << RGB565.red.shift,
  slots: 63_488,
  allocate: (pixels) => new Uint16Array(pixels),
  fits: ({ width, height }) => width * height <= ID16.slots,
  slotOf: (index) => index,
  indexIn: (slot) => slot,
};

/** Red 128, green x, blue y. */
const DIRECT: IdCodec = {
  mode: 'direct',
  format: RGB888,
  first: 0x800000,
  slots: 65_536,
  allocate: (pixels) => new Uint32Array(pixels),
  fits: ({ width, height }) => width <= 256 && height <= 256,
  slotOf: (index, width) => ((index % width) << 8) | (index / width),
  indexIn: (slot, width) => (slot & 255) * width + (slot >> 8),
};

export const ID_CODECS: Record<PickMode, IdCodec> = { id16: ID16, direct: DIRECT };
