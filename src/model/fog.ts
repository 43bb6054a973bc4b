import { readBounds } from './bounds.js';
import { shiftOfResize } from './changes.js';
import { checkChoice } from './check.js';
import type { Bounds, Grid, Point } from './grid.js';
import { Listeners } from './listeners.js';
import type { TileMap } from './tile-map.js';

/** What is known of a tile. The position of each is its value in `Fog.states`. */
export const FOG_STATES = ['unseen', 'remembered', 'visible'] as const;
export type FogState = (typeof FOG_STATES)[number];

export const [UNSEEN, REMEMBERED, VISIBLE] = [0, 1, 2];

/** The tiles whose state has changed, by index, and a rectangle that holds them. */
export interface FogChange {
  readonly indices: readonly number[];
  readonly bounds: Bounds;
  /** Whether any of them was unseen before, or is now. */
  readonly isDiscovery: boolean;
}

const forgotten = new FinalizationRegistry<() => void>((stop) => stop());

/** Fog of war: what one side has seen of a map, and what it sees now. At first all is unseen. */
export class Fog {
  readonly grid: Grid;
  /** For reading in bulk, in index order: 0 is unseen, 1 remembered and 2 visible. A resize replaces it. */
  readonly states: Uint8Array;
  private readonly inSight = new Set<number>();
  private readonly listeners = new Listeners<FogChange>();

  constructor(map: Pick<TileMap, 'grid'> & Partial<Pick<TileMap, 'subscribe'>>) {
    const { grid } = map;
    this.grid = grid;
    this.states = new Uint8Array(grid.width * grid.height);
    // A map must not keep alive every fog that was made for it.
    const fog = new WeakRef(this);
    const stop = map.subscribe?.((change) => {
      if (change.type === 'resize') fog.deref()?.resize(map.grid, shiftOfResize(change));
    });
    if (stop) forgotten.register(this, stop);
  }

  /** The state of the tile that a point is in. Off the map it is `unseen`. */
  stateAt(x: number, y: number): FogState {
    return FOG_STATES[this.states[this.indexOf({ x, y })] ?? UNSEEN];
  }

  /** Makes just these fields of view visible. Whatever else was visible is now remembered. */
  reveal(...views: Iterable<Point>[]): void {
    const next = new Map<number, number>();
    for (const index of this.inSight) next.set(index, REMEMBERED);
    for (const view of views) for (const tile of view) next.set(this.indexOf(tile), VISIBLE);
    this.become(next);
  }

  /** Gives some tiles a state, and leaves the rest as they are. */
  set(tiles: Iterable<Point>, state: FogState): void {
    const value = FOG_STATES.indexOf(checkChoice('state', state, FOG_STATES));
    this.become(Array.from(tiles, (tile) => [this.indexOf(tile), value]));
  }

  /** Makes every tile unseen again. */
  reset(): void {
    const known: [number, number][] = [];
    this.states.forEach((state, index) => state === UNSEEN || known.push([index, UNSEEN]));
    this.become(known);
  }

  /** Calls `listener` once after each call that changes anything. Returns the function that stops it. */
  subscribe(listener: (change: FogChange) => void): () => void {
    return this.listeners.add(listener);
  }

  /** What is known moves with the tiles, and new tiles are unseen. */
  private resize(grid: Grid, by: Point): void {
    const { states, grid: old } = this;
    const known: [number, number][] = [];
    states.forEach((state, index) => {
      if (state === UNSEEN) return;
      const { x, y } = old.cellAt(index);
      known.push([grid.indexOf(x + by.x, y + by.y), state]);
    });
    Object.assign(this, { grid, states: new Uint8Array(grid.width * grid.height) });
    this.inSight.clear();
    this.become(known);
  }

  private indexOf({ x, y }: Point): number {
    return this.grid.indexOf(Math.round(x), Math.round(y));
  }

  private become(next: Iterable<[index: number, state: number]>): void {
    const indices: number[] = [];
    let isDiscovery = false;
    for (const [index, state] of next) {
      if (index < 0 || this.states[index] === state) continue;
      isDiscovery ||= this.states[index] === UNSEEN || state === UNSEEN;
      this.states[index] = state;
      if (state === VISIBLE) this.inSight.add(index);
      else this.inSight.delete(index);
      indices.push(index);
    }
    if (indices.length === 0 || this.listeners.isEmpty) return;
    const bounds = readBounds(indices.map((index) => this.grid.cellAt(index)));
    this.listeners.notify({ indices, bounds, isDiscovery });
  }
}
