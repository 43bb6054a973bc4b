import { css, html, render } from 'lit';
import { NATURAL, Palette, PARCHMENT, PRINT } from '../components/index.js';
import type { Story } from './app/story.js';
import { mapsOn } from './parts/maps.js';

export const legend: Story = {
  title: 'Legend',
  summary:
    'A read-only palette names the terrains that the map uses. Click one to fly to it, or try another table.',
  keywords: 'terrain-palette readonly key natural parchment print black white',
  html: `
    <iso-map id="isle" generate="island" size="96" gesture-handling="greedy" controls
      alt="An island"></iso-map>
    <terrain-palette id="key" for="isle" readonly></terrain-palette>`,
  script: `
const { Palette, PARCHMENT } = IsoMapElements;
key.palette = new Palette(PARCHMENT);`,
  styles: css`
    terrain-palette {
      --iso-panel: var(--panel);
      --iso-text: var(--ink);
      --iso-accent: var(--accent);
    }
    main .stage {
      flex: 1 0 auto;
      grid-template-rows: minmax(17rem, 1fr) auto;
      height: auto;
    }
  `,

  setup({ stage, notes }) {
    const [view] = mapsOn(stage);
    const key = stage.querySelector('terrain-palette')!;
    key.addEventListener('tile-click', ({ detail }) => {
      const { terrain, width } = view.map!;
      const tiles = [...terrain.keys()].filter((index) => terrain[index] === detail.terrain);
      const index = tiles[Math.floor(tiles.length * 0.75)];
      view.flyTo({ x: index % width, y: Math.floor(index / width), zoom: 0.75 });
    });
    function show() {
      const buttons = [NATURAL, PARCHMENT, PRINT].map((data) => {
        const choose = () => {
          key.palette = new Palette(data);
          show();
        };
        const isChosen = key.palette.name === data.name;
        return html`<button aria-pressed=${isChosen} @click=${choose}>${data.name}</button>`;
      });
      render(
        html`<div class="toolbar">
          ${buttons} <button @click=${() => view.fitBounds()}>Show it all</button>
        </div>`,
        notes,
      );
    }
    view.addEventListener('load', show);
    key.palette = new Palette(PARCHMENT);
    show();
  },
};
