import { show } from '../contenders/us.js';
import { canvasSize } from '../frames.js';
import { renderMap } from '../library.js';
import { TILE_WIDTH, VIEW } from '../view.js';

const FILLS = 20;

/** The ways to make one picture, and the least that writing its pixels could take. */
export async function prepare(world) {
  const element = await show(world, TILE_WIDTH);
  const { width, height } = canvasSize();
  const buffers = [Int32Array, Uint16Array, Int32Array, Float32Array].map(
    (Kind) => new Kind(width * height),
  );
  return {
    async shown(projection, camera) {
      element.projection = projection;
      element.jumpTo(camera);
      await element.idle();
    },
    core(projection, camera) {
      renderMap(element.map, { ...VIEW, projection, camera, pixelRatio: devicePixelRatio });
    },
    fill() {
      const start = performance.now();
      for (let turn = 1; turn <= FILLS; turn++) for (const buffer of buffers) buffer.fill(turn);
      return (performance.now() - start) / FILLS;
    },
  };
}
