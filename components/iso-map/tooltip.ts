import { html, render } from 'lit';
import type { Point } from '../../src/model/grid.js';
import { clamp } from '../../src/model/math.js';
import type { Viewport } from '../../src/engine/viewport.js';
import type { TileFacts } from './tile-facts.js';

/** Pixels from the pointer, and from the edges of the view. */
const GAP = 14;
const MARGIN = 4;

/** Just after `at`, or else just before it, and in any case between `low` and `high`. */
function placeAlong(at: number, size: number, low: number, high: number): number {
  const start = at + GAP + size > high - MARGIN ? at - GAP - size : at + GAP;
  return Math.round(clamp(start, low + MARGIN, Math.max(high - MARGIN - size, low + MARGIN)));
}

/** A panel beside the pointer, with a tile's facts or whatever the page puts in the `tooltip` slot. */
export class Tooltip {
  readonly element = document.createElement('div');
  private readonly slot = document.createElement('slot');
  private point: Point | null = null;

  constructor(private readonly viewport: Viewport) {
    const { element, slot } = this;
    element.className = 'panel tooltip';
    element.part.add('tooltip');
    element.hidden = true;
    slot.name = 'tooltip';
    element.append(slot);
    new ResizeObserver(() => this.place()).observe(slot);
  }

  hide(): void {
    this.point = null;
    this.element.hidden = true;
  }

  show({ name, place, rows }: TileFacts, point: Point): void {
    const facts = html`
      <p><b>${name}</b> <span>${place}</span></p>
      ${rows.map(([label, value]) => html`<p><span>${label}</span> ${value}</p> `)}
    `;
    render(facts, this.slot);
    this.element.hidden = false;
    this.point = point;
    this.place();
  }

  private place(): void {
    const { element, viewport, point } = this;
    if (!point) return;
    // A page hides its own content for tiles that it has nothing to say about.
    element.classList.toggle('empty', this.slot.offsetHeight === 0);
    // Some of the map may be scrolled out of the window.
    const first = viewport.locate({ clientX: 0, clientY: 0 });
    const last = viewport.locate({ clientX: innerWidth, clientY: innerHeight });
    const along = (axis: 'x' | 'y', size: number, room: number) => {
      const [low, high] = [first[axis], last[axis]].sort((a, b) => a - b);
      return placeAlong(point[axis], size, Math.max(low, 0), Math.min(high, room));
    };
    const x = along('x', element.offsetWidth, viewport.width);
    element.style.translate = `${x}px ${along('y', element.offsetHeight, viewport.height)}px`;
  }
}
