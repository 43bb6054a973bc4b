import type { Rect, View } from '../../camera/view.js';
import { clamp } from '../../model/math.js';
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

  constructor(private readonly scene: Scene) {
    this.map = scene.map as TiledMap;
  }

  draw(target: Buffers, view: View, style: Style): void {
    const { width, height, makeContext } = target;
    this.drawPart(target, view, style, { left: 0, top: 0, right: width, bottom: height });
    if (target.hasArt) fillDepths(target, view);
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
    for (let x = 0; x < easel.frame.width; x++) {
      const start = (part.left + x) * target.height + part.top;
      easel.surface.copyColumn(x, easel.samples, target.art, start);
      this.writeIds(target, x, start);
    }
  }

  /** Turns the marks of one column of pixels into IDs. A pixel takes the mark of its first sample. */
  private writeIds(target: Buffers, x: number, start: number): void {
    const { grid, plane } = this.map;
    const { surface, samples, scale, frame } = easel;
    const { marks, markCells, markOwners } = surface;
    const { ids, items, page } = target;
    const first = x * samples;
    const stride = surface.width * samples;
    for (let y = 0, end = 0; y < frame.height; y = end) {
      const mark = marks[first + y * stride];
      while (end < frame.height && marks[first + end * stride] === mark) end++;
      const owner = markOwners[mark];
      const item = owner ? target.numberOf(this.itemFor(owner)) : 0;
      const marked = markCells[mark];
      const shift = marked === UNDER_LAYER ? plane.shiftOf(owner!.layer, frame.centre) : ORIGIN;
      let index = marked;
      let id = index < 0 ? 0 : page.encode(index);
      for (; y < end; y++) {
        if (marked < 0) {
          const across = (first + HALF - easel.x) / scale - shift.x;
          grid.locate(across, (y * samples + HALF - easel.y) / scale - shift.y, cell);
          const found = grid.indexOf(cell.x, cell.y);
          if (found !== index) id = (index = found) < 0 ? 0 : page.encode(index);
        }
        ids[start + y] = id;
        items[start + y] = item;
      }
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
