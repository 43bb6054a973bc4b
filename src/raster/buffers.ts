import type { View } from '../camera/view.js';
import type { Grid, Point } from '../model/grid.js';
import type { IdCodec } from './id-codecs.js';
import { IdPage } from './id-page.js';
import type { TileHit } from './tile-hit.js';

/** Not a power of two, so that going down a column of the picture does not thrash the CPU's cache. */
export const CHUNK_WIDTH = 144;
export const CHUNK_HEIGHT = 256;

/** Something other than the ground that can be hit. Many pixels and tiles may share one. */
export interface Item {
  /** The fields that it adds to a hit, or changes. `screen` is the pixel's centre in `view`. */
  describe(hit: TileHit, view: View, screen: Point): Partial<TileHit>;
  /** For what stands on an edge: the index of the tile across it from the one named, or -1. */
  otherTile?(tile: number): number;
  /** Whether it is a bridge, which is a place of its own above its tile. */
  readonly isDeck?: boolean;
}

/** Makes a canvas of a chunk's size. */
export type MakeContext = () => OffscreenCanvasRenderingContext2D;

const NO_ART = new Int32Array(0);
const NO_ITEMS = new Uint16Array(0);

/** What is at each pixel of one rectangle of a view, stored column by column. */
export class Buffers {
  /** Where the rectangle starts in its view. */
  left = 0;
  top = 0;
  /** How many of its columns and rows are wanted. The rest may be left empty. */
  columns = 0;
  rows = 0;
  /** Whether nothing at all was drawn. */
  isEmpty = true;
  readonly page: IdPage;
  readonly ids: Uint16Array | Uint32Array;
  /** See look.ts. Zero where nothing is. */
  readonly looks: Int32Array;
  /** The view's `t`. Meaningless where nothing is. */
  readonly depths: Float32Array;
  /** Whether anything stands on or covers the ground, so that `art` and `items` are in use. */
  hasArt = false;
  /** Premultiplied `ImageData` pixels that lie over the ground's own colour. */
  art = NO_ART;
  /** For each pixel, its place in `itemList`, counted from 1. Zero where the ground is hit. */
  items = NO_ITEMS;
  readonly itemList: Item[] = [];
  /** On a map with entities: the picture without them, row by row, unless it is blank. */
  backdrop?: Int32Array;
  /** What entities need to know of each pixel of the backdrop, once one is drawn on it. */
  covers?: Uint8Array;
  /** The scene's time at which an animation here shows its next frame. */
  expires = Infinity;
  /** Draws again only what is animated. */
  advance?: () => void;
  /** Draws what only a canvas can, beneath the picture. */
  underlay?: (context: OffscreenCanvasRenderingContext2D) => void;
  private readonly itemNumbers = new Map<Item, number>();

  constructor(
    readonly width: number,
    readonly height: number,
    codec: IdCodec,
    /** Only for buffers whose picture goes to a canvas. */
    readonly makeContext?: MakeContext,
  ) {
    this.ids = codec.allocate(width * height);
    this.page = new IdPage(codec, this.ids);
    this.looks = new Int32Array(width * height);
    this.depths = new Float32Array(width * height);
  }

  reset(left: number, top: number, grid: Grid, right = Infinity, bottom = Infinity): void {
    this.left = left;
    this.top = top;
    this.columns = Math.ceil(Math.min(right - left, this.width)) | 0;
    this.rows = Math.ceil(Math.min(bottom - top, this.height)) | 0;
    this.page.reset(grid);
    if (!this.isEmpty) {
      this.ids.fill(0);
      this.looks.fill(0);
    }
    this.isEmpty = true;
    this.hasArt = false;
    this.expires = Infinity;
    this.advance = this.underlay = undefined;
  }

  /** Becomes the same as other buffers of its size and mode. */
  copy(source: Buffers): void {
    this.left = source.left;
    this.top = source.top;
    this.page.copy(source.page);
    this.ids.set(source.ids);
    this.looks.set(source.looks);
    this.depths.set(source.depths);
    this.hasArt = false;
    if (source.hasArt) {
      this.beginArt();
      this.art.set(source.art);
      this.items.set(source.items);
      for (const item of source.itemList) this.itemList.push(item);
    }
    this.isEmpty = source.isEmpty;
  }

  /** Makes `art` and `items` ready to be written. Most rectangles never need them. */
  beginArt(): void {
    if (this.hasArt) return;
    const pixels = this.width * this.height;
    this.art = this.art.length ? this.art.fill(0) : new Int32Array(pixels);
    this.items = this.items.length ? this.items.fill(0) : new Uint16Array(pixels);
    this.itemList.length = 0;
    this.itemNumbers.clear();
    this.hasArt = true;
    this.isEmpty = false;
  }

  /** What to write to `items` where `item` is hit. */
  numberOf(item: Item): number {
    let number = this.itemNumbers.get(item);
    if (!number) this.itemNumbers.set(item, (number = this.itemList.push(item)));
    return number;
  }
}
