import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { spell } from './attributes.js';
import { StagePanel } from './page-element.js';
import { isCustom, nameOf } from './story.js';

/** These come in floods, so a run of one of them takes one line. */
const FREQUENT = ['tile-hover', 'camera-change', 'progress', 'input'];
const EVENTS = [
  ...FREQUENT,
  'tile-click',
  'tile-leave',
  'load',
  'map-change',
  'error',
  'change',
  'selection-change',
];
const MAX_LINES = 60;

interface Line {
  type: string;
  target: string;
  detail: string;
  count: number;
}

const isPlain = (value: unknown): value is object => value?.constructor === Object;

/** An event's detail as text, leaving out what is not plain data, such as `originalEvent`. */
function describe(detail: unknown): string {
  if (!isPlain(detail)) return '';
  return Object.entries(detail)
    .filter(([, value]) => isPlain(value) || (typeof value !== 'object' && spell(value) !== ''))
    .map(([key, value]) => `${key}:\u00a0${isPlain(value) ? `{${describe(value)}}` : spell(value)}`)
    .join(', ');
}

/** The events that the elements on the stage have fired, newest first. */
@customElement('story-events')
export class StoryEvents extends StagePanel {
  @state() private lines: Line[] = [];

  protected override watch(stage: HTMLElement, signal: AbortSignal): void {
    this.lines = [];
    for (const type of EVENTS) {
      stage.addEventListener(type, (event) => this.record(event), { capture: true, signal });
    }
  }

  protected override render() {
    return html`
      <div class="toolbar">
        <p class="hint">${this.lines.length > 0 ? 'Newest first' : 'Point, click or drag.'}</p>
        <button @click=${() => (this.lines = [])}>Clear</button>
      </div>
      <ol aria-label="Events" tabindex="0">
        ${repeat(
          this.lines,
          (line) => line,
          ({ type, target, detail, count }) => html`
            <li data-type=${type}>
              <b>${type}</b>
              ${count > 1 ? html`<span class="count">×${count}</span>` : nothing}
              <span class="target">${target}</span>
              <code>${detail}</code>
            </li>
          `,
        )}
      </ol>
    `;
  }

  private record(event: Event): void {
    const { type } = event;
    if (!isCustom(event.target as Element)) return;
    const target = nameOf(event.target as Element);
    // Linked maps take turns, so the run may have other lines of the same type in it.
    const runEnd = this.lines.findIndex((line) => line.type !== type);
    const run = FREQUENT.includes(type) ? this.lines.slice(0, runEnd < 0 ? undefined : runEnd) : [];
    const last = run.find((line) => line.target === target);
    const detail = describe((event as CustomEvent).detail);
    const line = { type, target, detail, count: (last?.count ?? 0) + 1 };
    this.lines = [line, ...this.lines.filter((other) => other !== last)].slice(0, MAX_LINES);
  }
}
