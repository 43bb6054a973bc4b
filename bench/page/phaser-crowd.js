import { drawFigure, flatStage } from './crowd.js';
import { canvasSize } from './frames.js';
import { startGame } from './phaser.js';

/** Images sorted by `depth`, and hidden while out of view. */
export async function showCrowdWith(renderer, walkers, size, tileWidth) {
  const scene = await startGame(renderer);
  scene.textures.addCanvas('figure', drawFigure().canvas);
  const { scale, put } = flatStage(canvasSize(), size, tileWidth);
  const images = walkers.map(() =>
    scene.add.image(0, 0, 'figure').setOrigin(0.5, 1).setScale(scale),
  );
  return () => {
    images.forEach((image, at) => {
      image.visible = put(image, walkers[at]);
      image.depth = image.y;
    });
    scene.game.step(performance.now(), 1000 / 60);
  };
}
