import { encode } from 'fast-png';
import { css, html, render } from 'lit';
import { loadImage, loadMap } from '../components/index.js';
import type { Story } from './app/story.js';
import { followHover, linkCameras, mapsOn } from './parts/maps.js';
import { hitInspector, tiledPanelStyles } from './parts/tiled-panel.js';
import { villageFiles } from './village-files.js';

const MAGENTA = [255, 0, 255];
/** The bits of red, green and blue that 5-6-5 keeps. */
const KEPT_BITS = [0xf8, 0xfc, 0xf8];

/** Art as an old game stored it: on magenta with no alpha, and in 16 bits. */
async function through16Bits(file: File): Promise<File> {
  const { width, height, data } = await loadImage(file);
  const rgb = new Uint8Array(width * height * 3);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < 3; channel++) {
      const value = data[pixel * 4 + 3] < 128 ? MAGENTA[channel] : data[pixel * 4 + channel];
      rgb[pixel * 3 + channel] = value & KEPT_BITS[channel];
    }
  }
  const png = encode({ width, height, data: rgb, channels: 3 }, { zlib: { level: 1 } });
  return new File([png as Uint8Array<ArrayBuffer>], file.name);
}

export const colourKeys: Story = {
  title: 'Colour keys',
  summary:
    'These sheep went through 16 bits, so their magenta came back as 248, 0, 248. Only a key that is compared in that format finds it.',
  keywords: 'color transparent trans magenta 565 16-bit keyFormat tiled',
  html: `<figure>
  <iso-map id="naive" center="11.6 9.8" zoom="2" gesture-handling="greedy" alt="Sheep in magenta boxes"></iso-map>
  <figcaption>Compared in 24 bits</figcaption>
</figure>
<figure>
  <iso-map id="right" center="11.6 9.8" zoom="2" gesture-handling="greedy" alt="Sheep on grass"></iso-map>
  <figcaption>Compared in RGB565</figcaption>
</figure>`,
  script: `const { loadMap } = IsoMapElements;
loadMap('village.tmx', { colorKey: '#ff00ff' }).then((map) => (naive.map = map));
loadMap('village.tmx', { colorKey: '#ff00ff', keyFormat: 'RGB565' }).then((map) => (right.map = map));`,
  styles: css`
    ${tiledPanelStyles}
    .stage {
      grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    }
  `,

  async setup({ stage, notes, signal }) {
    const [naive, right] = mapsOn(stage);
    const advice = html`<p class="hint">
      The key decides what is picked, too: point just beside a sheep in each view.
    </p>`;
    followHover(stage, (hit) => render(html`${hitInspector(hit)} ${advice}`, notes));
    linkCameras(naive, right);
    const files = await Promise.all(
      (await villageFiles()).map((file) =>
        file.name === 'sheep.png' ? through16Bits(file) : file,
      ),
    );
    const load = (keyFormat: 'RGB888' | 'RGB565') =>
      loadMap(files, { colorKey: '#ff00ff', keyFormat });
    const maps = await Promise.all([load('RGB888'), load('RGB565')]);
    if (!signal.aborted) [naive.map, right.map] = maps;
  },
};
