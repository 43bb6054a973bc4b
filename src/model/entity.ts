import { checkSprite, type Bitmap, type Sprite } from './bitmap.js';
import { deckHeight } from './bridge.js';
import { check, withFields } from './check.js';
import type { Bounds, Point } from './grid.js';
import type { Id } from './id-collection.js';
import { cleanColor } from './terrain-entry.js';
import type { TileMap } from './tile-map.js';

/** A place on the ground, on a bridge or in the air. */
export interface Position extends Point {
  /** An elevation in metres, in place of the ground's or the deck's. */
  z?: number | null;
  /** The bridge on whose deck it is. */
  bridge?: Id | null;
}

/** A token, creature or building. The object stays current; change it through `map.entities`. */
export interface Entity<Data = unknown> extends Readonly<Required<Position>> {
  readonly id: Id;
  /** The tiles that it covers along x and along y, centred on its position. */
  readonly footprint: { readonly width: number; readonly height: number };
  readonly label: string;
  /** `#rrggbb` when read; any opaque CSS colour when set. */
  readonly color: string;
  readonly draggable: boolean;
  /** With none, it is drawn as a pawn in its colour. */
  readonly sprite: Sprite | null;
  /** The caller's own, kept as it is given. */
  readonly data: Data;
}

/** Any of an entity's fields. A bare image serves as a sprite. */
export interface EntityOptions<Data = unknown> extends Partial<Omit<Entity<Data>, 'sprite'>> {
  readonly sprite?: Sprite | Bitmap | null;
}

/** The most tiles along a side of a footprint. */
const MAX_FOOTPRINT = 64;

/** What an entity has until it is given something else. */
export const PAWN: Entity = {
  id: 0,
  x: NaN,
  y: NaN,
  z: null,
  bridge: null,
  footprint: Object.freeze({ width: 1, height: 1 }),
  label: '',
  color: '#d9483b',
  draggable: false,
  sprite: null,
  data: null,
};

function checkFootprint(footprint: Entity['footprint']): Entity['footprint'] {
  const { width, height } = footprint ?? {};
  const isSide = (side: number) => Number.isFinite(side) && side > 0 && side <= MAX_FOOTPRINT;
  const expected = `a footprint as {width, height}, each above 0 and at most ${MAX_FOOTPRINT}`;
  check(isSide(width) && isSide(height), expected, footprint);
  return Object.freeze({ width, height });
}

/** A copy of `entity` with `changes` made. Throws when a field but its position is not valid. */
export function changeEntity(entity: Entity, changes: EntityOptions): Entity {
  const fields = withFields('an entity', entity, changes);
  const { footprint, label, color, draggable, sprite } = fields;
  check(typeof label === 'string', 'text for label', label);
  check(typeof draggable === 'boolean', 'true or false for draggable', draggable);
  return Object.assign(fields, {
    footprint: footprint === entity.footprint ? footprint : checkFootprint(footprint),
    color: color === entity.color ? color : cleanColor(color),
    sprite: sprite === null || sprite === entity.sprite ? sprite : checkSprite(sprite),
  });
}

/** The tiles whose centres a footprint covers, and always the one that its position is in. */
export function tilesUnder({
  x,
  y,
  footprint,
}: Point & Partial<Pick<Entity, 'footprint'>>): Bounds {
  const across = Math.max(footprint?.width ?? 1, 1) / 2;
  const down = Math.max(footprint?.height ?? 1, 1) / 2;
  return {
    minX: Math.floor(x - across) + 1,
    minY: Math.floor(y - down) + 1,
    maxX: Math.floor(x + across),
    maxY: Math.floor(y + down),
  };
}

/** The elevation of a position: its own `z`, or else its bridge's, or else the ground's. */
export function standingHeight(map: TileMap, position: Position): number {
  const bridge = position.bridge == null ? null : map.bridges.get(position.bridge);
  return (
    position.z ??
    (bridge ? deckHeight(map, bridge, position) : map.heightAt(position.x, position.y))
  );
}
