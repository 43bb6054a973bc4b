import { FIRST_LEVEL } from '../../model/height-pyramid.js';
import { CENTRE, NE, NW, SE, settleCorner, SW, VERTICES } from '../../model/surface.js';
import type { TileMap } from '../../model/tile-map.js';

// A cell is what the walk steps through. At level 0 it is a tile. At level n it covers 2^n tiles a
// side, and is a flat-topped column that stands for the highest of them.

export const BLOCK_SHIFT = 5;
export const BLOCK_SIDE = 1 << BLOCK_SHIFT;
export const BLOCK_CELLS = BLOCK_SIDE * BLOCK_SIDE;

/** Where a cell lies in its block's arrays. */
export const cellIn = (x: number, y: number): number =>
  ((y & (BLOCK_SIDE - 1)) << BLOCK_SHIFT) | (x & (BLOCK_SIDE - 1));

/** The index of the tile that stands for a cell, or -1 off the map. */
function tileOf(map: TileMap, level: number, x: number, y: number): number {
  const { width, height, elevation } = map;
  if (x < 0 || y < 0 || x << level >= width || y << level >= height) return -1;
  let peak = (y << level) * width + (x << level);
  for (let row = y << level; row < (y + 1) << level && row < height; row++) {
    for (let column = x << level; column < (x + 1) << level && column < width; column++) {
      const tile = row * width + column;
      if (elevation[tile] > elevation[peak] || Number.isNaN(elevation[peak])) peak = tile;
    }
  }
  return peak;
}

/** A rectangle of cells round a block, read from the map. Reused from block to block. */
export class Patch {
  readonly stride: number;
  readonly tiles: Int32Array;
  /** `NaN` where there is no tile. */
  readonly elevations: Float32Array;

  /** The patch reaches `margin` cells beyond its block, and `westMargin` on the west. */
  constructor(
    private readonly margin: number,
    private readonly westMargin = margin,
  ) {
    this.stride = westMargin + BLOCK_SIDE + margin;
    this.tiles = new Int32Array(this.stride * (BLOCK_SIDE + 2 * margin));
    this.elevations = new Float32Array(this.tiles.length);
  }

  /** Where the cell at (x, y), counted from the block's first, lies in the arrays. */
  at(x: number, y: number): number {
    return (y + this.margin) * this.stride + x + this.westMargin;
  }

  read(map: TileMap, { level, left, top }: Block): void {
    const { tiles, elevations, margin } = this;
    const { elevation, width, height } = map;
    const boxes = level >= FIRST_LEVEL ? map.pyramid.levels[level] : undefined;
    const columns = boxes?.columns ?? width;
    const rows = boxes?.rows ?? height;
    for (let y = top - margin, at = 0; y < top + BLOCK_SIDE + margin; y++) {
      for (let x = left - this.westMargin; x < left + BLOCK_SIDE + margin; x++, at++) {
        let tile = x < 0 || y < 0 || x >= columns || y >= rows ? -1 : y * columns + x;
        if (level > 0 && tile >= 0) tile = boxes ? boxes.peak[tile] : tileOf(map, level, x, y);
        tiles[at] = tile;
        elevations[at] = tile < 0 ? NaN : elevation[tile];
      }
    }
  }
}

/** How each cell looks when it is too small to show more than one colour. */
export interface CellLight {
  readonly tones: Uint8Array;
  /** See trim.ts. */
  readonly trims: Uint16Array;
}

/** How light falls across each tile. */
export interface FacetLight {
  /** Five tones a tile, in the order of surface.ts. */
  readonly tones: Float32Array;
  /** Five values a tile: how many tile edges the point lies beneath the top of a shadow. */
  readonly shadows: Float32Array;
  /** Added to the tone, for the facets on the north, east, south and west. */
  readonly facets: Int8Array;
}

const patch = new Patch(1);
const round = new Float64Array(4);

/** A square of cells with what is derived for them. Light is added only when it is wanted. */
export class Block {
  /** Metres: five a tile at level 0, otherwise one a cell. `NaN` at holes and off the map. */
  readonly heights: Float32Array;
  readonly terrains = new Uint8Array(BLOCK_CELLS);
  /** The tile that stands for each cell. Empty at level 0. */
  readonly tiles: Int32Array;
  cellLight: CellLight | null = null;
  facetLight: FacetLight | null = null;

  /** `left` and `top` are its first cell. */
  constructor(
    map: TileMap,
    readonly level: number,
    readonly left: number,
    readonly top: number,
  ) {
    this.heights = new Float32Array(BLOCK_CELLS * (level ? 1 : VERTICES));
    this.tiles = new Int32Array(level ? BLOCK_CELLS : 0);
    patch.read(map, this);
    const { heights, terrains, tiles } = this;
    for (let cell = 0; cell < BLOCK_CELLS; cell++) {
      const at = patch.at(cell % BLOCK_SIDE, cell >> BLOCK_SHIFT);
      const tile = patch.tiles[at];
      if (tile >= 0) terrains[cell] = map.terrain[tile];
      if (level) tiles[cell] = tile;
      heights[level ? cell : cell * VERTICES + CENTRE] = patch.elevations[at];
    }
    if (level === 0) this.settleCorners(map);
  }

  private settleCorners({ cliffHeight, exactCorners }: TileMap): void {
    const { heights } = this;
    const { elevations, stride } = patch;
    for (let y = 0; y <= BLOCK_SIDE; y++) {
      for (let x = 0; x <= BLOCK_SIDE; x++) {
        const at = patch.at(x, y);
        round[0] = elevations[at - stride - 1];
        round[1] = elevations[at - stride];
        round[2] = elevations[at];
        round[3] = elevations[at - 1];
        settleCorner(round, cliffHeight);
        const southEast = (y * BLOCK_SIDE + x) * VERTICES;
        const northEast = southEast - BLOCK_SIDE * VERTICES;
        if (y > 0 && x > 0) heights[northEast - VERTICES + SE] = round[0];
        if (y > 0 && x < BLOCK_SIDE) heights[northEast + SW] = round[1];
        if (y < BLOCK_SIDE && x < BLOCK_SIDE) heights[southEast + NW] = round[2];
        if (y < BLOCK_SIDE && x > 0) heights[southEast - VERTICES + NE] = round[3];
      }
    }
    for (let cell = 0; cell < BLOCK_CELLS && exactCorners.size > 0; cell++) {
      const at = patch.at(cell % BLOCK_SIDE, cell >> BLOCK_SHIFT);
      const corners = !Number.isNaN(elevations[at]) && exactCorners.get(patch.tiles[at]);
      if (corners) heights.set(corners, cell * VERTICES);
    }
  }
}
