import type { Slice } from '../ground/slice.js';
import { pixelsPerTile } from '../ground/trim-brush.js';
import { SIDE_TONES } from '../ground/wall-brush.js';
import { FACE_CLIFF, FACE_SHIFT } from '../look.js';

/** Bars with an edge of fewer pixels are left as the ground is lit. */
export const LEAST_BAR_PIXELS = 4;
const EDGE_SHADE = 68;

/** Tones that make tiles look like bars: smooth sides, and a line along each edge. */
export class BarEdges {
  /** Pixels for one tile of x and of y, where `w` is 1: across a top, and along a side. */
  private readonly topX: number;
  private readonly topY: number;
  private readonly sideX: number;
  private readonly sideY: number;
  private readonly shade: number;

  constructor(private readonly slice: Slice) {
    const { right, scale } = slice.view;
    this.topX = pixelsPerTile(slice.view, 'x');
    this.topY = pixelsPerTile(slice.view, 'y');
    this.sideX = scale * Math.abs(right.x);
    this.sideY = scale * Math.abs(right.y);
    this.shade = EDGE_SHADE * Math.min(scale / 16, 1);
  }

  /** The tone for a pixel of the slice's column that shows the tile (x, y). */
  toneAt(x: number, y: number, look: number, depth: number): number {
    const { x0, y0, dx, dy, convergence } = this.slice;
    const east = x0 + dx * depth - x - 0.5;
    const south = y0 + dy * depth - y - 0.5;
    const toX = 0.5 - Math.abs(east);
    const toY = 0.5 - Math.abs(south);
    let tone = look & 255;
    let pixels;
    if (look >>> FACE_SHIFT !== FACE_CLIFF) pixels = Math.min(toX * this.topX, toY * this.topY);
    else {
      tone = SIDE_TONES[toX < toY ? (east > 0 ? 1 : 3) : south > 0 ? 2 : 0];
      pixels = toX < toY ? toY * this.sideY : toX * this.sideX;
    }
    const nearness = 1 - pixels / (1 + depth * convergence);
    return nearness > 0 ? Math.max(tone - this.shade * Math.min(nearness, 1), 1) | 0 : tone;
  }
}
