import { Tilemap } from '@pixi/tilemap';
import { Application, Container, Texture } from 'pixi.js';
import { makeAtlas } from '../atlas.js';
import { canvasSize, mount, nextFrame } from '../frames.js';
import { TILE_WIDTH } from '../view.js';

/** A chunk is about this many pixels wide, within the 16,384 tiles that one tilemap can hold. */
const CHUNK_WIDTH = 512;
const MAX_CHUNK_SIDE = 128;

/** Pixi with its tilemap kit: static chunks, built once and hidden while out of view. */
export async function show({ width: size, terrain }, tileWidth) {
  const { canvas, width, height, scale } = makeAtlas(tileWidth);
  const app = new Application();
  await app.init({ ...canvasSize(), preference: 'webgl', backgroundAlpha: 0, autoStart: false });
  mount(app.canvas);
  const { source } = Texture.from(canvas);
  source.scaleMode = 'nearest';

  // The tilemap ignores the stage's own transform, so a child of the stage is what moves.
  const land = app.stage.addChild(new Container({ scale }));
  const side = Math.min(MAX_CHUNK_SIDE, Math.ceil(CHUNK_WIDTH / tileWidth));
  for (let top = 0; top < size; top += side) {
    for (let left = 0; left < size; left += side) {
      const chunk = land.addChild(new Tilemap([source]));
      chunk.position.set(((left - top) * width) / 2, ((left + top) * height) / 2);
      for (let y = 0; y < Math.min(side, size - top); y++) {
        for (let x = 0; x < Math.min(side, size - left); x++) {
          const u = terrain[(top + y) * size + left + x] * width;
          const frame = { u, v: 0, tileWidth: width, tileHeight: height };
          chunk.tile(0, ((x - y - 1) * width) / 2, ((x + y) * height) / 2, frame);
        }
      }
    }
  }
  const { screen } = app;
  land.position.set(screen.width / 2, (screen.height - size * height * scale) / 2);

  function panBy(dx, dy) {
    land.x -= dx * devicePixelRatio;
    land.y -= dy * devicePixelRatio;
    const scale = land.scale.x;
    const reach = (side * width * scale) / 2;
    const { x: left, y: top } = land;
    for (const chunk of land.children) {
      const x = left + chunk.x * scale;
      const y = top + chunk.y * scale;
      chunk.visible = x > -reach && x < screen.width + reach && y > -reach && y < screen.height;
    }
    app.render();
  }

  function jumpTo({ zoom }) {
    const factor = (zoom * TILE_WIDTH * devicePixelRatio) / width / land.scale.x;
    land.x += (land.x - screen.width / 2) * (factor - 1);
    land.y += (land.y - screen.height / 2) * (factor - 1);
    land.scale = land.scale.x * factor;
    panBy(0, 0);
  }

  panBy(0, 0);
  return { panBy, jumpTo, idle: nextFrame };
}
