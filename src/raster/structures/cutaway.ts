import type { View } from '../../camera/view.js';
import type { Rect } from '../../model/rect.js';
import { standingHeight, type Entity } from '../../model/entity.js';
import type { Scene } from '../pass.js';
import type { Piece } from './piece.js';
import { areaOf } from './screen-extent.js';

/** The ground that a cutaway keeps in sight: its middle, and half its sides. */
export interface Focus {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly halfX: number;
  readonly halfY: number;
}

/** A little less than a tile, so that a barrier which only touches its outline stays up. */
const HALF_TILE = 0.45;
/** How many tile edges above the ground are kept in sight too. */
const HEADROOM = 1;

export function focusOf({ map, overlays }: Scene): Focus | null {
  const { cutaway } = overlays.values;
  const place = typeof cutaway === 'object' ? cutaway : map.entities.get(cutaway);
  const z = place ? standingHeight(map, place) : NaN;
  if (!place || Number.isNaN(z)) return null;
  const { width = 1, height = 1 } = (place as Partial<Entity>).footprint ?? {};
  const half = (side: number) => Math.max(side - 1, 0) / 2 + HALF_TILE;
  return { x: place.x, y: place.y, z, halfX: half(width), halfY: half(height) };
}

/** A part of the view that every barrier which hides the focus reaches into. */
export function areaOfFocus({ x, y, z, halfX, halfY }: Focus, view: View): Rect {
  const high = z + HEADROOM / view.settings.tilesPerMetre;
  const bounds = { minX: x - halfX, minY: y - halfY, maxX: x + halfX, maxY: y + halfY };
  return areaOf([{ ...bounds, low: z, high }], view);
}

/** Whether a barrier of so many metres stands between the viewer and any of the focus. */
export function hides(piece: Piece, metres: number, focus: Focus | null, view: View): boolean {
  if (!focus || view.perMetreUp === 0) return false;
  const { settings, right, away, convergence } = view;
  const { runsSouth } = piece;
  // The line of sight to the focus, for each tile of depth.
  const depth = view.depthOf(focus);
  const shrink = view.shrinkAt(depth);
  const side = view.acrossOf(focus);
  const up = depth * view.perTileAway + (focus.z - settings.z) * view.perMetreUp;
  const stepX = away.x + (right.x * side * convergence) / shrink;
  const stepY = away.y + (right.y * side * convergence) / shrink;
  const fall = (view.perTileAway - (up * convergence) / shrink) / view.perMetreUp;

  // From the piece to the focus, found through the view because staggered cells have other axes.
  const [aside, beyond] = [side - view.acrossOf(piece), depth - view.depthOf(piece)];
  const east = aside * right.x + beyond * away.x;
  const south = aside * right.y + beyond * away.y;
  const acrossStep = runsSouth ? stepX : stepY;
  const alongStep = runsSouth ? stepY : stepX;
  const halfAcross = runsSouth ? focus.halfX : focus.halfY;
  const ahead = (runsSouth ? east : south) / acrossStep;
  if (!(ahead > 0 && ahead < Infinity)) return false;

  // Lines from the focus towards the eye meet the barrier's plane between these depths before it,
  // and of those only the ones in a second range meet the barrier.
  const leeway = halfAcross / Math.abs(acrossStep);
  const middle = (runsSouth ? south : east) - 0.5;
  const reach = 0.5 + (runsSouth ? focus.halfY : focus.halfX);
  const [one, other] = [(middle - reach) / alongStep, (middle + reach) / alongStep];
  const least = Math.max(ahead - leeway, Math.min(one, other), 0);
  const most = Math.min(ahead + leeway, Math.max(one, other));
  if (!(least < most)) return false;
  const lowest = focus.z + Math.min(fall * least, fall * most);
  const highest = focus.z + Math.max(fall * least, fall * most) + HEADROOM / settings.tilesPerMetre;
  const ground = piece.base + piece.rise / 2;
  return ground + metres > lowest && ground < highest;
}
