import { css, html, render } from 'lit';
import { live } from 'lit/directives/live.js';
import type { TileHit } from '../components/index.js';
import { setAttribute } from './app/attributes.js';
import type { Story } from './app/story.js';
import { dropStyles, onFileDrop } from './parts/file-drop.js';
import { followHover, mapsOn } from './parts/maps.js';
import { readout, tileFacts } from './parts/readout.js';
import { SAMPLES, type Sample } from './parts/sample-files.js';

/** These describe one file, so they do not carry over to the next. */
const FILE_ATTRIBUTES = ['encoding', 'height-range', 'tile-size', 'cliff-height', 'sea-level'];
const ENCODINGS = {
  '': 'Work it out',
  grey: 'Grey',
  terrarium: 'Terrarium',
  'terrain-rgb': 'Terrain-RGB',
};

export const dropAFile: Story = {
  title: 'Drop a file',
  summary:
    'Drop your own elevation data on this page: a heightmap PNG, an ESRI .asc or a CSV grid. It never leaves your browser.',
  keywords: 'src load open upload DEM terrarium terrain-rgb encoding',
  html: `<iso-map gesture-handling="greedy" controls alt="The landscape in the file"></iso-map>`,
  styles: css`
    ${dropStyles}
    .samples button {
      flex: 1 0 auto;
      padding-block: 0.25rem;
      text-align: left;
    }
    .samples .hint {
      display: block;
      font-size: 0.75rem;
    }
    .notes a {
      margin-left: auto;
      font-size: 0.8125rem;
      overflow-wrap: anywhere;
    }
  `,

  setup({ stage, notes, signal }) {
    const [view] = mapsOn(stage);
    const picker = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
    let current: { name: string; url: string; sample?: Sample };

    function open(file: File, sample?: Sample) {
      if (current) URL.revokeObjectURL(current.url);
      current = { name: file.name, url: URL.createObjectURL(file), sample };
      for (const name of FILE_ATTRIBUTES)
        setAttribute(view, name, sample?.attributes[name] ?? null);
      view.setAttribute('src', `${current.url}#${encodeURIComponent(file.name)}`);
    }
    const openSample = (sample: Sample) => open(new File([sample.write()], sample.name), sample);
    const chooseEncoding = ({ target }: Event) =>
      setAttribute(view, 'encoding', (target as HTMLSelectElement).value);

    function show(hit?: TileHit) {
      const { map } = view;
      const { Tile, Terrain, Elevation } = tileFacts(map, hit);
      const Size = map ? `${map.width} × ${map.height}` : undefined;
      const samples = SAMPLES.map(
        (sample) => html`
          <button aria-pressed=${sample === current.sample} @click=${() => openSample(sample)}>
            ${sample.name} <span class="hint">${sample.format}</span>
          </button>
        `,
      );
      const encodings = Object.entries(ENCODINGS).map(([value, label]) => {
        const isChosen = value === (view.getAttribute('encoding') ?? '');
        return html`<option value=${value} .selected=${live(isChosen)}>${label}</option>`;
      });
      render(
        html`
          ${readout({ Size, Tile, Terrain, Elevation })}
          <div class="toolbar samples" role="group" aria-label="Sample files">${samples}</div>
          <div class="toolbar">
            <button class="primary" @click=${() => picker.click()}>Choose a file…</button>
            ${picker}
            <label
              >PNG encoding
              <select @change=${chooseEncoding}>
                ${encodings}
              </select></label
            >
            <a href=${current.url} download=${current.name}>Save ${current.name}</a>
          </div>
        `,
        notes,
      );
    }

    picker.addEventListener('change', () => {
      if (picker.files?.[0]) open(picker.files[0]);
      // So that choosing the same file again, once it is mended, counts as a change.
      picker.value = '';
    });
    onFileDrop(signal, (files) => open(files[0]));
    signal.addEventListener('abort', () => URL.revokeObjectURL(current.url));
    view.addEventListener('load', () => show());
    new MutationObserver(() => show()).observe(view, { attributeFilter: ['src', 'encoding'] });
    openSample(SAMPLES[0]);
    followHover(stage, show);
  },
};
