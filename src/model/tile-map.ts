import type { Barrier, BarrierOptions } from './barrier.js';
import { Barriers, type TileEdge } from './barriers.js';
import { Bridges } from './bridges.js';
import type { MapChange } from './changes.js';
import { Entities } from './entities.js';
import { SquareGrid, type Grid } from './grid.js';
import { HeightPyramid } from './height-pyramid.js';
import { Listeners } from './listeners.js';
import { Palette, PALETTE_SIZE } from './palette.js';
import { acrossFacets, CENTRE, settleCorner, VERTICES, type Corners } from './surface.js';

export interface TileMapOptions {
  width: number;
  height: number;
  /** An index into the terrain table for each tile, in index order. Copied. */
  terrain?: ArrayLike<number>;
  /** Metres at each tile's centre, in index order; `NaN` is a hole. Copied. */
  elevation?: ArrayLike<number>;
  /** Neighbours that differ by more metres than this meet in a cliff. Default `Infinity`. */
  cliffHeight?: number;
  /** Metres along a tile's edge. Default 1. */
  tileSize?: number;
  /** Default: the map's own copy of the default table. */
  palette?: Palette;
  /** The exaggeration that views use until they are given one. Default 1. */
  suggestedExaggeration?: number;
}

const isTerrain = (index: number) => index === (index & (PALETTE_SIZE - 1));
const isHeight = (metres: number) =>
  typeof metres === 'number' && Math.abs(Math.fround(metres)) !== Infinity;

const TERRAIN = 'a terrain index from 0 to 255';
const HEIGHT = 'a height in metres, or NaN for a hole';

function copyInto(
  target: Uint8Array | Float32Array,
  values: ArrayLike<number>,
  isValid: (value: number) => boolean,
  expected: string,
): void {
  if (values.length !== target.length) {
    throw new RangeError(`Expected ${target.length} values, one a tile, got ${values.length}.`);
  }
  const isSureToFit = values instanceof Uint8Array;
  for (let index = 0; index < values.length && !isSureToFit; index++) {
    if (!isValid(values[index])) {
      throw new RangeError(`Expected ${expected} at index ${index}, got ${values[index]}.`);
    }
  }
  target.set(values);
}

function positive(name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value;
  throw new RangeError(`Expected a number above zero for ${name}, got ${value}.`);
}

const round = new Float64Array(4);
const vertices = new Float32Array(VERTICES);

/** A grid of tiles, each with a terrain and an elevation, and the surface that they make. */
export class TileMap {
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  readonly suggestedExaggeration: number;
  /** For reading in bulk. Write with `setTerrain`, so that views hear of it. */
  readonly terrain: Uint8Array;
  /** For reading in bulk. Write with `setElevation`, so that views hear of it. */
  readonly elevation: Float32Array;
  readonly barriers: Barriers;
  readonly bridges: Bridges;
  readonly entities: Entities;

  private readonly corners = new Map<number, Corners>();
  private readonly listeners = new Listeners<MapChange>();
  private readonly settings = { cliffHeight: Infinity, tileSize: 1 };
  private table: Palette;
  private heights?: HeightPyramid;
  private firstLowest?: number;

  /** A subclass that gives its own `grid` keeps its tiles itself: the arrays here are then empty. */
  constructor({ width, height, terrain, elevation, ...options }: TileMapOptions, grid?: Grid) {
    this.grid = grid ?? new SquareGrid(width, height);
    this.barriers = new Barriers(this.grid, this.listeners);
    this.bridges = new Bridges(this, this.listeners);
    this.entities = new Entities(this.grid, this.listeners);
    this.width = width;
    this.height = height;
    this.cliffHeight = options.cliffHeight ?? Infinity;
    this.tileSize = options.tileSize ?? 1;
    this.suggestedExaggeration = positive('exaggeration', options.suggestedExaggeration ?? 1);
    this.table = this.palette = options.palette ?? new Palette();
    this.terrain = new Uint8Array(grid ? 0 : width * height);
    this.elevation = new Float32Array(this.terrain.length);
    if (terrain) copyInto(this.terrain, terrain, isTerrain, TERRAIN);
    if (elevation) copyInto(this.elevation, elevation, isHeight, HEIGHT);
  }

  get palette(): Palette {
    return this.table;
  }

  set palette(to: Palette) {
    if (typeof to?.subscribe !== 'function') throw new TypeError(`Expected a Palette, got ${to}.`);
    const from = this.table;
    this.table = to;
    this.listeners.notify({ type: 'palette', from, to });
  }

  get cliffHeight(): number {
    return this.settings.cliffHeight;
  }

  set cliffHeight(metres: number) {
    if (typeof metres !== 'number' || !(metres >= 0)) {
      throw new RangeError(`Expected zero or more metres for cliffHeight, got ${metres}.`);
    }
    this.changeSetting('cliffHeight', metres);
  }

  get tileSize(): number {
    return this.settings.tileSize;
  }

  set tileSize(metres: number) {
    this.changeSetting('tileSize', positive('tileSize', metres));
  }

  /** The corners given to `setCorners`, by tile index. */
  get exactCorners(): ReadonlyMap<number, Corners> {
    return this.corners;
  }

