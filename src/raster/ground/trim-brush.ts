import type { View } from '../../camera/view.js';
import { clamp, lesser, smoothstep, within } from '../../model/math.js';
import { DETAIL_PIXELS } from '../look.js';
import { acrossFacets, VERTICES } from '../../model/surface.js';
import { BLOCK_CELLS, BLOCK_SHIFT, BLOCK_SIDE, type Block, type FacetLight } from './block.js';
import { brinks, CELL_BITS, crossedCells, horizons, pointDepths, POINTS } from './crossings.js';
import type { Slice } from './slice.js';
import { PENUMBRA, SHADOW_DARKNESS } from './sun.js';
import {
  CORNER_SHIFT,
  DROP_SHIFT,
  HAS_SHADOW_EDGE,
  IS_WATER,
  SHORE_BITS,
  SHORE_STEPS,
  SURF,
  SURF_FROM_AFAR,
  WET_GROUND,
} from './trim.js';

const GRID_SHADE = 46;
const LIP_LIGHT = 20;
/** Lines reach this many pixels from a tile's edge. */
const LINE_PIXELS = 1.6;
const NO_TRIMS = new Uint16Array(BLOCK_CELLS);

/** Pixels across level ground for one tile of x or of y, where `w` is 1. */
export const pixelsPerTile = ({ right, away, scale, perTileAway }: View, axis: 'x' | 'y'): number =>
  1 / Math.sqrt((right[axis] / scale) ** 2 + (away[axis] / perTileAway) ** 2);

/** Adds the edges of shadows, shores, the bright lips of cliffs and grid lines to filled tops. */
export class TrimBrush {
  private readonly pixelsPerX: number;
  private readonly pixelsPerY: number;
  /** The crossing in hand: its pixels, how far it is shrunk, and its slice from the tile's corner. */
  private first = 0;
  private end = 0;
  private nearness = 0.5;
  private u0 = 0.5;
  private v0 = 0.5;

  constructor(
    private readonly slice: Slice,
    private readonly hasGrid: boolean,
  ) {
    this.pixelsPerX = pixelsPerTile(slice.view, 'x');
    this.pixelsPerY = pixelsPerTile(slice.view, 'y');
  }

  /** Trims the first `count` crossings. */
  draw({ left, top }: Block, light: FacetLight | null, count: number): void {
    const { slice, hasGrid } = this;
    const trims = light ? light.trims : NO_TRIMS;
    for (let crossing = 0; crossing < count; crossing++) {
      const cell = crossedCells[crossing] & CELL_BITS;
      const trim = trims[cell];
      if (!hasGrid && !(trim & ~IS_WATER)) continue;
      this.first = slice.offset + horizons[crossing + 1];
      this.end = slice.offset + brinks[crossing];
      this.nearness = 1 / (1 + pointDepths[crossing * POINTS] * slice.convergence);
      this.u0 = slice.x0 - left - (cell & (BLOCK_SIDE - 1));
      this.v0 = slice.y0 - top - (cell >> BLOCK_SHIFT);
      const drops = (trim >> DROP_SHIFT) & 15;
      if (trim & HAS_SHADOW_EDGE) this.shade(light!.shadows, cell * VERTICES);
      if (trim & SHORE_BITS) this.wash(trim);
      if (drops || hasGrid) this.outline(drops);
    }
  }

  private shade(shadows: Float32Array, tile: number): void {
    const { first, end, u0, v0 } = this;
    const { dx, dy, target } = this.slice;
    const { looks, depths } = target;
    for (let at = first; at < end; at++) {
      const depth = depths[at];
      const shadow = acrossFacets(shadows, tile, u0 - 0.5 + dx * depth, v0 - 0.5 + dy * depth);
      const darkness = within(shadow, 0, PENUMBRA) * (SHADOW_DARKNESS / PENUMBRA);
      looks[at] -= ((looks[at] & 255) * darkness + 0.5) | 0;
    }
  }

  private wash(trim: number): void {
    const { first, end, u0, v0 } = this;
    const { dx, dy, target, scale } = this.slice;
    const { looks, depths } = target;
    const near = trim & IS_WATER ? SURF : WET_GROUND;
    const far = trim & IS_WATER ? SURF_FROM_AFAR : WET_GROUND;
    const detail = smoothstep(8, 28, scale * this.nearness);
    for (let at = first; at < end; at++) {
      const u = u0 + dx * depths[at];
      const v = v0 + dy * depths[at];
      const isEast = u > 0.5;
      const isSouth = v > 0.5;
      const x = isEast ? 1 - u : u;
      const y = isSouth ? 1 - v : v;
      const one = trim & (isEast ? 2 : 8) ? x : trim & 10 ? 1 - x : 1;
      const other = trim & (isSouth ? 4 : 1) ? y : trim & 5 ? 1 - y : 1;
      // The nearer of the two, rounded off where they meet so that surf has no sharp corners.
      const overlap = 0.22 - Math.abs(one - other);
      let distance = (one < other ? one : other) - (overlap > 0 ? (overlap * overlap) / 0.88 : 0);
      const corner = isEast ? +isSouth : 3 - +isSouth;
      if ((trim >> (CORNER_SHIFT + corner)) & 1 && x * x + y * y < distance * Math.abs(distance)) {
        distance = Math.sqrt(x * x + y * y);
      }
      if (distance >= 0.5) continue;
      const step = distance > 0 ? (distance * 2 * SHORE_STEPS) | 0 : 0;
      looks[at] = retoned(looks[at], Math.round(far[step] + (near[step] - far[step]) * detail) | 0);
    }
  }

  /** Lines lie along edges, where a crossing starts and ends, so it works inwards from both. */
  private outline(drops: number): void {
    const { first, end, u0, v0, nearness } = this;
    const { dx, dy, target, scale } = this.slice;
    const { looks, depths } = target;
    const perX = this.pixelsPerX * nearness;
    const perY = this.pixelsPerY * nearness;
    const strength = clamp((scale * nearness - DETAIL_PIXELS) / 12, 0, 1);
    const gridShade = this.hasGrid ? GRID_SHADE : 0;
    let stop = end;
    for (let at = first, step = 1; at !== stop; at += step) {
      const west = (u0 + dx * depths[at]) * perX;
      const north = (v0 + dy * depths[at]) * perY;
      const east = perX - west;
      const south = perY - north;
      const toEdge = lesser(lesser(north, east), lesser(south, west));
      const toDrop = lesser(
        lesser(drops & 1 ? north : 9, drops & 2 ? east : 9),
        lesser(drops & 4 ? south : 9, drops & 8 ? west : 9),
      );
      if ((gridShade ? toEdge : toDrop) < LINE_PIXELS) {
        const lip = LIP_LIGHT * within(LINE_PIXELS - toDrop, 0, 1);
        looks[at] = retoned(
          looks[at],
          Math.round(strength * (lip - gridShade * within(1 - toEdge, 0, 1))) | 0,
        );
      } else if (step < 0) return;
      else {
        // Not through an array literal, which WebKit's optimiser gets wrong here.
        stop = at;
        at = end;
        step = -1;
      }
    }
  }
}

const retoned = (look: number, change: number) =>
  (look & ~255) | clamp((look & 255) + change, 0, 255);
