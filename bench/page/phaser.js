import * as Phaser from 'phaser';
import { makeAtlas } from './atlas.js';
import { canvasSize, mount, nextFrame } from './frames.js';
import { TILE_WIDTH } from './view.js';

/** Boots a game on one renderer, and gives its scene once `preload` has loaded its files. */
export const bootGame = (renderer, preload) =>
  new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser[renderer],
      ...canvasSize(),
      transparent: true,
      pixelArt: true,
      banner: false,
      audio: { noAudio: true },
      scene: {
        preload,
        create() {
          resolve(this);
        },
      },
    });
  });

/** Starts a game on one renderer, and returns its scene. */
export async function startGame(renderer) {
  const scene = await bootGame(renderer);
  // The benchmark steps the game, so that it draws once for each change and not in between.
  await nextFrame();
  scene.game.loop.stop();
  mount(scene.game.canvas);
  return scene;
}

/** A `panBy` that moves a scene's camera and draws one frame. */
export const panner =
  ({ game, cameras }) =>
  (dx, dy) => {
    cameras.main.scrollX += dx * devicePixelRatio;
    cameras.main.scrollY += dy * devicePixelRatio;
    game.step(performance.now(), 1000 / 60);
  };

/**
 * Phaser's isometric `TilemapLayer`, which culls by itself. Its `TilemapGPULayer` is documented
 * as orthogonal only. Which renderer is faster depends on the machine, so each is a contender.
 */
export async function showWith(renderer, { width: size, terrain }, tileWidth) {
  const { canvas, width, height, scale } = makeAtlas(tileWidth);
  const scene = await startGame(renderer);
  const { cameras, textures } = scene;
  textures.addCanvas('tiles', canvas);
  const data = new Phaser.Tilemaps.MapData({
    width: size,
    height: size,
    tileWidth: width,
    tileHeight: height,
    orientation: Phaser.Tilemaps.Orientation.ISOMETRIC,
  });
  const map = new Phaser.Tilemaps.Tilemap(scene, data);
  const layer = map.createBlankLayer('ground', map.addTilesetImage('tiles'));
  layer.forEachTile((tile) => void (tile.index = terrain[tile.y * size + tile.x]));
  layer.setScale(scale);
  cameras.main.centerOn((width * scale) / 2, (size * height * scale) / 2);

  const panBy = panner(scene);

  function jumpTo({ zoom }) {
    cameras.main.setZoom((zoom * TILE_WIDTH) / tileWidth);
    panBy(0, 0);
  }

  panBy(0, 0);
  return { panBy, jumpTo, idle: nextFrame };
}
