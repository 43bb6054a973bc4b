import type { EditChange } from './changes.js';
import { Journal } from './journal.js';
import { Listeners } from './listeners.js';
import type { Palette } from './palette.js';
import { Recorder } from './recorder.js';
import { runNow, wrapSteps, type Work } from './slices.js';
import type { TileMap } from './tile-map.js';
import { UndoSteps, type Direction } from './undo-steps.js';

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

/** A map's undo and redo steps, and whether it is saved. */
export class MapHistory {
  /** The oldest steps are forgotten to stay within this. The newest is kept whatever its size. */
  maxBytes = 128e6;
  /** @internal The parts of the open edit so far. */
  stroke?: { label: string; journal: Journal };
  /** @internal How many patches have come from elsewhere. No undo takes those back. */
  patches = 0;
  /** @internal */
  readonly recorder: Recorder;

  private readonly steps = new UndoSteps();
  private readonly listeners = new Listeners<HistoryEvent>();
  private readonly news: HistoryEvent[] = [];
  /** An undo or redo that is part of the way through. */
  private travelling?: Work<boolean>;
  private saved = this.revision;
  /** Each table as it was last saved with the map. It has an undo of its own, so content counts. */
  private readonly savedTables = new WeakMap<Palette, Palette>();

  constructor(private readonly map: TileMap) {
    this.recorder = new Recorder(map, (palette) => {
      if (!this.savedTables.has(palette)) this.savedTables.set(palette, palette.clone());
    });
  }

  /** Roughly the memory that the steps take. Images are shared with the map, and not counted. */
  get bytes(): number {
    return this.steps.bytes;
  }

  /** Whether changes are being recorded just now. */
  get isRecording(): boolean {
    return !!this.recorder.journal;
  }

  /** The label of the step that `undo` would take back, or `null`. */
  get undoLabel(): string | null {
    return this.steps.next('undo')?.label ?? null;
  }

  /** The label of the step that `redo` would do again, or `null`. */
  get redoLabel(): string | null {
    return this.steps.next('redo')?.label ?? null;
  }

  get hasUnsavedChanges(): boolean {
    const { palette } = this.map;
    return (
      this.isMidStroke ||
      this.saved !== this.revision ||
      palette.hasUnsavedChanges ||
      palette.differsFrom(this.savedTables.get(palette) ?? palette)
    );
  }

  /** Call it as a save starts, and call its result when that is done. Edits between stay unsaved. */
  beginSave(): () => void {
    this.finishTravel();
    const { palette } = this.map;
    const written = palette.clone();
    const revision = this.isMidStroke ? '' : this.revision;
    return () => {
      this.saved = revision;
      this.savedTables.set(palette, written);
      palette.markSaved(written);
      this.announce('saved', '', []);
    };
  }

  edit<Result>(label: string, change: () => Result): Result {
    if (this.isRecording) return this.recorder.join(change);
    this.closeStroke();
    const journal = new Journal();
    const result = this.recorder.record(journal, change);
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
        if (this.isRecording) return this.recorder.join(change);
        if (this.stroke !== stroke) this.closeStroke();
        return this.recorder.record((this.stroke = stroke).journal, change);
      },
      commit: () => void (end() && this.closeStroke()),
      cancel: () => {
        if (!end()) return;
        this.stroke = undefined;
        this.recorder.revert(stroke.journal.changes);
      },
    };
  }

  undo(): boolean {
    return runNow(this.startTravel('undo'));
  }

  redo(): boolean {
    return runNow(this.startTravel('redo'));
  }

  /** @internal An undo or redo as work that can pause. Any other use of the history finishes it first. */
  startTravel(action: Direction): Work<boolean> {
    this.checkIdle();
    this.closeStroke();
    return (this.travelling = this.travel(action));
  }

  /** Forgets every step. */
  clear(): void {
    this.finishTravel();
    this.steps.clear();
  }

  /** Calls `listener` after each edit, undo, redo, patch and save. Returns the function that stops it. */
  subscribe(listener: (event: HistoryEvent) => void): () => void {
    return this.listeners.add(listener);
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
    if (this.isRecording) throw new Error('This cannot be done inside an edit.');
    this.finishTravel();
  }

  private get isMidStroke(): boolean {
    return this.stroke?.journal.isEmpty === false;
  }

  private get revision(): string {
    return `${this.steps.stateId} ${this.patches}`;
  }

  private finishTravel(): void {
    if (this.travelling && !this.isRecording) runNow(this.travelling);
  }

  private closeStroke(): void {
    this.finishTravel();
    const { stroke } = this;
    if (!stroke) return;
    const { label, journal } = stroke;
    stroke.journal = new Journal();
    this.stroke = undefined;
    this.commit(label, journal);
  }

  private commit(label: string, { changes }: Journal): void {
    if (!changes.length) return;
    this.steps.add(label, changes, this.maxBytes);
    this.announce('edit', label, changes);
  }

  private *travel(action: Direction): Work<boolean> {
    const step = this.steps.next(action);
    const journal = new Journal();
    try {
      if (!step) return false;
      yield* wrapSteps(this.recorder.applyInverse(step.changes), (part) =>
        this.recorder.record(journal, part),
      );
    } catch (error) {
      this.recorder.revert(journal.changes);
      throw error;
    } finally {
      this.travelling = undefined;
    }
    const { changes } = journal;
    this.steps.turnRound(action, changes);
    this.announce(action, step.label, changes);
    return true;
  }
}
