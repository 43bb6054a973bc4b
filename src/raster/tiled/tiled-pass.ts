import type { View } from '../../camera/view.js';
import type { Point } from '../../model/grid.js';
import { clamp } from '../../model/math.js';
import type { Rect } from '../../model/rect.js';
import type { TiledGrid } from '../../model/tiled/grid.js';
import type { TiledMap } from '../../model/tiled/tiled-map.js';
import type { Buffers, Item } from '../buffers.js';
import type { Pass, Scene, Style } from '../pass.js';
import { providePass } from '../pass-list.js';
import type { TileHit } from '../tile-hit.js';
import { drawUnderlays } from './canvas-art.js';
import { Easel } from './easel.js';
import { drawLayers } from './layers.js';
import { HALF, UNDER_LAYER, type Owner } from './surface.js';

/** Drawing is never interrupted, so every map can use the same one. */
const easel = new Easel();
const ORIGIN = { x: 0, y: 0 };
const cell = { x: 0, y: 0 };

/** All the art counts as lying on the ground, so whatever other passes stand there is in front of it. */
function fillDepths({ depths, top, height }: Buffers, view: View): void {
  for (let y = 0; y < height; y++)
    depths[y] = (view.settings.height / 2 - top - y - 0.5) / view.perTileAway;
  for (let filled = height; filled < depths.length; filled *= 2)
    depths.copyWithin(filled, 0, filled);
}

/** Writes an ID and an item down a column for as long as the mark is the same. Returns the next row. */
function writeRun(
  marks: Int32Array,
  first: number,
  stride: number,
  y: number,
  rows: number,
  ids: Buffers['ids'],
  items: Uint16Array,
  start: number,
  id: number,
  item: number,
): number {
  const mark = marks[first + y * stride];
  for (; y < rows && marks[first + y * stride] === mark; y++) {
    ids[start + y] = id;
    items[start + y] = item;
  }
  return y;
}

/** Writes the IDs of the cells that lie under some rows of a column. */
function writeCells(
  { ids, page }: Buffers,
  grid: TiledGrid,
  shift: Point,
  first: number,
  start: number,
  y: number,
  end: number,
): void {
  const { samples, scale } = easel;
  const across = (first + HALF - easel.x) / scale - shift.x;
  for (let index = -1, id = 0; y < end; y++) {
    grid.locate(across, (y * samples + HALF - easel.y) / scale - shift.y, cell);
    const found = grid.indexOf(cell.x, cell.y);
    if (found !== index) id = (index = found) < 0 ? 0 : page.encode(index);
    ids[start + y] = id;
  }
}

/** What a hit on a layer, or on one of its objects, says about it. */
function describe(map: TiledMap, { layer, object }: Owner, hit: TileHit): Partial<TileHit> {
  const source = object ?? map.tileAt(hit.x, hit.y, layer) ?? layer;
  return {
    face: 'sprite',
    point: { ...hit.point, z: 0 },
    layer: layer.name,
    layerIndex: map.layers.indexOf(layer),
    class: source.class,
    properties: source.properties,
    ...('gid' in source && { gid: source.gid, flip: source.flip }),
    ...(object && { object }),
  };
}

/** Draws a Tiled map's art in place of the ground. */
class TiledPass implements Pass {
  private readonly map: TiledMap;
  /** By layer or object. */
  private readonly items = new Map<object, Item>();
  private hasWarned = false;

  constructor(private readonly scene: Scene) {
    this.map = scene.map as TiledMap;
  }

  draw(target: Buffers, view: View, style: Style): void {
    const { width, height, makeContext } = target;
    this.drawPart(target, view, style, { left: 0, top: 0, right: width, bottom: height });
    if (target.hasArt) fillDepths(target, view);
    // A single pixel is a pick, which does not need the image.
    if (easel.lacksImage && width > 1 && !this.hasWarned) {
      this.hasWarned = true;
      console.warn(
        "The picture lacks the map's JPEG, GIF, WebP or AVIF images, which only a browser with WebCodecs can read. Save them as PNG.",
      );
    }
    const { underlays, motion } = easel;
    if (underlays.length > 0) {
      target.beginArt();
      target.underlay = (context) => drawUnderlays(context, underlays, makeContext!);
    } else if (motion) {
      const part = {
        left: clamp(Math.floor(motion.left), 0, width - 1),
        top: clamp(Math.floor(motion.top), 0, height - 1),
        right: clamp(Math.ceil(motion.right), 1, width),
        bottom: clamp(Math.ceil(motion.bottom), 1, height),
      };
      target.advance = () => this.drawPart(target, view, style, part);
    }
  }

  watch(changed: () => void): () => void {
    return this.map.subscribe(({ type }) => type === 'switch' && changed());
  }

  private drawPart(target: Buffers, view: View, style: Style, part: Rect): void {
    const { width, height, zoom, pixelRatio = 1, ignoresParallax } = view.settings;
    const centre = this.map.grid.toPixel(view.settings);
    easel.begin({
      width: part.right - part.left,
      height: part.bottom - part.top,
      scale: zoom,
      x: width / 2 - centre.x * zoom - target.left - part.left,
      y: height / 2 - centre.y * zoom - target.top - part.top,
      centre: ignoresParallax ? null : centre,
      time: this.scene.time,
      pixelRatio,
      hasCanvas: !!target.makeContext,
      grid: style.grid,
    });
    drawLayers(easel, this.map);
    target.expires = easel.motion?.until ?? Infinity;
    const isBlank = !easel.surface.hasColor && easel.surface.markOwners.length === 1;
    if (isBlank && !easel.shows(this.map.grid.box, 0, 0)) return;
    target.beginArt();
    const itemNumbers = new Uint16Array(easel.surface.markOwners.length);
    for (let x = 0; x < easel.frame.width; x++) {
      const start = (part.left + x) * target.height + part.top;
      easel.surface.copyColumn(x, easel.samples, target.art, start);
      this.writeIds(target, x, start, itemNumbers);
    }
  }

  /** Turns the marks of one column of pixels into IDs. A pixel takes the mark of its first sample. */
  private writeIds(target: Buffers, x: number, start: number, itemNumbers: Uint16Array): void {
    const { surface, samples, frame } = easel;
    const { marks, markCells, markOwners } = surface;
    const { ids, items, page } = target;
    const first = x * samples;
    const stride = surface.width * samples;
    for (let y = 0, end; y < frame.height; y = end) {
      const mark = marks[first + y * stride];
      const owner = markOwners[mark];
      const index = markCells[mark];
      const item = owner ? (itemNumbers[mark] ||= target.numberOf(this.itemFor(owner))) : 0;
      const id = index < 0 ? 0 : page.encode(index);
      end = writeRun(marks, first, stride, y, frame.height, ids, items, start, id, item);
      if (index >= 0) continue;
      const shift =
        index === UNDER_LAYER ? this.map.plane.shiftOf(owner!.layer, frame.centre) : ORIGIN;
      writeCells(target, this.map.grid, shift, first, start, y, end);
    }
  }

  private itemFor(owner: Owner): Item {
    const key = owner.object ?? owner.layer;
    let item = this.items.get(key);
    if (!item) this.items.set(key, (item = { describe: (hit) => describe(this.map, owner, hit) }));
    return item;
  }
}

providePass('tiled', (scene) => new TiledPass(scene));
