import type { Box, Point } from '../../model/grid.js';
import { clamp } from '../../model/math.js';
import { cornersOf, enclose } from '../../model/tiled/grid.js';
import type { TiledMap } from '../../model/tiled/tiled-map.js';
import { ALIGNMENTS, type ObjectLayer, type TiledObject } from '../../model/tiled/types.js';
import type { Easel } from './easel.js';
import { Figure } from './figure.js';
import { pixelOf } from './layer-style.js';
import { drawOutline, outlineOf, outlineReach } from './shapes.js';
import type { Ink, Matrix } from './surface.js';
import { apply, boxOfSize, boxUnder, multiply, turnAndMove, warp } from './warp.js';

const SHAPE_COLOR = '#a0a0a4ff';

/** An object as it is drawn. Art has a `matrix`, from its own rectangle to pixels; a shape has a `line`. */
interface Item {
  object: TiledObject;
  owner: number;
  box: Box;
  cell: number;
  matrix?: Matrix;
  figure?: Figure;
  line?: Point[];
}

/** Draws one object layer. */
export class ObjectLayerArt {
  /** Round its tiles and texts. */
  readonly box: Box;
  private readonly items: Item[];

  /** The layer's objects are numbered on from `firstOwner`. */
  constructor(
    private readonly map: TiledMap,
    private readonly layer: ObjectLayer,
    firstOwner: number,
  ) {
    this.items = layer.objects.flatMap(
      (object, at) => (object.visible && this.prepare(object, firstOwner + at)) || [],
    );
    if (layer.drawOrder === 'topdown')
      this.items.sort((one, other) => one.object.y - other.object.y);
    this.box = enclose(this.items.flatMap(({ box, line }) => (line ? [] : cornersOf(box))));
  }

  draw(easel: Easel, ink: Ink): void {
    const { surface } = easel;
    const { showShapes } = this.map;
    const reach = outlineReach(easel);
    for (const { object, owner, box, cell, matrix, figure, line } of this.items) {
      if (line ? !showShapes || !easel.shows(box, 0, 0, reach) : !easel.shows(box, 0, 0)) continue;
      easel.use({ ...ink, opacity: Math.round(ink.opacity * clamp(object.opacity, 0, 1)) });
      if (line) drawOutline(easel, line, pixelOf(this.layer.color ?? SHAPE_COLOR));
      else if (figure) easel.drawFigure(figure, 0, 0, surface.newMark(cell, owner));
      else {
        const placed = easel.toSamples(matrix!);
        warp(surface, object, placed, surface.newMark(cell, owner));
        easel.leaveToCanvas(
          { text: object.text!, width: object.width, height: object.height },
          placed,
        );
      }
    }
  }

  private prepare(object: TiledObject, owner: number): Item | null {
    const { grid } = this.map;
    const { width, height } = object;
    if (object.shape !== 'tile' && object.shape !== 'text') {
      const line = outlineOf(object, grid);
      return { object, owner, box: enclose(line), cell: -1, line };
    }
    const tile = this.map.tile(object.gid ?? 0);
    if (object.shape === 'tile' && !tile) return null;
    let alignment = tile?.tileset.objectAlignment ?? 'topleft';
    if (alignment === 'unspecified')
      alignment = grid.layout.orientation === 'isometric' ? 'bottom' : 'bottomleft';
    const place = ALIGNMENTS.indexOf(alignment);
    const anchor = grid.objectToPixel(object);
    const matrix = multiply(
      turnAndMove(object.rotation, anchor.x, anchor.y),
      turnAndMove(0, (-(place % 3) * width) / 2, (-Math.floor(place / 3) * height) / 2),
    );
    const figure =
      tile &&
      new Figure(tile, object.flip!, width, height, multiply(matrix, turnAndMove(0, 0, height)));
    const box = figure?.box ?? boxUnder(matrix, boxOfSize(width, height));
    return {
      object,
      owner,
      box,
      cell: this.cellUnder(apply(matrix, { x: width / 2, y: height - 0.5 })),
      matrix,
      figure,
    };
  }

  /** An object belongs to the cell that it stands on, or off the map to the nearest. */
  private cellUnder(foot: Point): number {
    const { grid } = this.map;
    const { minX, minY, maxX, maxY } = grid.bounds;
    const { x, y } = grid.cellAtPixel(foot);
    return grid.indexOf(clamp(x, minX, maxX), clamp(y, minY, maxY));
  }
}
