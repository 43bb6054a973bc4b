import { clamp } from '../../model/math.js';
import type { Buffers, Item } from '../buffers.js';
import { FaceBrush } from './face-brush.js';
import type { Frame } from './frame.js';
import type { Part } from './part.js';

/** Of a pixel: keeps a column that only grazes a box inside it. */
const GRAZE = 0.02;

/** Draws the boxes of the piece that the frame is placed on, one column of pixels at a time. */
export class BoxBrush {
  /** How far below the base go the parts that stand on it, so that no ground shows beneath them. */
  footing = 0.5;
  /** To close a corner, parts that end with the tile go on at each end by this share of half their thickness. */
  closesStart = 0;
  closesEnd = 0;
  /** Whether `across` is reversed. */
  isMirrored = false;
  private readonly faces: FaceBrush;

  constructor(
    private readonly frame: Frame,
    private readonly target: Buffers,
    private readonly isLit: boolean,
  ) {
    this.faces = new FaceBrush(frame, target, isLit);
  }

  /** Starts on a piece, whose pixels are to name this tile and item. */
  begin(tile: number, item: Item, hidesWhatIsBehind = true): void {
    this.faces.begin(tile, item, hidesWhatIsBehind);
    this.footing = 0;
    this.closesStart = this.closesEnd = 0;
    this.isMirrored = false;
  }

  draw(parts: readonly Part[]): void {
    const isPlan = this.frame.perTileUp === 0;
    for (const part of parts) if (!isPlan || part.kind !== 'overhead') this.drawPart(part);
  }

  private drawPart(part: Part): void {
    const { frame, faces } = this;
    this.outline(part);
    frame.measure();
    const { left, right } = frame;
    const isSmooth = this.isLit && part.kind === 'slim';
    const spill = isSmooth ? 0.5 : 0;
    const first = Math.max(Math.ceil(left - spill), 0);
    const last = Math.min(right + spill, this.target.width - 1);
    if (first > last) return;

    faces.load(part, isSmooth, part.bottom[0] === 0 ? this.footing : 0);
    for (let column = first | 0; column <= last; column++) {
      frame.column = isSmooth ? clamp(column, left + GRAZE, right - GRAZE) : column;
      if (!frame.cut()) continue;
      faces.cover = isSmooth ? Math.min(column + 0.5, right) - Math.max(column - 0.5, left) : 1;
      faces.drawColumn(column, column >= left && column <= right);
    }
  }

  /** Gives the frame a part's plan, never thinner than a pixel unless its edges are smoothed. */
  private outline({ along, across, kind }: Part): void {
    const { frame } = this;
    const half = (across[1] - across[0]) / 2;
    const middle = this.isMirrored ? -(across[0] + half) : across[0] + half;
    const shownHalf = kind === 'slim' ? half : Math.max(half, 0.5 / frame.scale);
    frame.back = middle - shownHalf;
    frame.front = middle + shownHalf;
    frame.from = along[0] === 0 ? -half * this.closesStart : along[0];
    frame.to = along[1] === 1 ? 1 + half * this.closesEnd : along[1];
  }
}
