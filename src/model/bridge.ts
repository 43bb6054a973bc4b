import type { Bounds, Point } from './grid.js';
import type { Id } from './id-collection.js';
import { clamp, lerp } from './math.js';
import type { TileMap } from './tile-map.js';

//      ____________________ z       The deck is level and one tile wide. It covers the tiles between
//     /                    \        the two ends, and a ramp joins it to the centre of each end.
//   from |      |      |   to

/** A straight deck between two tiles of one row or column. Frozen: a change makes a new one. */
export interface Bridge {
  readonly id: Id;
  readonly from: Readonly<Point>;
  readonly to: Readonly<Point>;
  /** The elevation of the top of the deck, in metres. */
  readonly z: number;
  /** Metres from the top of the deck to its underside. */
  readonly thickness: number;
  /** What a step onto a tile of the deck costs. */
  readonly movementCost: number;
}

/** A bridge's ends, and any of its other fields. By default the deck clears all the ground under it. */
export type BridgeOptions = Pick<Bridge, 'from' | 'to'> & Partial<Bridge>;

type Ends = Pick<Bridge, 'from' | 'to'>;

/** The steps from one end to the other. */
export const bridgeLength = ({ from, to }: Ends): number =>
  Math.abs(to.x - from.x) + Math.abs(to.y - from.y);

/** A bridge's tiles in order, both ends included. */
export function bridgeTiles({ from, to }: Ends): Point[] {
  return Array.from({ length: bridgeLength({ from, to }) + 1 }, (_, step) => ({
    x: from.x + step * Math.sign(to.x - from.x),
    y: from.y + step * Math.sign(to.y - from.y),
  }));
}

/** The rectangle of a bridge's tiles, both ends included. */
export const bridgeBounds = ({ from, to }: Ends): Bounds => ({
  minX: Math.min(from.x, to.x),
  minY: Math.min(from.y, to.y),
  maxX: Math.max(from.x, to.x),
  maxY: Math.max(from.y, to.y),
});

/** The elevation of the way over a bridge at any point along it, ramps included. */
export function deckHeight(map: TileMap, { from, to, z }: Bridge, { x, y }: Point): number {
  const along = (x - from.x) * Math.sign(to.x - from.x) + (y - from.y) * Math.sign(to.y - from.y);
  const left = bridgeLength({ from, to }) - along;
  const end = along < left ? from : to;
  const ground = map.elevationAt(end.x, end.y);
  const rise = clamp(2 * Math.min(along, left), 0, 1);
  return rise === 1 || Number.isNaN(ground) ? z : lerp(ground, z, rise);
}
