import { checkPicture } from '../harness/check-picture.js';
import { checkStepShows } from '../harness/frame-costs.js';
import { timeMotion } from '../harness/motion.js';
import { MAP_DRAWERS } from '../harness/options.js';
import { againstBest, race } from '../harness/race.js';
import { VIEW } from '../page/view.js';

export const about = `A pan, and then a zoom. Times are milliseconds a frame. "Busy" is the main thread's time in tasks of
every kind, waits for the GPU included; "main CPU" leaves the waits out; "all CPU" counts every browser process.
"Sharp after" is from the last step until the picture is complete, at best one frame. A ratio above 1 is in our favour.`;

/** Phaser and Pixi keep objects for every tile, which on a larger map take gigabytes. */
const LARGEST_FOR_ENGINES = 1024;
const PEER_SECONDS = 30;
/** A contender slower than this is run once: more rounds would not change its place. */
const HOPELESS_FPS = 20;
/** One slower than this is not given a larger map at the same size of tiles. */
const LOST_FPS = 8;

async function measure(tab, name, scene, seconds) {
  const { size, tileWidth, motions } = scene;
  await tab.show(name, size, tileWidth);
  const figures = {};
  for (const motion of motions) {
    figures[motion] = await timeMotion(tab, motion, scene, seconds);
    const file = `${motion}-${size}-${tileWidth}-${name}`;
    await (motion === 'pan' ? checkPicture : checkStepShows)(tab, file);
  }
  return figures;
}

export async function run(session, options) {
  const [figures, ratios] = [[], []];
  const lost = new Set();
  for (const size of options.sizes ?? [256, 1024, 4096]) {
    const widths = { '64 px': 64, '16 px': 16, 'whole map': VIEW.width / size };
    for (const [Tiles, tileWidth] of Object.entries(widths)) {
      const scene = { size, tileWidth, motions: Tiles === '64 px' ? ['pan'] : ['pan', 'zoom'] };
      const fits = (name) => size <= LARGEST_FOR_ENGINES || !/pixi|phaser/.test(name);
      const results = await race(session, options, {
        label: `${size}, ${Tiles}`,
        names: MAP_DRAWERS.filter((name) => fits(name) && !lost.has(name + Tiles)),
        peerSeconds: PEER_SECONDS + 2 * options.seconds,
        isHopeless: ({ pan }) => pan.fps < HOPELESS_FPS,
        measure: (tab, name) => measure(tab, name, scene, options.seconds),
      });
      for (const { name, pan } of results) {
        if (name !== 'us' && !(pan?.fps >= LOST_FPS)) lost.add(name + Tiles);
      }
      for (const Motion of scene.motions) {
        const row = { Map: size, Tiles, Motion };
        for (const { name, failure, [Motion]: own } of results) {
          const sharp = name === 'us' ? own?.['Sharp after'] : undefined;
          figures.push({ ...row, Who: name, ...own, 'Sharp after': sharp, Failure: failure });
        }
        const against = (cost) => againstBest(results, (result) => cost(result[Motion]));
        if (!against(({ Busy }) => Busy)) continue;
        ratios.push({
          ...row,
          'fps against best': against(({ fps }) => 1 / fps),
          'Busy against best': against(({ Busy }) => Busy),
          'Main CPU against best': against((own) => own['Main CPU']),
          'All CPU against best': against((own) => own['All CPU']),
        });
      }
    }
  }
  return [figures, ratios];
}
