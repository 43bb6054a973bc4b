import { makeAtlas } from '../atlas.js';
import { canvasSize, mount, nextFrame } from '../frames.js';
import { TILE_WIDTH } from '../view.js';

/** The loop that people write by hand: one `drawImage` for each tile in view. */
export async function show({ width: size, terrain }, tileWidth) {
  const atlas = makeAtlas(tileWidth);
  const sheet = await createImageBitmap(atlas.canvas);
  const canvas = Object.assign(document.createElement('canvas'), canvasSize());
  const context = canvas.getContext('2d');
  context.imageSmoothingEnabled = false;
  mount(canvas);

  let width = atlas.width * atlas.scale;
  let height = width / 2;
  let left = -canvas.width / 2;
  let top = (size * height - canvas.height) / 2;

  function panBy(dx, dy) {
    left += dx * devicePixelRatio;
    top += dy * devicePixelRatio;
    context.clearRect(0, 0, canvas.width, canvas.height);
    // A screen row holds the tiles with one value of x + y.
    const firstRow = Math.max(0, Math.floor((2 * top) / height) - 1);
    const lastRow = Math.min(2 * size - 2, Math.floor((2 * (top + canvas.height)) / height));
    for (let row = firstRow; row <= lastRow; row++) {
      const from = Math.max(0, row - size + 1, Math.floor(left / width + row / 2));
      const to = Math.min(size - 1, row, Math.ceil((left + canvas.width) / width + row / 2));
      const y = (row * height) / 2 - top;
      for (let column = from; column <= to; column++) {
        const source = terrain[(row - column) * size + column] * atlas.width;
        const x = (column - row / 2 - 0.5) * width - left;
        context.drawImage(sheet, source, 0, atlas.width, atlas.height, x, y, width, height);
      }
    }
  }

  function jumpTo({ zoom }) {
    const factor = (zoom * TILE_WIDTH * devicePixelRatio) / width;
    left += (left + canvas.width / 2) * (factor - 1);
    top += (top + canvas.height / 2) * (factor - 1);
    width *= factor;
    height *= factor;
    panBy(0, 0);
  }

  panBy(0, 0);
  return { panBy, jumpTo, idle: nextFrame };
}
