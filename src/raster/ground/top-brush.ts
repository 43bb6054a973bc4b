import { clamp } from '../../model/math.js';
import { acrossFacets, VERTICES } from '../../model/surface.js';
import {
  BLUR_SHIFT,
  blurFor,
  FACE_SHIFT,
  FACE_TOP,
  FULL_BLUR,
  NEUTRAL_TONE,
  TERRAIN_SHIFT,
  TEXTURE_SIDE,
  U_SHIFT,
  V_SHIFT,
} from '../look.js';
import type { Style } from '../pass.js';
import type { Block } from './block.js';
import type { CellCache } from './cell-cache.js';
import type { Slice } from './slice.js';
import { PENUMBRA, SHADOW_DARKNESS } from './sun.js';
import { DROP_SHIFT, IS_WATER, SHORE_BITS, shoreTone } from './trim.js';

/** Tiles with an edge of fewer pixels are drawn in one colour. */
export const DETAIL_PIXELS = 3;

/** In perspective a run is drawn in pieces of so many rows, each treated as linear. */
const PIECE_ROWS = 16;
/** Stepped values are fixed-point numbers with 16 bits of fraction. */
const ONE = 1 << 16;
/** A hair under a whole texture, so that a tile's far edge does not wrap round. */
const TEXTURE_SPAN = TEXTURE_SIDE * ONE - 1024;
const FULL_SHADOW = Math.round(256 * SHADOW_DARKNESS);
const GRID_SHADE = 46;
const LIP_LIGHT = 20;

/** Unlit patterns keep their two exact colours down to the size where they must start to fade. */
export const unlitBlur = (blur: number): number => (blur <= 2 ? 0 : blur);

/** Fills the pixels of the tops of cells. */
export class TopBrush {
  private readonly isLit: boolean;
  private readonly hasGrid: boolean;
  /** Pixels across level ground for one tile of x and of y, where `w` is 1. */
  private readonly pixelsPerX: number;
  private readonly pixelsPerY: number;

  constructor(
    private readonly slice: Slice,
    private readonly cells: CellCache,
    style: Style,
  ) {
    const { right, away, scale, perTileAway } = slice.view;
    this.isLit = style.shading === 'full';
    this.hasGrid = style.grid;
    this.pixelsPerX = 1 / Math.sqrt((right.x / scale) ** 2 + (away.x / perTileAway) ** 2);
    this.pixelsPerY = 1 / Math.sqrt((right.y / scale) ** 2 + (away.y / perTileAway) ** 2);
  }

  /** Fills the slice's current run. */
  draw(block: Block, cell: number, tile: number): void {
    const { slice } = this;
    const first = slice.toRow > 0 ? Math.ceil(slice.toRow) | 0 : 0;
    if (slice.level > 0 || slice.scale < DETAIL_PIXELS * (1 + slice.t * slice.convergence)) {
      const look = this.plainLook(block, cell);
      const { looks, depths } = slice.target;
      for (let row = first; row < slice.horizon; row++) {
        looks[slice.offset + row] = look;
        depths[slice.offset + row] = slice.depthAt(row);
      }
    } else {
      const rows = slice.convergence === 0 ? slice.horizon : PIECE_ROWS;
      for (let end = slice.horizon; end > first; end -= rows) {
        this.drawTextured(block, cell, Math.max(end - rows, first), end);
      }
      const trim = this.isLit ? (block.cellLight ?? this.cells.lightCells(block)).trims[cell] : 0;
      if (this.hasGrid || trim & ~IS_WATER) this.drawTrim(trim, first);
    }
    slice.claim(first, tile);
  }

  /** The one look of a cell that is too small for detail. */
  plainLook(block: Block, cell: number): number {
    const tone = this.isLit
      ? (block.cellLight ?? this.cells.lightCells(block)).tones[cell]
      : NEUTRAL_TONE;
    return (
      (FACE_TOP << FACE_SHIFT) |
      (block.terrains[cell] << TERRAIN_SHIFT) |
      (FULL_BLUR << BLUR_SHIFT) |
      tone
    );
  }

