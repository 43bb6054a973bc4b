import { clamp } from '../../model/math.js';
import type { TiledGrid } from '../../model/tiled/grid.js';
import { isShown, lineageOf } from '../../model/tiled/layer-art.js';
import type { TiledMap } from '../../model/tiled/tiled-map.js';
import type { TiledLayer } from '../../model/tiled/types.js';
import { NO_TINT, pixelOf, tinted } from './blend.js';
import type { Easel } from './easel.js';
import { drawObjects } from './object-layer.js';
import { HALF, strengthOf, UNDER_GROUND, type Ink } from './surface.js';
import { drawTiles } from './tile-layer.js';

const GRID_INK: Ink = { opacity: 0.35, tint: NO_TINT, mode: 'normal' };
/** Cells with fewer square CSS pixels than this are not outlined. */
const LEAST_OUTLINED = 24;

/** A layer's opacity and tint, with those of its groups applied. */
function inkOf(layer: TiledLayer): Ink {
  let opacity = 1;
  let tint = NO_TINT;
  for (const each of lineageOf(layer)) {
    opacity *= clamp(each.opacity, 0, 1);
    if (each.tint) tint = tinted(tint, pixelOf(each.tint));
  }
  return { opacity, tint, mode: layer.blendMode };
}

/** Darkens each sample whose cell is not that of the pixel above it, or of the one to its left. */
function outlineCells(easel: Easel, grid: TiledGrid): void {
  const { surface, scale, frame } = easel;
  const thickness = Math.max(Math.round(frame.pixelRatio), 1) / frame.scale;
  if (grid.cellArea < LEAST_OUTLINED * thickness ** 2) return;
  const cell = { x: 0, y: 0 };
  const indexAt = (x: number, y: number) => {
    grid.locate(x, y, cell);
    return grid.indexOf(cell.x, cell.y);
  };
  easel.use(GRID_INK);
  surface.hasColor = true;
  for (let row = 0, at = 0; row < surface.height; row++) {
    const y = (row + HALF - easel.y) / scale;
    for (let column = 0; column < surface.width; column++, at++) {
      const x = (column + HALF - easel.x) / scale;
      const index = indexAt(x, y);
      if (index !== indexAt(x, y - thickness) || index !== indexAt(x - thickness, y))
        surface.put(at, 0, 255);
    }
  }
}

/** Draws every layer that shows, from the bottom up. */
export function drawLayers(easel: Easel, { plane, grid, showShapes }: TiledMap): void {
  for (const art of plane.layers) {
    const { layer } = art;
    const ink = isShown(layer) && inkOf(layer);
    if (!ink || strengthOf(ink) === 0) continue;
    easel.aim(plane.shiftOf(layer, easel.frame.centre));
    easel.use(ink);
    if ('objects' in art) drawObjects(easel, art, ink, showShapes);
    else if ('figures' in art) {
      if (easel.shows(art.box, 0, 0, grid.layout.tileWidth + grid.layout.tileHeight))
        drawTiles(easel, grid, art, { layer });
    } else {
      const { repeatX, repeatY } = art.layer;
      const repeat = repeatX || repeatY ? { repeatX, repeatY } : undefined;
      if (!repeat && !easel.shows(art.box, 0, 0)) continue;
      easel.drawPiece(art.piece, 0, 0, easel.surface.newMark(UNDER_GROUND, { layer }), repeat);
    }
  }
  easel.aim({ x: 0, y: 0 });
  if (easel.frame.grid) outlineCells(easel, grid);
}
