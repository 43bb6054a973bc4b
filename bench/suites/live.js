import { checkStepShows, timeSteps } from '../harness/frame-costs.js';
import { progress, repeat } from '../harness/report.js';

export const about = `10,000 value updates a second, each to a tile chosen at random from the whole map, in a layer that
drives colour, or colour and height. "Behind" is how long the picture takes to be current once they stop. Times are milliseconds.`;

const SHOWN = {
  Colour: { colorBy: 'load' },
  'Colour and height': { colorBy: 'load', heightBy: 'load' },
};

async function startUpdates(properties) {
  const { view } = globalThis;
  const { width, height, data } = view.map;
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  data.set('load', Float64Array.from({ length: width * height }, random), { domain: [0, 1] });
  await Object.assign(view, properties).idle();

  const update = (count) => {
    for (let done = 0; done < count; done++) {
      data.setValue('load', (random() * width) | 0, (random() * height) | 0, random());
    }
  };
  // By the clock, so that a slow frame has more to do. The cap is for the pauses between rounds.
  let last = performance.now();
  globalThis.step = () => {
    const now = performance.now();
    update(Math.round(Math.min(now - last, 250) * 10));
    last = now;
  };
  globalThis.updateAll = () => update(width * height);
}

async function measure(tab, seconds) {
  const figures = await timeSteps(tab, seconds);
  const Behind = await tab.run(async () => {
    const start = performance.now();
    globalThis.step();
    await globalThis.view.idle();
    return performance.now() - start;
  });
  return { ...figures, Behind };
}

export async function run(session, { sizes = [64, 1024], rounds, seconds }) {
  const rows = [];
  for (const size of sizes) {
    // From close by, and with the whole map in view.
    for (const tileWidth of [64, 1152 / size]) {
      for (const [name, properties] of Object.entries(SHOWN)) {
        progress(`${size}, ${tileWidth} px, ${name}`);
        const figures = await session.inTab(async (tab) => {
          await tab.show('us', size, tileWidth);
          await tab.run(startUpdates, properties);
          const figures = await repeat(rounds, () => measure(tab, seconds));
          // A step's few updates may all be out of view.
          await tab.run(() => void (globalThis.step = globalThis.updateAll));
          await checkStepShows(tab, `live-${size}-${tileWidth}-${Object.keys(properties).at(-1)}`);
          return figures;
        });
        rows.push({ Map: size, Tiles: `${+tileWidth.toFixed(1)} px`, Drives: name, ...figures });
      }
    }
  }
  return [rows];
}