  private drawTextured(block: Block, cell: number, first: number, end: number): void {
    const { slice } = this;
    const { dx, dy } = slice;
    const far = slice.depthAt(first);
    const near = slice.depthAt(end - 1);
    const a = slice.x0 - slice.cellX - 0.5;
    const b = slice.y0 - slice.cellY - 0.5;
    const farA = a + dx * far;
    const farB = b + dy * far;
    const nearA = a + dx * near;
    const nearB = b + dy * near;
    const perRow = end - first > 1 ? 1 / (end - first - 1) : 0;

    const pixelsAway = (slice.fromRow - slice.toRow) / (slice.to - slice.t);
    let blur = blurFor(Math.min(pixelsAway, slice.scale / (1 + slice.t * slice.convergence)));
    let tone = NEUTRAL_TONE * ONE;
    let toneStep = 0;
    let shadow = 0;
    let shadowStep = 0;
    if (this.isLit) {
      const { tones, shadows, facets } = block.facetLight ?? this.cells.lightFacets(block);
      const at = cell * VERTICES;
      const midA = farA + nearA;
      const midB = farB + nearB;
      const facet = midA + midB > 0 ? (midA > midB ? 1 : 2) : midA > midB ? 0 : 3;
      const farTone = acrossFacets(tones, at, farA, farB);
      tone = ((farTone + facets[cell * 4 + facet] + 0.5) * ONE) | 0;
      toneStep = ((acrossFacets(tones, at, nearA, nearB) - farTone) * perRow * ONE) | 0;
      const farShadow = clamp(acrossFacets(shadows, at, farA, farB), -16, 16);
      const nearShadow = clamp(acrossFacets(shadows, at, nearA, nearB), -16, 16);
      shadow = (farShadow * ((FULL_SHADOW / PENUMBRA) * ONE)) | 0;
      shadowStep = ((nearShadow - farShadow) * perRow * ((FULL_SHADOW / PENUMBRA) * ONE)) | 0;
    } else blur = unlitBlur(blur);

    const look =
      (FACE_TOP << FACE_SHIFT) | (block.terrains[cell] << TERRAIN_SHIFT) | (blur << BLUR_SHIFT);
    let u = (farA * TEXTURE_SPAN + (TEXTURE_SIDE / 2) * ONE) | 0;
    let v = (farB * TEXTURE_SPAN + (TEXTURE_SIDE / 2) * ONE) | 0;
    const uStep = ((nearA - farA) * perRow * TEXTURE_SPAN) | 0;
    const vStep = ((nearB - farB) * perRow * TEXTURE_SPAN) | 0;
    let depth = far;
    const depthStep = (near - far) * perRow;
    const { looks, depths } = slice.target;
    for (let at = slice.offset + first, last = slice.offset + end; at < last; at++) {
      const shade = Math.min(Math.max(shadow >> 16, 0), FULL_SHADOW);
      const texel = (((u >> 16) & 31) << U_SHIFT) | (((v >> 16) & 31) << V_SHIFT);
      looks[at] = look | texel | (Math.imul(tone >> 16, 256 - shade) >> 8);
      depths[at] = depth;
      u = (u + uStep) | 0;
      v = (v + vStep) | 0;
      tone = (tone + toneStep) | 0;
      shadow = (shadow + shadowStep) | 0;
      depth += depthStep;
    }
  }

  /** Adds shores, the bright lip of a cliff and grid lines to a run that is already filled. */
  private drawTrim(trim: number, first: number): void {
    const { slice, hasGrid } = this;
    const { looks } = slice.target;
    const nearness = 1 / (1 + slice.t * slice.convergence);
    const tilePixels = slice.scale * nearness;
    const perX = this.pixelsPerX * nearness;
    const perY = this.pixelsPerY * nearness;
    const lineStrength = clamp((tilePixels - DETAIL_PIXELS) / 12, 0, 1);
    const drops = (trim >> DROP_SHIFT) & 15;
    const { offset, horizon, dx, dy } = slice;
    for (let row = first; row < horizon; row++) {
      const depth = slice.depthAt(row);
      const u = slice.x0 + dx * depth - slice.cellX;
      const v = slice.y0 + dy * depth - slice.cellY;
      let change = trim & SHORE_BITS ? shoreTone(trim, u, v, tilePixels) : 0;
      const north = v * perY;
      const east = (1 - u) * perX;
      const south = (1 - v) * perY;
      const west = u * perX;
      if (drops) {
        const toDrop = Math.min(
          drops & 1 ? north : 9,
          drops & 2 ? east : 9,
          drops & 4 ? south : 9,
          drops & 8 ? west : 9,
        );
        change += LIP_LIGHT * lineStrength * clamp(1.6 - toDrop, 0, 1);
      }
      if (hasGrid) {
        change -= GRID_SHADE * lineStrength * clamp(1 - Math.min(north, east, south, west), 0, 1);
      }
      const look = looks[offset + row];
      looks[offset + row] = (look & ~255) | clamp((look & 255) + change + 0.5, 0, 255);
    }
  }
}
