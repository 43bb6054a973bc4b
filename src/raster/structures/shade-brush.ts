import { clamp } from '../../model/math.js';
import { over, scalePixel, toPixel } from '../blend.js';
import type { Buffers } from '../buffers.js';
import { FACE_SHIFT, FACE_TOP } from '../look.js';
import type { Frame } from './frame.js';
import { MARGIN } from './piece.js';

const SHADE = toPixel(0x060e26);
/** How many tile edges wide the soft edge of a shadow is. */
const SOFT = 0.2;
/** The longest that a shadow may be and stay within its piece's margin. */
export const LONGEST_SHADOW = MARGIN - SOFT;

/** The deepest shade on each pixel, out of 256, so that shadows which overlap do not add up. */
let shades = new Uint8Array(0);

/** Lays soft shadows on the ground. */
export class ShadeBrush {
  /** Out of 256. */
  strength = 0;
  /** How many tile edges the shadow is drawn out to the east. */
  length = 0.5;
  /** How far over the piece's base the ground is, in tile edges. */
  ground = 0.5;
  private hasShade = false;

  constructor(
    private readonly frame: Frame,
    private readonly target: Buffers,
  ) {}

  /** Shades the ground under a strip that runs the length of the placed piece, and east of it. */
  add(half: number): void {
    const { frame, target, strength, length } = this;
    const { looks, depths, items, height } = target;
    const end = frame.runsSouth ? 1 : 1 + length;
    const front = frame.runsSouth ? half + length : half;
    frame.from = -SOFT;
    frame.to = end + SOFT;
    frame.back = -half - SOFT;
    frame.front = front + SOFT;
    frame.measure();
    // The ground is looked for between two level planes.
    const above = this.ground + Math.max(frame.slope, 0) + LONGEST_SHADOW;
    const below = this.ground + Math.min(frame.slope, 0) - LONGEST_SHADOW;
    frame.slope = 0;
    const last = Math.min(frame.right, target.width - 1);
    for (let column = Math.max(Math.ceil(frame.left), 0) | 0; column <= last; column++) {
      frame.column = column;
      if (!frame.cut()) continue;
      const { near, far, along, alongStep, across, acrossStep } = frame;
      const top = Math.min(frame.rowOf(far, above), frame.rowOf(near, above));
      const bottom = Math.min(
        Math.max(frame.rowOf(near, below), frame.rowOf(far, below)),
        height - 1,
      );
      for (let row = Math.max(Math.ceil(top), 0) | 0; row <= bottom; row++) {
        const at = column * height + row;
        const depth = depths[at];
        if (depth < near || depth > far || looks[at] >>> FACE_SHIFT !== FACE_TOP) continue;
        if (target.hasArt && items[at] !== 0) continue;
        const a = along + alongStep * depth;
        const b = across + acrossStep * depth;
        const outside = Math.max(-a, a - end, 0) ** 2 + Math.max(-half - b, b - front, 0) ** 2;
        const shade = (strength * clamp(1 - Math.sqrt(outside) / SOFT, 0, 1) ** 2) | 0;
        if (!this.hasShade) this.begin();
        if (shade > shades[at]) shades[at] = shade;
      }
    }
  }

  /** Puts all that was added into the buffers. */
  finish(): void {
    if (!this.hasShade) return;
    this.target.beginArt();
    const { art } = this.target;
    for (let at = 0; at < art.length; at++) {
      if (shades[at]) art[at] = over(scalePixel(SHADE, shades[at]), art[at]);
    }
  }

  private begin(): void {
    const pixels = this.target.ids.length;
    shades = shades.length < pixels ? new Uint8Array(pixels) : shades.fill(0);
    this.hasShade = true;
  }
}
