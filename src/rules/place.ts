import type { Bridge } from '../model/bridge.js';
import { check } from '../model/check.js';
import type { Position } from '../model/entity.js';
import type { Point } from '../model/grid.js';
import type { Id } from '../model/id-collection.js';
import type { TileMap } from '../model/tile-map.js';

/** A tile of a path or a range. It has `bridge` only when it is on that bridge's deck. */
export interface PathTile extends Point {
  bridge?: Id;
}

/** A tile, an entity or a `TileHit`, which holds its bridge itself and not the ID. */
export interface Spot extends Omit<Position, 'bridge'> {
  bridge?: Id | Bridge | null;
}

/** A tile, on the ground or on a deck. */
export interface Place extends Point {
  deck: Bridge | null;
}

/**
 * The tile that a position is in, on the deck that it names. One that names none is on the ground,
 * unless there is a deck above and no footing below.
 */
export function placeOf(
  map: TileMap,
  position: Spot,
  hasFooting = (x: number, y: number) => !Number.isNaN(map.elevationAt(x, y)),
): Place {
  const isPosition = Number.isFinite(position?.x) && Number.isFinite(position.y);
  check(isPosition, 'a tile as {x, y}', position);
  // Adding zero turns -0 into 0.
  const x = Math.round(position.x) + 0;
  const y = Math.round(position.y) + 0;
  const decks = map.bridges.over(x, y);
  const { bridge } = position;
  const named = decks.find(({ id }) => id === (typeof bridge === 'object' ? bridge?.id : bridge));
  if (named || decks.length === 0 || hasFooting(x, y)) return { x, y, deck: named ?? null };
  return { x, y, deck: decks.reduce((top, deck) => (deck.z > top.z ? deck : top)) };
}

/** The elevation of a place. `NaN` at a hole or off the map. */
export const levelOf = (map: TileMap, { x, y, deck }: Place): number =>
  deck?.z ?? map.elevationAt(x, y);

export const toPathTile = ({ x, y, deck }: Place): PathTile =>
  deck ? { x, y, bridge: deck.id } : { x, y };
