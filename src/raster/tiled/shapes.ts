import type { Point } from '../../model/grid.js';
import { clamp } from '../../model/math.js';
import type { Easel } from './easel.js';
import type { Surface } from './surface.js';

/** In CSS pixels. */
const LINE_RADIUS = 1;
const DOT_RADIUS = 4;

function stroke(surface: Surface, from: Point, to: Point, radius: number, color: number): void {
  const east = to.x - from.x;
  const south = to.y - from.y;
  const squaredLength = east * east + south * south || 1;
  const reach = radius + 1;
  const bottom = Math.min(Math.max(from.y, to.y) + reach, surface.height);
  for (let y = Math.max(Math.floor(Math.min(from.y, to.y) - reach), 0); y < bottom; y++) {
    // Only the stretch of the line that is near this row can cover any of it.
    const one = from.x + east * (south ? clamp((y - reach - from.y) / south, 0, 1) : 0);
    const other = from.x + east * (south ? clamp((y + reach - from.y) / south, 0, 1) : 1);
    const right = Math.min(Math.max(one, other) + reach, surface.width);
    for (let x = Math.max(Math.floor(Math.min(one, other) - reach), 0); x < right; x++) {
      const offX = x + 0.5 - from.x;
      const offY = y + 0.5 - from.y;
      const along = clamp((offX * east + offY * south) / squaredLength, 0, 1);
      const cover = radius + 0.5 - Math.hypot(offX - along * east, offY - along * south);
      if (cover > 0)
        surface.put(y * surface.width + x, color, Math.round(Math.min(cover, 1) * 255));
    }
  }
}

/** How far beyond its points an outline is drawn, in the layer's pixels. */
export const outlineReach = ({ frame }: Easel): number =>
  ((DOT_RADIUS + 2) * frame.pixelRatio) / frame.scale;

/** Draws a line of constant width with a dark shadow, as Tiled's editor does. It is not picked. */
export function drawOutline(easel: Easel, line: Point[], color: number): void {
  const { surface, scale } = easel;
  const unit = easel.frame.pixelRatio * easel.samples;
  const radius = (line.length === 1 ? DOT_RADIUS : LINE_RADIUS) * unit;
  surface.hasColor = true;
  for (const [drop, ink] of [
    [unit, 0],
    [0, color],
  ]) {
    const points = line.map(({ x, y }) => ({
      x: easel.x + x * scale,
      y: easel.y + y * scale + drop,
    }));
    points.forEach((point, at) => {
      if (at > 0 || points.length === 1)
        stroke(surface, points[at - 1] ?? point, point, radius, ink);
    });
  }
}
