import type { Point } from '../../model/grid.js';
import type { Rect } from '../../model/rect.js';
import type { TiledGrid } from '../../model/tiled/grid.js';
import type { TiledText } from '../../model/tiled/types.js';
import type { Figure, Piece } from '../../model/tiled/figure.js';
import { multiply, type Matrix } from '../../model/tiled/matrix.js';
import { straighten } from '../blend.js';
import { leanOf } from './lean.js';
import { stampOf } from './stamp.js';
import { HALF, Surface, type Ink } from './surface.js';
import { warp } from './warp.js';

/** What to draw: a rectangle of pixels, in which Tiled's pixel p is at `p * scale + (x, y)`. */
export interface ArtFrame extends Point {
  width: number;
  height: number;
  scale: number;
  /** Tiled's pixel in the middle of the view, for parallax. Null for none. */
  centre: Point | null;
  /** Milliseconds, for animations. */
  time: number;
  /** How many of these pixels make a CSS pixel. */
  pixelRatio: number;
  /** Whether a canvas will draw the `underlays`. If not, what needs one is left out. */
  hasCanvas: boolean;
  /** Whether the cells are outlined. */
  grid: boolean;
}

/** What only a canvas can draw. */
export type CanvasArt =
  | { text: TiledText; width: number; height: number }
  | { piece: Piece; repeatX?: boolean; repeatY?: boolean };

/** One step of what a canvas draws beneath the surface's own colours: straight RGBA pixels, or other art. */
export type Underlay = { pixels: Int32Array } | (CanvasArt & { matrix: Matrix; ink: Ink });

const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-6;

/** The state of one drawing: its surface, where the current layer lies on it, and what it leaves to do. */
export class Easel {
  readonly surface = new Surface();
  frame!: ArtFrame;
  /** Samples along a pixel's side. Reduced art gets two, which calms its edges. */
  samples = 1;
  /** The current layer's pixel p is at the sample `p * scale + (x, y)`. */
  scale = 1;
  x = 0;
  y = 0;
  /** Whether the samples are Tiled's own pixels. Elsewhere, flipped tiles must meet their neighbours. */
  isExact = false;
  /** The layer's pixels that the surface covers. */
  readonly area: Rect = { left: 0, top: 0, right: 0, bottom: 0 };
  underlays: Underlay[] = [];
  /** Whether an image was left out, for want of both its bytes and a canvas. */
  lacksImage = false;
  /** The part of the frame that is animated, and the time at which it next changes. */
  motion: (Rect & { until: number }) | null = null;
  private ink!: Ink;
  private readonly located = { key: '', xs: new Int32Array(), ys: new Int32Array() };

  begin(frame: ArtFrame): void {
    this.frame = frame;
    this.samples = frame.scale < 1 - 1e-9 ? 2 : 1;
    this.scale = frame.scale * this.samples;
    this.isExact = frame.scale === 1 && isWhole(frame.x) && isWhole(frame.y);
    this.surface.reset(frame.width * this.samples, frame.height * this.samples, this.samples > 1);
    this.underlays = [];
    this.lacksImage = false;
    this.motion = null;
    this.located.key = '';
  }

  /** Gets ready for a layer that is moved by `shift`. */
  aim(shift: Point): void {
    const { frame, scale, samples, area, surface } = this;
    this.x = frame.x * samples + shift.x * scale;
    this.y = frame.y * samples + shift.y * scale;
    area.left = -this.x / scale;
    area.top = -this.y / scale;
    area.right = area.left + surface.width / scale;
    area.bottom = area.top + surface.height / scale;
  }

  use(ink: Ink): void {
    this.surface.use((this.ink = ink));
  }

  /** Whether a box, moved by (x, y), comes within `slack` of the surface. */
  shows(box: Rect, x: number, y: number, slack = 0): boolean {
    const { left, top, right, bottom } = this.area;
    return (
      box.left + x < right + slack &&
      box.right + x > left - slack &&
      box.top + y < bottom + slack &&
      box.bottom + y > top - slack
    );
  }

