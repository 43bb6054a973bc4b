import { checkLikeness, screenshot } from '../harness/check-picture.js';
import { againstBest, failures, race } from '../harness/race.js';
import { medians } from '../harness/report.js';

export const about = `Milliseconds for a full, sharp picture of ground with cliffs, each at a new bearing so that no
cached picture helps. The element spreads the work over frames, so its wait is longer than its busy time.
three.js draws the same triangles from meshes made and uploaded beforehand, and is timed until a pixel can be read.
"Fills" is core's time over that of filling colour, ID, look and depth buffers with a constant.`;

const DRAWS = 3;
const CASES = ['isometric', 'perspective'].flatMap((projection) =>
  [64, 16, 4].map((tileWidth) => ({ projection, tileWidth })),
);

async function prepare(name, size, kind) {
  const world = (await import('/world.js')).makeWorld(size, kind);
  globalThis.drawer = await (await import(`/redraws/${name}.js`)).prepare(world);
  globalThis.middle = { x: world.width >> 1, y: world.height >> 1 };
}

async function draw(way, { projection, tileWidth }, bearing) {
  const { TILE_WIDTH } = await import('/view.js');
  const camera = { ...globalThis.middle, zoom: tileWidth / TILE_WIDTH, bearing, pitch: 30 };
  const start = performance.now();
  const own = await globalThis.drawer[way](projection, camera);
  return { wait: own ?? performance.now() - start };
}

/** The median draw. One at each end of the turn comes first, to compile code and upload meshes. */
async function timeDraws(tab, way, scene) {
  for (const turn of [DRAWS + 1, 0]) await tab.run(draw, way, scene, turn * 11);
  const results = [];
  for (let turn = 1; turn <= DRAWS; turn++) {
    results.push(await tab.time(draw, way, scene, turn * 11));
  }
  return medians(results);
}

export async function run(session, options) {
  const [rows, failed] = [[], []];
  for (const size of options.sizes ?? [1024]) {
    const ours = [];
    const results = await race(session, options, {
      label: `${size}, ${options.world}`,
      names: ['us', 'three'],
      peerSeconds: 240,
      async measure(tab, name) {
        await tab.run(prepare, name, size, options.world);
        const cases = [];
        for (const [at, scene] of CASES.entries()) {
          const figures = { shown: await timeDraws(tab, 'shown', scene) };
          const file = `redraw-${size}-${scene.projection}-${scene.tileWidth}-${name}`;
          const picture = await screenshot(tab, file);
          if (name === 'us') {
            ours[at] = picture;
            for (const way of ['core', 'fill']) figures[way] = await timeDraws(tab, way, scene);
          }
          checkLikeness(picture, ours[at]);
          cases.push(figures);
        }
        return { cases };
      },
    });
    failed.push(...failures(results));
    CASES.forEach(({ projection, tileWidth }, at) => {
      const of = (who) => results.find(({ name }) => name === who)?.cases?.[at];
      const [us, three] = [of('us'), of('three')];
      const against = (ours) =>
        againstBest(results, ({ name }) => (name === 'us' ? ours : three.shown.wait));
      rows.push({
        Map: size,
        Projection: projection,
        Tiles: `${tileWidth} px`,
        'Element, busy': us?.shown.busy,
        'Element, wait': us?.shown.wait,
        Core: us?.core.wait,
        Fills: us && us.core.wait / us.fill.wait,
        'three.js': three?.shown.wait,
        'Wait against it': against(us?.shown.wait),
        'Core against it': against(us?.core.wait),
      });
    });
  }
  return [rows, failed];
}
