import type { Bounds, Box } from '../../model/grid.js';
import { flipOf } from '../../model/tiled/gid.js';
import { cornersOf, enclose, type TiledGrid } from '../../model/tiled/grid.js';
import type { TiledMap } from '../../model/tiled/tiled-map.js';
import type { TileLayer } from '../../model/tiled/types.js';
import type { Easel } from './easel.js';
import { Figure } from './figure.js';
import { UNDER_LAYER } from './surface.js';
import { turnAndMove } from './warp.js';

/** A cell that covers fewer samples than this is drawn as its tile's mean colour. */
const LEAST_SAMPLES = 8;
/** So is a layer whose art reaches over so many cells that finding what shows would take seconds. */
const MOST_CELLS = 2 ** 22;
/** A tile that covers this much of its cell is ground, and must leave no gaps. */
const FULL_COVER = 0.9;

/** Draws one tile layer. */
export class TileLayerArt {
  /** Round the art of any tile in the layer, from the bottom left of its cell. */
  readonly reach: Box;
  /** The cells that can hold a tile. */
  readonly bounds: Bounds;
  private readonly grid: TiledGrid;
  /** By kind of cell. */
  private readonly figures: (Figure | null)[];
  private means?: Int32Array;

  constructor(
    map: TiledMap,
    private readonly layer: TileLayer,
    private readonly owner: number,
  ) {
    const { layout, bounds } = (this.grid = map.grid);
    const own = layer.cells.bounds;
    this.bounds = {
      minX: Math.max(own.minX, bounds.minX),
      minY: Math.max(own.minY, bounds.minY),
      maxX: Math.min(own.maxX, bounds.maxX),
      maxY: Math.min(own.maxY, bounds.maxY),
    };
    this.figures = layer.cells.kinds.map((value) => {
      const tile = map.tile(value);
      if (!tile) return null;
      const isFitted = tile.tileset.tileRenderSize === 'grid';
      const [width, height] = isFitted
        ? [layout.tileWidth, layout.tileHeight]
        : [tile.width, tile.height];
      const flip = flipOf(value, layout.orientation === 'hexagonal');
      const figure = new Figure(tile, flip, width, height, turnAndMove(0, 0, 0));
      return figure.box.left < figure.box.right ? figure : null;
    });
    this.reach = enclose(this.figures.flatMap((figure) => (figure ? cornersOf(figure.box) : [])));
  }

  get isEmpty(): boolean {
    const { reach, bounds } = this;
    return reach.left > reach.right || bounds.minX > bounds.maxX || bounds.minY > bounds.maxY;
  }

  get box(): Box {
    const { reach, grid } = this;
    const cells = grid.boxOf(this.bounds);
    return {
      left: cells.left + Math.min(reach.left, 0),
      top: cells.top + Math.min(reach.top + grid.layout.tileHeight, 0),
      right: cells.right + Math.max(reach.right - grid.layout.tileWidth, 0),
      bottom: cells.bottom + Math.max(reach.bottom, 0),
    };
  }

  draw(easel: Easel): void {
    const { grid, reach, figures, owner } = this;
    const { area, surface, scale } = easel;
    const { cells } = this.layer;
    const anchors = {
      left: area.left - reach.right - 1,
      top: area.top - reach.bottom - 1,
      right: area.right - reach.left + 1,
      bottom: area.bottom - reach.top + 1,
    };
    const inReach = ((reach.right - reach.left) * (reach.bottom - reach.top)) / grid.cellArea;
    const isTooMany = Math.min(inReach, grid.width * grid.height) > MOST_CELLS;
    if (grid.cellArea * scale * scale < LEAST_SAMPLES || isTooMany) return this.drawFromAfar(easel);
    grid.paintOrder(anchors, this.bounds, (x, y, exactLeft, exactBottom) => {
      const figure = figures[cells.kindAt(x, y)];
      // On a grid of odd size, art still lands on whole pixels.
      const left = Math.round(exactLeft);
      const bottom = Math.floor(exactBottom);
      if (!figure || !easel.shows(figure.box, left, bottom)) return;
      easel.drawFigure(figure, left, bottom, surface.newMark(grid.indexOf(x, y), owner));
    });
  }

  /** Goes by sample and not by cell, so the cost does not grow with the map. */
  private drawFromAfar(easel: Easel): void {
    const { grid, owner } = this;
    const { cells } = this.layer;
    const { surface } = easel;
    const { xs, ys } = easel.cellsUnder(grid);
    const { minX, minY, maxX, maxY } = this.bounds;
    const means = (this.means ??= Int32Array.from(this.figures, (figure) => this.meanOf(figure)));
    surface.hasColor = true;
    const mark = surface.newMark(UNDER_LAYER, owner);
    for (let at = 0, end = surface.width * surface.height; at < end; at++) {
      const x = xs[at];
      const y = ys[at];
      if (x < minX || x > maxX || y < minY || y > maxY) continue;
      const mean = means[cells.kindAt(x, y)];
      if (mean >>> 24 !== 0 && surface.put(at, mean, mean >>> 24)) surface.marks[at] = mark;
    }
  }

  private meanOf(figure: Figure | null): number {
    const piece = figure?.pieces[0];
    if (!piece) return 0;
    const { color, area } = piece.stamp?.mean ?? {
      color: 0x808080,
      area: piece.width * piece.height,
    };
    const [a, b, c, d] = piece.matrix;
    const cover = (area * Math.abs(a * d - b * c)) / this.grid.cellArea;
    return (color & 0xffffff) | ((cover >= FULL_COVER ? 255 : Math.round(cover * 255)) << 24);
  }
}
