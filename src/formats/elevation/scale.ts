import { usualRange, type Survey } from './survey.js';

/** In a good picture, the relief is this share of the map's side... */
const GOOD_RELIEF = 0.16;
/** ...and all but the steepest tenth of the ground rises less than this in a tile's length. */
const GOOD_SLOPE = 0.95;

const ROUND_FACTORS = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10];

/** The exaggeration that shows the land well. `side` is in tiles; `tileSize` may be unknown. */
export function chooseExaggeration(land: Survey, side: number, tileSize?: number): number {
  const [low, high] = usualRange(land);
  if (high === low) return 1;
  const byRelief = Math.max(GOOD_RELIEF * side, 1) / (high - low);
  const bySlope = land.rise(0.9) > 0 ? GOOD_SLOPE / land.rise(0.9) : byRelief;
  const balanced = Math.min(Math.sqrt(byRelief * bySlope), 1.5 * byRelief, 1.5 * bySlope);
  const ideal = balanced * (tileSize ?? 1);
  // True scale is worth a picture that is somewhat flatter or steeper than the ideal.
  if (tileSize && ideal > 1 / 3 && ideal < 2.5) return 1;
  const power = Math.floor(Math.log10(ideal));
  const error = (factor: number) => Math.abs(Math.log((factor * 10 ** power) / ideal));
  const nearest = ROUND_FACTORS.reduce((best, next) => (error(next) < error(best) ? next : best));
  return Number(`${nearest}e${power}`);
}
