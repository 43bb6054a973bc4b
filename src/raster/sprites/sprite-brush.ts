import { NEAREST, TILE_EDGE, type View } from '../../camera/view.js';
import type { Sprite } from '../../model/bitmap.js';
import { clamp } from '../../model/math.js';
import { over, scalePixel, tonedArt } from '../blend.js';
import type { Buffers, Item } from '../buffers.js';
import { FACE_SHIFT, FACE_TOP, NEUTRAL_TONE } from '../look.js';
import { Reductions } from './reductions.js';

/** What is less than this many tiles in front of a sprite does not hide it. */
export const SLACK = 0.03;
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

/** How many tiles nearer than its middle a footprint comes. */
export const nearestCorner = (footprint: SpriteBrush['footprint'], { away }: View): number =>
  footprint ? (footprint.width * Math.abs(away.x) + footprint.height * Math.abs(away.y)) / 2 : 0;

/** How dark a shadow is, out of 255, some rows from the middle of one of its columns. */
export const shadeAt = (rows: number, darkest: number, falloff: number): number =>
  (darkest - rows * rows * falloff) | 0;

/** A sprite's depth some rows below its foot, where it lies on the ground in front. */
export const depthAt = (rows: number, footDepth: number, nearerPerRow: number): number =>
  rows > 0 ? footDepth - rows * nearerPerRow : footDepth;

