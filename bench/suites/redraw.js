import { median, progress } from '../harness/report.js';

export const about = `Milliseconds for a full, sharp picture of ground with cliffs, each at a new bearing so that no
cached picture helps. The element spreads the work over frames, so its wait is longer than its busy time.`;

const WARM_UPS = 2;
const DRAWS_A_ROUND = 3;

async function throughElement(bearing) {
  const start = performance.now();
  globalThis.view.jumpTo({ bearing });
  await globalThis.view.idle();
  return { wait: performance.now() - start };
}

async function throughCore(bearing) {
  const { renderMap } = await import('/library.js');
  const { VIEW } = await import('/view.js');
  const { map, camera, projection } = globalThis.view;
  const start = performance.now();
  renderMap(map, {
    ...VIEW,
    projection,
    camera: { ...camera, bearing },
    pixelRatio: devicePixelRatio,
  });
  return { wait: performance.now() - start };
}

async function timeDraws(tab, draw, rounds) {
  const results = [];
  for (let turn = 1; turn <= WARM_UPS + rounds * DRAWS_A_ROUND; turn++) {
    results.push(await tab.time(draw, turn * 7));
  }
  return (figure) => median(results.slice(WARM_UPS).map((result) => result[figure]));
}

export async function run(session, { sizes = [1024], rounds }) {
  const rows = [];
  for (const size of sizes) {
    for (const projection of ['isometric', 'perspective']) {
      for (const tileWidth of [64, 16, 4]) {
        progress(`${size}, ${projection}, ${tileWidth} px`);
        await session.inTab(async (tab) => {
          await tab.show('us', size, tileWidth, { projection });
          const element = await timeDraws(tab, throughElement, rounds);
          const core = await timeDraws(tab, throughCore, rounds);
          rows.push({
            Map: size,
            Projection: projection,
            Tiles: `${tileWidth} px`,
            'Element, busy': element('busy'),
            'Element, wait': element('wait'),
            Core: core('wait'),
          });
        });
      }
    }
  }
  return [rows];
}
