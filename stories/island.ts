import { html, render } from 'lit';
import type { Story } from './app/story.js';
import { followHover, mapsOn } from './parts/maps.js';
import { readout, tileFacts } from './parts/readout.js';

export const island: Story = {
  title: 'Island',
  summary: 'One tag makes a landscape. Drag to pan, scroll to zoom, and point to name any tile.',
  keywords: 'start generate seed hover keyboard',
  html: `
    <iso-map generate="island" seed="1" gesture-handling="greedy" controls
      alt="An island with beaches, forests and peaks"></iso-map>`,

  setup({ stage, notes }) {
    const [view] = mapsOn(stage);
    const nextIsland = () =>
      view.setAttribute('seed', `${(Number(view.getAttribute('seed')) || 0) + 1}`);
    followHover(stage, (hit) =>
      render(
        html`
          ${readout(tileFacts(view.map, hit))}
          <div class="toolbar">
            <button @click=${nextIsland}>Another island</button>
            <button @click=${() => view.fitBounds()}>Show it all</button>
          </div>
        `,
        notes,
      ),
    );
  },
};