  /** Height bounds at every scale, up to date. */
  get pyramid(): HeightPyramid {
    this.heights ??= new HeightPyramid(this);
    this.heights.refresh();
    return this.heights;
  }

  /** The lowest height when the map was first shown. The rim hangs from it, so edits leave it be. */
  get floor(): number {
    return (this.firstLowest ??= Number.isFinite(this.pyramid.lowest) ? this.pyramid.lowest : 0);
  }

  /** Throws off the map. */
  terrainAt(x: number, y: number): number {
    return this.terrain[this.indexOf(x, y)];
  }

  setTerrain(x: number, y: number, terrain: number): void {
    if (!isTerrain(terrain)) throw new RangeError(`Expected ${TERRAIN}, got ${terrain}.`);
    const index = this.indexOf(x, y);
    const from = this.terrain[index];
    if (from === terrain) return;
    this.terrain[index] = terrain;
    if (!this.listeners.isEmpty)
      this.listeners.notify({ type: 'terrain', x, y, from, to: terrain });
  }

  /** Metres at a tile's centre. `NaN` where there is no tile: at a hole or off the map. */
  elevationAt(x: number, y: number): number {
    const index = this.grid.indexOf(x, y);
    return index < 0 ? NaN : this.elevation[index];
  }

  setElevation(x: number, y: number, metres: number): void {
    if (!isHeight(metres)) throw new RangeError(`Expected ${HEIGHT}, got ${metres}.`);
    const index = this.indexOf(x, y);
    const from = this.elevation[index];
    const to = Math.fround(metres);
    if (Object.is(from, to)) return;
    this.elevation[index] = to;
    this.heights?.touch(x, y);
    if (!this.listeners.isEmpty) this.listeners.notify({ type: 'elevation', x, y, from, to });
  }

  /** The heights of a tile's corners. All are `NaN` where there is no tile. */
  cornersAt(x: number, y: number): Corners {
    if (Number.isNaN(this.elevationAt(x, y))) return [NaN, NaN, NaN, NaN];
    const exact = this.corners.get(this.indexOf(x, y));
    if (exact) return [...exact];
    return [
      this.heightBeside(x, y, 2),
      this.heightBeside(x + 1, y, 3),
      this.heightBeside(x + 1, y + 1, 0),
      this.heightBeside(x, y + 1, 1),
    ];
  }

  /** Fixes one tile's corners, leaving its centre and neighbours alone. `null` frees them again. */
  setCorners(x: number, y: number, corners: Readonly<Corners> | null): void {
    const index = this.indexOf(x, y);
    const to = corners && (Array.from(corners) as Corners);
    if (to && (to.length !== 4 || !to.every((z) => isHeight(z) && !Number.isNaN(z)))) {
      throw new RangeError(`Expected four heights as [nw, ne, se, sw], got [${to}].`);
    }
    const from = this.corners.get(index) ?? null;
    if (to) this.corners.set(index, to);
    else this.corners.delete(index);
    this.heights?.touch(x, y);
    this.listeners.notify({ type: 'corners', x, y, from, to });
  }

  /** Metres at any point of the surface. `NaN` where there is no tile. */
  heightAt(x: number, y: number): number {
    // The far rim belongs to the last tile, as the near rim does to the first.
    const column = x === this.width - 0.5 ? this.width - 1 : Math.round(x);
    const row = y === this.height - 0.5 ? this.height - 1 : Math.round(y);
    vertices.set(this.cornersAt(column, row));
    vertices[CENTRE] = this.elevationAt(column, row);
    return acrossFacets(vertices, 0, x - column, y - row);
  }

  /** The barrier on an edge, the same from both sides, or `null`. */
  barrierAt(edge: TileEdge): Barrier | null {
    return this.barriers.get(edge);
  }

  /** Puts a new barrier on an edge in place of any that is there. `null` clears the edge. */
  setBarrier(edge: TileEdge, barrier: BarrierOptions | null): void {
    this.barriers.set(edge, barrier);
  }

  /** Calls `listener` after each change. Returns the function that stops it. */
  subscribe(listener: (change: MapChange) => void): () => void {
    return this.listeners.add(listener);
  }

  private changeSetting(type: 'cliffHeight' | 'tileSize', to: number): void {
    const from = this.settings[type];
    this.settings[type] = to;
    if (from !== to) this.listeners.notify({ type, from, to });
  }

  /** The height, at the north-west corner of (x, y), of one of the four tiles round that corner. */
  private heightBeside(x: number, y: number, tile: number): number {
    round[0] = this.elevationAt(x - 1, y - 1);
    round[1] = this.elevationAt(x, y - 1);
    round[2] = this.elevationAt(x, y);
    round[3] = this.elevationAt(x - 1, y);
    settleCorner(round, this.cliffHeight);
    return round[tile];
  }

  private indexOf(x: number, y: number): number {
    const index = this.grid.indexOf(x, y);
    if (index < 0) {
      throw new RangeError(`(${x}, ${y}) is not a tile of this ${this.width}x${this.height} map.`);
    }
    return index;
  }
}
