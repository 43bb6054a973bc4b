import {
  checkField,
  checkRuns,
  checkValue,
  copyValues,
  forEachRun,
  makeValues,
  squeeze,
} from './area.js';
import { MOST_SINGLE_CHANGES, type AreaChange, type Runs, type TileField } from './area.js';
import type { Barrier, BarrierOptions } from './barrier.js';
import { Barriers, type TileEdge } from './barriers.js';
import { Bridges } from './bridges.js';
import type { MapChange } from './changes.js';
import { check } from './check.js';
import { DataLayers } from './data-layers.js';
import { Entities } from './entities.js';
import type { Grid } from './grid.js';
import { Land, type TileMapOptions } from './land.js';
import { MapHistory, type OpenEdit } from './map-history.js';
import type { Corners } from './surface.js';
import { haveSameFields } from './same-fields.js';

export type { TileMapOptions };

Land.isTileMapLoaded = true;

/** A grid of tiles, each with a terrain and an elevation, all that is on them, and its history. */
export class TileMap extends Land {
  declare readonly history: MapHistory;
  declare readonly barriers: Barriers;
  declare readonly bridges: Bridges;
  declare readonly entities: Entities;
  declare readonly data: DataLayers;

  /** A subclass that gives its own `grid` keeps its tiles itself: the arrays here are then empty. */
  constructor(options: TileMapOptions, grid?: Grid) {
    super(options, grid);
    this.addParts();
  }

  /** @internal Upgrades in place, as the browser does an element, so that views keep their pictures. */
  static from(land: Land): TileMap {
    if (land.isBare) (Object.setPrototypeOf(land, TileMap.prototype) as TileMap).addParts();
    return land as TileMap;
  }

  /** @internal */
  override get isBare(): boolean {
    return false;
  }

  setTerrain(x: number, y: number, terrain: number): void {
    checkValue('terrain', terrain);
    const index = this.indexOf(x, y);
    const from = this.terrain[index];
    if (from === terrain) return;
    this.terrain[index] = terrain;
    this.listeners.notify({ type: 'terrain', x, y, from, to: terrain });
  }

  setElevation(x: number, y: number, metres: number): void {
    checkValue('elevation', metres);
    const index = this.indexOf(x, y);
    const from = this.elevation[index];
    const to = Math.fround(metres);
    if (Object.is(from, to)) return;
    this.elevation[index] = to;
    this.heights?.touch(x, y);
    this.listeners.notify({ type: 'elevation', x, y, from, to });
  }

  /** Fixes one tile's corners, leaving its centre and neighbours alone. `null` frees them again. */
  setCorners(x: number, y: number, corners: Readonly<Corners> | null): void {
    const index = this.indexOf(x, y);
    const to = corners && (Array.from(corners) as Corners);
    const isHeight = (z: number) => Number.isFinite(z) && Number.isFinite(Math.fround(z));
    check(!to || (to.length === 4 && to.every(isHeight)), 'four heights as [nw, ne, se, sw]', to);
    const from = this.corners.get(index) ?? null;
    if (haveSameFields(from, to)) return;
    if (to) this.corners.set(index, to);
    else this.corners.delete(index);
    this.heights?.touch(x, y);
    this.listeners.notify({ type: 'corners', x, y, from, to });
  }

  /** Sets a field of many tiles, to one value or to one for each in turn. All or nothing. */
  setArea({ field, name }: TileField, runs: Runs, values: number | ArrayLike<number>): void {
    checkField(field);
    const target = field === 'value' ? this.data.existing(name).values : this[field];
    const count = checkRuns(this.grid, runs);
    const given = typeof values === 'number' ? [values] : values;
    const step = given.length === 1 ? 0 : 1;
    const to = copyValues(field, given, step ? count : 1);
    // A subclass that has no arrays decides for itself what to do with each tile.
    if (count <= MOST_SINGLE_CHANGES || !target.length) {
      forEachRun(runs, (x, y, length, before) => {
        for (let at = 0; at < length; at++) {
          const value = to[(before + at) * step];
          if (field === 'value') this.data.setValue(name, x + at, y, value);
          else this[field === 'terrain' ? 'setTerrain' : 'setElevation'](x + at, y, value);
        }
      });
      return;
    }
    const old = makeValues(field, count);
    forEachRun(runs, (x, y, length, before) => {
      const start = this.indexOf(x, y);
      old.set(target.subarray(start, start + length), before);
    });
    forEachRun(runs, (x, y, length, before) => {
      const start = this.indexOf(x, y);
      if (step) target.set(to.subarray(before, before + length), start);
      else target.fill(to[0], start, start + length);
      if (field === 'elevation') this.heights?.touch(x, y, length);
    });
    const change = { field, name, runs: new Int32Array(runs), from: squeeze(old), to: squeeze(to) };
    this.listeners.notify({ type: 'area', ...change } as AreaChange);
  }

  /** The barrier on an edge, the same from both sides, or `null`. */
  barrierAt(edge: TileEdge): Barrier | null {
    return this.barriers.get(edge);
  }

  /** Puts a new barrier on an edge in place of any that is there. `null` clears the edge. */
  setBarrier(edge: TileEdge, barrier: BarrierOptions | null): void {
    this.barriers.set(edge, barrier);
  }

  /** Makes all that `change` does one undo step, or a part of the edit that it is inside. */
  edit<Result>(label: string, change: () => Result): Result {
    return this.history.edit(label, change);
  }

  /** Starts an edit that spans many events. */
  beginEdit(label: string): OpenEdit {
    return this.history.begin(label);
  }

  /** Returns whether there was a step to undo. */
  undo(): boolean {
    return this.history.undo();
  }

  /** Returns whether there was a step to redo. */
  redo(): boolean {
    return this.history.redo();
  }

  get canUndo(): boolean {
    return this.history.undoLabel !== null;
  }

  get canRedo(): boolean {
    return this.history.redoLabel !== null;
  }

  /** Whether edits, patches or changes to the table have come since the last save. */
  get hasUnsavedChanges(): boolean {
    return this.history.hasUnsavedChanges;
  }

  /** Records that the map and its table are safely stored as they now are. */
  markSaved(): void {
    this.history.beginSave()();
  }

  /** @internal Lets `rebuild` replace the size and the arrays unheard, and then tells of it. */
  reshape(change: MapChange, rebuild: () => void): void {
    this.heights = undefined;
    this.listeners.silently(rebuild);
    this.listeners.notify(change);
  }

  /** @internal */
  protected override makeArrays(
    count: number,
    options: TileMapOptions,
  ): [Uint8Array, Float32Array] {
    const values = (field: 'terrain' | 'elevation') =>
      options[field] ? copyValues(field, options[field], count) : makeValues(field, count);
    return [values('terrain') as Uint8Array, values('elevation') as Float32Array];
  }

  private addParts(): void {
    Object.assign(this, {
      history: new MapHistory(this),
      barriers: new Barriers(this, this.listeners),
      bridges: new Bridges(this, this.listeners),
      entities: new Entities(this, this.listeners),
      data: new DataLayers(this, this.listeners),
    });
  }
}