/** Whether a pixel shows the top of the ground, which never hides a sprite that stands on its tile. */
export const isTop = ({ hasArt, items, looks }: Buffers, at: number): boolean =>
  !(hasArt && items[at] !== 0) && looks[at] >>> FACE_SHIFT === FACE_TOP;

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
  column = 0.5;
  row = 0.5;
  depth = 0.5;
  scale = 0.5;

  /** The column of a sprite that is in hand: its pixels, and where its foot is. */
  protected pixels: Int32Array = new Int32Array(0);
  protected source = 0;
  /** In 16-bit fixed point: the row of those pixels before the first, and the step to the next. */
  protected v = 0;
  protected down = 0;
  protected footRow = 0.5;
  protected footDepth = 0.5;
  protected nearerPerRow = 0.5;
  /** The column of a shadow that is in hand: its middle, how dark it would be there, and how that falls off. */
  protected middleRow = 0.5;
  protected darkest = 0.5;
  protected falloff = 0.5;
  /** No darker than this, and on nothing further than `reach` in depth. */
  protected strength = 0;
  protected reach = 0.5;

  private item?: Item;
  /** What the buffers call the sprite's tile and its item, once it has a pixel there. */
  private id = 0;
  private number = 0;
  /** How much flatter than wide the ground looks. */
  private readonly squash: number;

  constructor(
    protected readonly target: Buffers,
    private readonly view: View,
  ) {
    this.squash = view.perTileAway / view.scale;
  }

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
    const { view, target, squash } = this;
    const radius = this.width * this.scale * 0.5;
    const middleX = this.column + radius * 0.6 * view.right.x - 0.5;
    const middleY = (this.middleRow = this.row - radius * 0.6 * view.away.x * squash - 0.5);
    const perColumnSquared = 1 / (radius * radius);
    this.strength = (SHADOW * this.opacity) >> 8;
    this.falloff = (3 * this.strength * perColumnSquared) / (squash * squash);
    this.reach = this.width * 0.8 + 0.2;
    const last = Math.min(Math.floor(middleX + radius) | 0, target.width - 1);
    for (let column = Math.max(Math.ceil(middleX - radius) | 0, 0); column <= last; column++) {
      const room = 1 - (column - middleX) * (column - middleX) * perColumnSquared;
      const half = Math.sqrt(room) * radius * squash;
      const start = Math.max(Math.ceil(middleY - half) | 0, 0);
      const end = Math.min((Math.floor(middleY + half) + 1) | 0, target.height);
      this.darkest = 3 * this.strength * room;
      if (start < end) this.shadeColumn(column, start, end);
    }
  }

  /** Blends the sprite in. Where it is at least half opaque it takes the pixel's ID and depth. */
  draw({ image, anchor }: Sprite, item: Item, reductions = Reductions.of(image)): void {
    const { target } = this;
    const width = Math.max(Math.round(this.width * this.scale), 1) | 0;
    const height = Math.max(Math.round((width * image.height) / image.width), 1) | 0;
    const left = Math.floor(this.column - width * (anchor ? anchor[0] : 0.5) + ROUND_UP) | 0;
    const rowsPerTile = this.squash * this.scale;
    // With no anchor, a building's picture ends at its nearest corner.
    const below = anchor
      ? height * (1 - anchor[1])
      : nearestCorner(this.footprint, this.view) * rowsPerTile;
    const top = Math.floor(this.row + below - height + ROUND_UP) | 0;
    const firstRow = Math.max(top, 0);
    const endRow = Math.min(top + height, target.height);
    const endColumn = Math.min(left + width, target.width);
    if (firstRow >= endRow || Math.max(left, 0) >= endColumn) return;

    const stamp = reductions.within(width, height);
    const { spans } = stamp;
    const growth = height / stamp.height;
    const across = stamp.width / width;
    const down = (this.down = ((stamp.height / height) * 65536) | 0);
    this.pixels = stamp.pixels;
    this.nearerPerRow = 1 / rowsPerTile;
    this.item = item;
    this.id = 0;
    for (let column = Math.max(left, 0); column < endColumn; column++) {
      const u = ((column - left + 0.5) * across) | 0;
      const start = Math.max(top + ((spans[2 * u] * growth) | 0), firstRow);
      const end = Math.min(top + (Math.ceil(spans[2 * u + 1] * growth) | 0), endRow);
      const front = this.footprint ? this.frontAt(column) : 0;
      this.source = u * stamp.height;
      this.footDepth = this.depth - front;
      this.footRow = this.row - 0.5 + front * rowsPerTile;
      this.v = ((start - top - 0.5) * down) | 0;
      this.layColumn(column, start, end);
    }
  }

  protected shadeColumn(column: number, start: number, end: number): void {
    const { target, depth, reach, middleRow, darkest, falloff, strength } = this;
    target.beginArt();
    const { ids, art, depths } = target;
    for (let row = start, at = column * target.height + row; row < end; row++, at++) {
      if (ids[at] === 0 || Math.abs(depths[at] - depth) > reach) continue;
      const shade = Math.min(shadeAt(row - middleRow, darkest, falloff), strength) << 24;
      // Shadows that overlap are no darker than one.
      art[at] = art[at] & 0xffffff || art[at] < 0 ? over(shade, art[at]) : Math.max(shade, art[at]);
    }
  }

  protected layColumn(column: number, start: number, end: number): void {
    const { target, pixels, source, down, tone, opacity, tile, footRow, footDepth } = this;
    target.beginArt();
    const { art, items, ids, depths, page } = target;
    const isAsIs = tone === NEUTRAL_TONE && opacity === 256;
    for (let row = start, at = column * target.height + row, { v } = this; row < end; row++, at++) {
      v = (v + down) | 0;
      let pixel = pixels[source + (v >> 16)];
      if (pixel === 0) continue;
      const depth = depthAt(row - footRow, footDepth, this.nearerPerRow);
      const isBehind = ids[at] !== 0 && depths[at] < depth - SLACK;
      if (isBehind && !(isTop(target, at) && page.decode(ids[at]) === tile)) continue;
      if (!isAsIs) pixel = scalePixel(tonedArt(pixel, tone), opacity);
      art[at] = pixel >>> 24 === 255 ? pixel : over(pixel, art[at]);
      if (pixel >= 0) continue;
      if (this.id === 0) {
        this.id = page.encode(tile);
        this.number = target.numberOf(this.item!);
      }
      ids[at] = this.id;
      items[at] = this.number;
      depths[at] = depth;
    }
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
