import { css } from 'lit';
import type { Palette } from '../components/index.js';
import type { Story } from './app/story.js';
import { mapsOn } from './parts/maps.js';

/** A table that was left unsaved. It is there again when the reader comes back to this story. */
let unfinished: Palette | null = null;

const guardPage = (event: Event) => unfinished && event.preventDefault();

export const paletteEditor: Story = {
  title: 'Palette editor',
  summary:
    'Click the map to select its terrain, then change the pattern or the colours. The map follows as you go.',
  keywords: 'terrain-palette table swatches live save open undo parchment print colour color',
  html: `
    <terrain-palette id="table" for="isle"></terrain-palette>
    <iso-map id="isle" generate="island" size="64" zoom="0.5" center="38 40" controls
      gesture-handling="greedy" alt="An island drawn from the table"></iso-map>`,
  script: `
isle.addEventListener('tile-click', (e) => {
  table.selected = e.detail.terrain;
});`,
  styles: css`
    terrain-palette {
      --iso-panel: var(--panel);
      --iso-text: var(--ink);
      --iso-accent: var(--accent);
    }
    main .stage {
      flex: 1 0 36rem;
      grid-template: 'map' minmax(0, 2fr) 'table' minmax(0, 3fr) / minmax(0, 1fr);
    }
    .stage iso-map {
      grid-area: map;
    }
    .stage terrain-palette {
      grid-area: table;
      contain: size;
    }
    @container (width > 38rem) {
      main .stage {
        flex-basis: 24rem;
        grid-template: 'table map' minmax(0, 1fr) / 19.5rem minmax(0, 1fr);
      }
    }
    @container (width > 62rem) {
      main .stage {
        grid-template-columns: 36.5rem minmax(0, 1fr);
      }
    }
  `,

  setup({ stage, signal }) {
    const table = stage.querySelector('terrain-palette')!;
    if (unfinished) table.palette = unfinished;
    unfinished = null;
    signal.addEventListener('abort', () => {
      unfinished = table.palette.hasUnsavedChanges ? table.palette : null;
      addEventListener('beforeunload', guardPage);
    });
    mapsOn(stage)[0].addEventListener('tile-click', ({ detail }) =>
      table.setAttribute('selected', `${detail.terrain}`),
    );
  },
};
