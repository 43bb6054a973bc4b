import { property } from 'lit/decorators.js';
import { fetchLateParts } from '../../src/engine/late.js';
import type { HeightEncoding } from '../../src/formats/elevation/encodings.js';
import { DEFAULT_ISLAND_SIZE, DEFAULT_SEED } from '../../src/generate/generate-island.js';
import { Land } from '../../src/model/land.js';
import type { TileMap } from '../../src/model/tile-map.js';
import { download } from '../../src/raster/pass-list.js';
import { orWarn, readChoice } from '../shared/attributes.js';
import { TileElement } from '../shared/tile-element.js';
import { SourceController } from './source-controller.js';
import { fromFile, fromGenerator, read, type SourceAttributes } from './sources.js';

/** A lazy map starts to load when it is this many pixels from the window. */
const LAZY_MARGIN = 300;

/** The part of `<iso-map>` that says where its map comes from. */
export abstract class MapSourceElement extends TileElement {
  /** @internal */
  protected readonly source = new SourceController(
    this,
    (land, signal) => this.complete(land, signal),
    (map) => {
      if (map) this.showMap(map);
      else if (this.stage.isPreview) this.stage.map = null;
      this.expectMap(false);
    },
    () => !this.isLazy || this.isPrinted || this.stage.viewport.isNear(LAZY_MARGIN),
  );

  /** Under `height-by`, the stage draws another map that is made from this one. */
  private shown: TileMap | null = null;
  private readonly given: SourceAttributes = {};
  /** Which of the three ways to give a map was used last. */
  private origin: 'src' | 'generate' | 'map' = 'map';

  private isLazy = false;
  private isPrinted = false;

  constructor() {
    super();
    this.stage.events.add(() => this.isLazy && this.source.isUnfinished && this.requestUpdate());
    this.stage.viewport.prints.add(() => {
      this.isPrinted = true;
      this.requestUpdate();
    });
  }

  /** `lazy` waits to load the map until the element is about to be seen. */
  @property()
  set loading(value: 'eager' | 'lazy' | null) {
    orWarn(this, () => (this.isLazy = readChoice('loading', value, ['eager', 'lazy']) === 'lazy'));
  }
  get loading(): 'eager' | 'lazy' {
    return this.isLazy ? 'lazy' : 'eager';
  }

  /** The map that is shown. Of `src`, `generate` and `map`, the last one set wins. */
  @property({ attribute: false })
  set map(map: TileMap | null) {
    if (map && typeof map.subscribe !== 'function') {
      throw new TypeError(`map must be a TileMap or null, got ${String(map)}.`);
    }
    this.origin = 'map';
    this.source.cancel();
    this.showMap(map ?? null);
    this.expectMap(false);
  }
  get map(): TileMap | null {
    return this.shown;
  }

  /** The URL of a saved map, a Tiled map, a heightmap PNG, an ESRI `.asc` file or a CSV grid. */
  @property()
  set src(url: string | null) {
    this.setOrigin('src', url);
  }
  get src(): string {
    return this.given.src ?? '';
  }

  /** `island` makes a map from `seed` and `size`. */
  @property()
  set generate(kind: string | null) {
    this.setOrigin('generate', kind);
  }
  get generate(): string {
    return this.given.generate ?? '';
  }

  /** Any number or text. The same seed gives the same island. */
  @property()
  set seed(value: number | string | null) {
    this.setOption('seed', value, 'generate');
  }
  get seed(): number | string {
    const text = String(this.given.seed ?? '').trim() || String(DEFAULT_SEED);
    return String(Number(text)) === text ? Number(text) : text;
  }

  /** Tiles along each side of a generated map. */
  @property()
  set size(value: number | null) {
    this.setOption('size', value, 'generate');
  }
  get size(): number {
    return this.option('size') ?? DEFAULT_ISLAND_SIZE;
  }

  /** How a PNG holds heights: `grey`, `terrarium` or `terrain-rgb`. */
  @property()
  set encoding(value: HeightEncoding | null) {
    this.setOption('encoding', value, 'src');
  }
  get encoding(): HeightEncoding | null {
    return this.option('encoding') ?? null;
  }

