import type { Bridge } from '../model/bridge.js';
import { STEP_U, STEP_V } from './lattice.js';

/** A search keeps its state in pages of 16x16 tiles, made as it comes to them. */
export const PAGE_SHIFT = 4;
export const PAGE_SIDE = 1 << PAGE_SHIFT;
export const PAGE_TILES = PAGE_SIDE ** 2;

/** In `moves`, above the eight directions: a bridge may lead on from here. */
export const BY_BRIDGE = 1 << STEP_U.length;
/** In `moves`: the cheapest way here is known. */
export const SETTLED = BY_BRIDGE << 1;

/** What a search knows of a square of the ground, or of the part of one deck that is over it. */
export class Page {
  /** The cost of the cheapest way found so far to each tile. */
  readonly best: Float64Array;
  /** The cost of a straight step onto each tile. */
  readonly entry: Float64Array;
  /** The node before each tile on that way. */
  readonly previous: Int32Array;
  /** A bit for each direction in which a step is allowed. */
  readonly moves: Uint16Array;
  /** The pages round this one, in three rows of three, once they have been needed. */
  readonly around = new Array<Page | null>(STEP_V.length + 1).fill(null);

  constructor(
    /** Its tiles are the nodes from this number on, in rows. */
    readonly firstNode: number,
    readonly left: number,
    readonly top: number,
    readonly deck: Bridge | null,
  ) {
    const bytes = new ArrayBuffer(PAGE_TILES * 22);
    this.best = new Float64Array(bytes, 0, PAGE_TILES).fill(Infinity);
    this.entry = new Float64Array(bytes, PAGE_TILES * 8, PAGE_TILES);
    this.previous = new Int32Array(bytes, PAGE_TILES * 16, PAGE_TILES);
    this.moves = new Uint16Array(bytes, PAGE_TILES * 20, PAGE_TILES);
  }
}
