/** One thing that can be undone: applying `from` undoes it, and applying `to` does it again. */
export interface HistoryStep<State> {
  readonly from: State;
  readonly to: State;
  /** What to call it on an Undo button. */
  readonly label?: string;
  /** Consecutive steps with the same key become one, until `endMerge`. */
  readonly mergeKey?: string;
}

export interface HistoryOptions<State> {
  /** The most steps kept; the oldest go first. Default 200. */
  limit?: number;
  /** Finds steps that change nothing, which are not kept. Default `Object.is`. */
  isSame?: (a: State, b: State) => boolean;
}

/** Bounded undo and redo for anything that `apply` can put back. */
export class History<State> {
  private readonly done: HistoryStep<State>[] = [];
  private readonly undone: HistoryStep<State>[] = [];
  private mergeKey?: string;
  private isApplying = false;

  constructor(
    private readonly apply: (state: State) => void,
    private readonly options: HistoryOptions<State> = {},
  ) {}

  /** The step that `undo` would take back, if any. */
  get nextUndo(): HistoryStep<State> | undefined {
    return this.done.at(-1);
  }

  /** The step that `redo` would do again, if any. */
  get nextRedo(): HistoryStep<State> | undefined {
    return this.undone.at(-1);
  }

  /** Notes a step already taken. Ignored during undo and redo, so a subscriber can record all it hears. */
  record(step: HistoryStep<State>): void {
    const { limit = 200, isSame = Object.is } = this.options;
    if (this.isApplying || isSame(step.from, step.to)) return;
    const merges = step.mergeKey !== undefined && step.mergeKey === this.mergeKey;
    const { from } = (merges && this.done.pop()) || step;
    this.undone.length = 0;
    this.endMerge();
    // A drag that has come back to its start leaves nothing to undo.
    if (merges && isSame(from, step.to)) return;
    this.mergeKey = step.mergeKey;
    if (this.done.push({ ...step, from }) > limit) this.done.shift();
  }

  /** Makes the next step a new one whatever its key, as at the end of a drag. */
  endMerge(): void {
    this.mergeKey = undefined;
  }

  /** Returns whether there was a step to undo. */
  undo(): boolean {
    return this.move(this.done, this.undone, 'from');
  }

  /** Returns whether there was a step to redo. */
  redo(): boolean {
    return this.move(this.undone, this.done, 'to');
  }

  /** Forgets every step. */
  clear(): void {
    this.done.length = this.undone.length = 0;
    this.endMerge();
  }

  private move(
    source: HistoryStep<State>[],
    target: HistoryStep<State>[],
    side: 'from' | 'to',
  ): boolean {
    const step = source.at(-1);
    if (!step || this.isApplying) return false;
    this.endMerge();
    this.isApplying = true;
    try {
      this.apply(step[side]);
    } finally {
      this.isApplying = false;
    }
    source.pop();
    target.push(step);
    return true;
  }
}
