import { checkValue, makeValues, type FieldName, type Values } from '../model/area.js';
import { otherSide } from '../model/barriers.js';
import { resizing, setInSteps, shiftOfResize, type Frame } from '../model/changes.js';
import { check } from '../model/check.js';
import { MAX_SIDE, SquareGrid, type Point } from '../model/grid.js';
import { HeightPyramid } from '../model/height-pyramid.js';
import { asPart, runNow, type Work } from '../model/slices.js';
import type { TileMap } from '../model/tile-map.js';
import { fieldsOf } from './clipboard.js';
import { shifted, shiftedBridge } from './contents.js';
import { checkEditable, makeLongPlan, type Plan } from './plan.js';
import { TilesBuilder, type Tiles } from './tiles.js';

export interface ResizeOptions {
  width: number;
  height: number;
  /** Where the old map's tile (0, 0) goes on the new one. Default 0 and 0. */
  x?: number;
  y?: number;
  /** Of the new tiles. Default: the commonest terrain on the old rim, and its middle elevation there. */
  terrain?: number;
  elevation?: number;
}

/** What a resize itself gives new tiles. Tiles are set to it before they go, so that undo has them. */
const BLANK: Record<FieldName, number> = { terrain: 0, elevation: 0, value: NaN };

const ROWS_A_STEP = 16;

/** The tiles of a grid that are not in a rectangle. */
function outside(grid: SquareGrid, { x, y, width, height }: Frame): Tiles {
  const sides = [{ maxY: y - 1 }, { maxX: x - 1 }, { minX: x + width }, { minY: y + height }];
  const builder = new TilesBuilder(grid);
  for (const side of sides) builder.addBounds({ ...grid.bounds, ...side });
  return builder.build();
}

/** Takes away all that stands outside `kept`, by ordinary changes. */
function clearOutside(map: TileMap, kept: Frame): void {
  const isKept = ({ x, y }: Point) =>
    Math.abs(2 * (x - kept.x) + 1 - kept.width) <= kept.width &&
    Math.abs(2 * (y - kept.y) + 1 - kept.height) <= kept.height;
  for (const entity of map.entities) if (!isKept(entity)) map.entities.remove(entity.id);
  for (const { id, from, to } of map.bridges) if (![from, to].every(isKept)) map.bridges.remove(id);
  for (const edge of map.barriers) {
    if (!isKept(edge) && !isKept(otherSide(map, edge))) map.setBarrier(edge, null);
  }
  for (const index of map.exactCorners.keys()) {
    const tile = map.grid.cellAt(index);
    if (!isKept(tile)) map.setCorners(tile.x, tile.y, null);
  }
}

function* moveValues(
  { field, values: old }: { field: FieldName; values: Values },
  map: TileMap,
  { width, height }: SquareGrid,
  by: Point,
): Work<Values> {
  const values = makeValues(field, width * height);
  const [left, right] = [Math.max(-by.x, 0), Math.min(map.width, width - by.x)];
  for (let y = 0; y < height; y++) {
    if (BLANK[field] !== 0) values.fill(BLANK[field], y * width, (y + 1) * width);
    const start = (y - by.y) * map.width;
    if (y >= by.y && y - by.y < map.height && left < right) {
      values.set(old.subarray(start + left, start + right), y * width + left + by.x);
    }
    if (y % ROWS_A_STEP === 0) yield y / height;
  }
  return values;
}

/** The slow part of a resize: makes the new arrays and their pyramid, and blanks the tiles that go. */
function* prepare(map: TileMap, grid: SquareGrid, by: Point, kept: Frame) {
  const fields = fieldsOf(map);
  const share = 0.4 / fields.length;
  const arrays: Values[] = [];
  for (const [at, field] of fields.entries()) {
    arrays.push(yield* asPart(moveValues(field, map, grid, by), at * share, (at + 1) * share));
  }
  const { width, height } = grid;
  const ground = { width, height, elevation: arrays[1] as Float32Array, exactCorners: new Map() };
  const heights = map.heights && new HeightPyramid(ground);
  if (heights) yield* asPart(heights.prepare(), 0.4, 0.9);
  const { runs } = outside(map.grid, kept);
  for (const field of fields) {
    yield* asPart(setInSteps(map, field, runs, [BLANK[field.field]]), 0.9, 0.9);
  }
  return { arrays, heights };
}

