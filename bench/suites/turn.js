import { checkStepShows } from '../harness/frame-costs.js';
import { resetView, timeMotion } from '../harness/motion.js';
import { progress, repeat } from '../harness/report.js';
import { TILE_WIDTH, VIEW } from '../page/view.js';

export const about = `The element turning by a degree a frame, tilting, and flying in perspective, each of which redraws
everything. Times are milliseconds. "Sharp after" is from the last step until the picture is complete.`;

const SCREENS = [
  { ...VIEW, deviceScaleFactor: 1 },
  { width: 1440, height: 900, deviceScaleFactor: 2 },
];

export async function run(session, { sizes = [1024], rounds, seconds, world }) {
  const rows = [];
  for (const size of sizes) {
    for (const screen of SCREENS) {
      const { width, height, deviceScaleFactor: ratio } = screen;
      const Pixels = `${width * ratio}x${height * ratio}`;
      await session.inTab(
        async (tab) => {
          await tab.page.setViewport(screen);
          await tab.show('us', size, TILE_WIDTH, {}, world);
          await tab.run(
            () => void Object.assign(globalThis.view.style, { width: '100vw', height: '100vh' }),
          );
          for (const Motion of ['turn', 'tilt', 'flight']) {
            for (const tileWidth of [64, 16, 4]) {
              progress(`${size}, ${Pixels}, ${Motion}, ${tileWidth} px`);
              const figures = await repeat(rounds, async () => {
                await resetView(tab, tileWidth);
                return timeMotion(tab, Motion, { size, tileWidth }, seconds);
              });
              rows.push({ Map: size, Pixels, Motion, Tiles: `${tileWidth} px`, ...figures });
            }
            await checkStepShows(tab, `${Motion}-${size}-${Pixels}`);
          }
        },
        rounds * (120 + 9 * seconds),
      );
    }
  }
  return [rows];
}
