import type { View } from '../camera/view.js';
import type { Buffers } from './buffers.js';

export const SHADINGS = ['full', 'none'] as const;
export type Shading = (typeof SHADINGS)[number];

/** The choices that change what is written to the buffers. */
export interface Style {
  readonly shading: Shading;
  /** Whether tiles are outlined. */
  readonly grid: boolean;
}

/** Draws one kind of thing into buffers. A rectangle is drawn by a list of passes, in order. */
export interface Pass {
  draw(target: Buffers, view: View, style: Style): void;
}
