import { mount, nextFrame } from '../frames.js';
import { bootGame, panner } from '../phaser.js';

/** Phaser's own reader of Tiled's JSON, with its isometric `TilemapLayer`. */
export async function showWith(renderer, url, zoom) {
  const scene = await bootGame(renderer, function preload() {
    this.load.tilemapTiledJSON('map', url).once('filecomplete-tilemapJSON-map', () => {
      for (const { name, image } of this.cache.tilemap.get('map').data.tilesets) {
        this.load.image(name, image);
      }
    });
  });
  const { game, cameras } = scene;
  mount(game.canvas);
  const map = scene.make.tilemap({ key: 'map' });
  const tilesets = map.tilesets.map(({ name }) => map.addTilesetImage(name));
  const scale = zoom * devicePixelRatio;
  for (const { name, visible } of map.layers) {
    if (visible) map.createLayer(name, tilesets).setScale(scale);
  }
  const { width, height, tileWidth, tileHeight } = map;
  cameras.main.centerOn(
    ((width - height + 2) * tileWidth * scale) / 4,
    ((width + height) * tileHeight * scale) / 4,
  );
  // After its first picture the benchmark steps the game, so that it draws once for each pan.
  await new Promise((resolve) => game.events.once('postrender', resolve));
  queueMicrotask(() => game.loop.stop());
  return { panBy: panner(scene), idle: nextFrame };
}
