import { progress, repeat } from '../harness/report.js';
import { TILE_WIDTH } from '../page/view.js';

export const about = `Microseconds for one \`pick\`, at points scattered over the view. "Not drawn yet" is straight after
a turn of the camera, when there is no ID buffer to read. three-mesh-bvh finds the first hit among the same
triangles, with its tree built beforehand, and must name the same tiles. A ratio above 1 is in our favour.`;

async function preparePeer() {
  globalThis.peerFor = (await import('/three-picker.js')).prepare(globalThis.view.map);
}

async function measure(pickMode, zoom) {
  const { renderMap } = await import('/library.js');
  const { VIEW } = await import('/view.js');
  const { view, peerFor } = globalThis;
  // Irrational steps cover the view evenly and never repeat. Each point is a pixel's centre.
  const pickAt = (picker, turn) =>
    picker.pick(
      Math.floor(((turn * 0.7548776662) % 1) * VIEW.width) + 0.5,
      Math.floor(((turn * 0.569840291) % 1) * VIEW.height) + 0.5,
    );

  function timeOnce(picker) {
    const start = performance.now();
    let [picks, hits] = [0, 0];
    while (performance.now() - start < 100) {
      for (const end = picks + 100; picks < end; picks++) if (pickAt(picker, picks)) hits++;
    }
    if (hits === 0) throw new Error('No pick hit the map.');
    return ((performance.now() - start) * 1000) / picks;
  }
  const time = (picker) => Math.min(timeOnce(picker), timeOnce(picker));

  view.pickMode = pickMode;
  view.jumpTo({ zoom });
  await view.idle();
  const { map, camera } = view;
  const figures = {
    Element: time(view),
    Core: time(renderMap(map, { ...VIEW, camera, pickMode, pixelRatio: devicePixelRatio })),
  };
  if (peerFor) {
    const peer = peerFor(camera);
    figures['three-mesh-bvh'] = time(peer);
    let alike = 0;
    for (let turn = 0; turn < 1000; turn++) {
      const [one, other] = [pickAt(view, turn), pickAt(peer, turn)];
      if (one?.x === other?.x && one?.y === other?.y) alike++;
    }
    if (alike < 750) throw new Error(`Only ${alike} of 1000 picks agree.`);
    figures['Same tile, %'] = alike / 10;
  }
  view.jumpTo({ bearing: camera.bearing + 7 });
  return { 'Not drawn yet': time(view), ...figures };
}

export async function run(session, { sizes = [1024], contenders, rounds, world }) {
  const rows = [];
  for (const size of sizes) {
    await session.inTab(async (tab) => {
      await tab.show('us', size, TILE_WIDTH, {}, world);
      if (contenders.includes('three')) await tab.run(preparePeer);
      for (const pickMode of ['id16', 'direct']) {
        for (const tileWidth of [64, 16, 4]) {
          progress(`${size}, ${pickMode}, ${tileWidth} px`);
          const figures = await repeat(rounds, () =>
            tab.run(measure, pickMode, tileWidth / TILE_WIDTH),
          );
          const peer = figures['three-mesh-bvh'];
          const ratios = ['Not drawn yet', 'Element', 'Core'].map((way) => peer / figures[way]);
          const Ratios = peer && ratios.map((ratio) => `${ratio.toFixed(1)}x`).join(', ');
          rows.push({ Map: size, Mode: pickMode, Tiles: `${tileWidth} px`, ...figures, Ratios });
        }
      }
    }, 300);
  }
  return [rows];
}
