import type { Values } from '../../model/area.js';
import type { BarMap } from '../../model/bar-map.js';
import type { PlacedBarrier } from '../../model/barriers.js';
import { asPart, runSliced, type Work, type WorkOptions } from '../../model/slices.js';
import type { TileMap } from '../../model/tile-map.js';
import type { TiledMap } from '../../model/tiled/tiled-map.js';
import { TextFile } from '../export/text-file.js';
import { isObject } from '../is-object.js';
import { MAX_FILE_BYTES } from '../limits.js';
import { LoadError } from '../load-error.js';
import { paletteToJson } from '../palette-json.js';
import { checkPixels, ImageWriter } from './images.js';
import { numberToJson, recordToJson, type Json } from './json.js';
import { checkLayerCells, FORMAT, VERSION } from './limits.js';
import { pack } from './packed.js';
import { thingToJson } from './things.js';
import { tiledToJson } from './tiled-json.js';

/**
 * A map as it is now, as a JSON file that `loadMap` reads back whole. It does not mark the map as
 * saved. Rejects when the map holds something that a file cannot.
 */
export async function saveMap(map: TileMap, options: WorkOptions = {}): Promise<Blob> {
  const blob = await runSliced(write((map as BarMap).source ?? map), options);
  if (blob.size > MAX_FILE_BYTES) {
    throw new LoadError(
      'too-large',
      `The file would be over the limit of ${MAX_FILE_BYTES / 1e6} MB.`,
    );
  }
  options.onProgress?.(1);
  return blob;
}

function* write(map: TileMap): Work<Blob> {
  // The map may be edited between slices, so all that can change is taken before the first pause.
  checkLayerCells(map.data.size * map.width * map.height);
  const { width, height, tileSize, suggestedExaggeration, fixedFloor: floor } = map;
  const images = new ImageWriter();
  const settings = { tileSize, cliffHeight: numberToJson(map.cliffHeight), suggestedExaggeration };
  const tiled = 'tilesets' in map && tiledToJson(map as TiledMap, images);
  const layers = [...map.data];
  const arrays = [...(tiled ? [] : [map.terrain, map.elevation]), ...layers.map((it) => it.values)];
  const copies = arrays.map((values) => values.slice());
  const [table, barriers, exact] = [map.palette.clone(), [...map.barriers], [...map.exactCorners]];
  const bridges = Array.from(map.bridges, (bridge) => thingToJson(bridge.id, bridge, images));
  const entities = Array.from(map.entities, (entity) => thingToJson(entity.id, entity, images));

  const packed = yield* asPart(packAll(copies), 0, 0.8);
  const json = {
    ...{ format: FORMAT, version: VERSION, width, height, ...settings, floor },
    ...(tiled
      ? yield* asPart(tiled, 0.8, 0.85)
      : { terrain: packed.shift(), elevation: packed.shift() }),
    corners: exact
      .sort(([one], [other]) => one - other)
      .map(([index, corners]) => [index % width, Math.floor(index / width), ...corners]),
    palette: paletteToJson(table),
    barriers: yield* asPart(groupBarriers(barriers), 0.85, 0.85),
    bridges,
    entities,
    data: layers.map(({ name, scale }, place) => ({ name, scale, values: packed[place] })),
    images: yield* asPart(images.write(), 0.85, 0.95),
  };
  checkPixels(json.images, [json.palette]);
  const file = new TextFile();
  yield* writeJson(json, file);
  file.write('\n');
  return file.toBlob('application/json');
}

function* packAll(arrays: Values[]) {
  const total = arrays.reduce((sum, { byteLength }) => sum + byteLength, 0);
  const packed = [];
  let done = 0;
  for (const values of arrays) {
    packed.push(yield* asPart(pack(values), done / total, (done += values.byteLength) / total));
  }
  return packed;
}

/** Barriers that differ only in their damage share one record. */
function* groupBarriers(barriers: PlacedBarrier[]): Work<Json[]> {
  const groups = new Map<string, { barrier: Json; edges: unknown[] }>();
  barriers.sort((a, b) => a.y - b.y || a.x - b.x || (a.edge < b.edge ? -1 : 1));
  for (const { x, y, edge, barrier } of barriers) {
    const { damage, ...fields } = barrier;
    // Only `Infinity` becomes null here, so different barriers get different keys.
    const key = JSON.stringify(fields);
    if (!groups.has(key)) groups.set(key, { barrier: recordToJson(fields), edges: [] });
    groups.get(key)!.edges.push(damage ? [x, y, edge, numberToJson(damage)] : [x, y, edge]);
    yield 0;
  }
  return [...groups.values()];
}

/** The lists whose items are written one at a time, each on its own line. */
const LONG = /^(blocks|corners|entries|barriers|bridges|entities|images|layers|tilesets)$/;
const HOLDERS = /^(|terrain|elevation|palette|values|tiled|map)$/;

function* writeJson(value: unknown, file: TextFile, key = ''): Work<void> {
  const isList = Array.isArray(value) && value.length > 0 && (LONG.test(key) || key === 'data');
  if (!isList && !(isObject(value) && HOLDERS.test(key))) return file.write(JSON.stringify(value));
  let opening = isList ? '[' : '{';
  for (const [name, item] of Object.entries(value as object)) {
    if (item === undefined) continue;
    file.write(isList ? `${opening}\n` : `${opening}\n${JSON.stringify(name)}:`);
    yield* writeJson(item, file, isList ? (key === 'data' ? '' : 'item') : name);
    opening = ',';
    yield 0.95;
  }
  file.write(isList ? '\n]' : '\n}');
}
