import { css, html, render } from 'lit';
import type { Story } from './app/story.js';
import { followHover, mapsOn, shareAttributes } from './parts/maps.js';
import { pinHover, pinStyles } from './parts/pins.js';
import { readout, tileFacts } from './parts/readout.js';

const figure = (projection: string, caption: string) => `
  <figure>
    <iso-map id="${projection}" projection="${projection}" generate="island" seed="3"
      gesture-handling="greedy" alt="${caption} view of an island"></iso-map>
    <figcaption>${caption}</figcaption>
  </figure>`;

export const projections: Story = {
  title: 'Projections',
  summary:
    'The same island through three lenses. Point at one, and a ring marks that spot on the other two.',
  keywords: 'isometric top-down perspective camera bearing pitch project',
  html:
    figure('perspective', 'Perspective') +
    figure('isometric', 'Isometric') +
    figure('top-down', 'Top-down'),
  styles: css`
    ${pinStyles}
    .stage {
      grid-template: 5fr 4fr / 3fr 2fr;
      min-height: 24rem;
    }
    .stage figure:first-child {
      grid-column: 1 / -1;
    }
  `,

  setup({ stage, notes }) {
    const views = mapsOn(stage);
    shareAttributes(views, ['projection', 'pitch', 'zoom']);
    pinHover(views);
    const turnAll = (degrees: number) => {
      const bearing = views[0].camera.bearing + degrees;
      for (const view of views) view.flyTo({ bearing });
    };
    followHover(stage, (hit) =>
      render(
        html`
          ${readout(tileFacts(views[0].map, hit))}
          <div class="toolbar">
            <button @click=${() => turnAll(-45)}>Turn all left</button>
            <button @click=${() => turnAll(45)}>Turn all right</button>
          </div>
        `,
        notes,
      ),
    );
  },
};
