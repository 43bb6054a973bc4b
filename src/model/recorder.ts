import { applyInSteps, invertChange, type EditChange } from './changes.js';
import { Journal } from './journal.js';
import type { Palette } from './palette.js';
import { asPart, runNow, type Work } from './slices.js';
import type { TileMap } from './tile-map.js';

/** Writes the changes to a map and its table into a journal while a function runs. */
export class Recorder {
  /** Where changes are going just now. Undefined between recordings. */
  journal?: Journal;

  private stopPalette?: () => void;

  /** `onWatch` is given the table before any change to it is recorded. */
  constructor(
    private readonly map: TileMap,
    private readonly onWatch: (palette: Palette) => void,
  ) {
    map.subscribe((change) => {
      this.journal?.add(change);
      if (change.type === 'palette') this.watchPalette();
    });
  }

  /** Adds what `change` does to `target`, or takes it all back if `change` throws. */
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

  /** Makes what `change` does a part of the recording that is under way. */
  join<Result>(change: () => Result): Result {
    return this.record(this.journal!, change);
  }

  /** Takes changes back, and returns what that did. Live data may have come between. */
  revert(changes: EditChange[]): Journal {
    const journal = new Journal();
    this.record(journal, () => runNow(this.applyInverse(changes)));
    return journal;
  }

  /** Takes changes back, last first, as work that can pause. */
  *applyInverse(changes: EditChange[]): Work<void> {
    for (let done = 0, { length } = changes; done < length; done++) {
      const work = applyInSteps(this.map, invertChange(changes[length - 1 - done]));
      yield* asPart(work, done / length, (done + 1) / length);
      if (changes[length - 1 - done].type === 'area') yield (done + 1) / length;
    }
  }

  /** Only while recording, so that a table that outlives the map does not hold on to it. */
  private watchPalette(): void {
    const { palette } = this.map;
    if (this.journal) this.onWatch(palette);
    this.stopPalette?.();
    this.stopPalette =
      this.journal &&
      palette.subscribe((change) => change.type === 'saved' || this.journal!.add(change));
  }
}
