import { mount } from '../frames.js';
import { TileMap } from '../library.js';
import { TILE_WIDTH } from '../view.js';

/** `<iso-map>` with its defaults: heights, cliffs, light, shadows and the ID buffer. */
export async function show(world, tileWidth, properties) {
  const element = Object.assign(document.createElement('iso-map'), properties);
  element.map = new TileMap(world);
  mount(element);
  const middle = (world.width - 1) / 2;
  element.jumpTo({ x: middle, y: middle, zoom: tileWidth / TILE_WIDTH });
  return element;
}
