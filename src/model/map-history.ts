import { applyInSteps, invertChange, type EditChange } from './changes.js';
import { Journal } from './journal.js';
import { Listeners } from './listeners.js';
import type { Palette } from './palette.js';
import { asPart, runNow, wrapSteps, type Work } from './slices.js';
import type { TileMap } from './tile-map.js';

/** What has just been done to a map. `saved` is the news that it was stored, and has no changes. */
export interface HistoryEvent {
  action: 'edit' | 'undo' | 'redo' | 'patch' | 'saved';
  label: string;
  changes: readonly EditChange[];
}

/** An edit that spans many events, such as a stroke of a brush. */
export interface OpenEdit {
  /** Makes what `change` does a part of the edit. What happens between calls is live data. */
  add<Result>(change: () => Result): Result;
  /** Makes one undo step of all the parts. */
  commit(): void;
  /** Takes all the parts back. */
  cancel(): void;
}

interface Step {
  /** Names the state that it leads to, apart from the table's content. */
  id: number;
  label: string;
  changes: EditChange[];
  bytes: number;
}

const RECORD_BYTES = 600;

const bytesOf = (part?: { byteLength?: number; values?: { byteLength?: number } } | null) =>
  part?.byteLength ?? part?.values?.byteLength ?? 0;

/** A map's undo and redo steps, and whether it is saved. */
export class MapHistory {
  /** The oldest steps are forgotten to stay within this. The newest is kept whatever its size. */
  maxBytes = 128e6;
  /** @internal The parts of the open edit so far. */
  stroke?: { label: string; journal: Journal };
  /** @internal How many patches have come from elsewhere. No undo takes those back. */
  patches = 0;

  private readonly done: Step[] = [];
  private readonly undone: Step[] = [];
  private readonly listeners = new Listeners<HistoryEvent>();
  private readonly news: HistoryEvent[] = [];
  private journal?: Journal;
  /** An undo or redo that is part of the way through. */
  private journey?: Work<boolean>;
  private stopPalette?: () => void;
  private size = 0;
  private lastId = 0;
  /** The step that led to the earliest state that undo can reach. */
  private firstId = 0;
  private saved = this.revision;
  /** Each table as it was last saved with the map. It has an undo of its own, so content counts. */
  private readonly savedTables = new WeakMap<Palette, Palette>();

  constructor(private readonly map: TileMap) {
    map.subscribe((change) => {
      this.journal?.add(change);
      if (change.type === 'palette') this.watchPalette();
    });
  }

  /** Roughly the memory that the steps take. Images are shared with the map, and not counted. */
  get bytes(): number {
    return this.size;
  }

  /** Whether changes are being recorded just now. */
  get isRecording(): boolean {
    return !!this.journal;
  }

  /** The label of the step that `undo` would take back, or `null`. */
  get undoLabel(): string | null {
    return this.done.at(-1)?.label ?? null;
  }

  /** The label of the step that `redo` would do again, or `null`. */
  get redoLabel(): string | null {
    return this.undone.at(-1)?.label ?? null;
  }

  get hasUnsavedChanges(): boolean {
    const isMidStroke = this.stroke?.journal.isEmpty === false;
    const { palette } = this.map;
    return (
      isMidStroke ||
      this.saved !== this.revision ||
      palette.hasUnsavedChanges ||
      palette.differsFrom(this.savedTables.get(palette) ?? palette)
    );
  }

  /** Call it as a save starts, and call its result when that is done. Edits between stay unsaved. */
  beginSave(): () => void {
    this.arrive();
    const { palette } = this.map;
    const written = palette.clone();
    const revision = this.stroke?.journal.isEmpty === false ? '' : this.revision;
    return () => {
      this.saved = revision;
      this.savedTables.set(palette, written);
      palette.markSaved(written);
      this.announce('saved', '', []);
    };
  }

  edit<Result>(label: string, change: () => Result): Result {
    if (this.journal) return this.record(this.journal, change);
    this.closeStroke();
    const journal = new Journal();
    const result = this.record(journal, change);
    this.commit(label, journal);
    return result;
  }

  begin(label: string): OpenEdit {
    const stroke = { label, journal: new Journal() };
    let isOver = false;
    const end = () => {
      this.checkIdle();
      isOver = true;
      return this.stroke === stroke;
    };
    return {
      add: (change) => {
        if (isOver) throw new Error(`The edit "${label}" is over.`);
        if (this.journal) return this.record(this.journal, change);
        if (this.stroke !== stroke) this.closeStroke();
        return this.record((this.stroke = stroke).journal, change);
      },
      commit: () => void (end() && this.closeStroke()),
      cancel: () => {
        if (!end()) return;
        this.stroke = undefined;
        this.revert(stroke.journal.changes);
      },
    };
  }

  undo(): boolean {
    return runNow(this.setOut('undo'));
  }

