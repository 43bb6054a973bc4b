// Which tiles a tool covers. All leave out what is off the map, and none changes it.
import { readBounds } from '../model/bounds.js';
import { check, checkChoice } from '../model/check.js';
import { MAX_SIDE, roundToTile, type Point } from '../model/grid.js';
import { runNow, type Work } from '../model/slices.js';
import type { TileMap } from '../model/tile-map.js';
import { Tiles, TilesBuilder } from './tiles.js';

export interface Brush {
  /** Tiles across, from 1 to 256. Default 1. An even one has its extra to the east and south. */
  size?: number;
  /** Default `square`. */
  shape?: 'square' | 'round';
}

export interface LineOptions extends Brush {
  /** With `false`, each tile of the line shares a whole edge with the next. Default `true`. */
  diagonals?: boolean;
}

export const MAX_BRUSH_SIZE = 256;
const LONGEST_LINE = 4 * MAX_SIDE;

/** Calls `visit` with each whole point of a line in turn, both ends included. */
export function walkLine(
  from: Point,
  to: Point,
  diagonals: boolean,
  visit: (x: number, y: number) => void,
): void {
  let { x, y } = roundToTile(from);
  const end = roundToTile(to);
  const [across, down] = [Math.abs(end.x - x), Math.abs(end.y - y)];
  const [stepX, stepY] = [Math.sign(end.x - x), Math.sign(end.y - y)];
  check(across + down <= LONGEST_LINE, `a line of at most ${LONGEST_LINE} tiles`, [from, to]);
  // `drift` is how far the point is from the true line, in units that stay whole.
  for (let drift = 0; visit(x, y), x !== end.x || y !== end.y;) {
    const goesAcross = 2 * drift + (diagonals ? 2 * across - down : across - down) > 0;
    const goesDown = diagonals ? 2 * drift + across - 2 * down < 0 : !goesAcross;
    if (goesAcross) {
      x += stepX;
      drift -= down;
    }
    if (goesDown) {
      y += stepY;
      drift += across;
    }
  }
}

/** The rows of a brush: how far down from its middle each is, and where it starts and ends. */
function rowsOf({ size = 1, shape = 'square' }: Brush): number[][] {
  const isSize = Number.isInteger(size) && size >= 1 && size <= MAX_BRUSH_SIZE;
  check(isSize, `a brush size from 1 to ${MAX_BRUSH_SIZE}`, size);
  const isRound = checkChoice('shape', shape, ['square', 'round']) === 'round';
  const [middle, first] = [(size - 1) / 2, -((size - 1) >> 1)];
  return Array.from({ length: size }, (_, row) => {
    // A radius a little under half the size makes a brush of three a cross.
    const half = Math.sqrt((size / 2 - 0.1) ** 2 - (row - middle) ** 2);
    const inset = isRound ? Math.ceil(middle - half) : 0;
    return [first + row, first + inset, first + size - 1 - inset];
  });
}

/** The tiles that a brush covers on its way from one tile to another, with no gaps. */
export function lineTiles(map: TileMap, from: Point, to: Point, options: LineOptions = {}): Tiles {
  const rows = rowsOf(options);
  const builder = new TilesBuilder(map.grid);
  walkLine(from, to, options.diagonals ?? true, (x, y) => {
    for (const [down, first, last] of rows) builder.add(x + first, x + last, y + down);
  });
  return builder.build();
}

/** The tiles under a brush. */
export const brushTiles = (map: TileMap, at: Point, brush?: Brush): Tiles =>
  lineTiles(map, at, at, brush);

/** The rectangle that has these tiles at opposite corners, or just its `outline`. */
export function rectangleTiles(
  map: TileMap,
  from: Point,
  to: Point,
  { outline = false } = {},
): Tiles {
  const whole = readBounds([from, to].map(roundToTile));
  const { minX, minY, maxX, maxY } = whole;
  const sides = outline ? [{ maxX: minX }, { minX: maxX }, { maxY: minY }, { minY: maxY }] : [{}];
  const builder = new TilesBuilder(map.grid);
  for (const side of sides) builder.addBounds({ ...whole, ...side });
  return builder.build();
}

/** The tiles of one terrain that are joined by edges to the one given. From a hole, all that hole. */
export const fillTiles = (map: TileMap, at: Point): Tiles => runNow(floodTiles(map, at));

/** `fillTiles` as work that can pause. */
export function* floodTiles(map: TileMap, at: Point): Work<Tiles> {
  const { width, height, terrain, elevation, grid } = map;
  const start = roundToTile(at);
  const first = grid.indexOf(start.x, start.y);
  if (first < 0 || !terrain.length) return new Tiles();
  const [wanted, isHole] = [terrain[first], Number.isNaN(elevation[first])];
  const matches = (index: number) =>
    Number.isNaN(elevation[index]) ? isHole : !isHole && terrain[index] === wanted;
  const builder = new TilesBuilder(grid);
  const seenRows = new Map<number, Uint8Array>();
  // Stretches that are still to be looked through, as first x, last x and y.
  const waiting = [start.x, start.x, start.y];
  while (waiting.length) {
    const [firstX, lastX, y] = waiting.splice(-3);
    if (y < 0 || y >= height) continue;
    yield seenRows.size / height;
    if (!seenRows.has(y)) seenRows.set(y, new Uint8Array(width));
    const [seen, row] = [seenRows.get(y)!, y * width];
    for (let x = firstX; x <= lastX; x++) {
      if (seen[x] || !matches(row + x)) continue;
      let left = x;
      while (left > 0 && matches(row + left - 1)) left--;
      while (x < width - 1 && matches(row + x + 1)) x++;
      seen.fill(1, left, x + 1);
      builder.add(left, x, y);
      waiting.push(left, x, y - 1, left, x, y + 1);
    }
  }
  return builder.build();
}
