import { STEP_X, STEP_Y } from '../../model/grid.js';
import { clamp, hash } from '../../model/math.js';
import { acrossFacets, CENTRE, isGentle, VERTICES } from '../../model/surface.js';
import {
  BLUR_SHIFT,
  blurFor,
  DETAIL_PIXELS,
  FACE_CLIFF,
  FACE_SHIFT,
  FULL_BLUR,
  NEUTRAL_TONE,
  TERRAIN_SHIFT,
  TEXTURE_SIDE,
  U_SHIFT,
  V_SHIFT,
} from '../look.js';
import type { Style } from '../pass.js';
import { BLOCK_SHIFT, BLOCK_SIDE, cellIn, type Block } from './block.js';
import type { CellCache } from './cell-cache.js';
import {
  brinks,
  CELL_BITS,
  crossedCells,
  crossedIds,
  horizons,
  pointDepths,
  pointRows,
  POINTS,
} from './crossings.js';
import type { Slice } from './slice.js';
import { makeStone, STONE_SIDE } from './stone.js';
import { PENUMBRA, SHADOW_DARKNESS } from './sun.js';
import { plainLook, unlitBlur } from './top-brush.js';

/** The tones of walls that face north, east, south and west. */
export const SIDE_TONES = [128, 108, 160, 180];
const EAST = 1;
/** Texels of stone to a tile's edge, when seen from close by. */
const STONE_TEXELS = 32;
/** How far down, in tile edges, the terrain hangs over a cliff. */
const FRINGE = 0.075;

let stone: Int8Array | undefined;

/** Fills the pixels of vertical faces: cliffs, and the rims of the map and of its holes. */
export class WallBrush {
  private readonly isLit: boolean;
  /** The wall being drawn: its cell, the edge that it is on and the depth at which it is met. */
  private cellX = 0;
  private cellY = 0;
  private side = 0;
  private t = 0.5;
  /** The heights of its top and its foot, the row of its top, and the shadow at its foot. */
  private top = 0.5;
  private foot = 0.5;
  private topRow = 0.5;
  private footShadow = 0.5;
  private isRim = false;

  constructor(
    private readonly slice: Slice,
    private readonly cells: CellCache,
    style: Style,
  ) {
    this.isLit = style.shading === 'full';
  }

  /** Fills the walls of the crossings that have one. */
  draw(block: Block, count: number): void {
    for (let crossing = 0; crossing < count; crossing++) {
      if (brinks[crossing] < horizons[crossing]) this.drawWall(block, crossing);
    }
  }

  private drawWall(block: Block, crossing: number): void {
    const { slice } = this;
    const { level, offset } = slice;
    const cell = crossedCells[crossing] & CELL_BITS;
    const first = brinks[crossing];
    const x = (this.cellX = block.left + (cell & (BLOCK_SIDE - 1)));
    const y = (this.cellY = block.top + (cell >> BLOCK_SHIFT));
    const t = (this.t = pointDepths[crossing * POINTS]);
    const a = slice.x0 + slice.dx * t - x - 0.5;
    const b = slice.y0 + slice.dy * t - y - 0.5;
    this.top = level ? block.heights[cell] : acrossFacets(block.heights, cell * VERTICES, a, b);
    this.topRow = pointRows[crossing * POINTS];
    this.findFoot();
    let end = horizons[crossing];
    if (this.isRim) end = clamp(Math.ceil(slice.rowOf(t, this.foot)), first, end) | 0;

    const { ids, looks, depths } = slice.target;
    const terrain = block.terrains[cell];
    // Between coarse cells, even a gentle slope is a staircase.
    if (
      level > 0 &&
      !this.isRim &&
      isGentle(this.foot, this.top, slice.map.cliffHeight * (1 << level))
    ) {
      const tone = this.isLit ? this.cells.cellTonesOf(block)[cell] : NEUTRAL_TONE;
      for (let at = offset + first; at < offset + end; at++) looks[at] = plainLook(terrain, tone);
    } else if (this.isLit) this.drawLit(terrain, first, end);
    else this.drawPattern(terrain, first, end);
    const id = crossedIds[crossing];
    for (let at = offset + first; at < offset + end; at++) {
      ids[at] = id;
      depths[at] = t;
    }
  }

