import { mixColors, type Rgb } from '../../color/rgb.js';
import { clamp, hash, lerp, smoothstep } from '../../model/math.js';
import { Material, TEXELS, type Paint } from './material.js';

/** A colour made lighter, or darker when `amount` is negative. */
const lit = (color: Rgb, amount: number) =>
  mixColors(color, amount > 0 ? 0xfffaea : 0x14100e, Math.min(Math.abs(amount), 1));

/** Smooth noise from -0.5 to 0.5, in blots of about this size, that repeats with the texture. */
function noise(x: number, y: number, wide: number, high = wide): number {
  const column = Math.floor(x / wide);
  const row = Math.floor(y / high);
  const at = (right: number, up: number) =>
    hash((column + right) % (TEXELS / wide), (row + up) % (TEXELS / high));
  const across = smoothstep(0, wide, x % wide);
  const [below, above] = [0, 1].map((up) => lerp(at(0, up), at(1, up), across));
  return lerp(below, above, smoothstep(0, high, y % high)) - 0.5;
}

const mottled =
  (color: Rgb, amount: number): Paint =>
  (x, y) =>
    lit(color, (noise(x, y, 16) + noise(x, y, 4) * 0.6) * amount);

/** Courses of blocks in mortar, each course half a block along from the last. */
function masonry(wide: number, high: number, [dark, light, mortar]: Rgb[], unevenness = 0): Paint {
  return (x, y) => {
    const course = Math.floor(y / high);
    const along = (x + (course % 2) * (wide / 2) + hash(course, 7) * unevenness) % TEXELS;
    const [right, up] = [Math.floor(along % wide), y % high];
    if (right === 0 || up === 0) return mortar;
    const bevel = up === high - 1 ? 0.14 : up === 1 || right === wide - 1 ? -0.1 : 0;
    const color = mixColors(dark, light, hash(Math.floor(along / wide), course));
    return lit(color, bevel + noise(x, y, 4) * 0.13);
  };
}

/** Upright boards, or logs when they are round. */
function boards(wide: number, color: Rgb, roundness = 0): Paint {
  return (x, y) => {
    const across = ((x % wide) + 0.5) / wide;
    const shape = x % wide ? (0.35 - (across * 2 - 0.8) ** 2) * roundness : -0.38;
    const grain = noise(x, y, 2, 32) * 0.16 + (hash(Math.floor(x / wide), 3) - 0.5) * 0.16;
    return lit(color, shape + grain);
  };
}

const grained =
  (color: Rgb): Paint =>
  (x, y) =>
    lit(color, noise(x, y, 8, 4) * 0.16);

const leaves: Paint = (x, y) => {
  const clump = noise(x, y, 8) - noise(x, (y + 3) % TEXELS, 8);
  const leaf = noise(x, y, 2) * 0.55 + noise(x, y, 16) * 0.3;
  return mixColors(0x275a2c, 0x86b84e, clamp(0.48 + clump * 0.7 + leaf, 0, 1));
};

const folds: Paint = (x, y) =>
  lit(0xb02f45, Math.sin((x / TEXELS) * 10 * Math.PI + noise(x, y, 16, 32) * 2) * 0.2 - 0.1);

const ripples: Paint = (x, y) =>
  lit(0x35c8f5, Math.max(Math.sin((y / TEXELS) * 8 * Math.PI + noise(x, y, 16) * 4), 0) ** 4 * 0.8);

export const PLASTER = new Material(mottled(0xe9dfc8, 0.08));
export const ROOF_TILE = new Material(boards(8, 0xc0714c, 0.25));
export const STONE = new Material(masonry(32, 16, [0x8b8e90, 0xb5b3aa, 0x5a5b5e], 14));
export const SANDSTONE = new Material(masonry(32, 16, [0xbfa476, 0xdcc79b, 0x8b7654]));
export const SLATE = new Material(masonry(16, 16, [0x69727f, 0x8e97a1, 0x464c57], 8));
export const BRICK = new Material(masonry(16, 8, [0x9e4630, 0xc46d48, 0xcdb9a2]));
export const COPING = new Material(mottled(0xc9c5b8, 0.12));
export const LOGS = new Material(boards(16, 0x96703f, 0.6));
export const OAK = new Material(boards(8, 0xae7238));
export const TARRED = new Material(boards(8, 0x775036));
export const PLANKS = new Material(boards(8, 0xbb935e));
export const BEAM = new Material(grained(0x6a482c));
export const RAIL = new Material(grained(0xa57442));
export const PINE = new Material(grained(0xdcbb85));
export const IRON = new Material(mottled(0x363c46, 0.1));
export const BRASS = new Material(mottled(0xffcb3d, 0.1));
export const LEAVES = new Material(leaves);
export const CLOTH = new Material(folds);
export const GLOW = new Material(() => 0xa5f0ff);
export const FIELD = new Material(ripples, 92);
export const GHOST = new Material((x, y) => ((x + y) % 16 < 4 ? 0xffffff : 0xa48cf5), 112);
