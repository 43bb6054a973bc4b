import { groundAtEdge } from '../model/barrier-ground.js';
import { EDGES } from '../model/grid.js';
import { CENTRE, VERTICES } from '../model/surface.js';
import type { TileMap } from '../model/tile-map.js';
import { shareThrough, type Agent } from './agents.js';
import { STEP_U, STEP_V, type Lattice } from './lattice.js';
import type { CellTest } from './tiled/sources.js';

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
 * slot, which it shares only with tiles further off than the width that was asked for. Tiles are named
 * by their lattice coordinates.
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
    readonly lattice: Lattice,
    readonly agent: Agent,
    private readonly isBlocked: CellTest | null,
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

  /** Whether a slot holds a cell that stops everything, at any height. */
  isSolid(slot: number): boolean {
    return this.tops[slot] === Infinity;
  }

  private read(slot: number, u: number, v: number): void {
    const { map, vertices } = this;
    const x = this.lattice.x(u, v);
    const y = this.lattice.y(u, v);
    const corners = map.cornersAt(x, y);
    const at = slot * VERTICES;
    let top = (vertices[at + CENTRE] = map.elevationAt(x, y));
    for (let corner = 0; corner < CENTRE; corner++) {
      top = Math.max(top, (vertices[at + corner] = corners[corner]));
    }
    if (Number.isNaN(top)) top = -Infinity;
    // Nothing slips round the end of a wall by the notches in a staggered map's rim.
    if (this.isBlocked && (map.grid.indexOf(x, y) < 0 || this.isBlocked(x, y))) top = Infinity;
    if (map.bridges.size) for (const { z } of map.bridges.over(x, y)) top = Math.max(top, z);
    let screens = null;
    for (let side = 0; side < EDGES.length && map.barriers.size; side++) {
      const screen = this.screenAt(u, v, side);
      if (!screen) continue;
      (screens ??= new Array<Screen | null>(EDGES.length).fill(null))[side] = screen;
      top = Math.max(top, screen.first, screen.last);
    }
    this.screens[slot] = screens;
    this.tops[slot] = top;
  }

  private screenAt(tileU: number, tileV: number, side: number): Screen | null {
    // Each edge is the north or west one of this tile or the next.
    const u = tileU + Math.max(STEP_U[side], 0);
    const v = tileV + Math.max(STEP_V[side], 0);
    const x = this.lattice.x(u, v);
    const y = this.lattice.y(u, v);
    const edge = side % 2 ? 'west' : 'north';
    const barrier = this.map.barriers.before(x, y, edge);
    const share = barrier ? shareThrough(barrier, this.agent) : 1;
    if (!barrier || share === 1) return null;
    const [first, last] = groundAtEdge(this.map, { x, y, edge });
    if (Number.isNaN(first)) return null;
    return { share, first: first + barrier.height, last: last + barrier.height };
  }
}
