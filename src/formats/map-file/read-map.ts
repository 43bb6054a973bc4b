import { makeValues } from '../../model/area.js';
import type { BarrierOptions } from '../../model/barrier.js';
import type { BridgeOptions } from '../../model/bridge.js';
import { check, withFields } from '../../model/check.js';
import { makeScale } from '../../model/color-scale.js';
import type { Entity } from '../../model/entity.js';
import type { Edge } from '../../model/grid.js';
import { asPart, runSliced, type Work } from '../../model/slices.js';
import type { Corners } from '../../model/surface.js';
import { TileMap, type TileMapOptions } from '../../model/tile-map.js';
import { checkMapSize } from '../limits.js';
import { LoadError } from '../load-error.js';
import type { LoadMapOptions, MapReader } from '../load-map.js';
import { paletteFromJson } from '../palette-json.js';
import { checkPixels, ImageReader } from './images.js';
import { checkKind, listIn, numberFromJson, objectIn, recordFromJson, type Json } from './json.js';
import { checkLayerCells, FORMAT, VERSION } from './limits.js';
import { checkPacked, unpack } from './packed.js';
import { thingFromJson } from './things.js';

// What a version 1 file means by leaving something out. They belong to the format: never change them.
const OMITTED: Json = {
  ...{ $schema: '', format: '', version: 0, width: undefined, height: undefined },
  ...{ tileSize: 1, cliffHeight: 'Infinity', suggestedExaggeration: 1, floor: undefined },
  ...{ terrain: undefined, elevation: undefined, tiled: undefined, palette: undefined },
  ...{ corners: [], barriers: [], bridges: [], entities: [], data: [], images: [] },
};

/** Reads the file that `saveMap` writes. */
export const readMap: MapReader = async ({ bytes }, options) => {
  const reader = new Reader(options);
  try {
    return await reader.read(bytes);
  } catch (cause) {
    options.signal?.throwIfAborted();
    if (cause instanceof LoadError && (cause.code !== 'damaged' || !reader.part)) throw cause;
    const where = reader.part ? `, in ${reader.part}` : '';
    throw new LoadError('damaged', `The map file is damaged${where}. ${(cause as Error).message}`, {
      cause,
    });
  }
};

function* parse(bytes: Uint8Array): Work<unknown> {
  try {
    const text = new TextDecoder().decode(bytes);
    yield 0;
    const json = JSON.parse(text);
    yield 0;
    return json;
  } catch (cause) {
    const message = `The map file is cut short or is not JSON: ${(cause as Error).message}`;
    throw new LoadError('damaged', message, { cause });
  }
}

class Reader {
  /** What is being read, for a message. */
  part = '';
  private json: Json = {};
  private images = new ImageReader();

  constructor(private readonly options: LoadMapOptions) {}

  async read(bytes: Uint8Array): Promise<TileMap> {
    const { options } = this;
    const given = checkKind(await runSliced(parse(bytes), options), 'map file', FORMAT, VERSION);
    const json = (this.json = withFields('a map', OMITTED, given));
    this.images = new ImageReader(this.field('images'));
    checkPixels(this.images.urls, [json.palette]);
    const map = json.tiled === undefined ? this.emptyMap() : await this.tiledMap();
    this.part = 'its settings';
    map.tileSize = options.tileSize ?? (json.tileSize as number);
    map.cliffHeight = options.cliffHeight ?? numberFromJson(json.cliffHeight);
    await runSliced(this.fill(map), options);
    return map;
  }

  private field(name: string): unknown {
    this.part = `"${name}"`;
    return this.json[name];
  }

  private emptyMap(): TileMap {
    this.part = 'its settings';
    const { width, height, floor, suggestedExaggeration } = this.json as unknown as TileMapOptions;
    for (const side of [width, height])
      check(Number.isInteger(side) && side > 0, 'a width and a height', side);
    checkMapSize(width, height);
    for (const field of ['terrain', 'elevation'] as const) {
      checkPacked(this.field(field), field, width * height);
    }
    this.part = 'its settings';
    return new TileMap({ width, height, floor, suggestedExaggeration });
  }

  private async tiledMap(): Promise<TileMap> {
    const { readTiledPart } = await import('./tiled-part.js').catch((cause) => {
      throw new LoadError('network', 'The script that reads Tiled art did not load.', { cause });
    });
    return readTiledPart(this.field('tiled'), this.images, this.options.signal);
  }

  /** Nothing watches the map yet, so its arrays can be filled directly. */
  private *fill(map: TileMap): Work<void> {
    const count = map.width * map.height;
    const layers = listIn(this.field('data'), 'data').map((layer) => objectIn(layer, 'a layer'));
    checkLayerCells(layers.length * count);
    const packs = layers.map(({ values }) => checkPacked(values, 'value', count));
    const share = 0.9 / (1 + layers.length);
    if (this.json.tiled === undefined) {
      const packed = (field: 'terrain' | 'elevation') =>
        unpack(checkPacked(this.field(field), field, count), map[field]);
      yield* asPart(packed('terrain'), 0, share / 5);
      yield* asPart(packed('elevation'), share / 5, share);
    }
    for (const [place, { name, scale = {} }] of layers.entries()) {
      this.part = `the data layer "${name}"`;
      check(typeof name === 'string' && !!name && !map.data.get(name), 'a name of its own', name);
      const values = makeValues('value', count) as Float64Array;
      yield* asPart(unpack(packs[place], values), share * (place + 1), share * (place + 2));
      const layer = { name: name as string, values, scale: makeScale(scale as object, values) };
      map.data.layers.set(layer.name, layer);
    }
    if (this.field('palette') !== undefined) map.palette = paletteFromJson(this.json.palette);
    yield* this.placeThings(map);
  }

  private *placeThings(map: TileMap): Work<void> {
    const { images } = this;
    yield* this.each('corners', (item) => {
      const [x, y, ...corners] = listIn<number>(item, 'corners');
      map.setCorners(x, y, corners as Corners);
    });
    for (const group of listIn(this.field('barriers'), 'barriers')) {
      const { barrier, edges } = objectIn(group, 'a kind of barrier');
      const fields = recordFromJson(objectIn(barrier, 'barrier')) as BarrierOptions;
      for (const item of listIn(edges, 'edges')) {
        const [x, y, edge, damage = 0] = listIn(item, 'an edge') as [number, number, Edge, unknown];
        map.setBarrier({ x, y, edge }, { ...fields, damage: numberFromJson(damage) });
        yield 0.9;
      }
    }
    yield* this.each('bridges', (item) =>
      map.bridges.add(thingFromJson(item, images) as BridgeOptions),
    );
    yield* this.each('entities', (item) => map.entities.add(thingFromJson(item, images) as Entity));
  }

  private *each(name: string, read: (item: unknown) => unknown): Work<void> {
    for (const [place, item] of listIn(this.field(name), name).entries()) {
      this.part = `item ${place} of "${name}"`;
      read(item);
      yield 0.9;
    }
  }
}
