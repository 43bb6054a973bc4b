import { checkPicture } from '../harness/check-picture.js';
import { medians, progress } from '../harness/report.js';
import { VIEW } from '../page/view.js';

export const about = `Times are milliseconds a frame. "Busy" is the main thread's time in tasks of every kind, waits
for the GPU included; "main CPU" leaves the waits out; "all CPU" counts every browser process.
"Settle" is from the last step until the picture is complete, at best one frame. A ratio above 1 is in our favour.`;

const LARGEST_FOR_PEERS = 1024;
const PEER_SECONDS = 25;
/** A contender slower than this is run once: more rounds would not change its place. */
const HOPELESS_FPS = 20;

async function measure(tab, contender, { size, tileWidth }, seconds) {
  await tab.show(contender, size, tileWidth);
  await tab.run(
    async (size, tileWidth) => {
      const { startPan, warmUp } = await import('/frames.js');
      globalThis.step = await startPan(globalThis.view, size, tileWidth);
      await warmUp(globalThis.step);
    },
    size,
    tileWidth,
  );
  const { frames, busy, mainCpu, allCpu, ...rest } = await tab.time(async (seconds) => {
    const { animate } = await import('/frames.js');
    const result = await animate(globalThis.step, seconds);
    const stopped = performance.now();
    await globalThis.view.idle();
    return { ...result, settle: performance.now() - stopped };
  }, seconds);
  return { ...rest, busy: busy / frames, mainCpu: mainCpu / frames, allCpu: allCpu / frames };
}

/** Runs the contenders in turn, round after round, so that a busy moment hurts them all alike. */
async function race(session, scene, { contenders, rounds, seconds }) {
  const entries = contenders
    .filter((name) => name !== 'three')
    .filter((name) => name === 'us' || scene.size <= LARGEST_FOR_PEERS)
    .map((name) => ({ name, runs: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const entry of entries) {
      const { name, runs } = entry;
      if (entry.failure || (name !== 'us' && runs[0]?.fps < HOPELESS_FPS)) continue;
      progress(`${scene.size}, ${scene.tiles}: ${name}`);
      const once = async (tab) => {
        runs.push(await measure(tab, name, scene, seconds));
        if (round === 0) await checkPicture(tab, `pan-${scene.size}-${scene.tileWidth}-${name}`);
      };
      await session
        .inTab(once, name === 'us' ? undefined : PEER_SECONDS + seconds)
        .catch((error) => (entry.failure = error.message));
    }
  }
  return entries.map(({ name, runs, failure }) => ({
    name,
    failure,
    ...(!failure && medians(runs)),
  }));
}

function compare(results) {
  const finished = results.filter(({ failure }) => !failure);
  const us = finished.find(({ name }) => name === 'us');
  const peers = finished.filter((result) => result !== us);
  if (!us || peers.length === 0) return undefined;
  const against = (ratio) => {
    const [best] = peers.toSorted((a, b) => ratio(a) - ratio(b));
    return `${ratio(best).toFixed(2)}x ${best.name}`;
  };
  return {
    'fps against best': against((peer) => us.fps / peer.fps),
    'Busy against best': against((peer) => peer.busy / us.busy),
    'Main CPU against best': against((peer) => peer.mainCpu / us.mainCpu),
    'All CPU against best': against((peer) => peer.allCpu / us.allCpu),
  };
}

export async function run(session, options) {
  const figures = [];
  const ratios = [];
  for (const size of options.sizes ?? [256, 1024, 4096]) {
    const widths = { '64 px': 64, '16 px': 16, 'whole map': VIEW.width / size };
    for (const [tiles, tileWidth] of Object.entries(widths)) {
      const results = await race(session, { size, tiles, tileWidth }, options);
      const scene = { Map: size, Tiles: tiles };
      for (const result of results) {
        if (result.name === 'us' && result.failure) process.exitCode = 1;
        figures.push({
          ...scene,
          Who: result.name,
          fps: result.fps,
          Busy: result.busy,
          'Main CPU': result.mainCpu,
          'All CPU': result.allCpu,
          '95% within': result.p95,
          Slowest: result.slowest,
          Settle: result.name === 'us' ? result.settle : undefined,
          Picture: result.failure ?? 'checked',
        });
      }
      const comparison = compare(results);
      if (comparison) ratios.push({ ...scene, ...comparison });
    }
  }
  return [figures, ratios];
}
