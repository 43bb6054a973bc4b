import { formatColor } from '../color/rgb.js';
import { parseTypedColor } from '../color/typed-color.js';
import { Palette, PALETTE_SIZE, type PaletteDetails } from '../model/palette.js';
import { changeEntry, checkText, type TerrainEntry } from '../model/terrain-entry.js';
import {
  bitmapFromJson,
  bitmapToJson,
  spriteFromJson,
  spriteToJson,
  type SpriteJson,
} from './art-json.js';
import { isObject } from './is-object.js';
import { LoadError } from './load-error.js';

const FORMAT = 'iso-map-palette';
const VERSION = 1;

/** A table as plain JSON values. */
export interface PaletteJson extends PaletteDetails {
  format: typeof FORMAT;
  version: number;
  entries: (Omit<TerrainEntry, 'movementCost' | 'texture' | 'sprite'> & {
    texture?: string;
    sprite?: SpriteJson;
    index: number;
    movementCost: number | 'impassable';
  })[];
}

// What a version 1 file means by leaving something out. They belong to the format: never change them.
const OMITTED_DETAILS: PaletteDetails = { name: '', description: '', rock: '#8d7761' };
const OMITTED_ENTRY: TerrainEntry = {
  name: '',
  aliases: [],
  pattern: '0000000000000000',
  foreground: '#000000',
  background: '#ffffff',
  water: false,
  movementCost: 1,
  texture: null,
  sprite: null,
};

/** A whole table as a value for `JSON.stringify`. */
export function paletteToJson(palette: Palette): PaletteJson {
  const { name, description, rock } = palette;
  const entries = Array.from({ length: PALETTE_SIZE }, (_, index) => {
    const { texture, sprite, ...entry } = palette.get(index);
    const movementCost = entry.movementCost === Infinity ? 'impassable' : entry.movementCost;
    const art = {
      ...(texture && { texture: bitmapToJson(texture) }),
      ...(sprite && { sprite: spriteToJson(sprite) }),
    };
    return { index, ...entry, movementCost, ...art } as const;
  });
  return { format: FORMAT, version: VERSION, name, description, rock, entries };
}

const spelling = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '');

/** Runs `read`, and says where in the file any fault lies. */
function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new LoadError('damaged', `${place}: ${(cause as Error).message}`, { cause });
  }
}

/** An object's fields under their proper spelling. A misspelt one would be lost, so it is refused. */
function readFields(value: unknown, names: string[]): Record<string, unknown> {
  if (!isObject(value)) throw new RangeError('Expected an object in braces.');
  const fields: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(value)) {
    const name = names.find((known) => spelling(known) === spelling(key));
    if (!name) throw new RangeError(`"${key}" is not one of the fields ${names.join(', ')}.`);
    if (name in fields) throw new RangeError(`"${name}" is given twice.`);
    fields[name] = field;
  }
  return fields;
}

// Each reader mends what hand editing does to a value, and leaves the checking to `changeEntry`.

const readNumber = (value: unknown) =>
  typeof value === 'string' && /^\s*\d+(\.\d+|,\d\d?)?\s*$/.test(value)
    ? Number(value.replace(',', '.'))
    : value;

const readColor = (value: unknown) =>
  formatColor(parseTypedColor(checkText('a colour', value as string)));

function readWord(value: unknown, words: Record<string, unknown>): unknown {
  const word = ['string', 'number'].includes(typeof value) ? `${value}`.trim().toLowerCase() : '';
  return Object.hasOwn(words, word) ? words[word] : value;
}

const READERS: Record<keyof TerrainEntry, (value: unknown) => unknown> = {
  name: (value) => value,
  aliases: (value) =>
    typeof value === 'string' ? value.split(',').flatMap((alias) => alias.trim() || []) : value,
  pattern: (value) => checkText('a pattern', value as string),
  foreground: readColor,
  background: readColor,
  water: (value) =>
    readWord(value, { true: true, yes: true, 1: true, false: false, no: false, 0: false }),
  movementCost: (value) =>
    readNumber(readWord(value, { impassable: Infinity, infinity: Infinity })),
  texture: (value) => value && bitmapFromJson(value),
  sprite: (value) => value && spriteFromJson(value),
};

function readEntry(index: number, fields: Record<string, unknown>): TerrainEntry {
  const name = fields.name && typeof fields.name === 'string' ? ` (${fields.name})` : '';
  let entry = OMITTED_ENTRY;
  for (const [key, read] of Object.entries(READERS)) {
    if (!(key in fields)) continue;
    entry = within(`Entry ${index}${name}, ${key}`, () =>
      changeEntry(entry, { [key]: read(fields[key]) }),
    );
  }
  return entry;
}

function readEntries(list: unknown): TerrainEntry[] {
  if (!Array.isArray(list)) throw new LoadError('damaged', 'The palette has no list of "entries".');
  const entries = new Map<number, TerrainEntry>();
  let index = -1;
  for (const item of list) {
    // An entry with no index follows the one before.
    index++;
    const place = `Entry ${typeof item?.index === 'number' ? item.index : index}`;
    const fields = within(place, () => readFields(item, ['index', ...Object.keys(READERS)]));
    const stated = 'index' in fields ? readNumber(fields.index) : index;
    if (typeof stated !== 'number' || stated !== (stated & (PALETTE_SIZE - 1))) {
      throw new LoadError('damaged', `${place}: Expected an index from 0 to ${PALETTE_SIZE - 1}.`);
    }
    index = stated;
    if (entries.has(index)) throw new LoadError('ambiguous', `Entry ${index} is given twice.`);
    entries.set(index, readEntry(index, fields));
  }
  return Array.from({ length: PALETTE_SIZE }, (_, at) => entries.get(at) ?? OMITTED_ENTRY);
}

/** Comes before any other check, since a newer version may have fields that this one lacks. */
function checkKind(json: unknown): void {
  const field = (name: string) =>
    isObject(json) && Object.entries(json).find(([key]) => spelling(key) === name)?.[1];
  const format = field('format');
  if (typeof format !== 'string' || spelling(format) !== spelling(FORMAT)) {
    const found = typeof format === 'string' ? `"${format}"` : 'missing';
    const message = `The file is not a palette: its "format" is ${found}, and should be "${FORMAT}".`;
    throw new LoadError('unknown-format', message);
  }
  const version = readNumber(field('version'));
  if (typeof version === 'number' && version > VERSION) {
    throw new LoadError(
      'unknown-format',
      `The palette is version ${version}, and this release reads up to version ${VERSION}. ` +
        'Open it with a newer release.',
    );
  }
  if (version !== VERSION) throw new LoadError('damaged', `The "version" should be ${VERSION}.`);
}

/** The table in a value from `JSON.parse`. Throws a `LoadError` that names the entry and the field. */
export function paletteFromJson(json: unknown): Palette {
  checkKind(json);
  const names = ['format', 'version', ...Object.keys(OMITTED_DETAILS), 'entries'];
  const fields = within('The palette', () => readFields(json, names));
  const { name, description, rock: typedRock } = { ...OMITTED_DETAILS, ...fields };
  const rock = within('The palette, rock', () => readColor(typedRock));
  const entries = readEntries(fields.entries);
  return within('The palette', () => new Palette({ name, description, rock, entries }));
}
