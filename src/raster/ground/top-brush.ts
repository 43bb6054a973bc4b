import { clamp } from '../../model/math.js';
import { CENTRE, NE, NW, SE, SW, VERTICES } from '../../model/surface.js';
import {
  BLUR_SHIFT,
  blurFor,
  FACE_SHIFT,
  FACE_TOP,
  FULL_BLUR,
  NEUTRAL_TONE,
  TERRAIN_SHIFT,
  TEXTURE_SIDE,
} from '../look.js';
import type { Style } from '../pass.js';
import type { Block } from './block.js';
import type { CellCache } from './cell-cache.js';
import type { Slice } from './slice.js';
import { PENUMBRA, SHADOW_DARKNESS } from './sun.js';
import { DROP_SHIFT, IS_WATER, SHORE_BITS, shoreTone } from './trim.js';

/** Tiles with an edge of fewer pixels are drawn in one colour. */
export const DETAIL_PIXELS = 3.3;

/** In perspective a run is drawn in pieces of so many rows, each treated as linear. */
const PIECE_ROWS = 16;
/** Stepped values are fixed-point numbers with 16 bits of fraction. */
const ONE = 1 << 16;
/** A hair under a whole texture, so that a tile's far edge does not wrap round. */
const TEXTURE_SPAN = TEXTURE_SIDE * ONE - 1024;
const FULL_SHADOW = Math.round(256 * SHADOW_DARKNESS);
const SHADOW_UNIT = (FULL_SHADOW / PENUMBRA) * ONE;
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

  /** Fills the slice's current run, which lies in one facet. */
  draw(block: Block, cell: number, tile: number): void {
    const { slice } = this;
    const first = slice.toRow > 0 ? Math.ceil(slice.toRow) | 0 : 0;
    const { horizon } = slice;
    const id = slice.claim(first, tile);
    const rows = slice.convergence === 0 ? horizon : PIECE_ROWS;
    for (let end = horizon; end > first; end -= rows) {
      this.drawTextured(block, cell, id, end - rows > first ? end - rows : first, end);
    }
    const trim = this.isLit ? (block.cellLight ?? this.cells.lightCells(block)).trims[cell] : 0;
    if (this.hasGrid || trim & ~IS_WATER) this.drawTrim(trim, first, horizon);
  }

  /** Fills from the horizon up to the row `first` in one colour, at the slice's depth. */
  drawPlain(block: Block, cell: number, tile: number, first: number): void {
    const { slice } = this;
    const { offset, horizon, t } = slice;
    if (first >= horizon) return;
    const { ids, looks, depths } = slice.target;
    const look = this.plainLook(block, cell);
    const id = slice.claim(first, tile);
    for (let at = offset + first; at < offset + horizon; at++) {
      ids[at] = id;
      looks[at] = look;
      depths[at] = t;
    }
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

  private drawTextured(block: Block, cell: number, id: number, first: number, end: number): void {
    const { slice } = this;
    const { dx, dy, t, convergence } = slice;
    const perRow = (slice.to - t) / (slice.toRow - slice.fromRow);
    let depth = t + (first - slice.fromRow) * perRow;
    let depthStep = perRow;
    let tilePixels = slice.scale;
    if (convergence !== 0) {
      depth = slice.depthAt(first);
      depthStep = end - first > 1 ? (slice.depthAt(end - 1) - depth) / (end - first - 1) : 0;
      tilePixels /= 1 + t * convergence;
    }
    const a = slice.x0 - slice.cellX - 0.5 + dx * depth;
    const b = slice.y0 - slice.cellY - 0.5 + dy * depth;
    const aStep = dx * depthStep;
    const bStep = dy * depthStep;
    let blur = blurFor(tilePixels * -perRow > 1 ? -1 / perRow : tilePixels);

    let tone = NEUTRAL_TONE * ONE;
    let toneStep = 0;
    let shadow = 0;
    let shadowStep = 0;
    if (this.isLit) {
      // Within one facet, the tile's five values are a plane through its centre and two corners.
      const { tones, shadows, facets } = block.facetLight ?? this.cells.lightFacets(block);
      const middle = (end - first - 1) / 2;
      const isSouthEast = +(a + b + (aStep + bStep) * middle > 0);
      const isNorthEast = +(a - b + (aStep - bStep) * middle > 0);
      const at = cell * VERTICES;
      const one = at + NW + isSouthEast * (SE - NW);
      const other = at + SW + isNorthEast * (NE - SW);
      const toOne = (2 * isSouthEast - 1) * (a + b);
      const toOther = (2 * isNorthEast - 1) * (a - b);
      const toOneStep = (2 * isSouthEast - 1) * (aStep + bStep);
      const toOtherStep = (2 * isNorthEast - 1) * (aStep - bStep);

      const centreTone = tones[at + CENTRE];
      const oneTone = tones[one] - centreTone;
      const otherTone = tones[other] - centreTone;
      const facet = facets[cell * 4 + (isSouthEast ^ (3 - 3 * isNorthEast))];
      tone = ((centreTone + facet + 0.5 + toOne * oneTone + toOther * otherTone) * ONE) | 0;
      toneStep = ((toOneStep * oneTone + toOtherStep * otherTone) * ONE) | 0;
      const centreShadow = shadows[at + CENTRE];
      const oneShadow = shadows[one] - centreShadow;
      const otherShadow = shadows[other] - centreShadow;
      shadow = ((centreShadow + toOne * oneShadow + toOther * otherShadow) * SHADOW_UNIT) | 0;
      shadowStep = ((toOneStep * oneShadow + toOtherStep * otherShadow) * SHADOW_UNIT) | 0;
    } else blur = unlitBlur(blur);

    const look =
      (FACE_TOP << FACE_SHIFT) | (block.terrains[cell] << TERRAIN_SHIFT) | (blur << BLUR_SHIFT);
    let u = (a * TEXTURE_SPAN + (TEXTURE_SIDE / 2) * ONE) | 0;
    let v = (b * TEXTURE_SPAN + (TEXTURE_SIDE / 2) * ONE) | 0;
    const uStep = (aStep * TEXTURE_SPAN) | 0;
    const vStep = (bStep * TEXTURE_SPAN) | 0;
    const fullShadow = FULL_SHADOW;
    const { ids, looks, depths } = slice.target;
    for (let at = slice.offset + first, last = slice.offset + end; at < last; at++) {
      // The shadow is held between 0 and full without a branch. The shifts are look.ts's.
      let shade = ((shadow >> 16) & ~(shadow >> 31)) - fullShadow;
      shade = (shade & (shade >> 31)) + fullShadow;
      looks[at] =
        look |
        ((u >> 8) & 0x1f00) |
        ((v >> 3) & 0x3e000) |
        (Math.imul(tone >> 16, 256 - shade) >> 8);
      ids[at] = id;
      depths[at] = depth;
      u = (u + uStep) | 0;
      v = (v + vStep) | 0;
      tone = (tone + toneStep) | 0;
      shadow = (shadow + shadowStep) | 0;
      depth += depthStep;
    }
  }

  /** Adds shores, the bright lip of a cliff and grid lines to a run that is already filled. */
  private drawTrim(trim: number, first: number, end: number): void {
    const { slice, hasGrid } = this;
    const { looks, depths } = slice.target;
    const nearness = 1 / (1 + slice.t * slice.convergence);
    const tilePixels = slice.scale * nearness;
    const perX = this.pixelsPerX * nearness;
    const perY = this.pixelsPerY * nearness;
    const lineStrength = clamp((tilePixels - DETAIL_PIXELS) / 12, 0, 1);
    const drops = (trim >> DROP_SHIFT) & 15;
    const { offset, dx, dy } = slice;
    for (let row = first; row < end; row++) {
      const depth = depths[offset + row];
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
