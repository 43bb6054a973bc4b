import type { MapChange } from './changes.js';
import { check } from './expected.js';
import { SquareGrid, type Grid } from './grid.js';
import { HeightPyramid } from './height-pyramid.js';
import { Listeners } from './listeners.js';
import { Palette } from './palette.js';
import type { Plane } from './plane.js';
import type { Work } from './slices.js';
import { acrossFacets, CENTRE, NE, NW, SE, settleCorner, SW, VERTICES } from './surface.js';
import type { Corners } from './surface.js';
import type { TileMap } from './tile-map.js';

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
  /** The height from which the rim hangs. Default: the lowest when the map is first shown. */
  floor?: number;
}

function positive(name: string, value: number): number {
  check(Number.isFinite(value) && value > 0, `a number above zero for ${name}`, value);
  return value;
}

const round = new Float64Array(4);
/** The x, y and height of the point that `heightAt` is working on. */
const probe = new Float64Array(3);
const vertices = new Float32Array(VERTICES);

/**
 * The part of a `TileMap` that a picture of its ground needs: the tiles and the surface that they
 * make. Readers of heights make only this, so that a page can draw before it has fetched the rest.
 */
export class Land {
  /** @internal Whether `complete` has nothing to fetch. */
  static isTileMapLoaded = false;

  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  readonly suggestedExaggeration: number;
  /** @internal Only on a map of flat art, such as one from Tiled. */
  declare readonly plane?: Plane;
  /** For reading in bulk. Write with `setTerrain`, so that views hear of it. */
  readonly terrain: Uint8Array;
  /** For reading in bulk. Write with `setElevation`, so that views hear of it. */
  readonly elevation: Float32Array;
  protected readonly listeners = new Listeners<MapChange>();
  /** @internal The `floor`, once it has been given or asked for. */
  fixedFloor?: number;

  protected readonly corners = new Map<number, Corners>();
  private readonly settings = { cliffHeight: Infinity, tileSize: 1 };
  private table: Palette;
  /** @internal The `pyramid`, once it has been asked for. */
  heights?: HeightPyramid;

  constructor(options: TileMapOptions, grid?: Grid) {
    const { width, height } = options;
    this.grid = grid ?? new SquareGrid(width, height);
    this.width = width;
    this.height = height;
    this.cliffHeight = options.cliffHeight ?? Infinity;
    this.tileSize = options.tileSize ?? 1;
    this.suggestedExaggeration = positive('exaggeration', options.suggestedExaggeration ?? 1);
    this.table = this.palette = options.palette ?? new Palette();
    this.fixedFloor = options.floor;
    check(Number.isFinite(options.floor ?? 0), 'metres for floor', options.floor);
    [this.terrain, this.elevation] = this.makeArrays(grid ? 0 : width * height, options);
  }

  /** @internal Whether this is not yet a `TileMap`. */
  get isBare(): boolean {
    return true;
  }

