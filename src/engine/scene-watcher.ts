import type { MapChange } from '../model/changes.js';
import type { PaletteChange } from '../model/palette.js';
import { haveSameFields } from '../model/same-fields.js';
import { ChangedTiles } from '../raster/ground/changed-tiles.js';
import { reachOf } from '../raster/ground/reach.js';
import type { Area, Need } from '../raster/pass.js';
import type { Rasteriser } from '../raster/rasteriser.js';
import type { Compositor } from './compositor.js';

/** With more areas than this it is quicker to draw everything than to find what they touch. */
const MOST_AREAS = 256;

/** Gathers the changes to a map, its terrain table and its overlays between frames. */
export class SceneWatcher {
  private isPending = false;
  /** Whether nothing that was derived from the map can be kept. */
  private isEverything = false;
  private readonly tiles: ChangedTiles;
  /** What passes have reported. Undefined stands for everywhere. */
  private readonly areas = new Map<Need, (Area | undefined)[]>();
  private readonly stops: (() => void)[];
  private unwatchPalette: () => void;

  /** `onChange` is called at the first change after each `applyTo`, and when `tileSize` changes. */
  constructor(
    private readonly rasteriser: Rasteriser,
    private readonly onChange: (isRescaled: boolean) => void,
  ) {
    const { map, overlays, passes } = rasteriser;
    this.tiles = new ChangedTiles(map);
    this.stops = [map.subscribe(this.mapChanged), overlays.subscribe(() => this.note())];
    this.unwatchPalette = map.palette.subscribe(this.paletteChanged);
    rasteriser.forgetColors();
    passes.restart((need, area) => this.addArea(need, area));
  }

  stop(): void {
    for (const stop of [...this.stops, this.unwatchPalette]) stop();
    this.rasteriser.passes.restart(null);
  }

  /** Drops what the changes have outdated, from the rasteriser and from the picture. */
  applyTo(compositor: Compositor): void {
    const { rasteriser, tiles } = this;
    if (!this.isPending && !rasteriser.passes.loading) return;
    if (this.isEverything) {
      rasteriser.passes.restart();
      compositor.invalidate('drawing');
    } else {
      rasteriser.passes.refresh();
      for (const area of tiles.areas.values()) {
        rasteriser.cells.forget(area);
        compositor.invalidate('drawing', (view) => reachOf(area, rasteriser, view));
      }
    }
    for (const [need, areas] of this.areas) {
      for (const area of areas) compositor.invalidate(need, area);
    }
    this.areas.clear();
    tiles.areas.clear();
    this.isPending = this.isEverything = false;
  }

  private note(): void {
    if (this.isPending) return;
    this.isPending = true;
    this.onChange(false);
  }

  private addArea(need: Need, area?: Area): void {
    const areas = this.areas.get(need) ?? [];
    this.note();
    if (areas.length > 0 && !areas[0]) return;
    if (!area || areas.length > MOST_AREAS) this.areas.set(need, [undefined]);
    else if (areas.push(area) === 1) this.areas.set(need, areas);
  }

  private readonly paletteChanged = (change: PaletteChange): void => {
    if (change.type === 'entry') {
      // These are drawn into the buffers, so colouring again is not enough.
      const [from, to] = [change.from, change.to].map(({ water, texture, sprite }) => ({
        water,
        texture,
        sprite,
      }));
      if (!haveSameFields(from, to)) this.isEverything = true;
    } else if (change.type === 'saved' || change.from.rock === change.to.rock) return;
    this.rasteriser.forgetColors(change.type === 'entry' ? change.index : undefined);
    this.addArea('painting');
  };

  private readonly mapChanged = (change: MapChange): void => {
    this.note();
    switch (change.type) {
      case 'terrain':
      case 'elevation':
      case 'corners':
        if (this.tiles.areas.size > MOST_AREAS) this.isEverything = true;
        else this.tiles.add(change);
        return;
      case 'area':
        if (change.field !== 'value') this.isEverything = true;
        return;
      case 'palette':
        this.unwatchPalette();
        this.unwatchPalette = change.to.subscribe(this.paletteChanged);
        this.rasteriser.forgetColors();
        this.isEverything = true;
        return;
      case 'resize':
      case 'tileSize':
      case 'cliffHeight':
        this.isEverything = true;
        this.onChange(true);
      // The passes that draw anything else watch it themselves.
    }
  };
}
