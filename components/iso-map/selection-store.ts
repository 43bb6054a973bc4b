import { Tiles, TilesBuilder } from '../../src/editing/tiles.js';
import { shiftOfResize, type MapChange } from '../../src/model/changes.js';
import { UNSEEN, type FogChange } from '../../src/model/fog.js';
import type { Point } from '../../src/model/grid.js';
import type { TileMap } from '../../src/model/tile-map.js';
import { fogStates, watchFog } from '../../src/raster/live/fog-states.js';
import type { Overlays } from '../../src/raster/overlays.js';

/** Holds a view's selection and shows it. Tiles drop out of it as they become holes or unseen. */
export class SelectionStore {
  map: TileMap | null = null;
  private selected = new Tiles();
  /** Whether some of `selected` may have to drop out. */
  private isDoubtful = false;
  private previewed: Tiles | null = null;
  private readonly stops: (() => void)[] = [];

  constructor(private readonly overlays: Overlays) {}

  get tiles(): Tiles {
    if (this.isDoubtful) this.set(this.selected);
    return this.selected;
  }

  /** Starts to follow a map. Any other than the last one starts with nothing selected. */
  follow(map: TileMap | null): void {
    this.stop();
    if (map !== this.map) this.selected = new Tiles();
    this.map = map;
    this.previewed = null;
    this.set(this.shifted({ x: 0, y: 0 }));
    if (!map) return;
    const shown = { map, overlays: this.overlays };
    this.stops.push(map.subscribe(this.mapChanged), watchFog(shown, this.fogChanged));
  }

  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  /** Selects those of some tiles of the map that can be selected. */
  set(tiles: Tiles): void {
    const test = this.makeTest();
    this.selected = test ? tiles.filter(test) : tiles;
    this.isDoubtful = false;
    this.show();
  }

  /** Shows some tiles in place of the selection until it is called with null. */
  preview(tiles: Tiles | null): void {
    this.previewed = tiles;
    this.show();
  }

  canSelect({ x, y }: Point): boolean {
    return !!this.map && this.map.grid.indexOf(x, y) >= 0 && (this.makeTest()?.(x, y) ?? true);
  }

  /** Says whether a tile of the map can be selected. Null when all can. */
  private makeTest(): ((x: number, y: number) => boolean) | null {
    const { map, overlays } = this;
    const states = map && fogStates({ map, overlays });
    if (!map || (map.plane && !states)) return null;
    const { elevation, width } = map;
    const { minX, minY } = map.grid.bounds;
    return (x, y) => {
      const index = (y - minY) * width + x - minX;
      return !Number.isNaN(elevation[index]) && (!states || states[index] > UNSEEN);
    };
  }

  private show(): void {
    const shown = this.previewed ?? this.selected;
    const selection = shown.size > 0 ? shown : undefined;
    if (selection !== this.overlays.values.selection) this.overlays.set({ selection });
  }

  /** What is still on the map of the selection once it is shifted. */
  private shifted(by: Point): Tiles {
    const { map, selected } = this;
    return map ? new TilesBuilder(map.grid).addRuns(selected.runs, by).build() : selected;
  }

  private doubt(): void {
    if (!this.isDoubtful) queueMicrotask(() => this.tiles);
    this.isDoubtful = true;
  }

  private readonly mapChanged = (change: MapChange): void => {
    if (change.type === 'resize') {
      this.selected = this.shifted(shiftOfResize(change));
      this.preview(null);
      // The fog may not have heard yet.
      this.doubt();
    } else if (change.type === 'area' && change.field === 'elevation') this.doubt();
    else if (change.type === 'elevation' && Number.isNaN(change.to)) {
      if (this.selected.has(change.x, change.y)) this.doubt();
    }
  };

  private readonly fogChanged = (change?: FogChange): void => {
    const { grid } = this.map!;
    const isSelected = (index: number) => {
      const { x, y } = grid.cellAt(index);
      return this.selected.has(x, y);
    };
    if (!change || (change.isDiscovery && change.indices.some(isSelected))) this.doubt();
  };
}
