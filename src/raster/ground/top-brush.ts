import { CENTRE, NE, NW, SE, SW, VERTICES } from '../../model/surface.js';
import {
  BLUR_SHIFT,
  blurFor,
  DETAIL_PIXELS,
  FACE_SHIFT,
  FACE_TOP,
  FULL_BLUR,
  NEUTRAL_TONE,
  TERRAIN_SHIFT,
  TEXTURE_SIDE,
} from '../look.js';
import type { Style } from '../pass.js';
import { BLOCK_CELLS, BLOCK_SHIFT, BLOCK_SIDE, type Block, type FacetLight } from './block.js';
import type { CellCache } from './cell-cache.js';
import {
  brinks,
  CELL_BITS,
  crossedCells,
  crossedIds,
  horizons,
  IS_EVEN,
  pointDepths,
  pointRows,
  POINTS,
} from './crossings.js';
import { PIECE_ROWS, type Slice } from './slice.js';
import { TrimBrush } from './trim-brush.js';

/** Stepped values are fixed-point numbers with 16 bits of fraction. */
const ONE = 1 << 16;
/** A hair under a whole texture, so that a tile's far edge does not wrap round. */
const TEXTURE_SPAN = TEXTURE_SIDE * ONE - 1024;
const TEXTURE_MIDDLE = (TEXTURE_SIDE / 2) * ONE;

const UNLIT_TONES = new Uint8Array(BLOCK_CELLS).fill(NEUTRAL_TONE);
const PLAIN = (FACE_TOP << FACE_SHIFT) | (FULL_BLUR << BLUR_SHIFT);

/** Unlit patterns keep their two exact colours down to the size where they must start to fade. */
export const unlitBlur = (blur: number): number => (blur <= 2 ? 0 : blur);

/** The one look of a cell that is too small for detail. */
export const plainLook = (terrain: number, tone: number): number =>
  PLAIN | (terrain << TERRAIN_SHIFT) | tone;

/** Fills the pixels of the tops of cells. */
export class TopBrush {
  private readonly isLit: boolean;
  private readonly trims: TrimBrush;
  /** The depth beyond which tiles are plain. */
  private readonly plainFrom: number;

  constructor(
    private readonly slice: Slice,
    private readonly cells: CellCache,
    style: Style,
  ) {
    this.isLit = style.shading === 'full';
    this.trims = new TrimBrush(slice, style.grid);
    this.plainFrom = (slice.scale / DETAIL_PIXELS - 1) / slice.convergence;
  }

  /** Fills the tops of the first `count` crossings. */
  draw(block: Block, count: number): void {
    const { isLit, cells, plainFrom } = this;
    let detailed = block.level > 0 || pointDepths[0] > plainFrom ? 0 : count;
    while (detailed > 0 && pointDepths[(detailed - 1) * POINTS] > plainFrom) detailed--;
    if (detailed < count) {
      this.drawPlain(block, isLit ? cells.cellTonesOf(block) : UNLIT_TONES, detailed, count);
    }
    if (detailed === 0) return;
    const light = isLit ? cells.facetLightOf(block) : null;
    this.drawDetailed(block, light, detailed);
    this.trims.draw(block, light, detailed);
  }

  private drawPlain({ terrains }: Block, tones: Uint8Array, from: number, count: number): void {
    const { offset, target } = this.slice;
    const { ids, looks, depths } = target;
    for (let crossing = from; crossing < count; crossing++) {
      const cell = crossedCells[crossing] & CELL_BITS;
      const look = plainLook(terrains[cell], tones[cell]);
      const id = crossedIds[crossing];
      const depth = (pointDepths[crossing * POINTS] + pointDepths[crossing * POINTS + 1]) / 2;
      const end = offset + brinks[crossing];
      for (let at = offset + horizons[crossing + 1]; at < end; at++) {
        ids[at] = id;
        looks[at] = look;
        depths[at] = depth;
      }
    }
  }

