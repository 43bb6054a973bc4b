import { TILE_WIDTH } from '../page/view.js';

/** Puts our view back in the middle of its map, with tiles of some width. */
export function resetView(tab, tileWidth) {
  return tab.run(async (zoom) => {
    const { view } = globalThis;
    const { width, height } = view.map;
    view.projection = 'isometric';
    view.jumpTo({ x: width >> 1, y: height >> 1, zoom, bearing: 0, pitch: 30 });
    await view.idle();
  }, tileWidth / TILE_WIDTH);
}

/** Moves the tab's `view` by one of page/motions.js, and gives the table's columns for it. */
export async function timeMotion(tab, motion, { size, tileWidth }, seconds) {
  await tab.run(
    async (motion, size, tileWidth) => {
      const [{ MOTIONS }, { warmUp }] = [await import('/motions.js'), await import('/frames.js')];
      globalThis.step = await MOTIONS[motion](globalThis.view, size, tileWidth);
      await warmUp(globalThis.step);
    },
    motion,
    size,
    tileWidth,
  );
  const { frames, ...spent } = await tab.time(async (seconds) => {
    const result = await (await import('/frames.js')).animate(globalThis.step, seconds);
    const stopped = performance.now();
    await globalThis.view.idle();
    return { ...result, sharp: performance.now() - stopped };
  }, seconds);
  return {
    fps: spent.fps,
    'On time, %': spent.onTime * 100,
    Busy: spent.busy / frames,
    'Main CPU': spent.mainCpu / frames,
    'All CPU': spent.allCpu / frames,
    Slowest: spent.slowest,
    'Sharp after': spent.sharp,
  };
}
