import type { MapChange } from '../../src/model/changes.js';
import { PALETTE_SIZE } from '../../src/model/palette.js';
import { runSliced, type Work } from '../../src/model/slices.js';
import type { TileMap } from '../../src/model/tile-map.js';

const TILES_A_STEP = 1 << 16;

/** Knows which terrains a map uses. It counts the tiles once, in slices, and then follows edits. */
export class Census {
  /** Resolves when the count is over. Null after that. */
  counting: Promise<void> | null = null;

  private readonly counts = new Uint32Array(PALETTE_SIZE);
  /** Tiles before this index are in the counts. */
  private counted = 0;
  private isRunning = false;
  private readonly stopping = new AbortController();

  /** `onChange` is called when a terrain has come into use or gone out of it. */
  constructor(
    readonly map: TileMap,
    private readonly onChange: () => void,
  ) {
    this.stopping.signal.addEventListener('abort', map.subscribe(this.mapChanged));
    this.restart();
  }

  isInUse(terrain: number): boolean {
    return this.counts[terrain] > 0;
  }

  stop(): void {
    this.stopping.abort();
  }

  private restart(): void {
    this.counted = 0;
    this.counts.fill(0);
    if (this.isRunning) return;
    const end = () => {
      if (this.counting === counting) this.counting = null;
      this.onChange();
    };
    const counting = (this.counting = runSliced(this.count(), this.stopping).then(end, end));
  }

  private *count(): Work<void> {
    const { map } = this;
    this.isRunning = true;
    while (this.counted < map.terrain.length) {
      this.countUpTo(Math.min(this.counted + TILES_A_STEP, map.terrain.length));
      yield this.counted / map.terrain.length;
    }
    this.isRunning = false;
  }

  private countUpTo(end: number): void {
    const { counts } = this;
    const { terrain, elevation } = this.map;
    for (let index = this.counted; index < end; index++) {
      if (!Number.isNaN(elevation[index])) counts[terrain[index]]++;
    }
    this.counted = end;
  }

  private readonly mapChanged = (change: MapChange): void => {
    if (change.type === 'resize' || (change.type === 'area' && change.field !== 'value')) {
      this.restart();
    }
    if (change.type !== 'terrain' && change.type !== 'elevation') return;
    const { x, y, from, to } = change;
    const index = this.map.grid.indexOf(x, y);
    if (index >= this.counted) return;
    if (change.type === 'elevation') {
      this.add(this.map.terrain[index], Number(Number.isNaN(from)) - Number(Number.isNaN(to)));
    } else if (!Number.isNaN(this.map.elevation[index])) {
      this.add(from, -1);
      this.add(to, 1);
    }
  };

  private add(terrain: number, tiles: number): void {
    const wasInUse = this.isInUse(terrain);
    this.counts[terrain] += tiles;
    if (this.isInUse(terrain) !== wasInUse) this.onChange();
  }
}
