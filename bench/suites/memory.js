import { progress } from '../harness/report.js';
import { TILE_WIDTH, VIEW } from '../page/view.js';

export const about = `Bytes held after garbage collection: heap, array buffers, canvases and bitmaps, but not the GPU's
own copies. "Bytes a tile" is what a larger map adds to a 128x128 one in the same view. "The rest" is
everything else after a long pan, less the code: caches and canvases. A screenful is 4 bytes a pixel.`;

const CONTENDERS = ['us', 'phaser-canvas', 'pixi'];
const SMALL = 128;
const LARGEST_FOR_PEERS = 1024;
/** Half-screen steps along the sides of a square: far more ground than any cache should keep. */
const STEPS_A_SIDE = 8;

async function measure(tab, contender, size) {
  await tab.run(async (contender) => {
    await Promise.all([import('/world.js'), import(`/contenders/${contender}.js`)]);
  }, contender);
  const empty = await tab.memory();
  await tab.show(contender, size, TILE_WIDTH);
  const shown = await tab.memory();
  await tab.run(
    async ({ width, height }, steps) => {
      const { view } = globalThis;
      for (const [x, y] of [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ]) {
        for (let step = 0; step < steps; step++) {
          view.panBy((x * width) / 2, (y * height) / 2);
          await view.idle();
        }
      }
    },
    VIEW,
    STEPS_A_SIDE,
  );
  return { shown: shown - empty, panned: (await tab.memory()) - empty };
}

export async function run(session, { contenders, sizes = [1024, 4096], pixelRatio }) {
  const screenful = VIEW.width * VIEW.height * pixelRatio ** 2 * 4;
  const rows = [];
  for (const name of CONTENDERS.filter((name) => contenders.includes(name))) {
    progress(name);
    const small = await session.inTab((tab) => measure(tab, name, SMALL));
    for (const size of sizes) {
      if (size <= SMALL || (name !== 'us' && size > LARGEST_FOR_PEERS)) continue;
      const { shown, panned } = await session.inTab((tab) => measure(tab, name, size));
      const perTile = (shown - small.shown) / (size ** 2 - SMALL ** 2);
      const rest = panned - perTile * size ** 2;
      rows.push({
        Map: size,
        Who: name,
        'Bytes a tile': perTile,
        'The rest, MB': rest / 1e6,
        'The rest, screenfuls': rest / screenful,
        'In all, MB': panned / 1e6,
      });
    }
  }
  return [rows];
}
