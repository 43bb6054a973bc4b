import { css, html, render } from 'lit';
import { renderMap, type TileHit, type TileMap } from '../components/index.js';
import type { Story } from './app/story.js';
import { followHover, linkCameras, mapsOn, shareAttributes } from './parts/maps.js';
import { pinHover, pinStyles } from './parts/pins.js';
import { bitStyles, pixelBits } from './parts/pixel-bits.js';
import { readout, tileFacts } from './parts/readout.js';

const MODES = ['id16', 'direct'] as const;
const SHARED = `generate="island" seed="2" size="64" zoom="0.2"
  pick-mode="id16" gesture-handling="greedy"`;

/** The hit's pixel in either mode. The mode not in use gets a one-pixel buffer of its own. */
function pixelOf(map: TileMap, hit: TileHit, pickMode: TileHit['mode']): number {
  if (pickMode === hit.mode) return hit.pixel;
  const camera = { x: hit.x, y: hit.y, zoom: 1 };
  const tile = renderMap(map, { width: 1, height: 1, projection: 'top-down', camera, pickMode });
  return tile.pick(0.5, 0.5)?.pixel ?? 0;
}

export const picking: Story = {
  title: 'Picking',
  summary:
    'Each pixel of the picture has a twin whose colour is the number of its tile. Picking reads that one pixel, so no hill can fool it.',
  keywords: 'ID buffer id16 direct pick-mode show-ids bits 565 colour color hit',
  html: `
    <figure>
      <iso-map id="picture" ${SHARED} alt="A small island"></iso-map>
      <figcaption>Picture</figcaption>
    </figure>
    <figure>
      <iso-map id="ids" ${SHARED} show-ids alt="The island's ID buffer"></iso-map>
      <figcaption>ID buffer</figcaption>
    </figure>`,
  script: `
picture.addEventListener(
  'camera-change',
  (e) => ids.jumpTo(e.detail),
);
picture.addEventListener(
  'tile-hover',
  (e) => console.log(e.detail.pixel),
);`,
  styles: css`
    ${pinStyles}
    ${bitStyles}
    .modes {
      display: grid;
      gap: 0.75rem 1.5rem;
      padding-top: 0.75rem;
      border-top: 1px solid var(--line);
    }
    @container (width > 36rem) {
      .stage {
        grid-auto-flow: column;
      }
      .modes {
        grid-template-columns: 1fr 1fr;
      }
    }
  `,

  setup({ stage, notes }) {
    const [picture, ids] = mapsOn(stage);
    shareAttributes([picture, ids], ['show-ids']);
    linkCameras(picture, ids);
    pinHover([picture, ids]);

    function show(hit?: TileHit) {
      const { map } = picture;
      const modes = MODES.map((mode) => {
        const button = html`
          <button
            aria-pressed=${mode === picture.pickMode}
            @click=${() => picture.setAttribute('pick-mode', mode)}
          >
            ${mode}
          </button>
        `;
        return pixelBits(mode, map && hit ? pixelOf(map, hit, mode) : 0, map, button);
      });
      render(
        html`${readout(tileFacts(map, hit))}
          <div class="modes">${modes}</div>`,
        notes,
      );
    }
    followHover(stage, show);
    new MutationObserver(() => show()).observe(picture, { attributeFilter: ['pick-mode'] });
  },
};
