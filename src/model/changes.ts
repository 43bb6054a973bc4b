import { bandsOf, checkRuns, type AreaChange, type TileField, type Values } from './area.js';
import type { Barrier } from './barrier.js';
import type { Bridge } from './bridge.js';
import { check } from './check.js';
import type { ColorScale } from './color-scale.js';
import type { DataLayer } from './data-layers.js';
import type { Entity, Position } from './entity.js';
import type { Edge, Point } from './grid.js';
import type { Id } from './id-collection.js';
import type { Palette, PaletteChange } from './palette.js';
import { runNow, type Work } from './slices.js';
import type { Corners } from './surface.js';
import { haveSameFields } from './same-fields.js';
import type { TileMap } from './tile-map.js';
import type { TiledMap, TiledSwitch } from './tiled/tiled-map.js';

/** A rectangle by its first tile and its size. Those of a resize have an origin in common. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One change to a map. Swapping `from` and `to` reverses it. `null` is nothing there. */
export type MapChange =
  | { type: 'terrain' | 'elevation'; x: number; y: number; from: number; to: number }
  | { type: 'value'; name: string; x: number; y: number; from: number; to: number }
  | AreaChange
  | { type: 'resize'; from: Frame; to: Frame }
  | { type: 'layer'; name: string; from: DataLayer | null; to: DataLayer | null }
  | { type: 'scale'; name: string; from: ColorScale; to: ColorScale }
  | { type: 'corners'; x: number; y: number; from: Corners | null; to: Corners | null }
  | { type: 'cliffHeight' | 'tileSize'; from: number; to: number }
  | { type: 'palette'; from: Palette; to: Palette }
  | { type: 'barrier'; x: number; y: number; edge: Edge; from: Barrier | null; to: Barrier | null }
  | { type: 'switch'; key: TiledSwitch; from: boolean; to: boolean }
  | { type: 'bridge'; id: Id; from: Bridge | null; to: Bridge | null }
  | { type: 'entity'; id: Id; from: Entity | null; to: Entity | null }
  | { type: 'move'; id: Id; from: Required<Position>; to: Required<Position> };

/** A change that an edit records: one to the map or to its table. */
export type EditChange = MapChange | Exclude<PaletteChange, { type: 'saved' }>;

/** The change that takes another back. */
export const invertChange = <Change extends EditChange>(change: Change): Change => ({
  ...change,
  from: change.to,
  to: change.from,
});

/** How far a resize moves every tile. */
export const shiftOfResize = ({ from, to }: { from: Frame; to: Frame }): Point => ({
  x: from.x - to.x,
  y: from.y - to.y,
});

/** Filled in by the module that can resize, which a page that only shows maps does not download. */
export const resizing = {} as { apply(map: TileMap, from: Frame, to: Frame): Work<void> };

/**
 * Gives the thing that a change addresses its `to` value, or those of its fields that differ from
 * `from`. A change to an entity, bridge or data layer that has gone does nothing.
 */
export function applyChange(map: TileMap, change: EditChange): void {
  const { data, entities, palette } = map;
  const { name } = change as { name?: string };
  if (name !== undefined && change.type !== 'layer' && !data.get(name)) return;
  switch (change.type) {
    case 'terrain':
      return map.setTerrain(change.x, change.y, change.to);
    case 'elevation':
      return map.setElevation(change.x, change.y, change.to);
    case 'value':
      return data.setValue(change.name, change.x, change.y, change.to);
    case 'area':
      return map.setArea(change, change.runs, change.to);
    case 'corners':
      return map.setCorners(change.x, change.y, change.to);
    case 'cliffHeight':
    case 'tileSize':
      return void (map[change.type] = change.to);
    case 'resize':
      return runNow(applyInSteps(map, change));
    case 'palette':
      return void (map.palette = change.to);
    case 'entry':
      return palette.set(change.index, changedFields(change));
    case 'details':
      return palette.setDetails(changedFields(change));
    case 'layer':
      if (change.to) data.set(change.name, change.to.values, change.to.scale);
      else data.remove(change.name);
      return;
    case 'scale':
      return data.setScale(change.name, change.to);
    case 'barrier':
      return map.setBarrier(change, change.to);
    case 'switch':
      return (map as TiledMap).setSwitch(change.key, change.to);
    case 'bridge':
      return put(map.bridges, change);
    case 'entity':
      return put(entities, change);
    case 'move':
      return void (entities.get(change.id) && entities.move(change.id, change.to));
    default:
      check(false, 'a known type of change', (change as MapChange).type);
  }
}

/** `applyChange` as work that can pause. */
export function* applyInSteps(map: TileMap, change: EditChange): Work<void> {
  if (change.type === 'resize') yield* resizing.apply(map, change.from, change.to);
  else if (change.type === 'area') yield* setInSteps(map, change, change.runs, change.to);
  else applyChange(map, change);
}

/** `setArea` as work that can pause. It ends early if its data layer has gone. */
export function* setInSteps(
  map: TileMap,
  field: TileField,
  runs: Int32Array,
  values: Values | [number],
): Work<void> {
  const count = checkRuns(map.grid, runs);
  for (const [band, start, end] of bandsOf(runs)) {
    if (start) yield start / count;
    if (field.name !== undefined && !map.data.get(field.name)) return;
    map.setArea(field, band, values.length > 1 ? (values as Values).subarray(start, end) : values);
    // Left to the next frame, this would be done for all the bands at once.
    map.heights?.refresh();
  }
}

/** The fields of `to` that differ from those of `from`. An entity's `data` is not looked into. */
export function changedFields<Item extends object>(change: {
  from: Item;
  to: Item;
}): Partial<Item> {
  const changed = Object.entries(change.to).filter(([field, to]) => {
    const from = change.from[field as keyof Item];
    return field === 'data' ? from !== to : !haveSameFields(from, to);
  });
  return Object.fromEntries(changed) as Partial<Item>;
}

interface Collection<Item> {
  get(id: Id): unknown;
  add(item: Item): unknown;
  update(id: Id, item: Partial<Item>): unknown;
  remove(id: Id): unknown;
}

function put<Item extends object>(
  collection: Collection<NoInfer<Item>>,
  { id, from, to }: { id: Id; from: Item | null; to: Item | null },
): void {
  if (to === null) collection.remove(id);
  else if (collection.get(id)) collection.update(id, from ? changedFields({ from, to }) : to);
  else if (!from) collection.add({ ...to, id });
}
