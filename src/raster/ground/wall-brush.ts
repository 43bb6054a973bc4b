import { STEP_X, STEP_Y } from '../../model/grid.js';
import { clamp, hash } from '../../model/math.js';
import { acrossFacets, CENTRE, isGentle, VERTICES } from '../../model/surface.js';
import {
  BLUR_SHIFT,
  blurFor,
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
import { cellIn, type Block } from './block.js';
import type { CellCache } from './cell-cache.js';
import type { Slice } from './slice.js';
import { makeStone, STONE_SIDE } from './stone.js';
import { PENUMBRA, SHADOW_DARKNESS } from './sun.js';
import { DETAIL_PIXELS, unlitBlur, type TopBrush } from './top-brush.js';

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
  /** The wall being drawn: the edge it is on, the height of its foot and the shadow there. */
  private side = 0;
  private foot = 0.5;
  private footShadow = 0.5;
  private isRim = false;

  constructor(
    private readonly slice: Slice,
    private readonly cells: CellCache,
    private readonly tops: TopBrush,
    style: Style,
  ) {
    this.isLit = style.shading === 'full';
  }

  /** Fills from the horizon up to the slice's `toRow`, at the near edge of its current cell. */
  draw(block: Block, cell: number, tile: number): void {
    const { slice } = this;
    if (slice.horizon === 0) return;
    this.findFoot();
    const first = slice.toRow > 0 ? Math.ceil(slice.toRow) | 0 : 0;
    if (this.isRim) {
      const bottom = slice.rowOf(slice.t, this.foot);
      if (bottom < slice.horizon) slice.horizon = Math.max(Math.ceil(bottom) | 0, first);
      if (slice.horizon === first) return;
    }

    const { level, offset, horizon } = slice;
    const { ids, looks, depths } = slice.target;
    // Between coarse cells, even a gentle slope is a staircase.
    const isSlope =
      level > 0 &&
      !this.isRim &&
      isGentle(this.foot, slice.wallTop, slice.map.cliffHeight * (1 << level));
    if (isSlope) {
      const look = this.tops.plainLook(block, cell);
      for (let at = offset + first; at < offset + horizon; at++) looks[at] = look;
    } else if (this.isLit) this.drawLit(block.terrains[cell], first);
    else this.drawPattern(block.terrains[cell], first);
    const id = slice.claim(first, tile);
    for (let at = offset + first; at < offset + horizon; at++) {
      ids[at] = id;
      depths[at] = slice.t;
    }
  }

  /** Looks at the cell that the slice has just left. */
  private findFoot(): void {
    const { slice, cells } = this;
    const { level, cellX, cellY, dx, dy, t, map } = slice;
    // A coarse cell at the east or south rim ends with the map.
    const edgeX = Math.min((dx >= 0 ? cellX : cellX + 1) << level, map.width);
    const edgeY = Math.min((dy >= 0 ? cellY : cellY + 1) << level, map.height);
    const enteredX = (edgeX - slice.x0) / dx;
    const enteredY = (edgeY - slice.y0) / dy;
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
      const { shadows } = block.facetLight ?? cells.lightFacets(block);
      this.footShadow = acrossFacets(shadows, at, a, b);
    }
  }

  /** Where the slice meets the wall, in tiles along it. */
  private get along(): number {
    const { slice } = this;
    return this.side & 1 ? slice.y0 + slice.dy * slice.t : slice.x0 + slice.dx * slice.t;
  }

  private drawLit(terrain: number, first: number): void {
    const { slice, along, footShadow } = this;
    const { tilesPerMetre } = slice.view.settings;
    const nearness = 1 / (1 + slice.t * slice.convergence);
    const tilesPerRow = tilesPerMetre / (slice.perMetreUp * nearness);
    const top = slice.wallTop * tilesPerMetre;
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
    const { offset, horizon, toRow } = slice;
    for (let row = first; row < horizon; row++) {
      const down = (row - toRow) * tilesPerRow;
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

  private drawPattern(terrain: number, first: number): void {
    const { slice } = this;
    const nearness = 1 / (1 + slice.t * slice.convergence);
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
    for (let row = first; row < slice.horizon; row++) {
      const v = (((row - slice.toRow) / rowsPerTile) * TEXTURE_SIDE) & (TEXTURE_SIDE - 1);
      looks[slice.offset + row] = look | (v << V_SHIFT);
    }
  }
}
