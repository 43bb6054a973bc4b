import { clamp } from '../../model/math.js';
import { PALETTE_SIZE } from '../../model/terrain-entry.js';
import { CENTRE, isGentle, NE, NW, SE, SW, VERTICES } from '../../model/surface.js';
import type { TileMap } from '../../model/tile-map.js';
import {
  BLOCK_CELLS,
  BLOCK_SIDE,
  cellIn,
  Patch,
  type Block,
  type CellLight,
  type FacetLight,
} from './block.js';
import { greatestBefore, SHADOW_CELLS, SHADOW_DARKNESS, slopeTone, SUN_DROP } from './sun.js';
import { CORNER_SHIFT, DROP_SHIFT, IS_WATER, meanShoreTone } from './trim.js';

/** How much of their own tone facets show. The rest is smooth, except where corners are exact. */
const FACETING = 0.22;
/** How much darker a corner is at the foot of a tall cliff. */
const FOOT_SHADE = 22;

/** Shadows are stepped in fixed point, which holds no more tile edges than this. */
const DEEPEST = 16;

const patch = new Patch(2, SHADOW_CELLS);
const { elevations, tiles, stride } = patch;
/** Steps through the patch to the north, east, south and west. */
const SIDES = Int32Array.of(-stride, 1, stride, -1);

const slopeTones = new Float32Array(elevations.length);
const wet = new Uint8Array(elevations.length);
const casters = new Float64Array(SHADOW_CELLS + BLOCK_SIDE);
const highestCasters = new Float64Array(BLOCK_SIDE);

/** Works out hill shading, shadows and shores for blocks, at one vertical scale. */
export class Lighting {
  /** 1 for each terrain that is water. */
  readonly water: Uint8Array;

  constructor(
    private readonly map: TileMap,
    readonly tilesPerMetre: number,
  ) {
    this.water = Uint8Array.from({ length: PALETTE_SIZE }, (_, i) => +map.palette.get(i).water);
  }

  lightCells(block: Block): CellLight {
    this.readPatch(block);
    const tones = new Uint8Array(BLOCK_CELLS);
    const trims = new Uint16Array(BLOCK_CELLS);
    const rise = this.tilesPerMetre / 2 ** block.level;
    const cliffHeight = this.map.cliffHeight * 2 ** block.level;
    for (let y = 0; y < BLOCK_SIDE; y++) {
      const rowStart = patch.at(-SHADOW_CELLS, y);
      for (let x = 0; x < casters.length; x++) {
        casters[x] = elevations[rowStart + x] * rise + x * SUN_DROP;
      }
      greatestBefore(casters, highestCasters);
      for (let x = 0; x < BLOCK_SIDE; x++) {
        const at = patch.at(x, y);
        if (Number.isNaN(elevations[at])) continue;
        const trim = (trims[cellIn(x, y)] = trimAt(at, cliffHeight));
        const shadow = clamp((highestCasters[x] - casters[SHADOW_CELLS + x]) * 2.5, 0, 1);
        tones[cellIn(x, y)] =
          slopeTones[at] * (1 - SHADOW_DARKNESS * shadow) + meanShoreTone(trim) + 0.5;
      }
    }
    return { tones, trims };
  }

  /** `west` is the block on that side, whose tiles cast shadows on this one. */
  lightFacets(block: Block, west: Block | null): FacetLight {
    this.readPatch(block);
    const light = {
      tones: new Float32Array(BLOCK_CELLS * VERTICES),
      shadows: new Float32Array(BLOCK_CELLS * VERTICES),
      facets: new Int8Array(BLOCK_CELLS * 4),
    };
    for (let y = 0; y < BLOCK_SIDE; y++) {
      this.castShadows(block, west, y, NW, NE, light.shadows);
      this.castShadows(block, west, y, SW, SE, light.shadows);
      for (let x = 0; x < BLOCK_SIDE; x++) {
        const at = patch.at(x, y);
        if (!Number.isNaN(elevations[at])) this.lightTile(block, cellIn(x, y), at, light);
      }
    }
    return light;
  }

  private readPatch(block: Block): void {
    const { map, water } = this;
    patch.read(map, block);
    const rise = this.tilesPerMetre / 2 ** block.level;
    const cliffHeight = map.cliffHeight * 2 ** block.level;
    for (let y = -1; y <= BLOCK_SIDE; y++) {
      for (let at = patch.at(-1, y), end = patch.at(BLOCK_SIDE, y); at <= end; at++) {
        if (Number.isNaN(elevations[at])) continue;
        wet[at] = water[map.terrain[tiles[at]]];
        const east = gradient(at, 1, cliffHeight) * rise;
        slopeTones[at] = slopeTone(east, gradient(at, stride, cliffHeight) * rise);
      }
    }
  }

