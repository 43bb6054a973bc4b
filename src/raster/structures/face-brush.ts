import { clamp } from '../../model/math.js';
import { over, scalePixel, toned } from '../blend.js';
import type { Buffers, Item } from '../buffers.js';
import { SIDE_TONES } from '../ground/wall-brush.js';
import { NEUTRAL_TONE } from '../look.js';
import type { Stamp } from '../sprites/reductions.js';
import type { Frame } from './frame.js';
import type { Part } from './part.js';

const TOP_TONE = 176;
const UNDERSIDE_TONE = 84;
/** A face darkens by so many tones over so many tile edges down to the ground. */
const FOOT_TONES = 20;
const FOOT_REACH = 0.4;
/** Depths nearer to each other than this are the same, and the later box wins. */
const TIE = 5e-4;

/** From straight above, depth does not say what is on top. This holds the height of each pixel drawn. */
let heights = new Float32Array(0);

/** Fills one column of one box: the upright face that the column enters by, and its top or underside. */
export class FaceBrush {
  /** The share of the column's width that the box covers. */
  cover = 0.5;

  private tile = 0;
  private item!: Item;
  private id = 0;
  private itemNumber = 0;
  private hidesWhatIsBehind = true;
  private hasBegun = false;

  private part!: Part;
  private isSmooth = false;
  private footing = 0.5;
  private readonly stamps: (Stamp | null)[] = [null, null, null];

  /** The column being filled, and the rows between which the box shows in it. */
  private offset = 0;
  private isHit = false;
  private topRow = 0.5;
  private bottomRow = 0.5;
  /** The run being filled. */
  private fromRow = 0.5;
  private toRow = 0.5;
  /** The pixel being put. */
  private depth = 0.5;
  private height = 0.5;

  private readonly isPlan: boolean;
  /** Half a pixel of depth, by which a deck that is flush with the ground still shows. */
  private readonly groundTie: number;

  constructor(
    private readonly frame: Frame,
    private readonly target: Buffers,
    private readonly isLit: boolean,
  ) {
    this.isPlan = frame.perTileUp === 0;
    this.groundTie = Math.max(0.5 / frame.view.scale, TIE);
  }

  begin(tile: number, item: Item, hidesWhatIsBehind: boolean): void {
    this.tile = tile;
    this.item = item;
    this.hidesWhatIsBehind = hidesWhatIsBehind;
    this.id = 0;
  }

  load(part: Part, isSmooth: boolean, footing: number): void {
    this.part = part;
    this.isSmooth = isSmooth;
    this.footing = footing;
    this.stamps[0] = this.stamps[1] = this.stamps[2] = null;
  }

  drawColumn(column: number, isCentreInside: boolean): void {
    const { frame, part } = this;
    const { near, far } = frame;
    const { top, bottom } = part;
    const length = part.along[1] - part.along[0];
    const start = clamp((frame.along + frame.alongStep * near - part.along[0]) / length, 0, 1);
    const end = clamp((frame.along + frame.alongStep * far - part.along[0]) / length, 0, 1);
    const nearTop = top[0] + (top[1] - top[0]) * start;
    const farTop = top[0] + (top[1] - top[0]) * end;
    const nearBottom = bottom[0] + (bottom[1] - bottom[0]) * start - this.footing;
    const farBottom = bottom[0] + (bottom[1] - bottom[0]) * end - this.footing;
    const brow = frame.rowOf(near, nearTop);
    const foot = frame.rowOf(near, nearBottom);
    this.topRow = Math.min(frame.rowOf(far, farTop), brow);
    this.bottomRow = Math.max(frame.rowOf(far, farBottom), foot);
    const spill = this.isSmooth ? 0.5 : 0;
    if (this.bottomRow + spill <= 0 || this.topRow - spill > this.target.height - 1) return;

    if (!this.hasBegun) this.beginBuffers();
    this.offset = column * this.target.height;
    this.isHit = isCentreInside && part.kind !== 'sheer';
    this.fromRow = this.topRow - spill;
    this.toRow = this.isPlan ? brow + spill : brow;
    this.fillLevel(nearTop, farTop, TOP_TONE);
    if (this.isPlan) return;
    this.fromRow = brow;
    this.toRow = foot + spill;
    this.fillUpright();
    this.fromRow = this.toRow;
    this.toRow = this.bottomRow + spill;
    this.fillLevel(nearBottom, farBottom, UNDERSIDE_TONE);
  }

  private beginBuffers(): void {
    const pixels = this.target.ids.length;
    this.hasBegun = true;
    this.target.beginArt();
    if (!this.isPlan) return;
    if (heights.length < pixels) heights = new Float32Array(pixels);
    heights.fill(-Infinity, 0, pixels);
  }

