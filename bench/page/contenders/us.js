import '../../../components/iso-map/define.ts';
import { TileMap } from '../../../src/core.ts';
import { mount } from '../frames.js';
import { TILE_WIDTH } from '../view.js';

/** `<iso-map>` with its defaults: heights, cliffs, light, shadows and the ID buffer. */
export async function show(world, tileWidth, properties) {
  const element = Object.assign(document.createElement('iso-map'), properties);
  element.map = new TileMap(world);
  mount(element);
  element.jumpTo({
    x: (world.width - 1) / 2,
    y: (world.height - 1) / 2,
    zoom: tileWidth / TILE_WIDTH,
  });
  return element;
}