/** Runs `work`, and gives it up if the map is changed during a pause. Entities may go on moving. */
function* unlessChanged<Result>(map: TileMap, work: Work<Result>): Work<Result | null> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    let isChanged = false;
    const stop = map.subscribe(({ type }) => (isChanged ||= type !== 'move') && stop());
    yield step.value;
    stop();
    if (isChanged) return null;
  }
}

function checkFrames(map: TileMap, from: Frame, to: Frame): { grid: SquareGrid; by: Point } {
  checkEditable(map, 'size');
  const isOurs = from.width === map.width && from.height === map.height;
  check(isOurs, `a resize from ${map.width} by ${map.height}`, from);
  const by = shiftOfResize({ from, to });
  const isStep = (step: number) => Number.isInteger(step) && Math.abs(step) <= MAX_SIDE;
  check(isStep(by.x) && isStep(by.y), `x and y as whole tiles, at most ${MAX_SIDE}`, by);
  return { grid: new SquareGrid(to.width, to.height), by };
}

function* resize(map: TileMap, from: Frame, to: Frame): Work<void> {
  const { grid, by } = checkFrames(map, from, to);
  const { width, height } = grid;
  const kept = { x: -by.x, y: -by.y, width, height };
  const ready = yield* unlessChanged(map, prepare(map, grid, by, kept));
  if (!ready) return runNow(resize(map, from, to));
  const {
    heights,
    arrays: [terrain, elevation, ...layers],
  } = ready;
  clearOutside(map, kept);
  map.reshape({ type: 'resize', from, to }, () => {
    const [barriers, bridges] = [[...map.barriers], [...map.bridges]];
    const corners = Array.from(map.exactCorners, ([index, exact]) => {
      return { ...map.grid.cellAt(index), exact };
    });
    for (const edge of barriers) map.setBarrier(edge, null);
    for (const { id } of bridges) map.bridges.remove(id);
    for (const { x, y } of corners) map.setCorners(x, y, null);

    Object.assign(map, { grid, width, height, terrain, elevation, heights });
    if (heights) heights.ground = map;
    [...map.data].forEach((layer, place) => {
      map.data.layers.set(layer.name, { ...layer, values: layers[place] as Float64Array });
    });
    for (const edge of barriers) map.setBarrier(shifted(edge, by), edge.barrier);
    for (const bridge of bridges) map.bridges.add(shiftedBridge(bridge, by));
    for (const { x, y, exact } of corners) map.setCorners(x + by.x, y + by.y, exact);
    for (const entity of map.entities) map.entities.move(entity.id, shifted(entity, by));
  });
}

resizing.apply = resize;

/** The commonest terrain on the rim, and its middle elevation there. A rim of holes gives holes. */
function rimGround(map: TileMap): { terrain: number; elevation: number } {
  const heights = new Map<number, number[]>();
  const inner = { x: 1, y: 1, width: map.width - 2, height: map.height - 2 };
  outside(map.grid, inner).forEach((x, y) => {
    const [terrain, metres] = [map.terrainAt(x, y), map.elevationAt(x, y)];
    if (Number.isNaN(metres)) return;
    if (!heights.has(terrain)) heights.set(terrain, []);
    heights.get(terrain)!.push(metres);
  });
  const [[terrain, all] = [0, [NaN]]] = [...heights].sort((a, b) => b[1].length - a[1].length);
  return { terrain, elevation: all.sort((a, b) => a - b)[all.length >> 1] };
}

/** Changes a map's size in place. The plan's `tiles` are those that are cut off. */
export function planResize(map: TileMap, options: ResizeOptions): Plan {
  const { width, height, x = 0, y = 0 } = options;
  const from = { x, y, width: map.width, height: map.height };
  const to = { x: 0, y: 0, width, height };
  const { grid } = checkFrames(map, from, to);
  const rim = rimGround(map);
  const { terrain = rim.terrain, elevation = rim.elevation } = options;
  checkValue('terrain', terrain);
  checkValue('elevation', elevation);
  const [tiles, added] = [outside(map.grid, { ...to, x: -x, y: -y }), outside(grid, from)];
  return makeLongPlan(map, 'Resize', { tiles }, function* () {
    if (!tiles.size && !added.size) return;
    yield* asPart(resize(map, from, to), 0, 0.7);
    yield* asPart(setInSteps(map, { field: 'terrain' }, added.runs, [terrain]), 0.7, 0.75);
    yield* asPart(setInSteps(map, { field: 'elevation' }, added.runs, [elevation]), 0.75, 1);
  });
}
