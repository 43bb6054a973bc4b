import type { Bridge } from '../model/bridge.js';
import { STEP_U } from './lattice.js';

/** A search keeps its state in pages of 16x16 tiles, made as it comes to them. */
export const PAGE_SHIFT = 4;
export const PAGE_SIDE = 1 << PAGE_SHIFT;
export const PAGE_TILES = PAGE_SIDE ** 2;

/** In `moves`, above the eight directions: a bridge may lead on from here. */
export const BY_BRIDGE = 1 << STEP_U.length;
/** In `moves`: the cheapest way here is known. */
export const SETTLED = BY_BRIDGE << 1;

/** Allocating a page takes longer than surveying it, so up to 3 MB of them are kept for reuse. */
const MOST_SPARE = 512;
const spare: Page[] = [];

/** What a search knows of a square of the ground, or of the part of one deck that is over it. */
export class Page {
  private readonly bytes = new ArrayBuffer(PAGE_TILES * 22);
  /** The cost of the cheapest way found so far to each tile. */
  readonly best = new Float64Array(this.bytes, 0, PAGE_TILES);
  /** The cost of a straight step onto each tile. */
  readonly entry = new Float64Array(this.bytes, PAGE_TILES * 8, PAGE_TILES);
  /** The node before each tile on that way. */
  readonly previous = new Int32Array(this.bytes, PAGE_TILES * 16, PAGE_TILES);
  /** A bit for each direction in which a step is allowed. */
  readonly moves = new Uint16Array(this.bytes, PAGE_TILES * 20, PAGE_TILES);
  /** The pages round this one, in three rows of three, once they have been needed. */
  readonly around = new Array<Page | null>(9).fill(null);
  /** Its tiles are the nodes from this number on, in rows. */
  firstNode = 0;
  left = 0;
  top = 0;
  deck: Bridge | null = null;

  /** A page on which nothing has been reached. It has yet to be surveyed. */
  static take(firstNode: number, left: number, top: number, deck: Bridge | null): Page {
    const page = spare.pop() ?? new Page();
    page.best.fill(Infinity);
    return Object.assign(page, { firstNode, left, top, deck });
  }

  release(): void {
    this.around.fill(null);
    if (spare.length < MOST_SPARE) spare.push(this);
  }
}
