// The peers draw flat diamonds from this sheet: the same patterns as ours, with no heights or light.
import { Palette, Terrain } from '../../src/core.ts';

const made = new Map();

/** A row of tile pictures made at the size they are shown, or at 4 px when they are shown smaller. */
export function makeAtlas(tileWidth) {
  if (!made.has(tileWidth)) made.set(tileWidth, paint(tileWidth));
  return made.get(tileWidth);
}

function paint(tileWidth) {
  const width = Math.max(4, 4 * Math.round((tileWidth * devicePixelRatio) / 4));
  const height = width / 2;
  const count = Object.keys(Terrain).length;
  const canvas = Object.assign(document.createElement('canvas'), { width: width * count, height });
  const context = canvas.getContext('2d');
  const palette = new Palette();
  for (let terrain = 0; terrain < count; terrain++) {
    const { pattern, foreground, background } = palette.get(terrain);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const across = (x + 0.5) / width - 0.5;
        const column = Math.floor(((y + 0.5) / height + across) * 8);
        const row = Math.floor(((y + 0.5) / height - across) * 8);
        if (column < 0 || column > 7 || row < 0 || row > 7) continue;
        const bits = parseInt(pattern.slice(row * 2, row * 2 + 2), 16);
        context.fillStyle = bits & (128 >> column) ? foreground : background;
        context.fillRect(terrain * width + x, y, 1, 1);
      }
    }
  }
  return { canvas, width, height, scale: (tileWidth * devicePixelRatio) / width };
}
