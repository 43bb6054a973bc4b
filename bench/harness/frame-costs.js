import { decode } from 'fast-png';
import { saveOutput } from './report.js';

/** Runs the page's global `step` once a frame, and gives the table's columns for it. */
export async function timeSteps(tab, seconds) {
  await tab.run(async () => (await import('/frames.js')).warmUp(globalThis.step));
  const { frames, fps, p95, busy, mainCpu, allCpu } = await tab.time(
    async (seconds) => (await import('/frames.js')).animate(globalThis.step, seconds),
    seconds,
  );
  return {
    fps,
    Busy: busy / frames,
    'Main CPU': mainCpu / frames,
    'All CPU': allCpu / frames,
    '95% within': p95,
  };
}

/** Throws unless a few more steps change the picture. Keeps a screenshot. */
export async function checkStepShows(tab, name) {
  const before = await tab.page.screenshot({ optimizeForSpeed: true });
  saveOutput(`${name}.png`, before);
  await tab.run(async () => {
    const { nextFrame } = await import('/frames.js');
    await nextFrame();
    for (let step = 0; step < 3; step++) {
      globalThis.step();
      await nextFrame();
    }
  });
  const after = decode(await tab.page.screenshot({ optimizeForSpeed: true })).data;
  const changed = decode(before).data.filter((value, at) => Math.abs(value - after[at]) > 24);
  if (changed.length < 1000) throw new Error('The picture did not change with a step.');
}
