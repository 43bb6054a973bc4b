import { lesser } from '../../model/math.js';
import {
  CENTRE,
  NE,
  NW,
  SE,
  settleCorner,
  sharedCorner,
  SW,
  VERTICES,
} from '../../model/surface.js';
import type { TileMap } from '../../model/tile-map.js';
import {
  BLOCK_SHIFT,
  BLOCK_SIDE,
  patchAt,
  patchElevations,
  patchTerrains,
  patchTiles,
  readPatch,
  ROW,
} from './patch.js';

// A cell is what the walk steps through. At level 0 it is a tile. At level n it covers 2^n tiles a
// side, and is a flat-topped column that stands for the highest of them.

export { BLOCK_SHIFT, BLOCK_SIDE };
export const BLOCK_CELLS = BLOCK_SIDE * BLOCK_SIDE;

/** Where a cell lies in its block's arrays. */
export const cellIn = (x: number, y: number): number =>
  ((y & (BLOCK_SIDE - 1)) << BLOCK_SHIFT) | (x & (BLOCK_SIDE - 1));

/** Steps through the patch from a cell to the one whose north-west corner is each of its corners. */
const CORNER_STEPS = Int32Array.of(0, 1, ROW + 1, ROW);

/** A fold counts as a slope this many times its height. */
const FOLD_WEIGHT = 8;

/** How light falls across each tile. */
export interface FacetLight {
  /** Five tones a tile, in the order of surface.ts, in 256ths. */
  readonly tones: Uint16Array;
  /** Five values a tile: how many tile edges the point lies beneath the top of a shadow. */
  readonly shadows: Float32Array;
  /** Added to the tone, for the facets on the north, east, south and west. */
  readonly facets: Int8Array;
  /** See trim.ts. A shadow with no edge in the tile is already in its tones. */
  readonly trims: Uint16Array;
}

/** The height at each patch cell's north-west corner. `NaN` where the tiles round it differ. */
const corners = new Float32Array(ROW * ROW);
const round = new Float64Array(4);

/** A square of cells with what is derived for them. Light is added only when it is wanted. */
export class Block {
  /** Metres: five a tile at level 0, otherwise one a cell. `NaN` at holes and off the map. */
  readonly heights: Float32Array;
  /**
   * At level 0, the metres that a tile's steepest facet rises in a tile's length, or more where it is
   * folded. Infinite where it has, or may have, a wall.
   */
  readonly roughness: Float32Array;
  readonly terrains = new Uint8Array(BLOCK_CELLS);
  /** The tile that stands for each cell. Empty at level 0. */
  readonly tiles: Int32Array;
  /** The tone of each cell when it is too small to show more than one. */
  cellTones: Uint8Array | null = null;
  facetLight: FacetLight | null = null;

  /** `left` and `top` are its first cell. */
  constructor(
    map: TileMap,
    readonly level: number,
    readonly left: number,
    readonly top: number,
  ) {
    this.heights = new Float32Array(BLOCK_CELLS * (level ? 1 : VERTICES));
    this.roughness = new Float32Array(level ? 0 : BLOCK_CELLS);
    this.tiles = new Int32Array(level ? BLOCK_CELLS : 0);
    readPatch(map, level, left, top);
    if (level > 0) this.copyCells();
    else this.shapeTiles(map.cliffHeight);
    if (level === 0 && map.exactCorners.size > 0) this.setExactCorners(map);
  }

  private copyCells(): void {
    const { heights, terrains, tiles } = this;
    for (let cell = 0; cell < BLOCK_CELLS; cell++) {
      const at = patchAt(cell & (BLOCK_SIDE - 1), cell >> BLOCK_SHIFT);
      terrains[cell] = patchTerrains[at];
      tiles[cell] = patchTiles[at];
      heights[cell] = patchElevations[at];
    }
  }

  private shapeTiles(cliffHeight: number): void {
    const { heights, roughness, terrains } = this;
    const all = patchElevations;
    for (let at = patchAt(0, 0), end = patchAt(BLOCK_SIDE, BLOCK_SIDE); at <= end; at++) {
      corners[at] = sharedCorner(
        all[at - ROW - 1],
        all[at - ROW],
        all[at],
        all[at - 1],
        cliffHeight,
      );
    }
    for (let cell = 0; cell < BLOCK_CELLS; cell++) {
      const at = patchAt(cell & (BLOCK_SIDE - 1), cell >> BLOCK_SHIFT);
      const first = cell * VERTICES;
      const centre = (heights[first + CENTRE] = all[at]);
      const nw = (heights[first + NW] = corners[at]) - centre;
      const ne = (heights[first + NE] = corners[at + 1]) - centre;
      const se = (heights[first + SE] = corners[at + ROW + 1]) - centre;
      const sw = (heights[first + SW] = corners[at + ROW]) - centre;
      const fold = (Math.abs(se + nw) + Math.abs(ne + sw)) / 2;
      const p = Math.abs(se + nw) + Math.abs(se - nw);
      const q = Math.abs(ne + sw) + Math.abs(ne - sw);
      const rough = -lesser(-Math.sqrt((p * p + q * q) / 2), -FOLD_WEIGHT * fold);
      terrains[cell] = patchTerrains[at];
      roughness[cell] = rough < Infinity ? rough : Infinity;
    }
    for (let cell = 0; cell < BLOCK_CELLS; cell++) {
      if (roughness[cell] === Infinity) this.settleCorners(cell, cliffHeight);
    }
  }

  /** Finds the corners that a tile does not share with all its neighbours. */
  private settleCorners(cell: number, cliffHeight: number): void {
    const own = patchAt(cell & (BLOCK_SIDE - 1), cell >> BLOCK_SHIFT);
    for (let corner = 0; corner < 4 && !Number.isNaN(patchElevations[own]); corner++) {
      const at = own + CORNER_STEPS[corner];
      if (!Number.isNaN(corners[at])) continue;
      round[0] = patchElevations[at - ROW - 1];
      round[1] = patchElevations[at - ROW];
      round[2] = patchElevations[at];
      round[3] = patchElevations[at - 1];
      settleCorner(round, cliffHeight);
      this.heights[cell * VERTICES + corner] = round[corner ^ 2];
    }
  }

  private setExactCorners({ exactCorners }: TileMap): void {
    const isInside = (x: number, y: number) => (x | y) >>> BLOCK_SHIFT === 0;
    for (let y = -1; y <= BLOCK_SIDE; y++) {
      for (let x = -1; x <= BLOCK_SIDE; x++) {
        const exact = exactCorners.get(patchTiles[patchAt(x, y)]);
        if (!exact || Number.isNaN(patchElevations[patchAt(x, y)])) continue;
        if (isInside(x, y)) this.heights.set(exact, cellIn(x, y) * VERTICES);
        for (let near = 0; near < 9; near++) {
          const nearX = x - 1 + (near % 3);
          const nearY = y - 1 + ((near / 3) | 0);
          if (isInside(nearX, nearY)) this.roughness[cellIn(nearX, nearY)] = Infinity;
        }
      }
    }
  }
}
