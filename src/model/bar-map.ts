import { forEachRun, type Runs, type TileField } from './area.js';
import type { MapChange } from './changes.js';
import { check } from './check.js';
import { clamp } from './math.js';
import { TileMap } from './tile-map.js';

export interface BarOptions {
  /** Metres from the foot to the top of the tallest bar. Default: a fifth of the map's mean side. */
  height?: number;
}

/** How far a bar may pass its scale's domain, so that one wild value does not fill the view. */
const MOST_OVERSHOOT = 4;

function refuseEdit(): never {
  throw new TypeError('These heights come from a data layer. Edit its source map instead.');
}

/**
 * Another map as flat-topped bars, each as tall as its value in one data layer. It shares all but
 * its heights and settings with that map, and follows it until `stop`.
 */
export class BarMap extends TileMap {
  /** Stops following the source, which can then let go of this map. */
  readonly stop: () => void;
  private metresPerUnit = 0;
  private zero = 0;
  private tallest = 0;

  constructor(
    readonly source: TileMap,
    readonly layerName: string,
    private readonly options: BarOptions = {},
  ) {
    const { width, height, palette, history, barriers, bridges, entities, data } = source;
    super({ width, height, palette, cliffHeight: 0 }, source.grid);
    if (!source.elevation.length) throw new TypeError('A Tiled map is flat art, and has no bars.');
    const { height: metres = 1 } = options;
    check(Number.isFinite(metres) && metres > 0, 'metres above zero for height', metres);
    Object.assign(this, { history, barriers, bridges, entities, data });
    this.rebuild();
    this.stop = source.subscribe((change) => this.follow(change));
  }

  override setTerrain(x: number, y: number, terrain: number): void {
    this.source.setTerrain(x, y, terrain);
  }

  override setArea(field: TileField, runs: Runs, values: number | ArrayLike<number>): void {
    if (field.field === 'elevation') refuseEdit();
    this.source.setArea(field, runs, values);
  }

  override setElevation(): void {
    refuseEdit();
  }

  override setCorners(): void {
    refuseEdit();
  }

  private follow(change: MapChange): void {
    const isOurs = 'name' in change && change.name === this.layerName;
    switch (change.type) {
      case 'corners':
      case 'cliffHeight':
        return;
      case 'palette':
        return void (this.palette = change.to);
      case 'resize':
      case 'tileSize':
        return this.rebuild();
      case 'layer':
      case 'scale':
        if (isOurs) this.rebuild();
        break;
      case 'elevation':
      case 'value':
        if (isOurs || change.type === 'elevation') {
          const [values, index] = [this.values, this.indexOf(change.x, change.y)];
          super.setElevation(change.x, change.y, this.barAt(values, index));
        }
        break;
      case 'area':
        if (isOurs || change.field === 'elevation') this.rebuildRuns(change.runs);
    }
    const isHeight = (change.type === 'area' ? change.field : change.type) === 'elevation';
    if (!isHeight) this.listeners.notify(change);
  }

  private get values(): Float64Array | undefined {
    return this.data.get(this.layerName)?.values;
  }

  private barAt(values: Float64Array | undefined, index: number): number {
    if (Number.isNaN(this.source.elevation[index])) return NaN;
    const metres = ((values?.[index] ?? NaN) - this.zero) * this.metresPerUnit || 0;
    return clamp(metres, -MOST_OVERSHOOT * this.tallest, MOST_OVERSHOOT * this.tallest);
  }

  private rebuildRuns(runs: Runs): void {
    const { values } = this;
    const heights = new Float32Array(forEachRun(runs, () => {}));
    forEachRun(runs, (x, y, length, before) => {
      const start = this.indexOf(x, y);
      for (let at = 0; at < length; at++) heights[before + at] = this.barAt(values, start + at);
    });
    super.setArea({ field: 'elevation' }, runs, heights);
  }

  /** Bars stand on zero, unless a domain far from it would make them all alike. */
  private rebuild(): void {
    const { grid, width, height, terrain, tileSize } = this.source;
    const domain = this.data.get(this.layerName)?.scale.domain ?? [0, 1];
    const [low, high] = [Math.min(...domain), Math.max(...domain)];
    this.zero = low > (high * 3) / 4 ? low - (high - low) / 10 : 0;
    this.tallest = this.options.height ?? (Math.max(Math.sqrt(width * height), 10) * tileSize) / 5;
    this.metresPerUnit = this.tallest / (Math.max(high, 0) - Math.min(low, this.zero));
    const { values } = this;
    const elevation = new Float32Array(terrain.length);
    for (let index = 0; index < elevation.length; index++) {
      elevation[index] = this.barAt(values, index);
    }
    const from = { x: 0, y: 0, width: this.width, height: this.height };
    // Views fit their camera again after a resize, which new values must not make them do.
    const none = new Float32Array();
    const change: MapChange =
      grid === this.grid && tileSize === this.tileSize
        ? { type: 'area', field: 'elevation', runs: new Int32Array(), from: none, to: none }
        : { type: 'resize', from, to: { ...from, width, height } };
    this.reshape(change, () => {
      const fixedFloor = Math.min(low, 0) * this.metresPerUnit;
      Object.assign(this, { grid, width, height, terrain, elevation, tileSize, fixedFloor });
    });
  }
}
