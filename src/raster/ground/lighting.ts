import { CENTRE, isGentle, NE, NW, SE, SW, VERTICES } from '../../model/surface.js';
import { PALETTE_SIZE } from '../../model/terrain-entry.js';
import type { TileMap } from '../../model/tile-map.js';
import { BLOCK_CELLS, BLOCK_SHIFT, BLOCK_SIDE, type Block, type FacetLight } from './block.js';
import { patchAt, patchElevations, patchTerrains, patchTiles, readPatch, ROW } from './patch.js';
import { shadeCells, shadeCorners } from './shadows.js';
import { PENUMBRA, SHADOW_DARKNESS, slopeTone } from './sun.js';
import { CORNER_SHIFT, DROP_SHIFT, HAS_SHADOW_EDGE, IS_WATER, meanShoreTone } from './trim.js';

/** How much of their own tone facets show. The rest is smooth, except where corners are exact. */
const FACETING = 0.22;
/** How much darker a corner is at the foot of a tall cliff. */
const FOOT_SHADE = 22;
/** A shadow that is no deeper than this changes no tone. */
const FAINTEST = 0.002;

/** Steps through the patch to the north, east, south and west. */
const SIDES = Int32Array.of(-ROW, 1, ROW, -1);

/** For each cell of the patch: the metres up to the next on the east and south, or 0 at a cliff. */
const eastRises = new Float32Array(ROW * ROW);
const southRises = new Float32Array(ROW * ROW);
const slopeTones = new Float32Array(ROW * ROW);
const wet = new Uint8Array(ROW * ROW);
const cellShadows = new Float32Array(BLOCK_CELLS);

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

  /** `west` is the block on that side, whose cells cast shadows on this one. */
  lightCells(block: Block, west: Block | null): Uint8Array {
    this.survey(block);
    shadeCells(block, west, this.tilesPerMetre / 2 ** block.level, cellShadows);
    const tones = new Uint8Array(BLOCK_CELLS);
    const cliffHeight = this.map.cliffHeight * 2 ** block.level;
    for (let cell = 0; cell < BLOCK_CELLS; cell++) {
      const at = patchAt(cell & (BLOCK_SIDE - 1), cell >> BLOCK_SHIFT);
      const shadow = cellShadows[cell] < 0.4 ? cellShadows[cell] * 2.5 : 1;
      const shore = isByShore(at) ? meanShoreTone(trimAt(at, cliffHeight)) : 0;
      tones[cell] = slopeTones[at] * (1 - SHADOW_DARKNESS * shadow) + shore + 0.5;
    }
    return tones;
  }

  lightFacets(block: Block, west: Block | null): FacetLight {
    this.survey(block);
    const light = {
      tones: new Uint16Array(BLOCK_CELLS * VERTICES),
      shadows: new Float32Array(BLOCK_CELLS * VERTICES),
      facets: new Int8Array(BLOCK_CELLS * 4),
      trims: new Uint16Array(BLOCK_CELLS),
    };
    shadeCorners(block, west, this.tilesPerMetre, light.shadows);
    this.toneCorners(block, light);
    this.toneFacets(block, light);
    this.applyShadows(block, light);
    return light;
  }

  /** Finds the slope of each cell in and next to a block, leaving out cliffs and holes. */
  private survey({ level, left, top }: Block): void {
    const { map, water } = this;
    readPatch(map, level, left, top);
    const halfRise = this.tilesPerMetre / 2 ** (level + 1);
    const cliffHeight = map.cliffHeight * 2 ** level;
    for (let at = 0; at < ROW * (ROW - 1); at++) {
      const own = patchElevations[at];
      const east = patchElevations[at + 1];
      const south = patchElevations[at + ROW];
      eastRises[at] = isGentle(own, east, cliffHeight) ? east - own : 0;
      southRises[at] = isGentle(own, south, cliffHeight) ? south - own : 0;
    }
    for (let at = ROW; at < ROW * (ROW - 1); at++) {
      wet[at] = water[patchTerrains[at]];
      slopeTones[at] = slopeTone(
        (eastRises[at - 1] + eastRises[at]) * halfRise,
        (southRises[at - ROW] + southRises[at]) * halfRise,
      );
    }
  }

  private toneCorners({ roughness }: Block, { tones, trims }: FacetLight): void {
    const { cliffHeight, exactCorners } = this.map;
    for (let cell = 0; cell < BLOCK_CELLS; cell++) {
      const at = patchAt(cell & (BLOCK_SIDE - 1), cell >> BLOCK_SHIFT);
      const first = cell * VERTICES;
      const own = slopeTones[at];
      const hasWall = roughness[cell] === Infinity;
      trims[cell] = hasWall || isByShore(at) ? trimAt(at, cliffHeight) : 0;
      tones[first + CENTRE] = own * 256;
      if (hasWall) {
        const isExact = exactCorners.size > 0 && exactCorners.has(patchTiles[at]);
        for (let corner = 0; corner < 4; corner++) {
          tones[first + corner] = isExact ? own * 256 : this.cornerTone(at, corner);
        }
        continue;
      }
      const north = own + slopeTones[at - ROW];
      const south = own + slopeTones[at + ROW];
      tones[first + NW] = (north + slopeTones[at - 1] + slopeTones[at - ROW - 1]) * 64;
      tones[first + NE] = (north + slopeTones[at + 1] + slopeTones[at - ROW + 1]) * 64;
      tones[first + SE] = (south + slopeTones[at + 1] + slopeTones[at + ROW + 1]) * 64;
      tones[first + SW] = (south + slopeTones[at - 1] + slopeTones[at + ROW - 1]) * 64;
    }
  }

  /** The mean tone of the tiles that share a corner, in 256ths, darker under a cliff. */
  private cornerTone(at: number, corner: number): number {
    const { cliffHeight } = this.map;
    // Corner n lies between sides n - 1 and n.
    const oneSide = SIDES[(corner + 3) & 3];
    const otherSide = SIDES[corner];
    const own = patchElevations[at];
    const one = patchElevations[at + oneSide];
    const other = patchElevations[at + otherSide];
    const across = patchElevations[at + oneSide + otherSide];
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
    return ((mean - FOOT_SHADE * Math.min(overhang * this.tilesPerMetre * 1.5, 1)) * 256) | 0;
  }

  private toneFacets({ heights, roughness }: Block, { facets }: FacetLight): void {
    const { exactCorners } = this.map;
    const rise = this.tilesPerMetre;
    for (let cell = 0; cell < BLOCK_CELLS; cell++) {
      if (roughness[cell] === 0) continue;
      const at = patchAt(cell & (BLOCK_SIDE - 1), cell >> BLOCK_SHIFT);
      const first = cell * VERTICES;
      const share = exactCorners.size > 0 && exactCorners.has(patchTiles[at]) ? 1 : FACETING;
      const centre = heights[first + CENTRE];
      // Each corner gives the rise along its diagonal, towards the east.
      const nw = (centre - heights[first + NW]) * rise;
      const sw = (centre - heights[first + SW]) * rise;
      const ne = (heights[first + NE] - centre) * rise;
      const se = (heights[first + SE] - centre) * rise;
      for (let facet = 0; facet < 4; facet++) {
        const p = (facet + 1) & 2 ? se : nw;
        const q = facet & 2 ? sw : ne;
        facets[cell * 4 + facet] = Math.floor(
          (slopeTone(p + q, p - q) - slopeTones[at]) * share + 0.5,
        );
      }
    }
  }

  private applyShadows({ heights }: Block, { tones, shadows, trims }: FacetLight): void {
    const rise = this.tilesPerMetre;
    for (let cell = 0; cell < BLOCK_CELLS; cell++) {
      const first = cell * VERTICES;
      const nw = shadows[first + NW];
      const ne = shadows[first + NE];
      const se = shadows[first + SE];
      const sw = shadows[first + SW];
      const rim =
        heights[first + NW] + heights[first + NE] + heights[first + SE] + heights[first + SW];
      const centre = (nw + ne + se + sw + (rim - 4 * heights[first + CENTRE]) * rise) / 4;
      shadows[first + CENTRE] = centre;
      if (!(nw > FAINTEST || ne > FAINTEST || se > FAINTEST || sw > FAINTEST || centre > FAINTEST))
        continue;
      if (Math.min(nw, ne, se, sw, centre) < PENUMBRA) trims[cell] |= HAS_SHADOW_EDGE;
      else for (let at = first; at < first + VERTICES; at++) tones[at] *= 1 - SHADOW_DARKNESS;
    }
  }
}

/** Whether there is both land and water among a cell and the eight round it. */
function isByShore(at: number): boolean {
  let sum = 0;
  for (let row = at - ROW; row <= at + ROW; row += ROW)
    sum += wet[row - 1] + wet[row] + wet[row + 1];
  return sum > 0 && sum < 9;
}

function trimAt(at: number, cliffHeight: number): number {
  const own = patchElevations[at];
  const isWater = wet[at];
  let trim = isWater ? IS_WATER : 0;
  for (let side = 0; side < 4; side++) {
    const beside = at + SIDES[side];
    const diagonal = beside + SIDES[(side + 1) & 3];
    // Surf breaks on any land, but land is wet only where it reaches down to the water.
    const reach = isWater ? Infinity : cliffHeight;
    if (wet[beside] !== isWater && isGentle(own, patchElevations[beside], reach)) trim |= 1 << side;
    if (wet[diagonal] !== isWater && isGentle(own, patchElevations[diagonal], reach)) {
      trim |= 1 << (CORNER_SHIFT + side);
    }
    if (!(patchElevations[beside] > own) && !isGentle(own, patchElevations[beside], cliffHeight)) {
      trim |= 1 << (DROP_SHIFT + side);
    }
  }
  return trim;
}
