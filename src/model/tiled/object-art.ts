import { clampTo, type Point } from '../grid.js';
import { cornersOf, enclose, type Rect } from '../rect.js';
import { Figure } from './figure.js';
import type { TiledGrid } from './grid.js';
import { apply, boxOfSize, boxUnder, multiply, turnAndMove, type Matrix } from './matrix.js';
import type { TiledMap } from './tiled-map.js';
import { ALIGNMENTS, type TiledObject } from './types.js';

const ARC_STEPS = 12;

/** Where an object is drawn, in its layer's pixels. */
export interface ObjectArt {
  object: TiledObject;
  box: Rect;
  /** The index of the cell that it stands on. */
  cell: number;
  /** For a tile or a text: from its own rectangle to pixels. */
  matrix?: Matrix;
  figure?: Figure;
  /** For a shape. */
  line?: Point[];
}

/** A rectangle whose corners are quarters of an ellipse. */
function rounded(width: number, height: number, radiusX: number, radiusY: number): Point[] {
  return [0, 1, 2, 3].flatMap((quarter) =>
    Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
      const angle = ((quarter + step / ARC_STEPS) * Math.PI) / 2;
      return {
        x: (quarter % 3 ? radiusX : width - radiusX) + radiusX * Math.cos(angle),
        y: (quarter > 1 ? radiusY : height - radiusY) + radiusY * Math.sin(angle),
      };
    }),
  );
}

function ownPoints({ shape, width, height, points }: TiledObject): readonly Point[] {
  if (points?.length) return points;
  if (shape === 'point' || !(width || height)) return [{ x: 0, y: 0 }];
  if (shape === 'ellipse') return rounded(width, height, width / 2, height / 2);
  const radius = Math.min(width, height) / 2;
  return shape === 'capsule'
    ? rounded(width, height, radius, radius)
    : cornersOf(boxOfSize(width, height));
}

/** The line round a shape object, in Tiled's pixels. */
function outlineOf(object: TiledObject, grid: TiledGrid): Point[] {
  const anchor = grid.objectToPixel(object);
  const turn = turnAndMove(object.rotation, anchor.x, anchor.y);
  const line = ownPoints(object).map(({ x, y }) => {
    const pixel = grid.objectToPixel({ x: object.x + x, y: object.y + y });
    return apply(turn, { x: pixel.x - anchor.x, y: pixel.y - anchor.y });
  });
  return object.shape === 'polyline' || line.length === 1 ? line : [...line, line[0]];
}

/** Off the map, the nearest cell. */
function cellUnder(foot: Point, grid: TiledGrid): number {
  const { x, y } = clampTo(grid.bounds, grid.cellAtPixel(foot));
  return grid.indexOf(x, y);
}

/** Null for a tile object whose tile is missing. */
export function placeObject(object: TiledObject, map: TiledMap): ObjectArt | null {
  const { grid } = map;
  const { width, height } = object;
  if (object.shape !== 'tile' && object.shape !== 'text') {
    const line = outlineOf(object, grid);
    return { object, box: enclose(line), cell: -1, line };
  }
  const tile = map.tile(object.gid ?? 0);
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
  const cell = cellUnder(apply(matrix, { x: width / 2, y: height - 0.5 }), grid);
  return { object, box, cell, matrix, figure };
}
