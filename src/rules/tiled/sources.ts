import { check } from '../../model/check.js';
import type { TileMap } from '../../model/tile-map.js';
import type { LayerRef, TiledMap } from '../../model/tiled/tiled-map.js';
import type { Described, TiledLayer, TileLayer } from '../../model/tiled/types.js';
import { cellsUnder } from './object-cells.js';

/** Some of a Tiled map: a layer, or whatever has a property. A bare name means either. */
export type TiledSource =
  | string
  | { layer: LayerRef }
  | {
      property: string;
      /** By default, any but false, 0 or empty. */ value?: string | number | boolean;
    };

export interface TiledBlocking {
  /** On a Tiled map, the layers or properties that mark cells as in the way. */
  blockedBy?: TiledSource | readonly TiledSource[];
}

export type CellTest = (x: number, y: number) => boolean;

/** Asks by shape, so that the rules do not bring the Tiled model into every bundle. */
export const isTiled = (map: TileMap): map is TiledMap => 'tilesets' in map;

/** A layer and the groups that it is in, innermost first. */
const lineage = (layer: TiledLayer | null): TiledLayer[] =>
  layer ? [layer, ...lineage(layer.parent)] : [];

const fold = (name: string) => name.trim().toLowerCase();
export const isSameName = (one: string, other: string): boolean => fold(one) === fold(other);

/** Whether a name or a path such as `Town/Roofs` means this layer or a group that it is in. */
export function isInLayer(layer: TiledLayer, name: string): boolean {
  const names = lineage(layer)
    .map((each) => each.name)
    .reverse();
  return names.some(
    (own, depth) => isSameName(own, name) || isSameName(names.slice(0, depth + 1).join('/'), name),
  );
}

/** A property of a tile or object, or else of its layer or that layer's groups. */
export function propertyOf(
  thing: Pick<Described, 'properties'> | undefined,
  layer: TiledLayer,
  name: string,
) {
  for (const owner of [thing, ...lineage(layer)]) {
    const found = Object.entries(owner?.properties ?? {}).find(([own]) => isSameName(own, name));
    if (found) return found[1];
  }
}

/** The tile for each kind of cell in a layer but the first, which is the empty one. */
export const tilesOf = (map: TiledMap, layer: TileLayer) =>
  layer.cells.kinds.slice(1).map((gid) => map.tile(gid));

const thingsIn = (map: TiledMap, layer: TiledLayer) =>
  layer.type === 'tile' ? tilesOf(map, layer) : layer.type === 'object' ? layer.objects : [];

/** Refuses a name that is no layer, or no property of anything on the map, or neither. */
export function checkName(map: TiledMap, name: string, kind?: 'layer' | 'property'): void {
  const hasProperty = (layer: TiledLayer) =>
    thingsIn(map, layer).some((thing) => propertyOf(thing, layer, name) !== undefined);
  const isKnown = (layer: TiledLayer) =>
    (kind !== 'property' && isInLayer(layer, name)) || (kind !== 'layer' && hasProperty(layer));
  const layer = `a layer (${map.layers.map((each) => each.name).join(', ')})`;
  const property = 'a property that is in use on the map';
  const expected = kind ? { layer, property }[kind] : `${layer} or ${property}`;
  check(typeof name === 'string' && map.layers.some(isKnown), expected, name);
}

/** Whether the whole of a layer is meant by a source. */
export function isWhole(map: TiledMap, layer: TiledLayer, source: TiledSource): boolean {
  if (typeof source === 'string') return isInLayer(layer, source);
  return 'layer' in source && lineage(layer).includes(map.layer(source.layer));
}

function makeTest(map: TiledMap, source: TiledSource): CellTest {
  if (typeof source === 'string') checkName(map, source);
  const wanted = typeof source === 'string' ? { property: source } : source;
  const underObjects = new Set<number>();
  const tileLayers: { layer: TileLayer; marks: boolean[] }[] = [];
  for (const layer of map.layers) {
    const isAll = isWhole(map, layer, source);
    const isMarked = (thing?: Pick<Described, 'properties'>) => {
      if (isAll || !('property' in wanted)) return isAll;
      const value = propertyOf(thing, layer, wanted.property);
      if (wanted.value !== undefined) return String(value) === String(wanted.value);
      // Old files give every property as text.
      return !!value && !/^(false|0)$/i.test(String(value));
    };
    if (layer.type === 'tile') {
      const marks = [false, ...tilesOf(map, layer).map(isMarked)];
      if (marks.includes(true)) tileLayers.push({ layer, marks });
    } else if (layer.type === 'object') {
      for (const object of layer.objects.filter(isMarked)) {
        for (const { x, y } of cellsUnder(map.grid, object))
          underObjects.add(map.grid.indexOf(x, y));
      }
    }
  }
  return (x, y) =>
    tileLayers.some(({ layer, marks }) => marks[layer.cells.kindAt(x, y)]) ||
    underObjects.has(map.grid.indexOf(x, y));
}

/** A Tiled map's cells and objects never change, so what is found out about them can be kept. */
const knownTests = new WeakMap<TiledMap, Map<string, CellTest>>();

export const sourcesOf = ({ blockedBy = [] }: TiledBlocking): TiledSource[] => [blockedBy].flat();

/** Says which cells `blockedBy` marks. `null` when it names nothing. */
export function blockedCells(map: TileMap, options: TiledBlocking): CellTest | null {
  const sources = sourcesOf(options);
  if (sources.length === 0) return null;
  if (!isTiled(map))
    throw new TypeError('Only a Tiled map has layers and properties for blockedBy.');
  const known = knownTests.get(map) ?? new Map<string, CellTest>();
  knownTests.set(map, known);
  const tests = sources.map((source) => {
    const isSource =
      typeof source === 'string' || ['layer', 'property'].some((field) => field in Object(source));
    check(isSource, 'a name, {layer} or {property} for blockedBy', source);
    const isLayer = typeof source === 'object' && 'layer' in source;
    const key = JSON.stringify(isLayer ? map.layers.indexOf(map.layer(source.layer)) : source);
    if (!known.has(key)) known.set(key, makeTest(map, source));
    return known.get(key)!;
  });
  return (x, y) => tests.some((isMarked) => isMarked(x, y));
}
