import { Listeners } from './listeners.js';
import { NATURAL } from './natural-terrains.js';
import { changeEntry, checkText, cleanColor, type TerrainEntry } from './terrain-entry.js';

/** Entries in a terrain table: one for each value of a tile's byte. */
export const PALETTE_SIZE = 256;

/** What a table says of itself. */
export interface PaletteDetails {
  readonly name: string;
  readonly description: string;
  /** The colour of bare cliffs, which each terrain tints with its own. */
  readonly rock: string;
}

/** What a table is made from. Entries and fields that are left out are spare ones. */
export interface PaletteData extends Partial<PaletteDetails> {
  readonly entries?: readonly (Partial<TerrainEntry> | undefined)[];
}

export type PaletteChange =
  | { type: 'entry'; index: number; from: TerrainEntry; to: TerrainEntry }
  | { type: 'details'; from: PaletteDetails; to: PaletteDetails };

const BLANK: TerrainEntry = {
  name: '',
  aliases: [],
  pattern: '0000000000000000',
  foreground: '#000000',
  background: '#ffffff',
  water: false,
  movementCost: 1,
};

/** An unnamed entry with a colour of its own, so that any byte on a map shows as something. */
function spareEntry(index: number): TerrainEntry {
  const hue = (index % 16) * 22.5;
  const lightness = 84 - (index >> 4) * 3.5;
  return changeEntry(BLANK, {
    foreground: `hsl(${hue}, 34%, ${lightness - 14}%)`,
    background: `hsl(${hue}, 34%, ${lightness}%)`,
  });
}

function checkIndex(index: number): void {
  if (index !== (index & (PALETTE_SIZE - 1))) {
    throw new RangeError(`Expected a terrain index from 0 to ${PALETTE_SIZE - 1}, got ${index}.`);
  }
}

/** The terrain table: what each of the 256 values of a tile looks like and means. */
export class Palette {
  private readonly entries: (TerrainEntry | undefined)[];
  private details: PaletteDetails = { name: '', description: '', rock: '#8d7761' };
  private readonly listeners = new Listeners<PaletteChange>();

  /** With no argument, a copy of the default table. */
  constructor({ entries = [], ...details }: PaletteData = NATURAL) {
    if (entries.length > PALETTE_SIZE) {
      throw new RangeError(`A table has at most ${PALETTE_SIZE} entries, got ${entries.length}.`);
    }
    this.entries = entries.map((entry, index) => entry && changeEntry(spareEntry(index), entry));
    this.setDetails(details);
  }

  get name(): string {
    return this.details.name;
  }

  get description(): string {
    return this.details.description;
  }

  get rock(): string {
    return this.details.rock;
  }

  /** Changes any of the table's name, description and rock colour. */
  setDetails(changes: Partial<PaletteDetails>): void {
    const from = this.details;
    const { name = from.name, description = from.description, rock = from.rock } = changes;
    this.details = {
      name: checkText('name', name),
      description: checkText('description', description),
      rock: cleanColor(rock),
    };
    this.listeners.notify({ type: 'details', from, to: this.details });
  }

  get(index: number): TerrainEntry {
    checkIndex(index);
    return (this.entries[index] ??= spareEntry(index));
  }

  /** Changes the given fields of an entry. Throws, changing nothing, when one is not valid. */
  set(index: number, changes: Partial<TerrainEntry>): void {
    const from = this.get(index);
    const to = (this.entries[index] = changeEntry(from, changes));
    this.listeners.notify({ type: 'entry', index, from, to });
  }

  /** Calls `listener` after each change. Returns the function that stops it. */
  subscribe(listener: (change: PaletteChange) => void): () => void {
    return this.listeners.add(listener);
  }
}
