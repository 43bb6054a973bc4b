import type { EditChange } from './changes.js';

export type Direction = 'undo' | 'redo';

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

/** The steps that undo and redo can take, and the memory that they hold. */
export class UndoSteps {
  bytes = 0;

  private readonly stacks: Record<Direction, Step[]> = { undo: [], redo: [] };
  private lastId = 0;
  /** The step that led to the earliest state that undo can reach. */
  private firstId = 0;

  /** Names the state that the map is in, apart from the table's content. */
  get stateId(): number {
    return this.next('undo')?.id ?? this.firstId;
  }

  next(direction: Direction): Step | undefined {
    return this.stacks[direction].at(-1);
  }

  /** Adds a new edit. All that could be redone goes, and so do the oldest steps past `maxBytes`. */
  add(label: string, changes: EditChange[], maxBytes: number): void {
    const { undo, redo } = this.stacks;
    for (const step of redo.splice(0)) this.bytes -= step.bytes;
    const isToTable = changes.every(({ type }) => type === 'entry' || type === 'details');
    this.push('undo', isToTable ? this.stateId : ++this.lastId, label, changes);
    while (this.bytes > maxBytes && undo.length > 1) {
      const oldest = undo.shift()!;
      this.bytes -= oldest.bytes;
      this.firstId = oldest.id;
    }
  }

  /** Notes that the next step was taken by making `changes`, which the other direction takes back. */
  turnRound(direction: Direction, changes: EditChange[]): void {
    const { id, label, bytes } = this.stacks[direction].pop()!;
    this.bytes -= bytes;
    this.push(direction === 'undo' ? 'redo' : 'undo', id, label, changes);
  }

  clear(): void {
    this.firstId = this.stateId;
    this.stacks.undo.length = this.stacks.redo.length = this.bytes = 0;
  }

  private push(direction: Direction, id: number, label: string, changes: EditChange[]): void {
    let bytes = 0;
    for (const { runs, from, to } of changes as { runs?: object; from: object; to: object }[]) {
      bytes += RECORD_BYTES + bytesOf(runs) + bytesOf(from) + bytesOf(to);
    }
    this.stacks[direction].push({ id, label, changes, bytes });
    this.bytes += bytes;
  }
}
