import { History } from '../../src/model/history.js';
import type { OpenEdit } from '../../src/model/map-history.js';
import type { Palette, PaletteDetails } from '../../src/model/palette.js';
import { haveSameFields } from '../../src/model/same-fields.js';
import type { TerrainEntry } from '../../src/model/terrain-entry.js';
import type { TileMap } from '../../src/model/tile-map.js';
import type { Undoable } from '../shared/undo.js';
import { WORDS } from './words.js';

/** Some fields of some entries, and some of the table's own. Undo touches no others. */
export interface TablePatch {
  entries?: [index: number, fields: Partial<TerrainEntry>][];
  details?: Partial<PaletteDetails>;
}

const sameFieldsOf = <Fields extends object>(source: Fields, like: Partial<Fields>) =>
  Object.fromEntries(Object.keys(like).map((key) => [key, source[key as keyof Fields]]));

/** What a table now holds in the places that `patch` names. */
const read = (table: Palette, { entries = [], details = {} }: TablePatch): TablePatch => ({
  entries: entries.map(([index, fields]) => [index, sameFieldsOf(table.get(index), fields)]),
  details: sameFieldsOf<PaletteDetails>(table, details),
});

function write(table: Palette, { entries = [], details = {} }: TablePatch): void {
  for (const [index, fields] of entries) table.set(index, fields);
  table.setDetails(details);
}

/**
 * The user's changes to tables, with an undo history for each. Each is an edit of the linked map too,
 * so that whatever syncs, saves or undoes the map knows of it.
 */
export class TableEdits implements Undoable {
  private readonly histories = new WeakMap<Palette, History<TablePatch>>();
  private open?: { map: TileMap; edit: OpenEdit; gesture?: string };

  /** `onEdit` is called after each change. Undo and redo give it the first entry that they touched. */
  constructor(
    private readonly table: () => Palette,
    private readonly map: () => TileMap | null,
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
  adjust(patch: TablePatch, gesture?: string): void {
    const table = this.table();
    const from = read(table, patch);
    this.editMap(() => write(table, patch), gesture);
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
    this.commitToMap();
  }

  undo(): void {
    this.history?.undo();
  }

  redo(): void {
    this.history?.redo();
  }

  /** Gives the table the content of another, and starts its history afresh. */
  replace(content: Palette): void {
    this.editMap(() => this.table().replaceWith(content));
    this.history?.clear();
  }

  private editMap(change: () => void, gesture?: string): void {
    const map = this.map();
    if (map !== this.open?.map || gesture !== this.open.gesture) this.commitToMap();
    if (!map) return change();
    this.open ??= { map, gesture, edit: map.beginEdit(WORDS.editLabel) };
    this.open.edit.add(change);
    if (!gesture) this.commitToMap();
  }

  private commitToMap(): void {
    const edit = this.open?.edit;
    this.open = undefined;
    edit?.commit();
  }

  private get history(): History<TablePatch> | undefined {
    return this.histories.get(this.table());
  }

  private makeHistory(table: Palette): History<TablePatch> {
    const revisit = (patch: TablePatch) => {
      this.editMap(() => write(table, patch));
      this.onEdit({ index: patch.entries?.[0]?.[0] });
    };
    return new History(revisit, { isSame: haveSameFields });
  }
}
