import type { View } from '../camera/view.js';
import type { Rect } from '../model/rect.js';
import type { TileMap } from '../model/tile-map.js';
import type { Buffers } from './buffers.js';
import type { CellCache } from './ground/cell-cache.js';
import type { Overlays } from './overlays.js';

export const SHADINGS = ['full', 'none'] as const;
export type Shading = (typeof SHADINGS)[number];

/** The choices that change what is written to the buffers. */
export interface Style {
  readonly shading: Shading;
  /** Whether tiles are outlined. */
  readonly grid: boolean;
}

/** Where something lies in any view. */
export type Area = (view: View) => Rect;

/**
 * What a part of the picture can be in need of, from least work to most. Each includes those before:
 * its entities laid on again, its colours made again, and its buffers filled again.
 */
export const NEEDS = ['nothing', 'figures', 'painting', 'drawing'] as const;
export type Need = (typeof NEEDS)[number];

/** What a pass is made with. */
export interface Scene {
  readonly map: TileMap;
  readonly overlays: Overlays;
  /** The heights and light of the ground. */
  readonly cells: CellCache;
  /** The greatest `overhang` of its passes. */
  readonly overhang: number;
  /** The milliseconds for which animations have run. */
  readonly time: number;
}

/** Draws one kind of thing into buffers. A rectangle is drawn by a list of passes, in order. */
export interface Pass {
  /** How many tile edges what it draws may stick out from a tile. */
  readonly overhang?: number;
  draw(target: Buffers, view: View, style: Style): void;
  /**
   * Draws the same on the finished `picture` of `kept`, which it leaves as they are, so that what
   * moves needs no new colouring of the rest. Returns whether it had anything there.
   */
  drawOver?(picture: Int32Array, kept: Buffers, view: View, style: Style): boolean;
  /**
   * Starts to call `changed` whenever its own things look different, in one area or anywhere.
   * Changes to the ground and the terrain table are seen to for it. Returns the function that stops it.
   */
  watch?(changed: (area?: Area) => void): () => void;
}
