import { checkPicture } from '../harness/check-picture.js';
import { MAP_DRAWERS } from '../harness/options.js';
import { againstBest, race } from '../harness/race.js';
import { bundleAlone } from '../harness/session.js';
import { TILE_WIDTH } from '../page/view.js';

export const about = `Milliseconds from asking this machine's server for a script until the browser has presented the whole picture,
with 64 px tiles. Each contender has a minified bundle of its own. The map's arrays and the peers' sheet of
tiles are ready beforehand. A ratio above 1 is in our favour.`;

const NAMES = MAP_DRAWERS.filter((name) => name !== 'draw-image');

async function prepare(size, tileWidth) {
  globalThis.world = (await import('/world.js')).makeWorld(size);
  (await import('/atlas.js')).makeAtlas(tileWidth);
}

async function start(name, tileWidth) {
  const { presented } = await import('/frames.js');
  const began = performance.now();
  const { show } = await import(`/alone/${name}.js`);
  const Script = performance.now() - began;
  globalThis.view = await show(globalThis.world, tileWidth);
  if (name === 'us') await globalThis.view.idle();
  return { Script, 'First picture': (await presented()) - began };
}

export async function run(session, options) {
  await Promise.all(NAMES.filter((name) => options.contenders.includes(name)).map(bundleAlone));
  const rows = [];
  for (const size of options.sizes ?? [256, 1024]) {
    const results = await race(session, options, {
      label: size,
      names: NAMES,
      async measure(tab, name) {
        await tab.run(prepare, size, TILE_WIDTH);
        await tab.rest();
        return tab.run(start, name, TILE_WIDTH);
      },
      check: (tab, name) => checkPicture(tab, `start-${size}-${name}`),
    });
    const ratio = againstBest(results, (result) => result['First picture']);
    for (const { name, failure, ...figures } of results) {
      const against = name === 'us' ? ratio : undefined;
      rows.push({ Map: size, Who: name, ...figures, 'Against best': against, Failure: failure });
    }
  }
  return [rows];
}
