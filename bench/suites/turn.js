import { progress, repeat } from '../harness/report.js';

export const about = `The element turning by a degree a frame, which redraws everything. Times are milliseconds.
"Sharp after" is from the last step until the picture is complete.`;

async function measure(tab, seconds) {
  await tab.run(async () => {
    const { warmUp } = await import('/frames.js');
    const { view } = globalThis;
    globalThis.step = () => view.jumpTo({ bearing: view.camera.bearing + 1 });
    await warmUp(globalThis.step);
  });
  const { frames, fps, busy, p95, slowest, sharp } = await tab.time(async (seconds) => {
    const { animate } = await import('/frames.js');
    const result = await animate(globalThis.step, seconds);
    const stopped = performance.now();
    await globalThis.view.idle();
    return { ...result, sharp: performance.now() - stopped };
  }, seconds);
  return { fps, Busy: busy / frames, '95% within': p95, Slowest: slowest, 'Sharp after': sharp };
}

export async function run(session, { sizes = [1024], rounds, seconds }) {
  const rows = [];
  for (const size of sizes) {
    for (const projection of ['isometric', 'perspective']) {
      for (const tileWidth of [64, 16, 4]) {
        progress(`${size}, ${projection}, ${tileWidth} px`);
        const figures = await session.inTab(async (tab) => {
          await tab.show('us', size, tileWidth, { projection });
          return repeat(rounds, () => measure(tab, seconds));
        });
        rows.push({ Map: size, Projection: projection, Tiles: `${tileWidth} px`, ...figures });
      }
    }
  }
  return [rows];
}