  /** The texture of the part's sides (0), ends (1) or top (2), at the size that suits it. */
  private stamp(face: number): Stamp {
    const { scale, view, sideAlong, sideAcross, perTileUp } = this.frame;
    const nearness = this.isLit ? scale / view.scale : 0;
    const columns = face === 2 ? view.perTileAway : Math.abs(face ? sideAcross : sideAlong);
    const rows = face === 2 ? view.perTileAway : perTileUp;
    return (this.stamps[face] = this.part.material.stamp(columns * nearness, rows * nearness));
  }

  private fillUpright(): void {
    const { frame, isLit } = this;
    const first = Math.max(Math.ceil(this.fromRow), 0) | 0;
    const end = Math.min(this.toRow, this.target.height);
    if (first >= end) return;
    const { near, entersEnd, view } = frame;
    const { width, height, pixels } = this.stamps[+entersEnd] ?? this.stamp(+entersEnd);
    const place = entersEnd
      ? frame.across + frame.acrossStep * near
      : frame.along + frame.alongStep * near;
    const source = (Math.floor(place * width) & (width - 1)) * height;
    const step = entersEnd ? frame.alongStep : frame.acrossStep;
    const facesNorthOrSouth = entersEnd === frame.runsSouth;
    const sideTone = SIDE_TONES[facesNorthOrSouth ? (step > 0 ? 0 : 2) : step > 0 ? 3 : 1];
    const baseRow = frame.rowOf(near, 0);
    const tilesPerRow = (1 + near * view.convergence) / frame.perTileUp;
    const footTones = this.footing > 0 ? FOOT_TONES : 0;
    this.depth = near;
    for (let row = first; row < end; row++) {
      const up = (baseRow - row) * tilesPerRow;
      const tone = sideTone + 8 - footTones * clamp(1 - up / FOOT_REACH, 0, 1);
      const texel = pixels[source + (Math.floor(up * height) & (height - 1))];
      this.put(row, texel, isLit ? tone | 0 : NEUTRAL_TONE);
    }
  }

  /** Fills the top or the underside, which has these heights where the column enters and leaves. */
  private fillLevel(nearUp: number, farUp: number, tone: number): void {
    const { frame } = this;
    const first = Math.max(Math.ceil(this.fromRow), 0) | 0;
    const end = Math.min(this.toRow, this.target.height);
    if (first >= end) return;
    const { near, far, along, alongStep, across, acrossStep, perTileUp, view } = frame;
    const { width, height, pixels } = this.stamps[2] ?? this.stamp(2);
    const nearHeight = frame.heightOf(near, nearUp);
    const heightStep = (frame.heightOf(far, farUp) - nearHeight) / (far - near);
    const heightAtZero = nearHeight - heightStep * near;
    for (let row = first; row < end; row++) {
      const up = frame.middleRow - row;
      const rate = view.perTileAway + heightStep * perTileUp - up * view.convergence;
      const depth = clamp((up - heightAtZero * perTileUp) / rate, near, far);
      const u = Math.floor((along + alongStep * depth) * width) & (width - 1);
      const v = Math.floor((across + acrossStep * depth) * height) & (height - 1);
      this.depth = depth;
      this.height = heightAtZero + heightStep * depth;
      this.put(row, pixels[u * height + v], this.isLit ? tone : NEUTRAL_TONE);
    }
  }

  private put(row: number, texel: number, tone: number): void {
    const { target, depth } = this;
    const { ids, depths, items, art } = target;
    const at = this.offset + row;
    if (this.isPlan && heights[at] > -Infinity) {
      if (heights[at] > this.height + TIE) return;
    } else if (ids[at] !== 0) {
      const slack = items[at] && !this.isPlan ? TIE : this.groundTie;
      if (depths[at] < depth - slack) return;
    }

    let { opacity } = this.part.material;
    let { isHit } = this;
    if (this.isSmooth) {
      const rows = Math.min(row + 0.5, this.bottomRow) - Math.max(row - 0.5, this.topRow);
      opacity = (opacity * rows * this.cover + 0.5) | 0;
      isHit &&= row >= this.topRow && row < this.bottomRow;
    }
    const pixel = toned(texel, tone);
    art[at] = opacity > 255 ? pixel : over(scalePixel(pixel, opacity), art[at]);
    if (!isHit) return;
    if (this.id === 0) {
      this.id = target.page.encode(this.tile);
      this.itemNumber = target.numberOf(this.item);
    }
    if (this.hidesWhatIsBehind || ids[at] === 0) depths[at] = depth;
    if (this.isPlan) heights[at] = this.height;
    ids[at] = this.id;
    items[at] = this.itemNumber;
  }
}
