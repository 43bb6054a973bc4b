import { html, render } from 'lit';
import type { TileHit } from '../components/index.js';
import type { Story } from './app/story.js';
import { followHover, mapsOn } from './parts/maps.js';
import { hitInspector, layerSwitches, tiledPanelStyles } from './parts/tiled-panel.js';
import { villageUrl } from './village-files.js';

export const village: Story = {
  title: 'Village',
  summary:
    'A Tiled map, picked to the pixel. Point at the crown of a tree, then through a gap in its branches.',
  keywords: 'tiled tmx layers animation sprites objects properties gid',
  html: `<iso-map src="${new URL(villageUrl()).pathname}" gesture-handling="greedy" controls alt="A village by a river, with a windmill"></iso-map>`,
  script: `const view = document.querySelector('iso-map');
view.addEventListener('load', () => (view.map.layer('Notes').visible = false));
view.addEventListener('tile-click', ({ detail }) => {
  console.log(detail.x, detail.y, detail.layer, detail.gid, detail.properties);
});`,
  styles: tiledPanelStyles,

  setup({ stage, notes }) {
    const [view] = mapsOn(stage);
    const show = (hit?: TileHit) =>
      render(html`${hitInspector(hit)} ${layerSwitches(view.map)}`, notes);
    view.addEventListener('load', () => show());
    followHover(stage, show);
  },
};
