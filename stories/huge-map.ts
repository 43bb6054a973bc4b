import { html, render } from 'lit';
import type { Point, TileMap } from '../components/index.js';
import type { Story } from './app/story.js';
import { followHover, mapsOn } from './parts/maps.js';
import { readout, tileFacts } from './parts/readout.js';

function summitOf({ elevation, width }: TileMap): Point {
  let highest = 0;
  for (let index = 1; index < elevation.length; index++) {
    if (elevation[index] > elevation[highest]) highest = index;
  }
  return { x: highest % width, y: Math.floor(highest / width) };
}

/** The first dry tile on the way from the south-east corner to the north-west one. */
function shoreOf(map: TileMap): Point {
  let at = Math.min(map.width, map.height) - 1;
  while (at > 0 && map.palette.get(map.terrainAt(at, at)).water) at--;
  return { x: at, y: at };
}

const PLACES: Record<string, (map: TileMap) => Point> = {
  'Fly to the summit': summitOf,
  'Fly to the shore': shoreOf,
  'Fly to the last tile': ({ width, height }) => ({ x: width - 1, y: height - 1 }),
};

export const hugeMap: Story = {
  title: 'Huge map',
  summary:
    'An island of 4096 by 4096: nearly 17 million tiles. Only what is in view is drawn, and every tile can still be picked.',
  keywords: '4096x4096 large big performance flyTo progress',
  html: `
    <iso-map generate="island" seed="5" size="4096" gesture-handling="greedy" controls
      alt="A very large island"></iso-map>`,

  setup({ stage, notes }) {
    const [view] = mapsOn(stage);
    const buttons = Object.entries(PLACES).map(([label, find]) => {
      const fly = () => view.map && view.flyTo({ ...find(view.map), zoom: 0.3 });
      return html`<button @click=${fly}>${label}</button>`;
    });
    followHover(stage, (hit) =>
      render(
        html`
          ${readout({ ...tileFacts(view.map, hit), Index: hit?.index.toLocaleString('en') })}
          <div class="toolbar">
            ${buttons}
            <button @click=${() => view.fitBounds()}>Show it all</button>
          </div>
        `,
        notes,
      ),
    );
  },
};
