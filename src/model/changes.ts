import type { Barrier } from './barrier.js';
import type { Bridge } from './bridge.js';
import { check } from './check.js';
import type { Entity, Position } from './entity.js';
import type { Edge } from './grid.js';
import type { Id } from './id-collection.js';
import type { Palette } from './palette.js';
import type { Corners } from './surface.js';
import type { TileMap } from './tile-map.js';

/** One change to a map. Swapping `from` and `to` reverses it. `null` is nothing there. */
export type MapChange =
  | { type: 'terrain' | 'elevation'; x: number; y: number; from: number; to: number }
  | { type: 'corners'; x: number; y: number; from: Corners | null; to: Corners | null }
  | { type: 'cliffHeight' | 'tileSize'; from: number; to: number }
  | { type: 'palette'; from: Palette; to: Palette }
  | { type: 'barrier'; x: number; y: number; edge: Edge; from: Barrier | null; to: Barrier | null }
  | { type: 'bridge'; id: Id; from: Bridge | null; to: Bridge | null }
  | { type: 'entity'; id: Id; from: Entity | null; to: Entity | null }
  | { type: 'move'; id: Id; from: Required<Position>; to: Required<Position> };

/** The change that takes another back. */
export const invertChange = (change: MapChange): MapChange =>
  ({ ...change, from: change.to, to: change.from }) as MapChange;

/** Gives the thing that a change addresses its `to` value, whatever it has now. */
export function applyChange(map: TileMap, change: MapChange): void {
  switch (change.type) {
    case 'terrain':
      return map.setTerrain(change.x, change.y, change.to);
    case 'elevation':
      return map.setElevation(change.x, change.y, change.to);
    case 'corners':
      return map.setCorners(change.x, change.y, change.to);
    case 'cliffHeight':
    case 'tileSize':
      return void (map[change.type] = change.to);
    case 'palette':
      return void (map.palette = change.to);
    case 'barrier':
      return map.setBarrier(change, change.to);
    case 'bridge':
      return put(map.bridges, change.id, change.to);
    case 'entity':
      return put(map.entities, change.id, change.to);
    case 'move':
      return map.entities.move(change.id, change.to);
    default:
      check(false, 'a known type of change', (change as MapChange).type);
  }
}

interface Collection<Item> {
  get(id: Id): unknown;
  add(item: Item): unknown;
  update(id: Id, item: Item): unknown;
  remove(id: Id): unknown;
}

function put<Item>(collection: Collection<NoInfer<Item>>, id: Id, item: Item | null): void {
  if (item === null) collection.remove(id);
  else if (collection.get(id)) collection.update(id, item);
  else collection.add({ ...item, id });
}