  /** Fills each straight run of the first `count` crossings with texture and light. */
  private drawDetailed(
    { terrains, left, top }: Block,
    light: FacetLight | null,
    count: number,
  ): void {
    const { slice } = this;
    const { dx, dy, convergence, scale, offset } = slice;
    const { ids, looks, depths } = slice.target;
    const a0 = slice.x0 - left - 0.5;
    const b0 = slice.y0 - top - 0.5;
    for (let crossing = 0; crossing < count; crossing++) {
      const cell = crossedCells[crossing] & CELL_BITS;
      const id = crossedIds[crossing];
      const ground = (FACE_TOP << FACE_SHIFT) | (terrains[cell] << TERRAIN_SHIFT);
      const horizon = horizons[crossing + 1];
      let point = crossing * POINTS;
      for (let end = brinks[crossing]; end > horizon;) {
        const from = pointDepths[point];
        const fromRow = pointRows[point];
        const to = pointDepths[point + 1];
        const toRow = pointRows[point + 1];
        if (toRow > end - 1 && (point & 3) < 2) {
          point++;
          continue;
        }
        let first = toRow > horizon && (point & 3) < 2 ? Math.ceil(toRow) | 0 : horizon;
        let depthStep = (to - from) / (toRow - fromRow);
        let blur = blurFor(scale * -depthStep > 1 ? -1 / depthStep : scale);
        let depth;
        if (convergence === 0) depth = from + (first - fromRow) * depthStep;
        else {
          first = Math.max(first, (end - 1) & -PIECE_ROWS);
          // In perspective it is 1 / w that changes evenly from row to row.
          const shrink = 1 + from * convergence;
          const perRow = (1 / (1 + to * convergence) - 1 / shrink) / (toRow - fromRow);
          depth = (1 / (1 / shrink + (first - fromRow) * perRow) - 1) / convergence;
          const last = (1 / (1 / shrink + (end - 1 - fromRow) * perRow) - 1) / convergence;
          blur = blurFor(scale * -depthStep > shrink ? -1 / depthStep : scale / shrink);
          depthStep = (last - depth) / (end - first - 1 + 1e-9);
        }
        const a = a0 - (cell & (BLOCK_SIDE - 1)) + dx * depth;
        const b = b0 - (cell >> BLOCK_SHIFT) + dy * depth;
        const aStep = dx * depthStep;
        const bStep = dy * depthStep;

        let tone = NEUTRAL_TONE * ONE;
        let toneStep = 0;
        if (light) {
          // Light is a plane: through the four corners of an even tile, or else through one facet.
          const { tones } = light;
          const at = cell * VERTICES;
          let centre, pTilt, qTilt;
          if (crossedCells[crossing] & IS_EVEN) {
            centre = (tones[at + NW] + tones[at + NE] + tones[at + SE] + tones[at + SW]) >> 2;
            pTilt = (tones[at + SE] - tones[at + NW]) >> 1;
            qTilt = (tones[at + NE] - tones[at + SW]) >> 1;
          } else {
            const middle = (from + to) / 2 - depth;
            const isSouthEast = +(a + b + (dx + dy) * middle > 0);
            const isNorthEast = +(a - b + (dx - dy) * middle > 0);
            centre = tones[at + CENTRE];
            pTilt = Math.imul(
              tones[at + NW + isSouthEast * (SE - NW)] - centre,
              2 * isSouthEast - 1,
            );
            qTilt = Math.imul(
              tones[at + SW + isNorthEast * (NE - SW)] - centre,
              2 * isNorthEast - 1,
            );
            centre += light.facets[cell * 4 + (isSouthEast ^ (3 - 3 * isNorthEast))] << 8;
          }
          const perA = (pTilt + qTilt) << 8;
          const perB = (pTilt - qTilt) << 8;
          tone = (((centre + 128) << 8) + ((a * perA + b * perB) | 0)) | 0;
          toneStep = (aStep * perA + bStep * perB) | 0;
        } else blur = unlitBlur(blur);

        const look = ground | (blur << BLUR_SHIFT);
        let u = (a * TEXTURE_SPAN + TEXTURE_MIDDLE) | 0;
        let v = (b * TEXTURE_SPAN + TEXTURE_MIDDLE) | 0;
        const uStep = (aStep * TEXTURE_SPAN) | 0;
        const vStep = (bStep * TEXTURE_SPAN) | 0;
        for (let at = offset + first, last = offset + end; at < last; at++) {
          // The shifts are look.ts's.
          looks[at] = look | ((u >> 8) & 0x1f00) | ((v >> 3) & 0x3e000) | (tone >> 16);
          ids[at] = id;
          depths[at] = depth;
          u = (u + uStep) | 0;
          v = (v + vStep) | 0;
          tone = (tone + toneStep) | 0;
          depth += depthStep;
        }
        end = first;
      }
    }
  }
}
