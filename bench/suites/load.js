import { progress, repeat } from '../harness/report.js';

export const about = `Milliseconds to get a map through core, from a file already in memory or from the generator, and
then to its first picture in the element.`;

const SOURCES = ['Island', '16-bit PNG', 'Terrarium PNG', 'ESRI grid', 'CSV'];

async function prepare(source, size) {
  const { generateIsland, loadMap } = await import('/library.js');
  const { FILES } = await import('/files.js');
  const { makeWorld } = await import('/world.js');
  const file = FILES[source]?.(makeWorld(size));
  globalThis.getMap = () => (file ? loadMap(...file) : generateIsland({ seed: 1, size }));
}

async function measure(size) {
  const { mount } = await import('/frames.js');
  const start = performance.now();
  const map = await globalThis.getMap();
  const loaded = performance.now();
  if (map.width !== size) throw new Error(`Expected ${size} tiles a side, got ${map.width}.`);
  const element = Object.assign(document.createElement('iso-map'), { map });
  mount(element);
  await element.idle();
  const shown = performance.now();
  element.remove();
  return {
    Load: loaded - start,
    'ns a tile': ((loaded - start) * 1e6) / size ** 2,
    'First picture': shown - loaded,
  };
}

export async function run(session, { sizes = [256, 1024], rounds }) {
  const rows = [];
  for (const size of sizes) {
    for (const source of SOURCES) {
      progress(`${size}, ${source}`);
      const figures = await session.inTab(async (tab) => {
        await tab.run(prepare, source, size);
        return repeat(rounds, () => tab.run(measure, size));
      });
      rows.push({ Map: size, Source: source, ...figures });
    }
  }
  return [rows];
}
