import { progress, repeat } from '../harness/report.js';

export const about = `Microseconds for one \`pick\`, at points scattered over the view. "Not drawn yet" is straight after
a turn of the camera, when there is no ID buffer to read.`;

async function measure() {
  const { renderMap } = await import('/library.js');
  const { VIEW } = await import('/view.js');
  const { view } = globalThis;

  function time(picker) {
    const start = performance.now();
    let [picks, hits] = [0, 0];
    while (performance.now() - start < 150) {
      for (const end = picks + 100; picks < end; picks++) {
        // Irrational steps cover the view evenly and never repeat.
        const x = ((picks * 0.7548776662) % 1) * VIEW.width;
        const y = ((picks * 0.569840291) % 1) * VIEW.height;
        if (picker.pick(x, y)) hits++;
      }
    }
    if (hits === 0) throw new Error('No pick hit the map.');
    return ((performance.now() - start) * 1000) / picks;
  }

  await view.idle();
  const { map, camera, pickMode } = view;
  const drawn = time(view);
  const core = time(renderMap(map, { ...VIEW, camera, pickMode, pixelRatio: devicePixelRatio }));
  view.jumpTo({ bearing: camera.bearing + 7 });
  return { Element: drawn, 'Element, not drawn yet': time(view), Core: core };
}

export async function run(session, { sizes = [1024], rounds }) {
  const rows = [];
  for (const size of sizes) {
    for (const pickMode of ['id16', 'direct']) {
      for (const tileWidth of [64, 16, 4]) {
        progress(`${size}, ${pickMode}, ${tileWidth} px`);
        const figures = await session.inTab(async (tab) => {
          await tab.show('us', size, tileWidth, { pickMode });
          return repeat(rounds, () => tab.run(measure));
        });
        rows.push({ Map: size, Mode: pickMode, Tiles: `${tileWidth} px`, ...figures });
      }
    }
  }
  return [rows];
}
