import { NEUTRAL_TONE } from '../look.js';
import { BLOCK_SIDE } from './block.js';

/** How far a ray of sunlight falls for each tile that it travels east. */
export const SUN_DROP = 0.58;
/** The longest shadow, in cells. The cap keeps the effect of an edit local. */
export const SHADOW_CELLS = BLOCK_SIDE;
/** The share of its tone that a point in full shadow loses. */
export const SHADOW_DARKNESS = 0.3;
/** How many tile edges beneath its top a shadow becomes full. */
export const PENUMBRA = 0.16;

/** Slopes are lit from a little south of west, so that the two faces of a hill differ from any side. */
const TO_SUN_X = -0.7;
const TO_SUN_Y = 0.26;
const TO_SUN_Z = 0.665;

/** The tone of ground that rises by these tile edges for each tile east and south. */
export function slopeTone(east: number, south: number): number {
  const facing =
    (TO_SUN_Z - east * TO_SUN_X - south * TO_SUN_Y) / Math.sqrt(1 + east * east + south * south);
  const gain = facing - TO_SUN_Z;
  // Lightening washes colour out, so it is the weaker of the two. Shade levels off as it deepens.
  return NEUTRAL_TONE + (gain > 0 ? gain * 58 : (gain * 105) / (1 - gain * 0.9));
}