  /** The metres that black and white stand for in a grey PNG. */
  @property({ attribute: 'height-range' })
  set heightRange(value: [low: number, high: number] | string | null) {
    this.setOption('heightRange', value, 'src');
  }
  get heightRange(): [low: number, high: number] | null {
    return this.option('heightRange') ?? null;
  }

  /** A file's tiles at or below these metres are sea. */
  @property({ attribute: 'sea-level' })
  set seaLevel(value: number | null) {
    this.setOption('seaLevel', value, 'src');
  }
  get seaLevel(): number | null {
    return this.option('seaLevel') ?? null;
  }

  /** Metres along a tile's edge. */
  @property({ attribute: 'tile-size' })
  set tileSize(value: number | null) {
    this.setMapSetting('tileSize', value);
  }
  get tileSize(): number {
    return this.map?.tileSize ?? this.option('tileSize') ?? 1;
  }

  /** Neighbours that differ by more metres than this meet in a cliff. */
  @property({ attribute: 'cliff-height' })
  set cliffHeight(value: number | null) {
    this.setMapSetting('cliffHeight', value);
  }
  get cliffHeight(): number {
    return this.map?.cliffHeight ?? this.option('cliffHeight') ?? Infinity;
  }

  override idle(): Promise<void> {
    // The page may have scrolled a lazy map into view since it last looked.
    if (this.isLazy) this.requestUpdate();
    return super.idle();
  }

  /** Told whether a new map is on its way. */
  protected abstract expectMap(isExpected: boolean): void;

  /** Draws the page's first land before fetching the code that makes a whole map of it. */
  private async complete(land: Land, signal: AbortSignal): Promise<TileMap> {
    const { stage } = this;
    if (!Land.isTileMapLoaded && !this.shown && stage.viewport.isNear(0)) {
      signal.addEventListener('abort', () => (stage.map = null));
      await stage.preview(land);
    }
    const art = land.palette.hasArt && download('terrainArt');
    const [map] = await Promise.all([land.complete(), fetchLateParts(), art]);
    return map;
  }

  private showMap(map: TileMap | null): void {
    if (map === this.shown) return;
    this.stage.map = this.shown = map;
    this.dispatchEvent(new CustomEvent('map-change'));
  }

  private setOrigin(origin: 'src' | 'generate', value: string | null): void {
    this.given[origin] = value === null || value === undefined ? null : String(value);
    const isGiven = (name: 'src' | 'generate') => !!this.given[name]?.trim();
    if (isGiven(origin)) this.origin = origin;
    else if (this.origin !== origin) return;
    // With its source taken away, the element turns to the other one or keeps the map it has.
    else this.origin = (['src', 'generate'] as const).find(isGiven) ?? 'map';
    this.reload();
  }

  private setOption(name: keyof typeof read | 'seed', value: unknown, usedBy: 'src' | 'generate') {
    const isSame = String(value ?? '') === String(this.given[name] ?? '');
    this.given[name] = value;
    if (this.origin === usedBy && !isSame) this.reload();
  }

  /** Changes the map in place where that is enough, so that edits to it are kept. */
  private setMapSetting(name: 'tileSize' | 'cliffHeight', value: unknown): void {
    this.given[name] = value;
    const { map, origin } = this;
    const metres = this.option(name);
    // A file's scale and terrain are chosen from its tile size.
    const mustRead = origin === 'src' && name === 'tileSize';
    if (map && metres !== undefined && !mustRead && !this.source.isUnfinished) map[name] = metres;
    else if (origin !== 'map') this.reload();
    else orWarn(this, () => read[name](value));
  }

  /** An option's value, or undefined when it is absent or makes no sense. A load reports the latter. */
  private option<Name extends keyof typeof read>(name: Name) {
    try {
      return read[name](this.given[name]) as ReturnType<(typeof read)[Name]>;
    } catch {
      return undefined;
    }
  }

  private reload(): void {
    if (this.origin === 'src') this.source.request(fromFile(this.given), this.src);
    else if (this.origin === 'generate') this.source.request(fromGenerator(this.given));
    else this.source.cancel();
    this.expectMap(this.origin !== 'map');
  }
}
