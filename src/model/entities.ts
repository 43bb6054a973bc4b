import { check } from './check.js';
import {
  changeEntity,
  PAWN,
  tilesUnder,
  type Entity,
  type EntityOptions,
  type Position,
} from './entity.js';
import type { Bounds, Point } from './grid.js';
import { IdCollection, type Id } from './id-collection.js';

// Entities are filed by the block of 8x8 tiles that their position is in, so few moves refile one.
const SHIFT = 3;
const blockKey = (column: number, row: number) => row * 65536 + column;
const blockAt = ({ x, y }: Point) => blockKey(Math.floor(x) >> SHIFT, Math.floor(y) >> SHIFT);

const positionOf = ({ x, y, z = null, bridge = null }: Position) => ({ x, y, z, bridge });

/** The entities of a map. */
export class Entities extends IdCollection<Entity> {
  private readonly blocks = new Map<number, Set<Entity>>();
  /** No footprint reaches more tiles than this from its position. */
  private reach = 1;

  add<Data = unknown>(options: Point & EntityOptions<Data>): Entity<Data> {
    const entity = changeEntity(PAWN, options);
    this.checkPosition(entity);
    const id = this.claim(options.id);
    this.items.set(id, Object.assign(entity, { id }));
    this.file(entity);
    this.listeners.notify({ type: 'entity', id, from: null, to: { ...entity } });
    return entity as Entity<Data>;
  }

  /** Changes the given fields of an entity and keeps the rest. */
  update(id: Id, changes: Omit<EntityOptions, 'id'>): void {
    const entity = this.existing(id);
    const from = { ...entity };
    const to = { ...changeEntity(entity, changes), id };
    this.checkPosition(to);
    if ((Object.keys(to) as (keyof Entity)[]).every((field) => to[field] === from[field])) return;
    this.unfile(entity);
    this.file(Object.assign(entity, to));
    this.listeners.notify({ type: 'entity', id, from, to });
  }

  /** Puts an entity somewhere else: on the ground, unless the position has a `z` or a `bridge`. */
  move(id: Id, position: Position): void {
    const entity: Position & Entity = this.existing(id);
    const from = positionOf(entity);
    const to = positionOf(position);
    if (from.x === to.x && from.y === to.y && from.z === to.z && from.bridge === to.bridge) return;
    this.checkPosition(to);
    const isRefiled = blockAt(from) !== blockAt(to);
    if (isRefiled) this.unfile(entity);
    entity.x = to.x;
    entity.y = to.y;
    entity.z = to.z;
    entity.bridge = to.bridge;
    if (isRefiled) this.file(entity);
    this.listeners.notify({ type: 'move', id, from, to });
  }

  /** Returns whether there was such an entity. */
  remove(id: Id): boolean {
    const entity = this.get(id);
    if (!entity) return false;
    this.items.delete(id);
    this.unfile(entity);
    this.listeners.notify({ type: 'entity', id, from: { ...entity }, to: null });
    return true;
  }

  /** The entities whose footprints cover a tile, at any height. */
  at(x: number, y: number): Entity[] {
    return this.within({ minX: x, minY: y, maxX: x, maxY: y });
  }

  /** The entities whose footprints cover any tile of a rectangle. */
  within({ minX, minY, maxX, maxY }: Bounds): Entity[] {
    const { bounds } = this.map.grid;
    const first = (tile: number, rim: number) => (Math.max(tile, rim) - this.reach) >> SHIFT;
    const last = (tile: number, rim: number) => (Math.min(tile, rim) + this.reach) >> SHIFT;
    const found: Entity[] = [];
    for (let row = first(minY, bounds.minY); row <= last(maxY, bounds.maxY); row++) {
      for (let column = first(minX, bounds.minX); column <= last(maxX, bounds.maxX); column++) {
        this.blocks.get(blockKey(column, row))?.forEach((entity) => {
          const its = tilesUnder(entity);
          if (its.maxX < minX || its.minX > maxX || its.maxY < minY || its.minY > maxY) return;
          found.push(entity);
        });
      }
    }
    return found;
  }

  private checkPosition({ x, y, z, bridge }: Required<Position>): void {
    const { minX, minY, maxX, maxY } = this.map.grid.bounds;
    const isInside = x >= minX - 0.5 && x <= maxX + 0.5 && y >= minY - 0.5 && y <= maxY + 0.5;
    if (!isInside || typeof x !== 'number' || typeof y !== 'number') {
      check(false, 'a position on the map', { x, y });
    }
    check(z === null || Number.isFinite(z), 'metres or null for z', z);
    check(typeof bridge !== 'object' || bridge === null, 'the id of a bridge', bridge);
  }

  private file(entity: Entity): void {
    const { width, height } = entity.footprint;
    this.reach = Math.max(this.reach, Math.ceil(width / 2), Math.ceil(height / 2));
    const key = blockAt(entity);
    this.blocks.set(key, (this.blocks.get(key) ?? new Set<Entity>()).add(entity));
  }

  private unfile(entity: Entity): void {
    const key = blockAt(entity);
    const block = this.blocks.get(key);
    block?.delete(entity);
    if (!block?.size) this.blocks.delete(key);
  }
}
