import { NEAREST, type View } from '../../camera/view.js';
import type { Point } from '../../model/grid.js';
import { clamp } from '../../model/math.js';
import type { Buffers } from '../buffers.js';
import type { Footing } from './piece.js';

/** Keeps samples off the exact edges of boxes, where rounding would decide who owns them. */
const NUDGE = 1.7e-4;

/**
 * Lays one piece's frame over the buffers, and cuts a rectangle of its plan with their columns.
 * Columns and rows are whole numbers at the centres of pixels. As in the ground's slices, fractions
 * are handed on in fields, so that nothing is allocated.
 */
export class Frame {
  runsSouth = false;
  /** Pixels along a tile's edge at the piece. */
  scale = 0.5;

  /** The rectangle, set before `measure`. */
  from = 0.5;
  to = 0.5;
  back = 0.5;
  front = 0.5;
  /** Found by `measure`: the columns between which it shows. */
  left = 0.5;
  right = 0.5;

  /** The column to `cut` with. */
  column = 0.5;
  /** Found by `cut`: the column's line is at `along + alongStep * t` and `across + acrossStep * t`. */
  along = 0.5;
  alongStep = 0.5;
  across = 0.5;
  acrossStep = 0.5;
  /** The depths at which the line enters and leaves the rectangle, and whether it enters by an end. */
  near = 0.5;
  far = 0.5;
  entersEnd = false;

  /** Pixels up the screen, where `w` is 1, for a tile edge of height. */
  readonly perTileUp: number;
  /** The height of the base over the view's middle and its slope, in tile edges. */
  base = 0.5;
  slope = 0.5;
  readonly middleRow: number;
  /** Pixels to the right, where `w` is 1, for a tile along and a tile across. */
  sideAlong = 0.5;
  sideAcross = 0.5;

  private side = 0.5;
  private depth = 0.5;
  private depthAlong = 0.5;
  private depthAcross = 0.5;
  private readonly middleColumn: number;
  private readonly nearest: number;

  constructor(
    readonly view: View,
    target: Buffers,
  ) {
    const { settings, convergence } = view;
    this.perTileUp = view.perMetreUp / settings.tilesPerMetre;
    this.middleColumn = settings.width / 2 - target.left - 0.5 - NUDGE;
    this.middleRow = settings.height / 2 - target.top - 0.5 - NUDGE;
    this.nearest = convergence ? (NEAREST - 1) / convergence : -Infinity;
  }

  place(footing: Footing): void {
    const { x, y, runsSouth, base, rise, end } = footing;
    const { settings, right, away, scale, convergence } = this.view;
    this.runsSouth = runsSouth;
    this.side = ((x - settings.x) * right.x + (y - settings.y) * right.y) * scale;
    this.sideAlong = (runsSouth ? right.y : right.x) * scale;
    this.sideAcross = (runsSouth ? right.x : right.y) * scale;
    this.depth = (x - settings.x) * away.x + (y - settings.y) * away.y;
    this.depthAlong = runsSouth ? away.y : away.x;
    this.depthAcross = runsSouth ? away.x : away.y;
    if (end) this.stretch(footing, end);
    this.base = (base - settings.z) * settings.tilesPerMetre;
    this.slope = rise * settings.tilesPerMetre;
    this.scale = scale / Math.max(1 + (this.depth + this.depthAlong / 2) * convergence, NEAREST);
  }

  /** Lays `along` between two positions, with `across` square to it. */
  private stretch(start: Point, end: Point): void {
    const { view } = this;
    this.side = view.acrossOf(start) * view.scale;
    this.depth = view.depthOf(start);
    this.sideAlong = view.acrossOf(end) * view.scale - this.side;
    this.depthAlong = view.depthOf(end) - this.depth;
    const turn =
      (this.runsSouth ? -1 : 1) / Math.hypot(this.sideAlong / view.scale, this.depthAlong);
    this.sideAcross = this.depthAlong * view.scale * turn;
    this.depthAcross = (-this.sideAlong / view.scale) * turn;
  }

  /** Whether the viewer is on the side to which `across` grows, or sees the piece edge-on. */
  get isSeenFromFront(): boolean {
    const { scale, convergence } = this.view;
    const shrink = 1 + this.depth * convergence;
    return (
      this.depthAcross * shrink + (this.sideAcross * this.side * convergence) / scale ** 2 <= 0
    );
  }

  measure(): void {
    const { convergence } = this.view;
    this.left = Infinity;
    this.right = -Infinity;
    for (let corner = 0; corner < 4; corner++) {
      const along = corner & 1 ? this.to : this.from;
      const across = corner & 2 ? this.front : this.back;
      const depth = this.depth + along * this.depthAlong + across * this.depthAcross;
      const side = this.side + along * this.sideAlong + across * this.sideAcross;
      const column = this.middleColumn + side / (1 + depth * convergence);
      this.left = Math.min(this.left, depth < this.nearest ? -Infinity : column);
      this.right = Math.max(this.right, depth < this.nearest ? Infinity : column);
    }
  }

  /** Returns whether the column meets the rectangle. */
  cut(): boolean {
    const { sideAlong, sideAcross, depthAlong, depthAcross, depth } = this;
    const offset = this.column - this.middleColumn;
    const side = offset - this.side;
    const sideStep = offset * this.view.convergence;
    const inverse = 1 / (sideAlong * depthAcross - sideAcross * depthAlong);
    this.along = (side * depthAcross + depth * sideAcross) * inverse;
    this.alongStep = (sideStep * depthAcross - sideAcross) * inverse;
    this.across = -(side * depthAlong + depth * sideAlong) * inverse;
    this.acrossStep = (sideAlong - sideStep * depthAlong) * inverse;

    const atFrom = (this.from - this.along) / this.alongStep;
    const atTo = (this.to - this.along) / this.alongStep;
    const atBack = (this.back - this.across) / this.acrossStep;
    const atFront = (this.front - this.across) / this.acrossStep;
    const byEnd = Math.min(atFrom, atTo);
    const bySide = Math.min(atBack, atFront);
    this.entersEnd = byEnd > bySide;
    this.near = Math.max(byEnd, bySide, this.nearest);
    this.far = Math.min(Math.max(atFrom, atTo), Math.max(atBack, atFront));
    return this.near < this.far;
  }

  /** A height above the base as one above the view's middle. The base is level beyond its ends. */
  heightOf(depth: number, up: number): number {
    return this.base + this.slope * clamp(this.along + this.alongStep * depth, 0, 1) + up;
  }

  /** The row that shows a height above the base, at a depth on the column that was cut. */
  rowOf(depth: number, up: number): number {
    const { perTileAway, convergence } = this.view;
    const height = this.heightOf(depth, up);
    return (
      this.middleRow - (depth * perTileAway + height * this.perTileUp) / (1 + depth * convergence)
    );
  }
}