  /** The matrix from something's own units to samples. */
  toSamples(matrix: Matrix, x = 0, y = 0): Matrix {
    const { scale } = this;
    return multiply([scale, 0, 0, scale, this.x + x * scale, this.y + y * scale], matrix);
  }

  drawFigure(figure: Figure, x: number, y: number, mark: number): void {
    let frame = 0;
    if (figure.pieces.length > 1) {
      frame = figure.frameAt(this.frame.time);
      this.noteMotion(figure.box, x, y, figure.endOf(frame, this.frame.time));
    }
    const piece = figure.pieces[frame];
    if (piece) this.drawPiece(piece, x, y, mark);
  }

  drawPiece(
    piece: Piece,
    x: number,
    y: number,
    mark: number,
    repeat?: { repeatX: boolean; repeatY: boolean },
  ): void {
    const { scale, surface } = this;
    const { matrix } = piece;
    const stamp = stampOf(piece);
    const left = this.x + (x + matrix[4]) * scale;
    const top = this.y + (y + matrix[5]) * scale;
    const lean = this.isExact ? leanOf(piece, left, top) : undefined;
    if (stamp && piece.isUpright && !repeat && !lean) {
      return surface.stamp(stamp, left, top, matrix[0] * scale, matrix[3] * scale, mark);
    }
    const placed = this.toSamples(matrix, x, y);
    warp(
      surface,
      { width: piece.width, height: piece.height, stamp, lean, ...repeat },
      placed,
      mark,
    );
    if (!stamp) this.leaveToCanvas({ piece, ...repeat }, placed);
  }

  /** Sets aside the colours so far, so that a canvas can draw this over them and under the rest. */
  leaveToCanvas(art: CanvasArt, toSamples: Matrix): void {
    if (!this.frame.hasCanvas) return void (this.lacksImage ||= 'piece' in art);
    this.setAsideColors();
    const shrink = 1 / this.samples;
    this.underlays.push({
      ...art,
      matrix: multiply([shrink, 0, 0, shrink, 0, 0], toSamples),
      ink: this.ink,
    });
  }

  private setAsideColors(): void {
    const { surface, frame } = this;
    if (!surface.hasColor) return;
    const { width, height } = frame;
    const pixels = new Int32Array(width * height);
    for (let at = 0; at < pixels.length; at++) {
      pixels[at] = straighten(surface.pixelAt(at % width, (at / width) | 0, this.samples));
    }
    surface.colors.fill(0);
    surface.hasColor = false;
    this.underlays.push({ pixels });
  }

  /** The cell under each sample, for the current layer. Layers that lie alike share the work. */
  cellsUnder(grid: TiledGrid): { xs: Int32Array; ys: Int32Array } {
    const { located, scale } = this;
    const { width, height } = this.surface;
    const key = `${this.x} ${this.y}`;
    if (located.key === key) return located;
    located.key = key;
    if (located.xs.length < width * height) {
      located.xs = new Int32Array(width * height);
      located.ys = new Int32Array(width * height);
    }
    const cell = { x: 0, y: 0 };
    for (let y = 0, at = 0; y < height; y++) {
      const row = (y + HALF - this.y) / scale;
      for (let x = 0; x < width; x++, at++) {
        grid.locate((x + HALF - this.x) / scale, row, cell);
        located.xs[at] = cell.x;
        located.ys[at] = cell.y;
      }
    }
    return located;
  }

  private noteMotion(box: Rect, x: number, y: number, until: number): void {
    if (until === Infinity) return;
    const { scale, samples } = this;
    const motion = (this.motion ??= {
      left: Infinity,
      top: Infinity,
      right: -Infinity,
      bottom: -Infinity,
      until,
    });
    motion.left = Math.min(motion.left, (this.x + (x + box.left) * scale) / samples);
    motion.top = Math.min(motion.top, (this.y + (y + box.top) * scale) / samples);
    motion.right = Math.max(motion.right, (this.x + (x + box.right) * scale) / samples);
    motion.bottom = Math.max(motion.bottom, (this.y + (y + box.bottom) * scale) / samples);
    motion.until = Math.min(motion.until, until);
  }
}
