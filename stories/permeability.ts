import { css, html, nothing, render } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import {
  BARRIER_TYPES,
  isClosed,
  openBarrier,
  shutBarrier,
  type BarrierType,
  type TileHit,
} from '../components/index.js';
import type { Story } from './app/story.js';
import { model } from './parts/clay.js';
import { followHover, mapsOn } from './parts/maps.js';
import { percent } from './parts/slider.js';
import { SOURCES, type Source } from './permeability/agents.js';
import {
  IN_VIEW,
  makeCourt,
  MIDDLE,
  panelOf,
  shareAt,
  shareThrough,
  spreadFrom,
} from './permeability/court.js';

/** The spread is drawn in this many strengths of tint. */
const TINTS = 24;
/** The tiles in which a source fades to nothing, even in the open. */
const REACH = 22;

const lamp = (color: string) =>
  model(
    [
      ['#59637a', -9, 3, 4, 9, 3, 4],
      ['#7a86a0', 0, 6, 5, 0, 26, 3],
      [color, 0, 42, 17],
      ['#ffffff', -5, 48, 5],
    ],
    { scale: 2 },
  );

export const permeability: Story = {
  title: 'Permeability',
  summary:
    'Seven agents against fifteen barriers. Drag the source, or click the floor to place it. Click a barrier to open it.',
  keywords: 'transmission light heat radar sound blast arrow bird magic water fire highlight drag',
  html: `
    <iso-map id="court" pitch="42" gesture-handling="greedy" controls
      alt="A source in a court that is walled with fifteen types of barrier"></iso-map>`,
  script: `
const { TileMap, transmission } = IsoMapElements;
const map = new TileMap({ width: 9, height: 9 });
map.setBarrier({ x: 4, y: 4, edge: 'east' }, { type: 'hedge' });
court.map = map;
court.addEventListener('tile-hover', (e) =>
  console.log(transmission(map, { x: 2, y: 4 }, e.detail, 'fire')),
);`,
  styles: css`
    .notes {
      gap: 0.5rem;
    }
    .toolbar {
      gap: 0.375rem;
    }
    .agents i {
      display: inline-block;
      width: 0.625rem;
      height: 0.625rem;
      border-radius: 50%;
      background: var(--agent);
      box-shadow: 0 0 0 1px #0004;
    }
    .examples {
      min-height: 1.75rem;
    }
    .shares {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(7.25rem, 1fr));
      gap: 0.25rem;
    }
    .shares button {
      display: flex;
      align-items: center;
      justify-content: space-between;
      padding: 0 0.5rem;
      border-color: var(--line);
      background: linear-gradient(
        90deg,
        color-mix(in srgb, var(--agent) 30%, transparent) var(--share),
        transparent 0
      );
      font-size: 0.75rem;
      white-space: nowrap;
    }
    .shares :is([aria-pressed='true'], [aria-current], :hover) {
      border-color: var(--accent);
    }
  `,

  setup({ stage, notes, signal }) {
    const [view] = mapsOn(stage);
    const map = (view.map = makeCourt());
    const token = map.entities.add({ ...MIDDLE, draggable: true });
    let source = SOURCES[0];
    let example = '';
    let hovered: TileHit | undefined;

    const isOpen = (type: BarrierType) => !isClosed(map.barrierAt(panelOf(type)[0])!);

    function swing(type: BarrierType) {
      const work = isOpen(type) ? shutBarrier : openBarrier;
      for (const edge of panelOf(type)) work(map, edge);
    }

    function choose(next: Source, name = next.usual) {
      source = next;
      example = Object.keys(next.examples).find((full) => full.startsWith(name))!;
      map.entities.update(token.id, { sprite: lamp(next.color), label: example.split(',')[0] });
    }

    function spread() {
      const tiles = spreadFrom(map, token, source.examples[example]).map(({ x, y, share }) => {
        const strength = share * (1 - Math.hypot(x - token.x, y - token.y) / REACH);
        return { x, y, tint: Math.ceil(strength * TINTS) };
      });
      for (let tint = 1; tint <= TINTS; tint++) {
        const these = tiles.filter((tile) => tile.tint === tint);
        const fill = 0.05 + (0.9 * tint) / TINTS;
        view.highlight(`tint ${tint}`, these, { color: source.color, fill, outline: false });
      }
      show();
    }

    function show() {
      const agent = source.examples[example];
      const arrives = hovered && !hovered.barrier && percent(shareAt(map, token, hovered, agent));
      const agents = SOURCES.map(
        (each) => html`
          <button aria-pressed=${each === source} @click=${() => choose(each)}>
            <i style=${styleMap({ '--agent': each.color })}></i> ${each.name}
          </button>
        `,
      );
      const examples = Object.keys(source.examples).map(
        (name) => html`
          <button aria-pressed=${name === example} @click=${() => choose(source, name)}>
            ${name}
          </button>
        `,
      );
      const shares = BARRIER_TYPES.map((type) => {
        const share = percent(shareThrough(map, type, agent));
        return html`
          <button
            style=${styleMap({ '--agent': source.color, '--share': share })}
            aria-pressed=${isOpen(type)}
            aria-current=${type === hovered?.barrier?.type || nothing}
            @click=${() => swing(type)}
            @pointerenter=${() => view.highlight('panel', panelOf(type), { color: 'white', fill: 0.6 })}
            @pointerleave=${() => view.highlight('panel')}
          >
            ${type.replace('-', ' ')} <b>${isOpen(type) ? 'open' : share}</b>
          </button>
        `;
      });
      render(
        html`
          <div class="toolbar agents" role="group" aria-label="Agent">${agents}</div>
          <div class="toolbar examples" role="group" aria-label="Example">${examples}</div>
          <div class="shares" role="group" aria-label="What each barrier lets through">
            ${shares}
          </div>
          <p class="hint">
            ${arrives ? `${arrives} gets past the barriers on the way here.` : source.hint}
          </p>
        `,
        notes,
      );
    }

    signal.addEventListener('abort', map.subscribe(spread));
    choose(source);
    view.fitBounds(IN_VIEW);
    view.addEventListener('tile-click', ({ detail: { x, y, barrier } }) => {
      if (barrier) swing(barrier.type);
      else map.entities.move(token.id, { x, y });
    });
    followHover(stage, (hit) => {
      hovered = hit;
      show();
    });
  },
};
