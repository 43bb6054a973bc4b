import type { MapChange } from '../../model/changes.js';
import type { Bounds } from '../../model/grid.js';
import type { TileMap } from '../../model/tile-map.js';

/** Some tiles that changed. */
export interface ChangedArea extends Bounds {
  /** Whether heights changed, and not only terrain. */
  isReshaped: boolean;
  /** The range of the heights that were replaced. `oldLow` is `-Infinity` if one was a hole. */
  oldLow: number;
  oldHigh: number;
}

type TileChange = MapChange & { type: 'terrain' | 'elevation' | 'corners' };

const SQUARE_SHIFT = 3;

/** Gathers changed tiles by the small square of the map that they lie in. */
export class ChangedTiles {
  readonly areas = new Map<number, ChangedArea>();

  constructor(private readonly map: TileMap) {}

  add(change: TileChange): void {
    const { x, y } = change;
    const key = ((y >> SQUARE_SHIFT) << 16) | (x >> SQUARE_SHIFT);
    let area = this.areas.get(key);
    if (!area) {
      area = {
        minX: x,
        minY: y,
        maxX: x,
        maxY: y,
        isReshaped: false,
        oldLow: Infinity,
        oldHigh: -Infinity,
      };
      this.areas.set(key, area);
    }
    area.minX = Math.min(area.minX, x);
    area.minY = Math.min(area.minY, y);
    area.maxX = Math.max(area.maxX, x);
    area.maxY = Math.max(area.maxY, y);
    if (change.type === 'terrain') return;
    area.isReshaped = true;
    const replaced =
      change.type === 'corners'
        ? (change.from ?? [])
        : [change.from, ...(this.map.exactCorners.get(this.map.grid.indexOf(x, y)) ?? [])];
    for (const metres of replaced) {
      area.oldLow = Math.min(area.oldLow, Number.isNaN(metres) ? -Infinity : metres);
      if (metres > area.oldHigh) area.oldHigh = metres;
    }
  }
}
