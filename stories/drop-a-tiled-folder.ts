import { css, html, nothing, render } from 'lit';
import { droppedFiles, findTiledMaps, loadMap, type TileHit } from '../components/index.js';
import type { Story } from './app/story.js';
import { dropStyles, onFileDrop } from './parts/file-drop.js';
import { followHover, mapsOn } from './parts/maps.js';
import { hitInspector, layerSwitches, tiledPanelStyles } from './parts/tiled-panel.js';
import { villageFiles } from './village-files.js';

const pathOf = (file: File) => file.webkitRelativePath || file.name;

export const dropATiledFolder: Story = {
  title: 'Drop a Tiled folder',
  summary:
    'Drop a folder on this page, or a map together with its tilesets and images. They never leave your browser.',
  keywords: 'tiled tmx tmj json tsx open upload files directory',
  html: `<iso-map gesture-handling="greedy" controls alt="The map in the folder"></iso-map>`,
  script: `const { droppedFiles, loadMap } = IsoMapElements;
const view = document.querySelector('iso-map');
view.addEventListener('dragover', (event) => event.preventDefault());
view.addEventListener('drop', async (event) => {
  event.preventDefault();
  view.map = await loadMap(await droppedFiles(event.dataTransfer));
});`,
  styles: css`
    ${dropStyles}
    ${tiledPanelStyles}
    .notes [role='status'] {
      flex: 1 1 12rem;
      overflow-wrap: anywhere;
    }
  `,

  setup({ stage, notes, signal }) {
    const [view] = mapsOn(stage);
    let files: File[] = [];
    let maps: string[] = [];
    let chosen: string | undefined;
    let status = '';
    let loading = new AbortController();

    /** Opens the map `main`, or the first among the files. */
    async function open(given: File[] | Promise<File[]>, main?: string) {
      loading.abort();
      const current = AbortSignal.any([signal, (loading = new AbortController()).signal]);
      status = 'Reading…';
      show();
      try {
        const arrived = await given;
        const found = (await findTiledMaps(arrived)).map(pathOf);
        current.throwIfAborted();
        [files, maps, chosen] = [arrived, found, main ?? found[0]];
        view.map = await loadMap(files, { main: chosen, signal: current });
        status = `${maps.length > 1 ? '' : `${chosen ?? files[0].name}: `}${view.map.width} × ${view.map.height} tiles`;
      } catch (error) {
        if (current.aborted) return;
        status = (error as Error).message;
      }
      show();
    }

    function picker(label: string, webkitdirectory: boolean) {
      const input = Object.assign(document.createElement('input'), {
        type: 'file',
        hidden: true,
        multiple: true,
        webkitdirectory,
      });
      input.addEventListener('change', () => {
        if (input.files?.length) void open([...input.files]);
        input.value = '';
      });
      return html`<button class=${webkitdirectory ? 'primary' : ''} @click=${() => input.click()}>
          ${label}</button
        >${input}`;
    }
    const pickers = [picker('Choose a folder…', true), picker('Choose files…', false)];

    function show(hit?: TileHit) {
      const choose = ({ target }: Event) => open(files, (target as HTMLSelectElement).value);
      const menu = html`
        <select aria-label="Map" @change=${choose}>
          ${maps.map((path) => html`<option value=${path} .selected=${path === chosen}>${path}</option>`)}
        </select>
      `;
      render(
        html`
          ${hitInspector(hit)} ${layerSwitches(view.map)}
          <div class="toolbar">
            ${pickers} ${maps.length > 1 ? menu : nothing}
            <span role="status">${status}</span>
          </div>
        `,
        notes,
      );
    }

    onFileDrop(signal, (_, drop) => open(droppedFiles(drop)));
    followHover(stage, show);
    void open(villageFiles());
  },
};
