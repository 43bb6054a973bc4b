import { checkStepShows, timeSteps } from '../harness/frame-costs.js';
import { medians, progress } from '../harness/report.js';
import { VIEW } from '../page/view.js';

export const about = `5,000 sprites that all move in every frame; times are milliseconds a frame. Ours walk on hills among
20,000 low barriers, which partly hide them, and have shadows and IDs. The peers draw only the sprites, sorted by depth,
on an empty page.`;

const CONTENDERS = ['us', 'pixi', 'phaser-webgl', 'phaser-canvas'];

async function start(contender, size, tileWidth) {
  const { makeCrowd } = await import('/crowd.js');
  const { showCrowd } = await import(`/crowds/${contender}.js`);
  const { walkers, advance } = makeCrowd(size);
  const draw = await showCrowd(walkers, size, tileWidth);
  globalThis.step = () => {
    advance();
    draw();
  };
}

export async function run(session, { sizes = [128], contenders, rounds, seconds }) {
  const rows = [];
  for (const size of sizes) {
    const widths = { '64 px': 64, '32 px': 32, 'whole map': VIEW.width / size };
    for (const [tiles, tileWidth] of Object.entries(widths)) {
      const runs = new Map(
        CONTENDERS.filter((name) => contenders.includes(name)).map((name) => [name, []]),
      );
      // They take turns, so that a busy moment hurts them all alike.
      for (let round = 0; round < rounds; round++) {
        for (const [name, results] of runs) {
          progress(`${size}, ${tiles}: ${name}`);
          await session.inTab(async (tab) => {
            await tab.run(start, name, size, tileWidth);
            results.push(await timeSteps(tab, seconds));
            if (round === 0) await checkStepShows(tab, `crowd-${size}-${tileWidth}-${name}`);
          });
        }
      }
      for (const [Who, results] of runs)
        rows.push({ Map: size, Tiles: tiles, Who, ...medians(results) });
    }
  }
  return [rows];
}
