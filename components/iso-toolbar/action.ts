import { Tiles } from '../../src/editing/tiles.js';
import type { OpenEdit } from '../../src/model/map-history.js';
import { asPart, wrapSteps, type Work } from '../../src/model/slices.js';
import { isSameTile, type Job, type Spot, type Tool } from './tool.js';
import { WORDS } from './words.js';
import type { Workbench } from './workbench.js';

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;

/** One use of a tool, from the press to the lift. It makes one undo step, or none. */
export class Action {
  private readonly edit: OpenEdit;
  private timer?: ReturnType<typeof setTimeout>;
  private isOver = false;

  constructor(
    private readonly bench: Workbench,
    readonly tool: Tool,
    readonly job: Job,
  ) {
    this.edit = job.map.beginEdit(WORDS.tools[bench.toolName][0]);
  }

  start(): void {
    this.dab(FIRST_REPEAT_MS);
  }

  moveTo(spot: Spot): void {
    const { job } = this;
    if (this.isOver || (this.tool.gesture === 'brush' && isSameTile(job.to, spot))) return;
    job.to = spot;
    this.dab(FIRST_REPEAT_MS);
  }

  end(): void {
    if (!this.stop()) return;
    if (this.tool.gesture === 'brush') return this.edit.commit();
    void this.bench.perform(this.edit, this.complete());
  }

  cancel(): void {
    if (this.stop()) this.edit.cancel();
  }

  /** Returns whether it was still going. */
  private stop(): boolean {
    if (this.isOver) return false;
    clearTimeout(this.timer);
    this.bench.action = null;
    this.bench.changed();
    return (this.isOver = true);
  }

  private dab(repeatAfter: number): void {
    const { tool, job } = this;
    if (tool.gesture !== 'brush') return;
    clearTimeout(this.timer);
    this.edit.add(() => {
      for (const plan of tool.plans!(job, tool.cover!(job))) plan.apply();
    });
    job.last = job.to;
    if (tool.repeats) this.timer = setTimeout(() => this.dab(REPEAT_MS), repeatAfter);
  }

  private *complete(): Work<void> {
    const { tool, job, edit } = this;
    const tiles = tool.search
      ? yield* asPart(tool.search(job), 0, 0.5)
      : (tool.cover?.(job) ?? new Tiles());
    let count = 0;
    for (const plan of tool.plans?.(job, tiles) ?? []) {
      if (count) yield 0.5 + count / tiles.size / 2;
      if (plan.steps) yield* wrapSteps(plan.steps(), edit.add);
      else edit.add(plan.apply);
      count += plan.tiles.size || 1;
    }
    edit.commit();
    tool.finish?.(job, tiles, this.bench);
  }
}
