import { Application, Sprite, Texture } from 'pixi.js';
import { drawFigure, flatStage } from '../crowd.js';
import { canvasSize, mount } from '../frames.js';

/** Sprites sorted by `zIndex`, and hidden while out of view. */
export async function showCrowd(walkers, size, tileWidth) {
  const app = new Application();
  await app.init({ ...canvasSize(), preference: 'webgl', backgroundAlpha: 0, autoStart: false });
  mount(app.canvas);
  const texture = Texture.from(drawFigure().canvas);
  const { scale, put } = flatStage(canvasSize(), size, tileWidth);
  const sprites = walkers.map(() =>
    app.stage.addChild(new Sprite({ texture, scale, anchor: { x: 0.5, y: 1 } })),
  );
  return () => {
    sprites.forEach((sprite, at) => {
      sprite.visible = put(sprite, walkers[at]);
      sprite.zIndex = sprite.y;
    });
    app.render();
  };
}
