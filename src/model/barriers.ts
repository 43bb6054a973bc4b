import { changeBarrier, makeBarrier, type Barrier, type BarrierOptions } from './barrier.js';
import type { MapChange } from './changes.js';
import { check, checkChoice } from './check.js';
import { ALL_EDGES, type Bounds, type Edge, type Grid, type Point } from './grid.js';
import type { Listeners } from './listeners.js';
import { haveSameFields } from './same-fields.js';

/** One side of a tile. */
export interface TileEdge extends Point {
  edge: Edge;
}

/** A barrier and where it stands. */
export interface PlacedBarrier extends TileEdge {
  barrier: Barrier;
}

/** Each edge is kept as one of these of a tile, which at the rim may be off the map. */
export const KEPT_EDGES: readonly Edge[] = ['north', 'west', 'south-west', 'north-west'];

// Edges are gathered in blocks of 32x32 tiles, and a block exists only while it has a barrier.
const SHIFT = 5;
const LAST = 2 ** SHIFT - 1;
const blockKey = (column: number, row: number) => row * 65536 + column;
const slotOf = (x: number, y: number, edge: Edge) =>
  ((((y & LAST) << SHIFT) | (x & LAST)) << 2) | KEPT_EDGES.indexOf(edge);

export const oppositeEdge = (edge: Edge): Edge => ALL_EDGES[ALL_EDGES.indexOf(edge) ^ 2];

/** An edge as seen from the tile on its other side. */
export const otherSide = ({ grid }: { grid: Grid }, place: TileEdge): TileEdge => ({
  ...grid.neighbour(place, place.edge),
  edge: oppositeEdge(place.edge),
});

/** The edge of one cell that it shares with another, if they touch. */
export function edgeBetween(grid: Grid, from: Point, to: Point): TileEdge | undefined {
  const side = grid.neighbours(from).findIndex(({ x, y }) => x === to.x && y === to.y);
  return side < 0 ? undefined : { x: from.x, y: from.y, edge: grid.edges[side] };
}

/** The barriers of a map. */
export class Barriers implements Iterable<PlacedBarrier> {
  private readonly blocks = new Map<number, Map<number, Barrier>>();
  private count = 0;

  constructor(
    private readonly map: { readonly grid: Grid },
    private readonly listeners: Listeners<MapChange>,
  ) {}

  get size(): number {
    return this.count;
  }

  /** The barrier on an edge, the same from both sides, or `null`. */
  get(place: TileEdge): Barrier | null {
    const { x, y, edge } = this.keptAs(place);
    return Number.isInteger(x) && Number.isInteger(y) ? this.before(x, y, edge) : null;
  }

  /** The barrier on one of the `KEPT_EDGES` of a tile, with no checks, for inner loops. */
  before(x: number, y: number, edge: Edge): Barrier | null {
    return this.blocks.get(blockKey(x >> SHIFT, y >> SHIFT))?.get(slotOf(x, y, edge)) ?? null;
  }

  /** Puts a new barrier on an edge in place of any that is there. `null` clears the edge. */
  set(place: TileEdge, options: BarrierOptions | null): void {
    this.put(place, options === null ? null : makeBarrier(options));
  }

  /** Changes the given fields of a barrier and keeps the rest. Throws when the edge has none. */
  update(place: TileEdge, changes: BarrierOptions): void {
    const barrier = this.get(place);
    check(barrier !== null, 'an edge that has a barrier', place);
    this.put(place, changeBarrier(barrier!, changes));
  }

  /** Calls `visit` once for each barrier on an edge of a tile in `bounds`, named as it is kept. */
  forEachIn(
    { minX, minY, maxX, maxY }: Bounds,
    visit: (barrier: Barrier, place: TileEdge) => void,
  ): void {
    const { grid } = this.map;
    const { bounds } = grid;
    const isWithin = ({ x, y }: Point, by = 0) =>
      x >= minX - by && y >= minY - by && x <= maxX + by && y <= maxY + by;
    const firstRow = (Math.max(minY, bounds.minY - 1) - 1) >> SHIFT;
    const lastRow = (Math.min(maxY, bounds.maxY + 1) + 1) >> SHIFT;
    const firstColumn = (Math.max(minX, bounds.minX - 1) - 1) >> SHIFT;
    const lastColumn = (Math.min(maxX, bounds.maxX + 1) + 1) >> SHIFT;
    for (let row = firstRow; row <= lastRow && this.count; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        this.blocks.get(blockKey(column, row))?.forEach((barrier, slot) => {
          const x = (column << SHIFT) | ((slot >> 2) & LAST);
          const y = (row << SHIFT) | (slot >> (SHIFT + 2));
          if (!isWithin({ x, y }, 1)) return;
          const place = { x, y, edge: KEPT_EDGES[slot & 3] };
          if (isWithin(place) || isWithin(grid.neighbour(place, place.edge))) visit(barrier, place);
        });
      }
    }
  }

  /** Every barrier once, each named from a tile of the map. The map may be changed meanwhile. */
  [Symbol.iterator](): Iterator<PlacedBarrier> {
    const all: PlacedBarrier[] = [];
    const everywhere = { minX: -Infinity, minY: -Infinity, maxX: Infinity, maxY: Infinity };
    this.forEachIn(everywhere, (barrier, place) =>
      all.push({ ...this.fromInside(place), barrier }),
    );
    return all.values();
  }

  private put(place: TileEdge, to: Barrier | null): void {
    const { x, y, edge } = this.keptAs(place);
    const inside = this.fromInside(place);
    check(this.map.grid.indexOf(inside.x, inside.y) >= 0, 'the edge of a tile of this map', place);
    const key = blockKey(x >> SHIFT, y >> SHIFT);
    const slot = slotOf(x, y, edge);
    const block = this.blocks.get(key) ?? new Map<number, Barrier>();
    const from = block.get(slot) ?? null;
    if (haveSameFields(from, to)) return;
    if (to) block.set(slot, to);
    else block.delete(slot);
    if (block.size) this.blocks.set(key, block);
    else this.blocks.delete(key);
    this.count += +!from - +!to;
    this.listeners.notify({ type: 'barrier', ...inside, from, to });
  }

  /** @internal */
  keptAs(place: TileEdge): TileEdge {
    return this.named(place, ({ edge }) => KEPT_EDGES.includes(edge));
  }

  private fromInside(place: TileEdge): TileEdge {
    return this.named(place, ({ x, y }) => this.map.grid.indexOf(x, y) >= 0);
  }

  /** An edge as it is given if that suits, or else from its other side. */
  private named({ x, y, edge }: TileEdge, suits: (place: TileEdge) => boolean): TileEdge {
    const place = { x, y, edge: checkChoice('edge', edge, this.map.grid.edges) };
    return suits(place) ? place : otherSide(this.map, place);
  }
}
