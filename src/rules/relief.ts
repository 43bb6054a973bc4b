import { groundAtEdge } from '../model/barrier-ground.js';
import { EDGES, STEP_X, STEP_Y } from '../model/grid.js';
import { CENTRE, VERTICES } from '../model/surface.js';
import type { TileMap } from '../model/tile-map.js';
import { shareThrough, type Agent } from './agents.js';

/** A barrier as one agent meets it. */
export interface Screen {
  /** The share that gets through. Below 1. */
  share: number;
  /** The elevation of its top at its west or north end, and at its other end. */
  first: number;
  last: number;
}

const MOST_BITS = 10;

/**
 * What stands in an agent's way, tile by tile, read from the map when first needed. A tile has one
 * slot, which it shares only with tiles further off than the width that was asked for.
 */
export class Relief {
  /** Five for each slot, as `acrossFacets` takes them. */
  readonly vertices: Float32Array;
  /** For each slot, a height above which nothing on the tile or its edges is in the way. */
  readonly tops: Float64Array;
  /** For each slot, the screens on its four edges, if it has any. */
  readonly screens: ((Screen | null)[] | null)[];
  private readonly tenants: Int32Array;
  private readonly bits: number;
  private readonly mask: number;

  constructor(
    readonly map: TileMap,
    private readonly agent: Agent,
    width: number,
  ) {
    this.bits = Math.min(Math.ceil(Math.log2(Math.max(width, 2))), MOST_BITS);
    this.mask = 2 ** this.bits - 1;
    const slots = 4 ** this.bits;
    this.vertices = new Float32Array(slots * VERTICES);
    this.tops = new Float64Array(slots);
    this.screens = new Array(slots).fill(null);
    this.tenants = new Int32Array(slots);
  }

  /** The slot that holds a tile, until another tile is asked for. */
  slotOf(x: number, y: number): number {
    const slot = ((y & this.mask) << this.bits) | (x & this.mask);
    // Never zero, which marks an empty slot.
    const tenant = (y << 16) | ((x & 0x7fff) << 1) | 1;
    if (this.tenants[slot] !== tenant) {
      this.tenants[slot] = tenant;
      this.read(slot, x, y);
    }
    return slot;
  }

  private read(slot: number, x: number, y: number): void {
    const { map, vertices } = this;
    const corners = map.cornersAt(x, y);
    const at = slot * VERTICES;
    let top = (vertices[at + CENTRE] = map.elevationAt(x, y));
    for (let corner = 0; corner < CENTRE; corner++) {
      top = Math.max(top, (vertices[at + corner] = corners[corner]));
    }
    if (Number.isNaN(top)) top = -Infinity;
    if (map.bridges.size) for (const { z } of map.bridges.over(x, y)) top = Math.max(top, z);
    let screens = null;
    for (let side = 0; side < EDGES.length && map.barriers.size; side++) {
      const screen = this.screenAt(x, y, side);
      if (!screen) continue;
      (screens ??= new Array<Screen | null>(EDGES.length).fill(null))[side] = screen;
      top = Math.max(top, screen.first, screen.last);
    }
    this.screens[slot] = screens;
    this.tops[slot] = top;
  }

  private screenAt(x: number, y: number, side: number): Screen | null {
    const east = Math.max(STEP_X[side], 0);
    const south = Math.max(STEP_Y[side], 0);
    const barrier = this.map.barriers.before(x + east, y + south, side % 2 === 1);
    const share = barrier ? shareThrough(barrier, this.agent) : 1;
    if (!barrier || share === 1) return null;
    const [first, last] = groundAtEdge(this.map, { x, y, edge: EDGES[side] });
    if (Number.isNaN(first)) return null;
    return { share, first: first + barrier.height, last: last + barrier.height };
  }
}
