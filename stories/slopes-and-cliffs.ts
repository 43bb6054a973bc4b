import { css, html, nothing, render } from 'lit';
import type { TileHit } from '../components/index.js';
import type { Story } from './app/story.js';
import { followHover, mapsOn } from './parts/maps.js';
import { MOUSE_MAP_SIZE, paintMouseMap, regionOf, REGIONS } from './parts/mouse-map.js';
import { faceOf, readout } from './parts/readout.js';
import { makeYard, SHAPES, YARD } from './parts/slope-shapes.js';

const REPAINT_DELAY = 150;

const signed = (value: number) => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(2)}`;
const color = (region: keyof typeof REGIONS) => `rgb(${REGIONS[region]})`;

/** The tile from above, north up, with a dot where the pointer is. */
const plan = (hit?: TileHit) => html`
  <svg class="plan" viewBox="-0.6 -0.6 1.2 1.2" role="img" aria-label="The tile from above">
    <path d="M0 0-.5-.5h1z" fill=${color('North facet')} />
    <path d="M0 0 .5-.5v1z" fill=${color('East facet')} />
    <path d="M0 0 .5 .5h-1z" fill=${color('South facet')} />
    <path d="M0 0-.5 .5v-1z" fill=${color('West facet')} />
    <circle
      r=${hit ? 0.07 : 0}
      cx=${hit ? hit.point.x - hit.x : 0}
      cy=${hit ? hit.point.y - hit.y : 0}
    />
  </svg>
`;

export const slopesAndCliffs: Story = {
  title: 'Slopes and cliffs',
  summary:
    'The 19 slope shapes of classic isometric games. Each needed a hand-drawn mouse map; the ones below are read from the ID buffer.',
  keywords: 'setCorners ramp corners facet pick fine position',
  html: `
    <iso-map id="yard" grid gesture-handling="greedy" controls
      alt="Nineteen slope shapes on plinths"></iso-map>`,
  script: `
const { TileMap, Terrain } = IsoMapElements;
const map = new TileMap({
  width: ${YARD.width},
  height: ${YARD.height},
  terrain: Array(${YARD.width * YARD.height}).fill(Terrain.paving),
  cliffHeight: ${YARD.cliffHeight},
});
// x, y, centre, [nw, ne, se, sw]
for (const [x, y, z, corners] of [
${SHAPES.map(({ x, y, centre, corners }) => `  [${x}, ${y}, ${centre}, [${corners.join(', ')}]],`).join('\n')}
]) {
  map.setTerrain(x, y, Terrain.grass);
  map.setElevation(x, y, z);
  map.setCorners(x, y, corners);
}
yard.map = map;`,
  styles: css`
    .position {
      display: grid;
      grid-template-columns: 3.5rem 1fr;
      align-items: center;
      gap: 0.75rem;
    }
    .plan circle {
      fill: #1d2730;
      stroke: #fff;
      stroke-width: 0.03;
    }
    .shapes {
      display: grid;
      grid-template-columns: repeat(auto-fill, 4.125rem);
      justify-content: space-between;
      gap: 0.125rem;
    }
    .shapes button {
      padding: 0;
      border-color: transparent;
      line-height: 0;
    }
    .shapes [aria-current] {
      border-color: var(--accent);
      background: var(--accent-wash);
    }
  `,

  setup({ stage, notes, signal }) {
    const [view] = mapsOn(stage);
    const yard = (view.map = makeYard());

    function show(hit?: TileHit) {
      const hovered = SHAPES.find(({ x, y }) => x === hit?.x && y === hit.y);
      const facts = readout({
        Shape: hit && (hovered?.name ?? 'Ground'),
        Face: hit && (hit.face === 'top' ? regionOf(hit).toLowerCase() : faceOf(hit)),
        'From centre': hit && `${signed(hit.point.x - hit.x)}, ${signed(hit.point.y - hit.y)}`,
        Height: hit && `${hit.point.z.toFixed(2)} m`,
      });
      const shapes = SHAPES.map(
        ({ name, x, y }) => html`
          <button
            title=${name}
            aria-label="Fly to ${name}"
            aria-current=${name === hovered?.name || nothing}
            @click=${() => view.flyTo({ x, y, zoom: 3 })}
          >
            <canvas width=${MOUSE_MAP_SIZE} height=${MOUSE_MAP_SIZE}></canvas>
          </button>
        `,
      );
      render(
        html`
          <div class="position">${plan(hit)} ${facts}</div>
          <div class="shapes" role="group" aria-label="Mouse maps">${shapes}</div>
        `,
        notes,
      );
    }
    followHover(stage, show);
    // `tile-hover` fires once a tile; the position within it needs every move.
    view.addEventListener('pointermove', ({ clientX, clientY }) => {
      const { left, top } = view.getBoundingClientRect();
      show(view.pick(clientX - left, clientY - top) ?? undefined);
    });

    let painted = '';
    function paint() {
      const angle = `${view.projection} ${view.bearing} ${view.pitch} ${view.pickMode}`;
      if (signal.aborted || angle === painted) return;
      painted = angle;
      notes
        .querySelectorAll('canvas')
        .forEach((canvas, index) => paintMouseMap(canvas, view, yard, SHAPES[index]));
    }
    let timer: number;
    function paintWhenStill() {
      clearTimeout(timer);
      timer = setTimeout(paint, REPAINT_DELAY);
    }
    view.addEventListener('camera-change', paintWhenStill);
    new MutationObserver(paintWhenStill).observe(view, { attributes: true });
    paint();
  },
};
