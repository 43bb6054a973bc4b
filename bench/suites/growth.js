import { resetView, timeMotion } from '../harness/motion.js';
import { progress, repeat } from '../harness/report.js';
import { TILE_WIDTH, VIEW } from '../page/view.js';

export const about = `First the same motions on a small map and on the largest, in milliseconds a frame. Then each reader and
rule on a usual job and on ten times as much, in milliseconds. A growth of 10 is in step with the job.`;

/** The fastest of a few runs, after one that compiles the code. */
async function timeJob(name) {
  const [usual, unit, prepare] = (await import('/jobs.js')).JOBS[name];
  const times = [];
  for (const amount of [usual * 10, usual]) {
    const work = await prepare(amount);
    await work();
    let best = Infinity;
    for (let run = 0; run < 3; run++) {
      const start = performance.now();
      let count = 0;
      for (; performance.now() - start < 20; count++) await work();
      best = Math.min(best, (performance.now() - start) / count);
    }
    times.unshift(best);
  }
  const [Usual, large] = times;
  return { Job: name, Size: `${usual} ${unit}`, Usual, 'Ten times': large, Growth: large / Usual };
}

export async function run(session, { sizes = [256, 8192], rounds, seconds }) {
  const frames = [];
  for (const size of sizes) {
    await session.inTab(
      async (tab) => {
        await tab.show('us', size, TILE_WIDTH);
        for (const [Tiles, tileWidth] of [
          ['16 px', 16],
          ['whole map', VIEW.width / size],
        ]) {
          for (const Motion of ['pan', 'turn']) {
            progress(`${size}, ${Tiles}, ${Motion}`);
            const figures = await repeat(rounds, async () => {
              await resetView(tab, tileWidth);
              return timeMotion(tab, Motion, { size, tileWidth }, seconds);
            });
            frames.push({ Map: size, Tiles, Motion, ...figures });
          }
        }
      },
      rounds * (120 + 4 * seconds),
    );
  }
  const jobs = [];
  await session.inTab(async (tab) => {
    for (const name of await tab.run(async () => Object.keys((await import('/jobs.js')).JOBS))) {
      progress(name);
      jobs.push(await tab.run(timeJob, name));
    }
  }, 300);
  return [frames, jobs];
}
