import type { View } from '../../camera/view.js';
import type { Bitmap, Sprite } from '../../model/bitmap.js';
import { clamp, hash } from '../../model/math.js';
import { acrossFacets, VERTICES } from '../../model/surface.js';
import { PALETTE_SIZE, type TerrainEntry } from '../../model/terrain-entry.js';
import type { TileMap } from '../../model/tile-map.js';
import { BOX_SIDE, boxesInView } from '../boxes-in-view.js';
import type { Buffers, Item } from '../buffers.js';
import { cellIn } from '../ground/block.js';
import type { CellCache } from '../ground/cell-cache.js';
import { fogStates, watchFog } from '../live/fog-states.js';
import { areaOfTiles } from '../live/tile-areas.js';
import { NEUTRAL_TONE } from '../look.js';
import type { Area, Pass, Scene, Style } from '../pass.js';
import { providePass } from '../pass-list.js';
import { drape } from './drape.js';
import { extentOf, SpriteBrush, widthOf } from './sprite-brush.js';

/** Sprites fade away as they shrink between these widths in pixels. */
const FULL_PIXELS = 3.2;
const LEAST_PIXELS = 2;
/** At full scatter: how far a sprite strays from its tile's centre, and how its size and tone vary. */
const STRAY = 0.32;
const SIZE_RANGE = 0.25;
const TONE_RANGE = 16;

const SPRITE: Item = { describe: () => ({ face: 'sprite' }) };

/** The art of a terrain table, arranged for drawing. */
class TableArt {
  readonly textures: (Bitmap | null)[];
  readonly sprites: (Sprite | null)[];
  readonly hasTextures: boolean;
  readonly widest: number;
  readonly overhang: number;

  constructor(entries: TerrainEntry[]) {
    this.textures = entries.map(({ texture }) => texture);
    this.sprites = entries.map(({ sprite }) => sprite);
    this.hasTextures = this.textures.some(Boolean);
    const sprites = this.sprites.filter((sprite) => sprite !== null);
    this.widest = Math.max(0, ...sprites.map(widthOf)) * (1 + SIZE_RANGE);
    this.overhang = Math.max(0, ...sprites.map(extentOf)) * (1 + SIZE_RANGE);
  }
}

/** Draws the textures and the upright sprites that terrains have. */
class TerrainArtPass implements Pass {
  readonly overhang: number;
  private readonly map: TileMap;
  private readonly cells: CellCache;
  private readonly art: TableArt;

  constructor(private readonly scene: Scene) {
    const { map, cells } = scene;
    this.map = map;
    this.cells = cells;
    this.art = new TableArt(Array.from({ length: PALETTE_SIZE }, (_, i) => map.palette.get(i)));
    this.overhang = this.art.overhang;
  }

  draw(target: Buffers, view: View, style: Style): void {
    const { map, art } = this;
    const { sprites, overhang, widest } = art;
    const isLit = style.shading === 'full';
    // A sprite that fog hid would still show as a shape against the land behind it.
    const known = fogStates(this.scene);
    const tiles: number[] = [];
    const flipX = view.away.x > 0 ? BOX_SIDE - 1 : 0;
    const flipY = view.away.y > 0 ? BOX_SIDE - 1 : 0;
    const visit = (left: number, top: number) => {
      for (let step = 0; step < BOX_SIDE * BOX_SIDE; step++) {
        const x = left + ((step % BOX_SIDE) ^ flipX);
        const y = top + ((step / BOX_SIDE) ^ flipY);
        const tile = y * map.width + x;
        if (x >= map.width || y >= map.height || !sprites[map.terrain[tile]]) continue;
        if (!known || known[tile]) tiles.push(tile);
      }
    };
    boxesInView(map.pyramid, view, target, {
      overhang,
      leastPixels: Math.max(LEAST_PIXELS / widest, 1),
      visit,
    });

    const brush = new SpriteBrush(target, view);
    if (art.hasTextures) drape(map, art.textures, target, view);
    if (isLit) for (const tile of tiles) if (this.place(brush, tile, false)) brush.drawShadow();
    for (const tile of tiles) {
      if (this.place(brush, tile, isLit)) brush.draw(sprites[map.terrain[tile]]!, SPRITE);
    }
  }

  watch(changed: (area?: Area) => void): () => void {
    return watchFog(this.scene, (change) => {
      if (!change) return changed();
      if (change.isDiscovery) changed(areaOfTiles(this.scene, change.bounds));
    });
  }

  /** Sets the brush for a tile's sprite. Returns false when there is none to see. */
  private place(brush: SpriteBrush, tile: number, isLit: boolean): boolean {
    const { map, cells } = this;
    if (Number.isNaN(map.elevation[tile])) return false;
    const sprite = this.art.sprites[map.terrain[tile]]!;
    const scatter = (sprite.scatter ?? 0) * 2;
    const x = tile % map.width;
    const y = (tile / map.width) | 0;
    const east = (hash(tile, 1) - 0.5) * scatter * STRAY;
    const south = (hash(tile, 2) - 0.5) * scatter * STRAY;
    const block = cells.blockOf(0, x, y);
    brush.tile = tile;
    brush.x = x + east;
    brush.y = y + south;
    brush.z = acrossFacets(block.heights, cellIn(x, y) * VERTICES, east, south);
    brush.width = widthOf(sprite) * (1 + (hash(tile, 3) - 0.5) * scatter * SIZE_RANGE);
    if (!brush.locate() || brush.scale < 1) return false;
    const size = (brush.width * brush.scale - LEAST_PIXELS) / (FULL_PIXELS - LEAST_PIXELS);
    brush.opacity = (clamp(size, 0, 1) * 256) | 0;
    brush.tone = NEUTRAL_TONE;
    if (isLit) {
      const groundTone = cells.cellTonesOf(block)[cellIn(x, y)];
      const shade =
        Math.min(groundTone - NEUTRAL_TONE, 6) * 0.7 - hash(tile, 4) * scatter * TONE_RANGE * 0.5;
      brush.tone = (NEUTRAL_TONE + shade) | 0;
    }
    return size > 0;
  }
}

providePass('terrainArt', (scene) => new TerrainArtPass(scene));
