// The crowd that everyone draws: one picture, and 5,000 walkers that each go round their own circle.
import { seeded } from './weighted-world.js';

const WALKERS = 5000;
const CIRCLE = { radius: 2, turnAFrame: 0.04 };

/** A figure's pixels, and its width in tile edges. */
export const FIGURE = { width: 32, height: 56, tiles: 0.7 };

/** The figure, as bytes for us and on a canvas for the peers. */
export function drawFigure() {
  const { width, height } = FIGURE;
  const image = new ImageData(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [(pixel % width) + 0.5 - width / 2, Math.floor(pixel / width) + 0.5];
    const inside = Math.max(10 - Math.hypot(x, y - 11), 15 - Math.hypot(x, (y - 37) * 0.8));
    image.data.set([inside < 2 ? 120 : 255, 0, 0, inside * 255], pixel * 4);
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d').putImageData(image, 0, 0);
  return { image, canvas };
}

/** The walkers, each at an `x` and `y` in tiles, and a function that moves them all on by a frame. */
export function makeCrowd(size) {
  const { radius, turnAFrame } = CIRCLE;
  const random = seeded();
  const place = () => radius + random() * (size - 1 - 2 * radius);
  const walkers = Array.from({ length: WALKERS }, () => ({
    middleX: place(),
    middleY: place(),
    angle: random() * 2 * Math.PI,
  }));
  function advance() {
    for (const walker of walkers) {
      walker.angle += turnAFrame;
      walker.x = walker.middleX + radius * Math.cos(walker.angle);
      walker.y = walker.middleY + radius * Math.sin(walker.angle);
    }
  }
  advance();
  return { walkers, advance };
}

/** For the peers: a sprite's scale, and a function that places one and says if it is in view. */
export function flatStage({ width, height }, size, tileWidth) {
  const pixels = tileWidth * devicePixelRatio;
  return {
    scale: (FIGURE.tiles * pixels) / Math.SQRT2 / FIGURE.width,
    put(sprite, { x, y }) {
      sprite.x = width / 2 + ((x - y) * pixels) / 2;
      sprite.y = height / 2 + ((x + y - size + 1) * pixels) / 4;
      return (
        Math.abs(sprite.x - width / 2) < width / 2 + pixels &&
        Math.abs(sprite.y - height / 2) < height / 2 + pixels
      );
    },
  };
}
