import { bandsOf, forEachRun, makeValues, type TileField, type Values } from '../model/area.js';
import { otherSide, type PlacedBarrier } from '../model/barriers.js';
import { bridgeTiles, type Bridge } from '../model/bridge.js';
import { setInSteps } from '../model/changes.js';
import type { ColorScale } from '../model/color-scale.js';
import type { Entity } from '../model/entity.js';
import { roundToTile, type Point } from '../model/grid.js';
import type { Id } from '../model/id-collection.js';
import { runNow, type Work } from '../model/slices.js';
import type { Corners } from '../model/surface.js';
import type { TileMap } from '../model/tile-map.js';
import { contentsOf, shifted, shiftedBridge, tileUnder } from './contents.js';
import { edgeOnMap } from './edges.js';
import { checkEditable, makeLongPlan, type Plan } from './plan.js';
import { Tiles, tilesOf, type TilesLike } from './tiles.js';

/** A copy of some tiles and all that is on them. Positions are those of the map that it came from. */
export interface Clip {
  /** The north-west corner of its rectangle, and that rectangle's size. */
  readonly origin: Point;
  readonly width: number;
  readonly height: number;
  readonly runs: Int32Array;
  /** Terrain, elevation and each data layer, with a value for each tile in turn. */
  readonly fields: (TileField & { values: Values; scale?: ColorScale })[];
  readonly corners: (Point & { corners: Corners })[];
  readonly barriers: PlacedBarrier[];
  readonly bridges: Bridge[];
  readonly entities: Entity[];
}

/** Every array that has a number for each tile. */
export const fieldsOf = (map: TileMap): Clip['fields'] => [
  { field: 'terrain', values: map.terrain },
  { field: 'elevation', values: map.elevation },
  ...Array.from(map.data, (layer) => ({ field: 'value' as const, ...layer })),
];

/** Two entities must not share their `data`, unless it is of a kind that cannot be copied. */
function copyData(data: unknown): unknown {
  try {
    return data?.constructor === Object || Array.isArray(data) ? structuredClone(data) : data;
  } catch {
    return data;
  }
}

function cornersIn({ exactCorners, width }: TileMap, tiles: Tiles): Clip['corners'] {
  const found: Clip['corners'] = [];
  const look = (x: number, y: number) => {
    const corners = exactCorners.get(y * width + x);
    if (corners && tiles.has(x, y)) found.push({ x, y, corners });
  };
  if (tiles.size < exactCorners.size) tiles.forEach(look);
  else for (const index of exactCorners.keys()) look(index % width, Math.floor(index / width));
  return found;
}

/** Copies some tiles with their corners, values, barriers, entities, and the bridges wholly on them. */
export const copyArea = (map: TileMap, where: TilesLike): Clip => runNow(copyInSteps(map, where));

/** `copyArea` as work that can pause. */
export function* copyInSteps(map: TileMap, where: TilesLike): Work<Clip> {
  checkEditable(map, 'heights');
  const tiles = tilesOf(map, where);
  const { minX = 0, minY = 0, maxX = -1, maxY = -1 } = tiles.bounds ?? {};
  const { barriers, bridges, entities } = contentsOf(map, tiles);
  const sources = fieldsOf(map);
  const { width } = map;
  const clip = {
    origin: { x: minX, y: minY },
    width: maxX - minX + 1,
    height: maxY - minY + 1,
    runs: tiles.runs,
    fields: sources.map((field) => ({ ...field, values: makeValues(field.field, tiles.size) })),
    corners: cornersIn(map, tiles),
    barriers,
    bridges: bridges.filter((bridge) => bridgeTiles(bridge).every(({ x, y }) => tiles.has(x, y))),
    entities: entities.map((entity) => ({ ...entity, data: copyData(entity.data) })),
  };
  for (const [band, start] of bandsOf(tiles.runs)) {
    if (start) yield start / tiles.size;
    clip.fields.forEach(({ values }, field) =>
      forEachRun(band, (x, y, length, before) => {
        const first = y * width + x;
        values.set(sources[field].values.subarray(first, first + length), start + before);
      }),
    );
  }
  return clip;
}

/** Sets the fields of those of a clip's tiles that are on the map, once they are `moved` there. */
function* pasteFields(map: TileMap, clip: Clip, moved: Int32Array): Work<void> {
  for (const field of clip.fields) {
    if (field.name && !map.data.get(field.name)) map.data.set(field.name, [], field.scale);
  }
  for (const [band, start] of bandsOf(moved)) {
    if (start) yield start / clip.fields[0].values.length;
    const { runs, size } = tilesOf(map, new Tiles(band));
    for (const field of clip.fields) {
      const values = makeValues(field.field, size);
      let count = 0;
      forEachRun(band, (x, y, length, before) => {
        const [from, to] = [Math.max(-x, 0), Math.min(length, map.width - x)];
        if (from >= to || y < 0 || y >= map.height) return;
        values.set(field.values.subarray(start + before + from, start + before + to), count);
        count += to - from;
      });
      yield* setInSteps(map, field, runs, values);
    }
  }
}

/**
 * Pastes a clip with its north-west corner on a tile, less what falls off the map. It replaces the
 * ground and the barriers between its tiles. Bridges and entities are added, with new IDs.
 */
export function planPaste(map: TileMap, clip: Clip, at: Point): Plan {
  checkEditable(map, 'heights');
  const by = shifted(roundToTile(at), { x: -clip.origin.x, y: -clip.origin.y });
  const moved = clip.runs.map((number, place) => number + [by.x, by.y, 0][place % 3]);
  const tiles = tilesOf(map, new Tiles(moved));
  const has = ({ x, y }: Point) => tiles.has(x, y);
  const old = contentsOf(map, tiles).barriers.filter((edge) => has(otherSide(map, edge)));
  const barriers = clip.barriers.map((each) => shifted(each, by)).filter((e) => edgeOnMap(map, e));
  const edges = [...old, ...barriers].map(({ x, y, edge }) => edgeOnMap(map, { x, y, edge })!);

  return makeLongPlan(map, 'Paste', { tiles, edges }, function* () {
    if (!tiles.size) return;
    yield* pasteFields(map, clip, moved);
    for (const { x, y } of cornersIn(map, tiles)) map.setCorners(x, y, null);
    for (const { x, y, corners } of clip.corners.map((each) => shifted(each, by)).filter(has)) {
      map.setCorners(x, y, corners);
    }
    for (const edge of old) map.setBarrier(edge, null);
    for (const edge of barriers) map.setBarrier(edge, edge.barrier);
    const newIds = new Map<Id | null, Id>();
    for (const bridge of clip.bridges.map((each) => shiftedBridge(each, by))) {
      if (!has(bridge.from) || !has(bridge.to)) continue;
      newIds.set(bridge.id, map.bridges.add({ ...bridge, id: undefined }).id);
    }
    for (const entity of clip.entities.map((each) => shifted(each, by))) {
      const tile = tileUnder(map, entity);
      if (Math.max(Math.abs(tile.x - entity.x), Math.abs(tile.y - entity.y)) > 0.5) continue;
      const bridge = newIds.get(entity.bridge) ?? null;
      map.entities.add({ ...entity, id: undefined, bridge, data: copyData(entity.data) });
    }
  });
}
