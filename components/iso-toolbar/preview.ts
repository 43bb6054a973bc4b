import { css, html, render } from 'lit';
import { Tiles } from '../../src/editing/tiles.js';
import { makeBarrier } from '../../src/model/barrier.js';
import { runSliced } from '../../src/model/slices.js';
import type { IsoMap } from '../iso-map/iso-map.js';
import { drapeEdges } from '../shared/drape-edges.js';
import { drapeTiles } from './drape.js';
import type { Job, Spot, Tool } from './tool.js';
import type { Workbench } from './workbench.js';

/** Beyond so many tiles, the preview shows what a tool reaches without asking what it changes. */
const MOST_PLANNED = 20_000;

const styles = css`
  .viewport:has(.preview.active) {
    cursor: crosshair;
    touch-action: none;
  }

  .preview {
    --tint: var(--iso-preview-color, #ffd84d);
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .preview :is(.changes, .edges) {
    fill: var(--tint);
    fill-opacity: 0.4;
  }

  .preview .casing {
    stroke: rgb(8 16 32 / 55%);
    stroke-width: 3.5;
  }

  .preview :is(.reach, .edges) {
    stroke: var(--tint);
    stroke-width: 1.5;
  }
`;

/** Shows what the tool would change. It lies over the canvas: no terrain is redrawn or exported. */
export class Preview {
  aim: Spot | null = null;

  private readonly layer = document.createElement('div');
  private found: { tiles?: Tiles; from: Spot; control: AbortController } | null = null;
  private isDue = false;

  constructor(
    private readonly bench: Workbench,
    private readonly element: IsoMap,
    private readonly signal: AbortSignal,
  ) {
    const { stage } = element.engine;
    stage.viewport.element.append(this.layer);
    void element.updateComplete.then(() => {
      const sheets = element.shadowRoot!.adoptedStyleSheets;
      if (!sheets.includes(styles.styleSheet!)) sheets.push(styles.styleSheet!);
    });
    const stops = [
      stage.events.add(() => this.refresh()),
      bench.map!.subscribe(({ type }) => type === 'move' || type === 'value' || this.forget()),
      () => this.layer.remove(),
      () => this.forget(),
    ];
    signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
  }

  aimAt(spot: Spot | null): void {
    if (!spot && !this.aim) return;
    this.aim = spot;
    this.refresh();
  }

  refresh(): void {
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      if (!this.signal.aborted && this.element.engine.stage.map) this.draw();
    });
  }

  private draw(): void {
    const { bench, aim } = this;
    const { stage } = this.element.engine;
    const { tool = bench.tool, job = aim && bench.jobAt(aim) } = bench.action ?? {};
    const isOnMap = job && job.map.grid.indexOf(job.from.x, job.from.y) >= 0;
    const isSelected = bench.selection.size > 0 && !bench.action;
    const { cover, tiles, edges } =
      isOnMap && !bench.progress && !isSelected
        ? this.foresee(tool, job)
        : { cover: bench.selection, tiles: bench.selection, edges: [] };
    const reach = drapeTiles(stage, cover);
    const drawn = tool.needs === 'barriers' ? makeBarrier(bench.settings.barrier).height : 0;
    const content = html`
      <svg class="preview ${tool.gesture ? 'active' : ''}" part="preview" aria-hidden="true">
        <path class="changes" d=${(tiles === cover ? reach : drapeTiles(stage, tiles)).area} />
        <path class="casing" d=${reach.border} />
        <path class="reach" d=${reach.border} />
        <path class="edges" d=${drapeEdges(stage, edges, drawn)} />
      </svg>
    `;
    render(content, this.layer);
  }

  private foresee(tool: Tool, job: Job) {
    const cover = (tool.search ? this.search(tool, job) : tool.cover?.(job)) ?? new Tiles();
    const plans = cover.size <= MOST_PLANNED && tool.plans?.(job, cover);
    if (!plans) return { cover, tiles: cover, edges: [] };
    // A brush that is down has made its change already.
    const isDone = this.bench.action && tool.gesture === 'brush';
    const [plan] = isDone ? [] : plans;
    return { cover, tiles: plan?.tiles, edges: plan?.edges ?? [] };
  }

  /** The tiles that a search has found, or nothing while it goes on. */
  private search(tool: Tool, job: Job): Tiles | undefined {
    const { x, y } = job.to;
    const { found } = this;
    if (found?.tiles?.has(x, y) || (found?.from.x === x && found.from.y === y)) return found.tiles;
    this.forget();
    const next: Preview['found'] = (this.found = { from: job.to, control: new AbortController() });
    const { signal } = next.control;
    runSliced(tool.search!(job), { signal }).then(
      (tiles) => {
        next.tiles = tiles;
        this.refresh();
      },
      (error) => signal.aborted || reportError(error),
    );
    return undefined;
  }

  private forget(): void {
    this.found?.control.abort();
    this.found = null;
  }
}