  /** Finds the shadows along the north or the south side of one row of tiles. */
  private castShadows(
    block: Block,
    west: Block | null,
    y: number,
    westCorner: number,
    eastCorner: number,
    shadows: Float32Array,
  ): void {
    // A ray is known by its height where it would have crossed the row's start.
    const rise = this.tilesPerMetre;
    const rayAt = (x: number, corner: number) => {
      const heights = x < SHADOW_CELLS ? west?.heights : block.heights;
      const travelled = corner === eastCorner ? x + 1 : x;
      return heights
        ? heights[cellIn(x, y) * VERTICES + corner] * rise + travelled * SUN_DROP
        : NaN;
    };
    for (let x = 0; x < casters.length; x++) {
      casters[x] = Math.max(rayAt(x, westCorner), rayAt(x, eastCorner));
    }
    greatestBefore(casters, highestCasters);
    for (let x = 0; x < BLOCK_SIDE; x++) {
      const at = cellIn(x, y) * VERTICES;
      const westRay = rayAt(SHADOW_CELLS + x, westCorner);
      const eastRay = rayAt(SHADOW_CELLS + x, eastCorner);
      const depth = highestCasters[x] - westRay;
      // A corner shared with the last tile does not shade itself, and must agree with it.
      const behindLast =
        x > 0 ? shadows[at - VERTICES + eastCorner] : rayAt(SHADOW_CELLS - 1, westCorner) - westRay;
      shadows[at + westCorner] =
        depth === 0 && behindLast < 0 ? behindLast : Math.max(depth, -SUN_DROP);
      shadows[at + eastCorner] = Math.max(highestCasters[x], westRay) - eastRay;
    }
  }

  private lightTile({ heights }: Block, cell: number, at: number, light: FacetLight): void {
    const { tones, shadows, facets } = light;
    const { exactCorners } = this.map;
    const rise = this.tilesPerMetre;
    const first = cell * VERTICES;
    const isExact = exactCorners.size > 0 && exactCorners.has(tiles[at]);
    const centre = heights[first + CENTRE];
    let shadowTop = 0;
    for (let corner = 0; corner < 4; corner++) {
      // Corner n lies between sides n - 1 and n, and facet n between corners n and n + 1.
      const here = heights[first + corner];
      const next = heights[first + ((corner + 1) & 3)];
      const outward = (here + next - 2 * centre) * rise;
      const along = (next - here) * rise;
      const sign = corner < 2 ? 1 : -1;
      const tone =
        corner & 1
          ? slopeTone(sign * outward, sign * along)
          : slopeTone(sign * along, -sign * outward);
      facets[cell * 4 + corner] = Math.round((tone - slopeTones[at]) * (isExact ? 1 : FACETING));
      tones[first + corner] = isExact
        ? slopeTones[at]
        : this.cornerTone(at, SIDES[(corner + 3) & 3], SIDES[corner]);
      shadowTop += (shadows[first + corner] + here * rise) / 4;
    }
    tones[first + CENTRE] = slopeTones[at];
    shadows[first + CENTRE] = shadowTop - centre * rise;
    for (let at = first; at < first + VERTICES; at++)
      shadows[at] = clamp(shadows[at], -DEEPEST, DEEPEST);
  }

  /** The mean tone of the tiles that share a corner, darker when a cliff stands over it. */
  private cornerTone(at: number, oneSide: number, otherSide: number): number {
    const { cliffHeight } = this.map;
    const own = elevations[at];
    const one = elevations[at + oneSide];
    const other = elevations[at + otherSide];
    const across = elevations[at + oneSide + otherSide];
    const hasOne = isGentle(own, one, cliffHeight);
    const hasOther = isGentle(own, other, cliffHeight);
    const hasAcross =
      (hasOne && isGentle(one, across, cliffHeight)) ||
      (hasOther && isGentle(other, across, cliffHeight));
    let sum = slopeTones[at];
    let overhang = 0;
    if (hasOne) sum += slopeTones[at + oneSide];
    else if (one - own > overhang) overhang = one - own;
    if (hasOther) sum += slopeTones[at + otherSide];
    else if (other - own > overhang) overhang = other - own;
    if (hasAcross) sum += slopeTones[at + oneSide + otherSide];
    else if (across - own > overhang) overhang = across - own;
    const mean = sum / (1 + +hasOne + +hasOther + +hasAcross);
    return mean - FOOT_SHADE * Math.min(overhang * this.tilesPerMetre * 1.5, 1);
  }
}

/** Metres of rise for each `step` through the patch, leaving out cliffs and holes. */
function gradient(at: number, step: number, cliffHeight: number): number {
  const own = elevations[at];
  const hasBefore = isGentle(own, elevations[at - step], cliffHeight);
  const hasAfter = isGentle(own, elevations[at + step], cliffHeight);
  return ((hasAfter ? elevations[at + step] : own) - (hasBefore ? elevations[at - step] : own)) / 2;
}

function trimAt(at: number, cliffHeight: number): number {
  const own = elevations[at];
  const isWater = wet[at];
  let trim = isWater ? IS_WATER : 0;
  for (let side = 0; side < 4; side++) {
    const beside = at + SIDES[side];
    const diagonal = beside + SIDES[(side + 1) & 3];
    // Surf breaks on any land, but land is wet only where it reaches down to the water.
    const reach = isWater ? Infinity : cliffHeight;
    if (wet[beside] !== isWater && isGentle(own, elevations[beside], reach)) trim |= 1 << side;
    if (wet[diagonal] !== isWater && isGentle(own, elevations[diagonal], reach)) {
      trim |= 1 << (CORNER_SHIFT + side);
    }
    if (!(elevations[beside] > own) && !isGentle(own, elevations[beside], cliffHeight)) {
      trim |= 1 << (DROP_SHIFT + side);
    }
  }
  return trim;
}
