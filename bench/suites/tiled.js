import { checkPicture } from '../harness/check-picture.js';
import { medians, progress } from '../harness/report.js';
import { serveTiledMaps } from '../harness/tiled-maps.js';
import { TILE_WIDTH, VIEW } from '../page/view.js';

export const about = `Tiled maps, in milliseconds. "First picture" is from asking for the map, with the library already
loaded, until the browser has presented all of it. "Busy" and "Main CPU" are for each frame of a pan, as in the pan suite.
"pixi" stands in for pixi-tiledmap, whose version 1.10 draws no isometric maps: it is @pixi/tilemap with no
more reading than these maps need.
A ratio is the best peer's time over ours.`;

const CONTENDERS = ['us', 'phaser-webgl', 'phaser-canvas', 'pixi'];
const FIGURES = ['First picture', 'Busy', 'Main CPU'];
const PEER_SECONDS = 45;

async function firstPicture(contender, url, zoom) {
  const { show } = await import(`/tiled/${contender}.js`);
  const { presented } = await import('/frames.js');
  const start = performance.now();
  globalThis.view = await show(url, zoom);
  return (await presented()) - start;
}

async function measure(tab, contender, { url, side, zoom }, seconds) {
  await tab.run(async (contender) => void (await import(`/tiled/${contender}.js`)), contender);
  await tab.rest();
  const first = await tab.run(firstPicture, contender, url, zoom);
  await tab.run(
    async (side, tileWidth) => {
      const { startPan, warmUp } = await import('/frames.js');
      globalThis.step = await startPan(globalThis.view, side, tileWidth);
      await warmUp(globalThis.step);
    },
    side,
    zoom * TILE_WIDTH,
  );
  const { frames, fps, busy, mainCpu } = await tab.time(async (seconds) => {
    const { animate } = await import('/frames.js');
    return animate(globalThis.step, seconds);
  }, seconds);
  await tab.run(() => globalThis.view.idle());
  return { 'First picture': first, fps, Busy: busy / frames, 'Main CPU': mainCpu / frames };
}

async function race(session, scene, { contenders, rounds, seconds }) {
  const entries = CONTENDERS.filter((name) => contenders.includes(name)).map((name) => ({
    name,
    runs: [],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const entry of entries.filter(({ failure }) => !failure)) {
      progress(`${scene.name}: ${entry.name}`);
      const once = async (tab) => {
        entry.runs.push(await measure(tab, entry.name, scene, seconds));
        if (round === 0)
          await checkPicture(tab, `tiled-${scene.name.replace(/\W+/g, '-')}-${entry.name}`);
      };
      await session
        .inTab(once, PEER_SECONDS + seconds)
        .catch((error) => (entry.failure = error.message));
    }
  }
  return entries.map(({ name, runs, failure }) => ({
    Map: scene.name,
    Who: name,
    ...(!failure && medians(runs)),
    Picture: failure ?? 'checked',
  }));
}

export async function run(session, options) {
  const scenes = serveTiledMaps(options.sizes ?? [1024]).map((map) => ({ ...map, zoom: 1 }));
  const large = scenes.at(-1);
  scenes.push({
    ...large,
    name: `${large.name}, all in view`,
    zoom: VIEW.width / (large.side * TILE_WIDTH),
  });
  const figures = [];
  const ratios = [];
  for (const scene of scenes) {
    const rows = await race(session, scene, options);
    figures.push(...rows);
    const us = rows.find(({ Who }) => Who === 'us');
    const peers = rows.filter((row) => row !== us && row.fps);
    if (us && !us.fps) process.exitCode = 1;
    if (!us?.fps || peers.length === 0) continue;
    const against = (figure) => {
      const [best] = peers.toSorted((one, other) => one[figure] - other[figure]);
      return [figure, `${(best[figure] / us[figure]).toFixed(2)}x ${best.Who}`];
    };
    ratios.push({ Map: scene.name, ...Object.fromEntries(FIGURES.map(against)) });
  }
  return [figures, ratios];
}