  /** Looks at the cell that the slice has just left. */
  private findFoot(): void {
    const { slice, cells, cellX, cellY, t } = this;
    const { level, dx, dy, map } = slice;
    // A coarse cell at the east or south rim ends with the map.
    const edgeX = Math.min((dx >= 0 ? cellX : cellX + 1) << level, map.width);
    const edgeY = Math.min((dy >= 0 ? cellY : cellY + 1) << level, map.height);
    const enteredX = (edgeX - slice.x0) * slice.perX;
    const enteredY = (edgeY - slice.y0) * slice.perY;
    const side = (this.side = enteredX > enteredY ? (dx >= 0 ? 3 : 1) : dy >= 0 ? 0 : 2);
    const x = cellX + STEP_X[side];
    const y = cellY + STEP_Y[side];
    this.isRim = true;
    this.foot = slice.rimBottom;
    this.footShadow = -1;
    if (x < 0 || y < 0 || x << level >= map.width || y << level >= map.height) return;
    const block = cells.blockOf(level, x, y);
    const at = level ? cellIn(x, y) : cellIn(x, y) * VERTICES;
    if (Number.isNaN(block.heights[level ? at : at + CENTRE])) return;
    this.isRim = false;
    if (level) {
      this.foot = block.heights[at];
      return;
    }
    const a = slice.x0 + dx * t - x - 0.5;
    const b = slice.y0 + dy * t - y - 0.5;
    this.foot = acrossFacets(block.heights, at, a, b);
    if (this.isLit && side !== EAST && slice.scale >= DETAIL_PIXELS * (1 + t * slice.convergence)) {
      const { shadows } = cells.facetLightOf(block);
      this.footShadow = acrossFacets(shadows, at, a, b);
    }
  }

  /** Where the slice meets the wall, in tiles along it. */
  private get along(): number {
    const { slice } = this;
    return this.side & 1 ? slice.y0 + slice.dy * this.t : slice.x0 + slice.dx * this.t;
  }

  private drawLit(terrain: number, first: number, end: number): void {
    const { slice, along, footShadow, topRow } = this;
    const { tilesPerMetre } = slice.view.settings;
    const nearness = 1 / (1 + this.t * slice.convergence);
    const tilesPerRow = tilesPerMetre / (slice.perMetreUp * nearness);
    const top = this.top * tilesPerMetre;
    const height = top - this.foot * tilesPerMetre;
    const isWater = this.cells.water[terrain] === 1;
    const look = (FACE_CLIFF << FACE_SHIFT) | (terrain << TERRAIN_SHIFT);

    // From afar the stone is drawn larger, so that a texel is never much smaller than a pixel.
    const texels = STONE_TEXELS / (1 << (32 - Math.clz32(STONE_TEXELS * tilesPerRow * 0.7)));
    const texelX = (along * texels + this.side * 37) & (STONE_SIDE - 1);
    const beds = (stone ??= makeStone());
    const fringe = FRINGE * (0.6 + hash((along * Math.min(texels, 16)) | 0, this.side));
    const footReach = Math.max(0.5, 3 * tilesPerRow);
    const streak = isWater && !this.isRim ? 30 + 34 * hash(texelX >> 1, 0) : 0;
    const sideTone = SIDE_TONES[this.side];

    const { looks } = slice.target;
    const { offset } = slice;
    for (let row = first; row < end; row++) {
      const down = (row - topRow) * tilesPerRow;
      const up = height - down;
      let tone = sideTone;
      let cover = FULL_BLUR;
      if (isWater) tone += streak || -10 - (36 * down) / height;
      else if (down > fringe) {
        cover = 0;
        tone += beds[texelX * STONE_SIDE + (Math.floor((down - top) * texels) & (STONE_SIDE - 1))];
        if (down < fringe * 1.7) tone -= 14;
        if (up < footReach) tone -= 16 * (1 - up / footReach);
      }
      tone *= 1 - SHADOW_DARKNESS * clamp((footShadow - up) / PENUMBRA, 0, 1);
      looks[offset + row] = look | (cover << BLUR_SHIFT) | clamp(tone, 1, 255);
    }
  }

  private drawPattern(terrain: number, first: number, end: number): void {
    const { slice } = this;
    const nearness = 1 / (1 + this.t * slice.convergence);
    const rowsPerTile = (slice.perMetreUp * nearness) / slice.view.settings.tilesPerMetre;
    const { right } = slice.view;
    const columnsPerTile = slice.scale * nearness * Math.abs(this.side & 1 ? right.y : right.x);
    const look =
      (FACE_CLIFF << FACE_SHIFT) |
      (terrain << TERRAIN_SHIFT) |
      (unlitBlur(blurFor(Math.min(rowsPerTile, columnsPerTile))) << BLUR_SHIFT) |
      (((this.along * TEXTURE_SIDE) & (TEXTURE_SIDE - 1)) << U_SHIFT) |
      NEUTRAL_TONE;
    const { looks } = slice.target;
    for (let row = first; row < end; row++) {
      const v = (((row - this.topRow) / rowsPerTile) * TEXTURE_SIDE) & (TEXTURE_SIDE - 1);
      looks[slice.offset + row] = look | (v << V_SHIFT);
    }
  }
}
