import { PALETTE_SIZE, type PaletteChange } from '../model/palette.js';
import type { MapChange, TileMap } from '../model/tile-map.js';
import type { ChangedArea } from '../raster/ground/reach.js';

/** What has changed on a map since it was last asked. */
export class Changes {
  /** Whether anything might look different. */
  isEverything = false;
  /** Changed tiles, gathered by the square of the map that they lie in. */
  readonly areas = new Map<number, ChangedArea>();
  /** Entries of the terrain table that look different. */
  readonly terrains = new Set<number>();
}

const SQUARE_SHIFT = 3;
/** With more areas than this it is quicker to draw everything than to find what they touch. */
const MOST_AREAS = 512;

/** Gathers a map's changes, and its terrain table's, between frames. */
export class MapWatcher {
  private changes: Changes | null = null;
  private readonly unwatchMap: () => void;
  private unwatchPalette: () => void;

  /** `onChange` is called at the first change after each `take`, and when `tileSize` changes. */
  constructor(
    private readonly map: TileMap,
    private readonly onChange: (isRescaled: boolean) => void,
  ) {
    this.unwatchMap = map.subscribe(this.mapChanged);
    this.unwatchPalette = map.palette.subscribe(this.paletteChanged);
  }

  take(): Changes | null {
    const { changes } = this;
    this.changes = null;
    return changes;
  }

  stop(): void {
    this.unwatchMap();
    this.unwatchPalette();
  }

  private get pending(): Changes {
    if (!this.changes) {
      this.changes = new Changes();
      this.onChange(false);
    }
    return this.changes;
  }

  private readonly paletteChanged = (change: PaletteChange): void => {
    if (change.type === 'entry') {
      this.pending.terrains.add(change.index);
      // Shores are worked out during the walk.
      if (change.from.water !== change.to.water) this.pending.isEverything = true;
    } else if (change.type === 'details' && change.from.rock !== change.to.rock) {
      for (let terrain = 0; terrain < PALETTE_SIZE; terrain++) this.pending.terrains.add(terrain);
    }
  };

  private readonly mapChanged = (change: MapChange): void => {
    const changes = this.pending;
    if (change.type === 'tileSize') this.onChange(true);
    if (change.type === 'palette') {
      this.unwatchPalette();
      this.unwatchPalette = this.map.palette.subscribe(this.paletteChanged);
    }
    if (!('x' in change) || changes.areas.size > MOST_AREAS) changes.isEverything = true;
    if (changes.isEverything || !('x' in change)) return;

    const { x, y } = change;
    const key = ((y >> SQUARE_SHIFT) << 16) | (x >> SQUARE_SHIFT);
    let area = changes.areas.get(key);
    if (!area) {
      const bounds = { minX: x, minY: y, maxX: x, maxY: y };
      area = { ...bounds, isReshaped: false, oldLow: Infinity, oldHigh: -Infinity };
      changes.areas.set(key, area);
    }
    area.minX = Math.min(area.minX, x);
    area.minY = Math.min(area.minY, y);
    area.maxX = Math.max(area.maxX, x);
    area.maxY = Math.max(area.maxY, y);
    if (change.type === 'terrain') return;
    area.isReshaped = true;
    const exact =
      change.type === 'corners' ? change.from : this.map.exactCorners.get(y * this.map.width + x);
    for (const metres of [...(exact ?? []), ...(change.type === 'corners' ? [] : [change.from])]) {
      area.oldLow = Math.min(area.oldLow, Number.isNaN(metres) ? -Infinity : metres);
      if (metres > area.oldHigh) area.oldHigh = metres;
    }
  };
}
