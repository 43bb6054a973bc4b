import { NEAREST, TILE_EDGE, type View } from '../../camera/view.js';
import type { Sprite } from '../../model/bitmap.js';
import { clamp } from '../../model/math.js';
import { over, scalePixel, tonedArt } from '../blend.js';
import type { Buffers, Item } from '../buffers.js';
import { FACE_SHIFT, FACE_TOP, NEUTRAL_TONE } from '../look.js';
import { Reductions } from './reductions.js';

/** What is less than this many tiles in front of a sprite does not hide it. */
const SLACK = 0.03;
/** How opaque a sprite's shadow is, out of 255. */
const SHADOW = 66;
/** Keeps a sprite's edge off the exact middle of a pixel, where rounding could go either way. */
const ROUND_UP = 0.5001;

/** How many tile edges wide a sprite is. */
export const widthOf = ({ image, width }: Sprite): number => width ?? image.width / TILE_EDGE;

/** How many tile edges a sprite or its shadow can be from its foot. */
export function extentOf(sprite: Sprite): number {
  const { image, anchor = [0.5, 1] } = sprite;
  const [across, up] = anchor.map((share) => Math.abs(share - 0.5) + 0.5);
  return widthOf(sprite) * Math.max(across, (up * image.height) / image.width, 1);
}

/**
 * Draws upright pictures, tested against the depth of what is already there. Set its fields, call
 * `locate`, and then draw. Fields stand in for arguments, so that nothing is allocated for a sprite.
 */
export class SpriteBrush {
  /** Where the sprite's foot is, in tiles and metres, and the tile that its pixels name. */
  x = 0.5;
  y = 0.5;
  z = 0.5;
  tile = 0;
  /** In tile edges. */
  width = 0.5;
  /** The tiles that a building covers, or null for something thin. */
  footprint: { readonly width: number; readonly height: number } | null = null;
  tone = NEUTRAL_TONE;
  /** Out of 256. */
  opacity = 256;

  /** Found by `locate`: the foot in the buffers, its depth, and the pixels of a tile edge there. */
  private column = 0.5;
  private row = 0.5;
  private depth = 0.5;
  scale = 0.5;

  constructor(
    private readonly target: Buffers,
    private readonly view: View,
  ) {}

  /** Projects the foot. Returns false when it is behind the eye. */
  locate(): boolean {
    const { view, target } = this;
    const { settings } = view;
    this.depth = view.depthOf(this);
    const nearness = 1 / (1 + this.depth * view.convergence);
    const up = this.depth * view.perTileAway + (this.z - settings.z) * view.perMetreUp;
    this.scale = view.scale * nearness;
    this.column = settings.width / 2 - target.left + view.acrossOf(this) * this.scale;
    this.row = settings.height / 2 - target.top - up * nearness;
    return nearness > 0 && nearness < 1 / NEAREST;
  }

  /** Darkens the ground round the foot, more on the side away from the sun. */
  drawShadow(): void {
    const { view, target, depth } = this;
    target.beginArt();
    const { ids, art, depths, height } = target;
    const radius = this.width * this.scale * 0.5;
    const squash = view.perTileAway / view.scale;
    const middleX = this.column + radius * 0.6 * view.right.x - 0.5;
    const middleY = this.row - radius * 0.6 * view.away.x * squash - 0.5;
    const perRowSquared = 1 / (radius * squash * radius * squash);
    const reach = this.width * 0.8 + 0.2;
    const strength = (SHADOW * this.opacity) / 256;
    const last = Math.min(middleX + radius, target.width - 1);
    for (let column = Math.max(Math.ceil(middleX - radius), 0) | 0; column <= last; column++) {
      const across = ((column - middleX) * (column - middleX)) / (radius * radius);
      const half = Math.sqrt(1 - across) * radius * squash;
      const bottom = Math.min(middleY + half, height - 1);
      for (let row = Math.max(Math.ceil(middleY - half), 0) | 0; row <= bottom; row++) {
        const at = column * height + row;
        if (ids[at] === 0 || Math.abs(depths[at] - depth) > reach) continue;
        const inside = (1 - across - (row - middleY) * (row - middleY) * perRowSquared) * 3;
        const shade = (inside < 1 ? inside * strength : strength) << 24;
        // Shadows that overlap are no darker than one.
        art[at] =
          art[at] & 0xffffff || art[at] < 0 ? over(shade, art[at]) : Math.max(shade, art[at]);
      }
    }
  }

