import type { Point } from '../../model/grid.js';
import { clamp } from '../../model/math.js';
import type { TiledLayer } from '../../model/tiled/types.js';
import { tinted, WHITE } from './blend.js';
import type { Ink } from './surface.js';

/** How a layer is drawn, with all that it inherits from its groups. */
export interface LayerStyle {
  ink: Ink;
  offset: Point;
  parallax: Point;
}

/** `#rrggbbaa` as a pixel. */
export function pixelOf(color: string): number {
  return [0, 1, 2, 3].reduce(
    (pixel, at) => pixel | (parseInt(color.substr(1 + 2 * at, 2), 16) << (8 * at)),
    0,
  );
}

export const isShown = ({ visible, parent }: TiledLayer): boolean =>
  visible && (!parent || isShown(parent));

export function styleOf(layer: TiledLayer): LayerStyle {
  const offset = { x: 0, y: 0 };
  const parallax = { x: 1, y: 1 };
  let opacity = 255;
  let tint = WHITE;
  for (let each: TiledLayer | null = layer; each; each = each.parent) {
    const color = pixelOf(each.tint ?? '#ffffffff');
    offset.x += each.offset.x;
    offset.y += each.offset.y;
    parallax.x *= each.parallax.x;
    parallax.y *= each.parallax.y;
    opacity *= (clamp(each.opacity, 0, 1) * (color >>> 24)) / 255;
    tint = tinted(tint, color);
  }
  return { ink: { opacity: Math.round(opacity), tint, mode: layer.blendMode }, offset, parallax };
}
