import type { Figure } from '../../model/tiled/figure.js';
import type { TiledGrid } from '../../model/tiled/grid.js';
import type { TileLayerArt } from '../../model/tiled/layer-art.js';
import type { Easel } from './easel.js';
import { stampOf } from './stamp.js';
import { UNDER_LAYER, type Owner } from './surface.js';

/** A cell that covers fewer samples than this is drawn as its tile's mean colour. */
const LEAST_SAMPLES = 8;
/** So is a layer whose art reaches over so many cells that finding what shows would take seconds. */
const MOST_CELLS = 2 ** 22;
/** A tile that covers this much of its cell is ground, and must leave no gaps. */
const FULL_COVER = 0.9;
/** The mean of an image that only a canvas can see. */
const UNKNOWN_COLOR = 0x808080;

/** By kind of cell. */
const meanColors = new WeakMap<TileLayerArt, Int32Array>();

function meanOf(figure: Figure | null, cellArea: number): number {
  const piece = figure?.pieces[0];
  if (!piece) return 0;
  const { color, area } = stampOf(piece)?.mean ?? {
    color: UNKNOWN_COLOR,
    area: piece.width * piece.height,
  };
  const [a, b, c, d] = piece.matrix;
  const cover = (area * Math.abs(a * d - b * c)) / cellArea;
  return (color & 0xffffff) | ((cover >= FULL_COVER ? 255 : Math.round(cover * 255)) << 24);
}

/** Goes by sample and not by cell, so the cost does not grow with the map. */
function drawFromAfar(easel: Easel, grid: TiledGrid, art: TileLayerArt, owner: Owner): void {
  if (!meanColors.has(art)) {
    meanColors.set(
      art,
      Int32Array.from(art.figures, (figure) => meanOf(figure, grid.cellArea)),
    );
  }
  const means = meanColors.get(art)!;
  const { surface } = easel;
  const { cells } = art.layer;
  const { minX, minY, maxX, maxY } = art.bounds;
  const { xs, ys } = easel.cellsUnder(grid);
  const mark = surface.newMark(UNDER_LAYER, owner);
  surface.hasColor = true;
  for (let at = 0, end = surface.width * surface.height; at < end; at++) {
    const x = xs[at];
    const y = ys[at];
    if (x < minX || x > maxX || y < minY || y > maxY) continue;
    const mean = means[cells.kindAt(x, y)];
    if (mean >>> 24 !== 0 && surface.put(at, mean, mean >>> 24, true)) surface.marks[at] = mark;
  }
}

export function drawTiles(easel: Easel, grid: TiledGrid, art: TileLayerArt, owner: Owner): void {
  const { area, surface, scale } = easel;
  const { reach, figures, drift } = art;
  const { cells } = art.layer;
  const inReach = ((reach.right - reach.left) * (reach.bottom - reach.top)) / grid.cellArea;
  const isTooMany = Math.min(inReach, grid.width * grid.height) > MOST_CELLS;
  if (grid.cellArea * scale * scale < LEAST_SAMPLES || isTooMany)
    return drawFromAfar(easel, grid, art, owner);
  const anchors = {
    left: area.left - reach.right - 2,
    top: area.top - reach.bottom - 2,
    right: area.right - reach.left + 2,
    bottom: area.bottom - reach.top + 2,
  };
  grid.paintOrder(anchors, art.bounds, (x, y, exactLeft, exactBottom) => {
    const figure = figures[cells.kindAt(x, y)];
    const shift = drift[(x + y) & 1];
    // On a grid of odd size, art still lands on whole pixels. Tiled leaves y for the sampling to round.
    const left = Math.round(exactLeft + shift.x);
    const bottom = easel.isExact ? exactBottom + shift.y : Math.round(exactBottom + shift.y);
    if (!figure || !easel.shows(figure.box, left, bottom)) return;
    easel.drawFigure(figure, left, bottom, surface.newMark(grid.indexOf(x, y), owner));
  });
}
