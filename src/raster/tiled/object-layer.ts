import { clamp } from '../../model/math.js';
import type { ObjectArt } from '../../model/tiled/object-art.js';
import type { ObjectLayer } from '../../model/tiled/types.js';
import { NO_TINT, pixelOf } from './blend.js';
import type { Easel } from './easel.js';
import { drawOutline, outlineReach } from './shapes.js';
import type { Ink } from './surface.js';
import { warp } from './warp.js';

const SHAPE_COLOR = '#a0a0a4ff';

export function drawObjects(
  easel: Easel,
  { layer, objects }: { layer: ObjectLayer; objects: ObjectArt[] },
  ink: Ink,
  showShapes: boolean,
): void {
  const { surface } = easel;
  const reach = outlineReach(easel);
  for (const { object, box, cell, matrix, figure, line } of objects) {
    if ((line && !showShapes) || !easel.shows(box, 0, 0, line ? reach : 0)) continue;
    const opacity = ink.opacity * clamp(object.opacity, 0, 1);
    easel.use({ ...ink, opacity, tint: line ? NO_TINT : ink.tint });
    if (line) drawOutline(easel, line, pixelOf(layer.color ?? SHAPE_COLOR));
    else if (figure) easel.drawFigure(figure, 0, 0, surface.newMark(cell, { layer, object }));
    else {
      const placed = easel.toSamples(matrix!);
      const { width, height, text } = object;
      warp(surface, { width, height }, placed, surface.newMark(cell, { layer, object }));
      easel.leaveToCanvas({ text: text!, width, height }, placed);
    }
  }
}
