import type { View } from '../../camera/view.js';
import { SIDE_TONES } from '../ground/wall-brush.js';
import { FACE_CLIFF, FACE_SHIFT } from '../look.js';

/** Bars with an edge of fewer pixels are left as the ground is lit. */
export const LEAST_BAR_PIXELS = 4;
const EDGE_SHADE = 68;

/** Tones that make tiles look like bars: smooth sides, and a line along each edge. */
export class BarEdges {
  /** Where the current column's slice is at depth 0, and how far it goes for each tile of depth. */
  private x0 = 0.5;
  private y0 = 0.5;
  private dx = 0.5;
  private dy = 0.5;
  /** Pixels for one tile of x and of y, where `w` is 1: across a top, and along a side. */
  private readonly topX: number;
  private readonly topY: number;
  private readonly sideX: number;
  private readonly sideY: number;
  private readonly shade: number;

  constructor(private readonly view: View) {
    const { right, away, scale, perTileAway } = view;
    this.topX = 1 / Math.hypot(right.x / scale, away.x / perTileAway);
    this.topY = 1 / Math.hypot(right.y / scale, away.y / perTileAway);
    this.sideX = scale * Math.abs(right.x);
    this.sideY = scale * Math.abs(right.y);
    this.shade = EDGE_SHADE * Math.min(scale / 16, 1);
  }

  startColumn(screenX: number): void {
    const { right, away, scale, convergence, settings } = this.view;
    const across = (screenX - settings.width / 2) / scale;
    this.x0 = settings.x + across * right.x;
    this.y0 = settings.y + across * right.y;
    this.dx = away.x + across * convergence * right.x;
    this.dy = away.y + across * convergence * right.y;
  }

  /** The tone for a pixel of the current column that shows the tile (x, y). */
  toneAt(x: number, y: number, look: number, depth: number): number {
    const east = this.x0 + this.dx * depth - x;
    const south = this.y0 + this.dy * depth - y;
    const toX = 0.5 - Math.abs(east);
    const toY = 0.5 - Math.abs(south);
    let tone = look & 255;
    let pixels;
    if (look >>> FACE_SHIFT !== FACE_CLIFF) pixels = Math.min(toX * this.topX, toY * this.topY);
    else {
      tone = SIDE_TONES[toX < toY ? (east > 0 ? 1 : 3) : south > 0 ? 2 : 0];
      pixels = toX < toY ? toY * this.sideY : toX * this.sideX;
    }
    const nearness = 1 - pixels / (1 + depth * this.view.convergence);
    return nearness > 0 ? Math.max(tone - this.shade * Math.min(nearness, 1), 1) | 0 : tone;
  }
}
