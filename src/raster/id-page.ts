import type { Grid } from '../model/grid.js';
import type { IdCodec } from './id-codecs.js';

/** Slots given out lately, by a hash of the tile. Only a hint: each is checked before use. */
const recentSlots = new Uint16Array(4096);

/**
 * Names tiles in one buffer. When the map has more tiles than the codec has slots, tiles get slots
 * as they are drawn and a table leads back. No buffer has more pixels than slots, so when the table
 * is full of tiles that have since been drawn over, dropping those always makes room.
 */
export class IdPage {
  private width = 0;
  private hasTable = false;
  /** The indices of a sparse map can pass 32 bits. */
  private table = new Float64Array(16);
  private used = 0;

  constructor(
    readonly codec: IdCodec,
    private readonly ids: Uint16Array | Uint32Array,
  ) {}

  reset(grid: Grid): void {
    this.width = grid.width;
    this.hasTable = !this.codec.fits(grid);
    this.used = 0;
  }

  copy(source: IdPage): void {
    this.width = source.width;
    this.hasTable = source.hasTable;
    this.used = source.used;
    while (this.table.length < source.table.length) this.grow();
    this.table.set(source.table);
  }

  /** The pixel that stands for the tile with this index. */
  encode(index: number): number {
    const { codec } = this;
    if (!this.hasTable) return codec.first + codec.slotOf(index, this.width);
    const bucket = Math.imul(index, 0x9e3779b1) >>> 20;
    let slot = recentSlots[bucket];
    if (slot >= this.used || this.table[slot] !== index) {
      if (this.used === codec.slots) this.compact();
      slot = recentSlots[bucket] = this.used++;
      if (slot === this.table.length) this.grow();
      this.table[slot] = index;
    }
    return codec.first + slot;
  }

  /** The index of the tile that a pixel stands for, or -1 for none. */
  decode(pixel: number): number {
    const slot = pixel - this.codec.first;
    if (slot < 0 || slot >= (this.hasTable ? this.used : this.codec.slots)) return -1;
    return this.hasTable ? this.table[slot] : this.codec.indexIn(slot, this.width);
  }

  private compact(): void {
    const { ids, codec } = this;
    const before = this.table.slice();
    this.used = 0;
    for (let at = 0; at < ids.length; at++) {
      if (ids[at]) ids[at] = this.encode(before[ids[at] - codec.first]);
    }
  }

  private grow(): void {
    const larger = new Float64Array(this.table.length * 2);
    larger.set(this.table);
    this.table = larger;
  }
}
