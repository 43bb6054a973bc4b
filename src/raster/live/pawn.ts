import { mixColors, parseColor } from '../../color/rgb.js';
import type { Sprite } from '../../model/bitmap.js';
import { clamp } from '../../model/math.js';

const WIDTH = 64;
const HEIGHT = 104;
/** The middle of the base. */
const FOOT = 88;
const OUTLINE = 2.5;
const MOST_KEPT = 256;

/** The pawn is turned on a lathe: this is its radius at each row. */
function radiusAt(y: number): number {
  const ball = (middle: number, wide: number, tall: number) =>
    wide * Math.sqrt(Math.max(1 - ((y - middle) / tall) ** 2, 0));
  const body = y > 34 && y < FOOT ? 9 + 17 * ((y - 34) / (FOOT - 34)) ** 1.7 : 0;
  return Math.max(ball(20, 17, 17), ball(41, 16, 5.5), body, ball(FOOT, 28.5, 12.5));
}

/** For each pixel: how lit it is, from -1 to 1, and how opaque. */
function shapePawn(): Float32Array {
  const shape = new Float32Array(WIDTH * HEIGHT * 2);
  for (let y = 0, at = 0; y < HEIGHT; y++) {
    const radius = radiusAt(y);
    const flare = Math.tanh((radiusAt(y + 1) - radiusAt(y - 1)) / 2);
    for (let x = 0; x < WIDTH; x++, at += 2) {
      const across = x + 0.5 - WIDTH / 2;
      let outside = Infinity;
      for (let row = y - 4; row <= y + 4; row++) {
        if (radiusAt(row) === 0) continue;
        outside = Math.min(
          outside,
          Math.hypot(Math.max(Math.abs(across) - radiusAt(row), 0), row - y),
        );
      }
      const side = clamp(across / (radius || 1), -1, 1);
      const lit = 0.3 * Math.sqrt(1 - side * side) - 0.34 * side + 0.3 * flare - 0.26;
      shape[at] = lit + (-0.75 - lit) * clamp(outside, 0, 1);
      shape[at + 1] = clamp(OUTLINE + 0.5 - outside, 0, 1);
    }
  }
  return shape;
}

let shape: Float32Array | undefined;
const pawns = new Map<string, Sprite>();

/** The sprite of an entity that has none of its own. */
export function pawnIn(color: string): Sprite {
  let pawn = pawns.get(color);
  if (pawn) return pawn;
  shape ??= shapePawn();
  const own = parseColor(color);
  const data = new Uint8Array(WIDTH * HEIGHT * 4);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const lit = shape[pixel * 2];
    const rgb = mixColors(own, lit > 0 ? 0xffffff : 0x0a1020, Math.abs(lit));
    data[pixel * 4] = rgb >> 16;
    data[pixel * 4 + 1] = rgb >> 8;
    data[pixel * 4 + 2] = rgb;
    data[pixel * 4 + 3] = shape[pixel * 2 + 1] * 255;
  }
  pawn = {
    image: { width: WIDTH, height: HEIGHT, data },
    width: 0.66,
    anchor: [0.5, FOOT / HEIGHT],
  };
  if (pawns.size >= MOST_KEPT) pawns.clear();
  pawns.set(color, pawn);
  return pawn;
}
