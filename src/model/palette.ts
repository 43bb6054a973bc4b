import { formatColor } from '../color/rgb.js';
import { Listeners } from './listeners.js';
import { NATURAL } from './natural-terrains.js';
import { haveSameFields } from './same-fields.js';
import {
  changeEntry,
  checkText,
  cleanColor,
  PALETTE_SIZE,
  type TerrainChanges,
  type TerrainEntry,
} from './terrain-entry.js';

export { PALETTE_SIZE };

/** What a table says of itself. */
export interface PaletteDetails {
  readonly name: string;
  readonly description: string;
  /** The colour of bare cliffs, which each terrain tints with its own. */
  readonly rock: string;
}

/** What a table is made from. Entries and fields that are left out are spare ones. */
export interface PaletteData extends Partial<PaletteDetails> {
  readonly entries?: readonly (TerrainChanges | undefined)[];
}

/** One change to a table, or the news that its saved state has been set. */
export type PaletteChange =
  | { type: 'entry'; index: number; from: TerrainEntry; to: TerrainEntry }
  | { type: 'details'; from: PaletteDetails; to: PaletteDetails }
  | { type: 'saved' };

const BLANK: TerrainEntry = {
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

const spares: TerrainEntry[] = [];

/** An unnamed entry with a colour of its own, so that any byte on a map shows as something. */
function spareEntry(index: number): TerrainEntry {
  const hue = ((index % 16) * Math.PI) / 8;
  const tint = (grey: number) =>
    formatColor(
      [0, 2.1, 4.2].reduce((color, lag) => (color << 8) | (grey + 30 * Math.cos(hue - lag)), 0),
    );
  const grey = 214 - (index >> 4) * 9;
  return (spares[index] ??= changeEntry(BLANK, {
    foreground: tint(grey - 36),
    background: tint(grey),
  }));
}

function checkIndex(index: number): void {
  if (index !== (index & (PALETTE_SIZE - 1))) {
    throw new RangeError(`Expected a terrain index from 0 to ${PALETTE_SIZE - 1}, got ${index}.`);
  }
}

/** All that a table holds. A change makes a new one, so tables can share it. */
interface Content {
  readonly details: PaletteDetails;
  /** Gaps are spare entries. */
  readonly entries: readonly (TerrainEntry | undefined)[];
}

const entryOf = ({ entries }: Content, index: number) => entries[index] ?? spareEntry(index);

function changesBetween(before: Content, after: Content): PaletteChange[] {
  const changes: PaletteChange[] = [];
  for (let index = 0; index < PALETTE_SIZE; index++) {
    if (before.entries[index] === after.entries[index]) continue;
    const [from, to] = [entryOf(before, index), entryOf(after, index)];
    if (!haveSameFields(from, to)) changes.push({ type: 'entry', index, from, to });
  }
  if (!haveSameFields(before.details, after.details)) {
    changes.push({ type: 'details', from: before.details, to: after.details });
  }
  return changes;
}

function changeDetails(from: PaletteDetails, changes: Partial<PaletteDetails>): PaletteDetails {
  const { name = from.name, description = from.description, rock = from.rock } = changes;
  return {
    name: checkText('name', name),
    description: checkText('description', description),
    rock: cleanColor(rock),
  };
}

/** The terrain table: what each of the 256 values of a tile looks like and means. */
export class Palette {
  private content: Content;
  private saved: Content;
  private readonly listeners = new Listeners<PaletteChange>();

  /** With no argument, a copy of the default table. */
  constructor({ entries = [], ...details }: PaletteData = NATURAL) {
    if (entries.length > PALETTE_SIZE) {
      throw new RangeError(`A table has at most ${PALETTE_SIZE} entries, got ${entries.length}.`);
    }
    this.saved = this.content = {
      details: changeDetails({ name: '', description: '', rock: '#8d7761' }, details),
      entries: entries.map((entry, index) => entry && changeEntry(spareEntry(index), entry)),
    };
  }

  get name(): string {
    return this.content.details.name;
  }

  get description(): string {
    return this.content.details.description;
  }

  get rock(): string {
    return this.content.details.rock;
  }

  /** Whether any entry has a texture or a sprite. */
  get hasArt(): boolean {
    return this.content.entries.some((entry) => entry?.texture ?? entry?.sprite);
  }

  /** Whether the table differs from what it held when it was made, or at the last `markSaved`. */
  get hasUnsavedChanges(): boolean {
    return changesBetween(this.saved, this.content).length > 0;
  }

  /** @internal */
  differsFrom(other: Palette): boolean {
    return changesBetween(other.content, this.content).length > 0;
  }

  /** Changes any of the table's name, description and rock colour. */
  setDetails(changes: Partial<PaletteDetails>): void {
    this.become({ ...this.content, details: changeDetails(this.content.details, changes) });
  }

  get(index: number): TerrainEntry {
    checkIndex(index);
    return entryOf(this.content, index);
  }

  /** Changes the given fields of an entry. Throws, changing nothing, when one is not valid. */
  set(index: number, changes: TerrainChanges): void {
    const from = this.get(index);
    const to = changeEntry(from, changes);
    if (haveSameFields(from, to)) return;
    const entries = [...this.content.entries];
    entries[index] = to;
    this.become({ ...this.content, entries });
  }

  /** Takes on another table's content and saved state. Subscribers hear of each part that differs. */
  replaceWith(other: Palette): void {
    const { content, saved } = other;
    this.saved = saved;
    this.become(content);
    this.listeners.notify({ type: 'saved' });
  }

  /** A separate table with the same content and saved state, and no subscribers. */
  clone(): Palette {
    const copy = new Palette({});
    copy.replaceWith(this);
    return copy;
  }

  /** Records that the table is safely stored, or that `written`, an earlier clone of it, is. */
  markSaved(written: Palette = this): void {
    this.saved = written.content;
    this.listeners.notify({ type: 'saved' });
  }

  /** Calls `listener` after each change. Returns the function that stops it. */
  subscribe(listener: (change: PaletteChange) => void): () => void {
    return this.listeners.add(listener);
  }

  private become(content: Content): void {
    const changes = changesBetween(this.content, content);
    this.content = content;
    for (const change of changes) this.listeners.notify(change);
  }
}
