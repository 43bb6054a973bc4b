import { formatColor, parseColor } from '../color/rgb.js';
import { checkBitmap, checkSprite, type Bitmap, type Sprite } from './bitmap.js';
import { check } from './expected.js';
import { parsePattern } from './pattern.js';

/** Entries in a terrain table: one for each value of a tile's byte. */
export const PALETTE_SIZE = 256;

/** One kind of ground. */
export interface TerrainEntry {
  readonly name: string;
  readonly aliases: readonly string[];
  /** 16 hex characters: an 8x8 one-bit pattern, top row first, high bit leftmost. */
  readonly pattern: string;
  /** `#rrggbb` when read; any opaque CSS colour when set. */
  readonly foreground: string;
  readonly background: string;
  /** Water gets a shoreline where it meets land. */
  readonly water: boolean;
  /** Above zero. `Infinity` is impassable. */
  readonly movementCost: number;
  /** An image draped over each tile, on top of the pattern. */
  readonly texture: Bitmap | null;
  /** A picture that stands on each tile. */
  readonly sprite: Sprite | null;
}

/** The fields of an entry that decide how it is drawn. */
export type Look = Pick<TerrainEntry, 'pattern' | 'foreground' | 'background'>;

/** Any fields of an entry. A bare image will do for a sprite. */
export type TerrainChanges = Partial<
  Omit<TerrainEntry, 'sprite'> & { sprite: Sprite | Bitmap | null }
>;

export function checkText(field: string, value: string): string {
  check(typeof value === 'string', `text for ${field}`, value);
  return value;
}

export const cleanColor = (text: string): string => formatColor(parseColor(text));

/** A frozen copy of `entry` with `changes` made. Throws when a field is not valid. */
export function changeEntry(entry: TerrainEntry, changes: TerrainChanges): TerrainEntry {
  const {
    name = entry.name,
    aliases = entry.aliases,
    pattern = entry.pattern,
    foreground = entry.foreground,
    background = entry.background,
    water = entry.water,
    movementCost = entry.movementCost,
    texture = entry.texture,
    sprite = entry.sprite,
  } = changes;
  check(Array.isArray(aliases), 'a list for aliases', aliases);
  check(typeof water === 'boolean', 'true or false for water', water);
  check(
    typeof movementCost === 'number' && movementCost > 0,
    'a movement cost above zero, or Infinity',
    movementCost,
  );
  return Object.freeze({
    name: checkText('name', name),
    aliases: Object.freeze(aliases.map((alias) => checkText('an alias', alias))),
    pattern: parsePattern(pattern),
    foreground: cleanColor(foreground),
    background: cleanColor(background),
    water,
    movementCost,
    texture: texture && checkBitmap(texture),
    sprite: sprite && checkSprite(sprite),
  });
}
