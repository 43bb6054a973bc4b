import { History } from '../../src/model/history.js';
import type { Palette, PaletteDetails } from '../../src/model/palette.js';
import { haveSameFields, type TerrainEntry } from '../../src/model/terrain-entry.js';
import type { Undoable } from '../shared/undo.js';

/** Some fields of some entries, and some of the table's own. Undo touches no others. */
export interface Patch {
  entries?: [index: number, fields: Partial<TerrainEntry>][];
  details?: Partial<PaletteDetails>;
}

const sameFieldsOf = <Fields extends object>(source: Fields, like: Partial<Fields>) =>
  Object.fromEntries(Object.keys(like).map((key) => [key, source[key as keyof Fields]]));

/** What a table now holds in the places that `patch` names. */
const read = (table: Palette, { entries = [], details = {} }: Patch): Patch => ({
  entries: entries.map(([index, fields]) => [index, sameFieldsOf(table.get(index), fields)]),
  details: sameFieldsOf<PaletteDetails>(table, details),
});

function write(table: Palette, { entries = [], details = {} }: Patch): void {
  for (const [index, fields] of entries) table.set(index, fields);
  table.setDetails(details);
}

/** The user's changes to tables, with an undo history for each. */
export class TableEdits implements Undoable {
  private readonly histories = new WeakMap<Palette, History<Patch>>();

  /** `onEdit` is called after each change. Undo and redo give it the first entry that they touched. */
  constructor(
    private readonly table: () => Palette,
    private readonly onEdit: (revisited?: { index?: number }) => void,
  ) {}

  get canUndo(): boolean {
    return !!this.history?.nextUndo;
  }

  get canRedo(): boolean {
    return !!this.history?.nextRedo;
  }

  hasTouched(table: Palette): boolean {
    return this.histories.has(table);
  }

  /** A part of a change. Parts with the same `gesture` are one undo step until `finish`. */
  adjust(patch: Patch, gesture?: string): void {
    const table = this.table();
    const from = read(table, patch);
    write(table, patch);
    const to = read(table, patch);
    if (haveSameFields(from, to)) return;
    if (!this.history) this.histories.set(table, this.makeHistory(table));
    this.history!.record({ from, to, mergeKey: gesture });
    this.onEdit();
  }

  /** Changes fields of one entry, as a part of a drag or a run of typing. */
  adjustEntry(index: number, fields: Partial<TerrainEntry>): void {
    this.adjust({ entries: [[index, fields]] }, `${index} ${Object.keys(fields)}`);
  }

  finish(): void {
    this.history?.endMerge();
  }

  undo(): void {
    this.history?.undo();
  }

  redo(): void {
    this.history?.redo();
  }

  clear(): void {
    this.history?.clear();
  }

  private get history(): History<Patch> | undefined {
    return this.histories.get(this.table());
  }

  private makeHistory(table: Palette): History<Patch> {
    const revisit = (patch: Patch) => {
      write(table, patch);
      this.onEdit({ index: patch.entries?.[0]?.[0] });
    };
    return new History(revisit, { isSame: haveSameFields });
  }
}