  /** Blends the sprite in. Where it is at least half opaque it takes the pixel's ID and depth. */
  draw({ image, anchor }: Sprite, item: Item): void {
    const { target, tone, opacity, tile } = this;
    const isAsIs = tone === NEUTRAL_TONE && opacity === 256;
    const width = Math.max(Math.round(this.width * this.scale), 1) | 0;
    const height = Math.max(Math.round((width * image.height) / image.width), 1) | 0;
    const left = Math.floor(this.column - width * (anchor ? anchor[0] : 0.5) + ROUND_UP) | 0;
    const rowsPerTile = (this.view.perTileAway * this.scale) / this.view.scale;
    // With no anchor, a building's picture ends at its nearest corner.
    const below = anchor ? height * (1 - anchor[1]) : this.nearestCorner * rowsPerTile;
    const top = Math.floor(this.row + below - height + ROUND_UP) | 0;
    const firstRow = Math.max(top, 0);
    const endRow = Math.min(top + height, target.height);
    const endColumn = Math.min(left + width, target.width);
    if (firstRow >= endRow || Math.max(left, 0) >= endColumn) return;

    target.beginArt();
    const { art, items, ids, depths, looks, page } = target;
    const stamp = Reductions.of(image).within(width, height);
    const { pixels, spans } = stamp;
    const isEnlarged = stamp.height !== height;
    const across = stamp.width / width;
    // In 16-bit fixed point.
    const down = ((stamp.height / height) * 65536) | 0;
    const nearerPerRow = 1 / rowsPerTile;
    let id = 0;
    let number = 0;
    for (let column = Math.max(left, 0); column < endColumn; column++) {
      const u = ((column - left + 0.5) * across) | 0;
      const source = u * stamp.height;
      const start = isEnlarged ? firstRow : Math.max(top + spans[2 * u], firstRow);
      const end = isEnlarged ? endRow : Math.min(top + spans[2 * u + 1], endRow);
      const front = this.footprint ? this.frontAt(column) : 0;
      const footDepth = this.depth - front;
      const footRow = this.row - 0.5 + front * rowsPerTile;
      let v = ((start - top - 0.5) * down) | 0;
      for (let row = start, at = column * target.height + row; row < end; row++, at++) {
        v = (v + down) | 0;
        let pixel = pixels[source + (v >> 16)];
        if (pixel === 0) continue;
        // What is drawn below the foot lies on the ground in front of it.
        const depth = row > footRow ? footDepth - (row - footRow) * nearerPerRow : footDepth;
        if (ids[at] !== 0 && depths[at] < depth - SLACK) {
          const isGround = items[at] === 0 && looks[at] >>> FACE_SHIFT === FACE_TOP;
          if (!isGround || page.decode(ids[at]) !== tile) continue;
        }
        if (!isAsIs) pixel = scalePixel(tonedArt(pixel, tone), opacity);
        art[at] = pixel >>> 24 === 255 ? pixel : over(pixel, art[at]);
        if (pixel >= 0) continue;
        if (id === 0) {
          id = page.encode(tile);
          number = target.numberOf(item);
        }
        ids[at] = id;
        items[at] = number;
        depths[at] = depth;
      }
    }
  }

  /** How many tiles nearer than its middle the footprint comes. */
  private get nearestCorner(): number {
    const { footprint, view } = this;
    if (!footprint) return 0;
    return (footprint.width * Math.abs(view.away.x) + footprint.height * Math.abs(view.away.y)) / 2;
  }

  /** How many tiles nearer than its middle the footprint's front is, in one column. */
  private frontAt(column: number): number {
    const { right, away } = this.view;
    const { width, height } = this.footprint!;
    const half = (width * Math.abs(right.x) + height * Math.abs(right.y)) / 2;
    const across = clamp((column + 0.5 - this.column) / this.scale, -half, half);
    const toSideX = away.x
      ? (width / 2 + across * right.x * Math.sign(away.x)) / Math.abs(away.x)
      : Infinity;
    const toSideY = away.y
      ? (height / 2 + across * right.y * Math.sign(away.y)) / Math.abs(away.y)
      : Infinity;
    return Math.min(toSideX, toSideY);
  }
}