  redo(): boolean {
    return runNow(this.setOut('redo'));
  }

  /** @internal An undo or redo as work that can pause. Any other use of the history finishes it first. */
  setOut(action: 'undo' | 'redo'): Work<boolean> {
    this.checkIdle();
    this.closeStroke();
    return (this.journey = this.travel(action));
  }

  /** Forgets every step. */
  clear(): void {
    this.arrive();
    this.firstId = this.id;
    this.done.length = this.undone.length = this.size = 0;
  }

  /** Calls `listener` after each edit, undo, redo, patch and save. Returns the function that stops it. */
  subscribe(listener: (event: HistoryEvent) => void): () => void {
    return this.listeners.add(listener);
  }

  /** @internal Adds what `change` does to `target`, or takes it all back if `change` throws. */
  record<Result>(target: Journal, change: () => Result): Result {
    const outer = this.journal;
    const journal = (this.journal = new Journal());
    this.watchPalette();
    try {
      const result = change();
      if (result instanceof Promise) throw new TypeError('An edit cannot wait. Use beginEdit.');
      target.append(journal);
      return result;
    } catch (error) {
      this.journal = new Journal();
      runNow(this.applyInverse(journal.changes));
      throw error;
    } finally {
      this.journal = outer;
      this.watchPalette();
    }
  }

  /** @internal Takes changes back, and returns what that did. Live data may have come between. */
  revert(changes: EditChange[]): Journal {
    const journal = new Journal();
    this.record(journal, () => runNow(this.applyInverse(changes)));
    return journal;
  }

  /** @internal A listener may edit in its turn, and the others must still hear of all in order. */
  announce(action: HistoryEvent['action'], label: string, changes: EditChange[]): void {
    if (this.news.push({ action, label, changes }) > 1) return;
    try {
      for (const event of this.news) this.listeners.notify(event);
    } finally {
      this.news.length = 0;
    }
  }

  /** @internal */
  checkIdle(): void {
    if (this.journal) throw new Error('This cannot be done inside an edit.');
    this.arrive();
  }

  private get id(): number {
    return this.done.at(-1)?.id ?? this.firstId;
  }

  private get revision(): string {
    return `${this.id} ${this.patches}`;
  }

  private *applyInverse(changes: EditChange[]): Work<void> {
    for (let done = 0, { length } = changes; done < length; done++) {
      const work = applyInSteps(this.map, invertChange(changes[length - 1 - done]));
      yield* asPart(work, done / length, (done + 1) / length);
      if (changes[length - 1 - done].type === 'area') yield (done + 1) / length;
    }
  }

  private arrive(): void {
    if (this.journey && !this.journal) runNow(this.journey);
  }

  /** Only while recording, so that a table that outlives the map does not hold on to it. */
  private watchPalette(): void {
    const { palette } = this.map;
    if (this.journal && !this.savedTables.has(palette))
      this.savedTables.set(palette, palette.clone());
    this.stopPalette?.();
    this.stopPalette =
      this.journal &&
      palette.subscribe((change) => change.type === 'saved' || this.journal!.add(change));
  }

  private closeStroke(): void {
    this.arrive();
    const { stroke } = this;
    if (!stroke) return;
    const { label, journal } = stroke;
    stroke.journal = new Journal();
    this.stroke = undefined;
    this.commit(label, journal);
  }

  private commit(label: string, { changes }: Journal): void {
    if (!changes.length) return;
    for (const step of this.undone.splice(0)) this.size -= step.bytes;
    const isToTable = changes.every(({ type }) => type === 'entry' || type === 'details');
    this.keep(this.done, isToTable ? this.id : ++this.lastId, label, changes);
    while (this.size > this.maxBytes && this.done.length > 1) {
      const oldest = this.done.shift()!;
      this.size -= oldest.bytes;
      this.firstId = oldest.id;
    }
    this.announce('edit', label, changes);
  }

  private *travel(action: 'undo' | 'redo'): Work<boolean> {
    const [source, target] =
      action === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    const step = source.at(-1);
    const journal = new Journal();
    try {
      if (!step) return false;
      yield* wrapSteps(this.applyInverse(step.changes), (part) => this.record(journal, part));
    } catch (error) {
      this.revert(journal.changes);
      throw error;
    } finally {
      this.journey = undefined;
    }
    const { changes } = journal;
    this.size -= source.pop()!.bytes;
    this.keep(target, step.id, step.label, changes);
    this.announce(action, step.label, changes);
    return true;
  }

  private keep(steps: Step[], id: number, label: string, changes: EditChange[]): void {
    let bytes = 0;
    for (const { runs, from, to } of changes as { runs?: object; from: object; to: object }[]) {
      bytes += RECORD_BYTES + bytesOf(runs) + bytesOf(from) + bytesOf(to);
    }
    steps.push({ id, label, changes, bytes });
    this.size += bytes;
  }
}
