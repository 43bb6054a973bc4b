import type { MapChange } from './changes.js';
import { check } from './check.js';
import type { Listeners } from './listeners.js';
import type { TileMap } from './tile-map.js';

/** Names a bridge or an entity for as long as it is on its map. */
export type Id = string | number;

/** Things that are known by an ID. */
export class IdCollection<Item extends { readonly id: Id }> implements Iterable<Item> {
  protected readonly items = new Map<Id, Item>();
  private lastNumber = 0;

  constructor(
    protected readonly map: TileMap,
    protected readonly listeners: Listeners<MapChange>,
  ) {}

  get size(): number {
    return this.items.size;
  }

  get(id: Id): Item | null {
    return this.items.get(id) ?? null;
  }

  [Symbol.iterator](): IterableIterator<Item> {
    return this.items.values();
  }

  /** Checks that an ID is free. With none, gives one that has never been used here. */
  protected claim(id: Id = this.newId()): Id {
    const isId = typeof id === 'string' || Number.isSafeInteger(id);
    check(isId && !this.items.has(id), 'an id, as text or a whole number, that is not in use', id);
    if (typeof id === 'number' && id > this.lastNumber) this.lastNumber = id;
    return id;
  }

  protected existing(id: Id): Item {
    const item = this.items.get(id);
    check(item !== undefined, 'an id that is in use on this map', id);
    return item!;
  }

  /** An edit may go to another copy of the map, which is counting too, so its IDs are random. */
  private newId(): Id {
    return this.map.history.isRecording ? Math.random().toString(36).slice(2) : this.lastNumber + 1;
  }
}
