import { css, html, render } from 'lit';
import type { Story } from './app/story.js';
import { mapsOn } from './parts/maps.js';
import { readout, tileFacts } from './parts/readout.js';

const COUNT = 30;
const LOOKS = [
  'zoom="0.056" pitch="42" exaggeration="0.7"',
  'projection="top-down" zoom="0.056" exaggeration="0.5"',
  'cliff-height="0" zoom="0.07" pitch="45" exaggeration="0.4"',
  'projection="perspective" zoom="0.066" bearing="30" exaggeration="0.7"',
];

const island = (_: unknown, place: number) => `
  <iso-map generate="island" seed="${place + 1}" size="48" ${LOOKS[(place + Math.floor(place / 6)) % LOOKS.length]}
    alt="Island ${place + 1}"></iso-map>`;

export const gallery: Story = {
  title: 'Gallery',
  summary: 'Thirty live maps on one page. Each can be dragged, turned and pointed at.',
  keywords: 'many maps thumbnails seeds grid',
  html: Array.from({ length: COUNT }, island).join(''),
  styles: css`
    main .stage {
      grid-template-columns: repeat(6, minmax(0, 1fr));
      gap: 0.375rem;

      iso-map {
        border-radius: 0.5rem;
      }
    }
    @media (width < 48rem) {
      main .stage {
        grid-template-columns: repeat(3, minmax(0, 1fr));
        grid-auto-rows: 6rem;
        height: auto;
      }
    }
  `,

  setup({ stage, notes }) {
    const views = mapsOn(stage);
    const turn = () => {
      for (const view of views) void view.flyTo({ bearing: view.bearing + 90 });
    };
    const reseed = () => {
      for (const view of views)
        view.setAttribute('seed', `${(Number(view.getAttribute('seed')) || 0) + COUNT}`);
    };
    const show = (facts: ReturnType<typeof tileFacts>) =>
      render(
        html`
          ${readout(facts)}
          <div class="toolbar">
            <button @click=${turn}>Turn them all</button>
            <button @click=${reseed}>Thirty more</button>
          </div>
        `,
        notes,
      );
    for (const view of views) {
      view.addEventListener('tile-hover', ({ detail }) => show(tileFacts(view.map, detail)));
      view.addEventListener('tile-leave', () => show(tileFacts(view.map)));
    }
    show(tileFacts(null));
  },
};