  /** @internal Makes this very object a `TileMap`, after fetching that class if need be. */
  async complete(): Promise<TileMap> {
    return (await import('./tile-map.js')).TileMap.from(this);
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
    check(typeof metres === 'number' && metres >= 0, 'zero or more metres for cliffHeight', metres);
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

  /** @internal Height bounds at every scale, up to date. */
  get pyramid(): HeightPyramid {
    this.heights ??= new HeightPyramid(this);
    this.heights.refresh();
    return this.heights;
  }

  /** @internal Gets the map ready to be drawn, in steps. */
  *prepare(): Work<void> {
    if (!this.plane) yield* (this.heights ??= new HeightPyramid(this)).prepare();
  }

  /** The lowest height when the map was first shown. The rim hangs from it, so edits leave it be. */
  get floor(): number {
    return (this.fixedFloor ??= Number.isFinite(this.pyramid.lowest) ? this.pyramid.lowest : 0);
  }

  /** Throws off the map. */
  terrainAt(x: number, y: number): number {
    return this.terrain[this.indexOf(x, y)];
  }

  /** Metres at a tile's centre. `NaN` where there is no tile: at a hole or off the map. */
  elevationAt(x: number, y: number): number {
    const index = this.grid.indexOf(x, y);
    return index < 0 ? NaN : this.elevation[index];
  }

  /** The heights of a tile's corners. All are `NaN` where there is no tile. */
  cornersAt(x: number, y: number): Corners {
    if (Number.isNaN(this.elevationAt(x, y))) return [NaN, NaN, NaN, NaN];
    const exact = this.corners.get(this.indexOf(x, y));
    if (exact) return [...exact];
    return [NW, NE, SE, SW].map((corner) => {
      this.settle(x, y, corner);
      return round[corner ^ 2];
    }) as Corners;
  }

  /** Metres at any point of the surface. `NaN` where there is no tile. */
  heightAt(x: number, y: number): number {
    // Small enough to be inlined, so that no fraction is boxed on its way in or out.
    probe[0] = x;
    probe[1] = y;
    this.measure();
    return probe[2];
  }

  /** @internal Writes the five heights of a tile of the map, as `acrossFacets` takes them. */
  readVertices(x: number, y: number, values: Float32Array, at: number): void {
    const index = y * this.width + x;
    values[at + CENTRE] = this.elevation[index];
    const exact = this.corners.size > 0 && this.corners.get(index);
    for (let corner = NW; corner <= SW; corner++) {
      if (!exact) this.settle(x, y, corner);
      values[at + corner] = exact ? exact[corner] : round[corner ^ 2];
    }
  }

  /** Calls `listener` after each change. Returns the function that stops it. */
  subscribe(listener: (change: MapChange) => void): () => void {
    return this.listeners.add(listener);
  }

  /** A tile's place in the arrays. Throws off the map. */
  indexOf(x: number, y: number): number {
    const index = this.grid.indexOf(x, y);
    if (index < 0) {
      throw new RangeError(`(${x}, ${y}) is not a tile of this ${this.width}x${this.height} map.`);
    }
    return index;
  }

  /** @internal Bare land starts flat, and is filled by its maker. */
  protected makeArrays(...[count]: [number, TileMapOptions]): [Uint8Array, Float32Array] {
    return [new Uint8Array(count), new Float32Array(count)];
  }

  private changeSetting(type: 'cliffHeight' | 'tileSize', to: number): void {
    const from = this.settings[type];
    this.settings[type] = to;
    if (from !== to) this.listeners.notify({ type, from, to });
  }

  private measure(): void {
    const x = probe[0];
    const y = probe[1];
    // The far rim belongs to the last tile, as the near rim does to the first.
    const { maxX, maxY } = this.grid.bounds;
    const column = (x === maxX + 0.5 ? maxX : Math.floor(x + 0.5)) | 0;
    const row = (y === maxY + 0.5 ? maxY : Math.floor(y + 0.5)) | 0;
    const a = x - column;
    const b = y - row;
    const index = Math.abs(a) + Math.abs(b) < 2 ? this.grid.indexOf(column, row) : -1;
    // A map with no arrays is flat.
    probe[2] = index < 0 ? NaN : 0;
    if (index < 0 || this.elevation.length === 0) return;
    this.readVertices(column, row, vertices, 0);
    probe[2] = acrossFacets(vertices, 0, a, b);
  }

  /** Puts into `round` the heights that the four tiles round one of a tile's corners have there. */
  private settle(column: number, row: number, corner: number): void {
    const x = corner === NE || corner === SE ? column + 1 : column;
    const y = corner >= SE ? row + 1 : row;
    const { elevation, grid, width } = this;
    if (x > 0 && y > 0 && x < width && y < this.height && elevation.length > 0) {
      const southEast = y * width + x;
      round[NW] = elevation[southEast - width - 1];
      round[NE] = elevation[southEast - width];
      round[SE] = elevation[southEast];
      round[SW] = elevation[southEast - 1];
    } else {
      for (let tile = 0; tile < 4; tile++) {
        const index = grid.indexOf(tile === NE || tile === SE ? x : x - 1, tile >= SE ? y : y - 1);
        round[tile] = index < 0 ? NaN : elevation.length ? elevation[index] : 0;
      }
    }
    settleCorner(round, this.settings.cliffHeight);
  }
}
