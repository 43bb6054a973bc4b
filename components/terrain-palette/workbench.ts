import type { ReactiveElement } from 'lit';
import { PALETTE_SIZE, type Palette } from '../../src/model/palette.js';
import { Fields } from '../shared/fields.js';
import { FileFlow, fileNameOf } from '../shared/file-flow.js';
import { pickPatternFiles, readPatternFiles, savePatternFile } from '../shared/pattern-files.js';
import { Tasks } from '../shared/tasks.js';
import { TransferController } from '../shared/transfer.js';
import { listenForUndoKeys } from '../shared/undo.js';
import { copyEntry, readPasted } from './entry-clipboard.js';
import { EntryForm } from './entry-form.js';
import { Search } from './search.js';
import { ALL_ENTRIES } from './swatches.js';
import { TableController } from './table-controller.js';
import { TableEdits } from './table-edits.js';
import { nameOfTable, TABLE_FILES } from './table-files.js';
import { WORDS } from './words.js';

type Host = ReactiveElement & { readonly: boolean; selected: number };

/** Joins the parts that edit a table: its source, its history, its files and the clipboard. */
export class Workbench {
  readonly tasks: Tasks;
  readonly source: TableController;
  readonly edits: TableEdits;
  readonly fields: Fields;
  readonly files: FileFlow<Palette>;
  readonly search: Search;
  readonly entryForm: EntryForm;
  /** Entries whose swatches are out of date. */
  readonly stale = new Set(ALL_ENTRIES);

  constructor(private readonly host: Host) {
    this.tasks = new Tasks(host);
    this.search = new Search(host, (index) => this.select(index));
    this.fields = new Fields(host, () => this.edits.finish());
    this.edits = new TableEdits(
      () => this.table,
      () => this.source.link.map,
      (revisited) => this.edited(revisited),
    );
    this.entryForm = new EntryForm(this.fields, this.edits);
    this.source = new TableController(host, this.tasks, {
      replaced: (before) => {
        this.files.keepIfUnsaved(before);
        this.fields.reset();
      },
      changed: (change) => {
        const entries = !change ? ALL_ENTRIES : change.type === 'entry' ? [change.index] : [];
        for (const index of entries) this.stale.add(index);
        host.requestUpdate();
      },
    });
    const editor = {
      ...TABLE_FILES,
      current: () => this.table,
      // A legend does not answer for what a script has changed.
      isUnsaved: (table: Palette) =>
        (!host.readonly || this.edits.hasTouched(table)) && table.hasUnsavedChanges,
      start: (table: Palette) => this.start(table),
      restore: (table: Palette) => this.source.use(table),
    };
    this.files = new FileFlow(host, editor, this.tasks, WORDS);
    const isOn = () => !host.readonly && !this.files.question;
    listenForUndoKeys(host, this.edits, isOn);
    new TransferController(host, {
      isOn,
      copy: () => copyEntry(this.table.get(host.selected)),
      takeText: (text) => this.paste(text),
      takeFiles: (files) => this.takeFiles(files),
    });
  }

  get table(): Palette {
    return this.source.table;
  }

  /** Selects an entry for the user. */
  select(index: number): void {
    if (index === this.host.selected) return;
    this.host.selected = index;
    this.host.dispatchEvent(new Event('selected-change'));
  }

  copy(): void {
    const text = copyEntry(this.table.get(this.host.selected));
    // Where the system's clipboard is refused, the Paste button still has the text.
    navigator.clipboard?.writeText(text).catch(() => {});
    this.host.requestUpdate();
  }

  paste(text: string): void {
    const index = this.host.selected;
    this.change(WORDS.couldNotPaste, async () => {
      this.edits.adjust({ entries: [[index, await readPasted(text)]] });
    });
  }

  async pickPatterns(): Promise<void> {
    const files = await pickPatternFiles();
    if (files.length > 0) this.importPatterns(files);
  }

  exportPatterns(format: 'bmp' | 'png'): void {
    const patterns = ALL_ENTRIES.map((index) => this.table.get(index).pattern);
    const name = fileNameOf(nameOfTable(this.table));
    this.tasks.attempt(WORDS.couldNotExport, () => savePatternFile(patterns, name, format));
  }

  /** A full set replaces every pattern. Fewer go to the selected entry and those after it. */
  private importPatterns(files: File[]): void {
    const { selected } = this.host;
    this.change(WORDS.couldNotImport, async () => {
      const patterns = await readPatternFiles(files);
      const first = patterns.length === PALETTE_SIZE ? 0 : selected;
      if (first + patterns.length > PALETTE_SIZE) {
        throw new RangeError(WORDS.noRoom(patterns.length, first));
      }
      this.edits.adjust({ entries: patterns.map((pattern, at) => [first + at, { pattern }]) });
    });
  }

  private takeFiles(files: File[]): void {
    const [first] = files;
    if (first && /\.json\w*$/i.test(first.name)) this.files.open(first);
    else if (first) this.importPatterns(files);
  }

  private change(failure: string, work: () => Promise<void>): void {
    this.fields.reset();
    this.tasks.track(this.tasks.attempt(failure, work));
  }

  /** The same object takes on the new content, so every map that holds it changes too. */
  private start(table: Palette): void {
    this.source.cancelLoad();
    this.edits.replace(table);
    this.edited({});
  }

  private edited(revisited?: { index?: number }): void {
    if (revisited) this.fields.reset();
    this.select(revisited?.index ?? this.host.selected);
    this.host.requestUpdate();
    this.host.dispatchEvent(new Event('change', { bubbles: true }));
  }
}
