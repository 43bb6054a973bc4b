import { scatterBarriers } from '../barriers.js';
import { show } from '../contenders/us.js';
import { drawFigure, FIGURE } from '../crowd.js';
import { makeWorld } from '../world.js';

/** Entities on hills, with their shadows and IDs, hidden by the land and by 20,000 barriers. */
export async function showCrowd(walkers, size, tileWidth) {
  const view = await show(makeWorld(size), tileWidth);
  const { entities } = view.map;
  const sprite = { image: drawFigure().image, width: FIGURE.tiles };
  // At full height they would hide nearly every walker, and leave us little to draw.
  scatterBarriers(view.map, { height: 0.35 });
  const ids = walkers.map(({ x, y }) => entities.add({ x, y, sprite }).id);
  await view.idle();
  return () => walkers.forEach((walker, at) => entities.move(ids[at], walker));
}
