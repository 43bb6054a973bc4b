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
    if (this.used >= this.table.length - 1 || this.used === codec.slots) this.makeRoom();
    const { table, used } = this;
    const bucket = Math.imul(index, 0x9e3779b1) >>> 20;
    const hint = recentSlots[bucket];
    // All bits when the tile is new. A branch here would often be guessed wrong.
    const known = hint & ((hint - used) >> 31);
    const isNew = ((+(table[known] !== index) | +(used === 0)) << 31) >> 31;
    const slot = (recentSlots[bucket] = known ^ ((known ^ used) & isNew));
    table[slot] = index;
    this.used = used - isNew;
    return codec.first + slot;
  }

  /** The index of the tile that a pixel stands for, or -1 for none. */
  decode(pixel: number): number {
    const slot = pixel - this.codec.first;
    if (slot < 0 || slot >= (this.hasTable ? this.used : this.codec.slots)) return -1;
    return this.hasTable ? this.table[slot] : this.codec.indexIn(slot, this.width);
  }

  private makeRoom(): void {
    if (this.used === this.codec.slots) this.compact();
    else this.grow();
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
