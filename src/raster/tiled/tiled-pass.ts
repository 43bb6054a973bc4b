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
    this.transfer(target, view, part);
  }

  /** Turns samples into pixels and marks into IDs. A pixel takes the mark of its first sample. */
  private transfer(target: Buffers, view: View, part: Rect): void {
    const { grid, plane } = this.map;
    const { surface, samples, scale, frame } = easel;
    const { marks, markCells, markOwners } = surface;
    const { art, ids, items, depths, page } = target;
    const topDepth = view.settings.height / 2 - target.top - part.top - 0.5;
    const perRow = 1 / view.perTileAway;
    const cell = { x: 0, y: 0 };
    let [mark, markCell, owner, item, shift, index, id] = [-1, -1, markOwners[0], 0, ORIGIN, -1, 0];
    for (let x = 0; x < frame.width; x++) {
      let at = (part.left + x) * target.height + part.top;
      for (let y = 0; y < frame.height; y++, at++) {
        const sample = (y * surface.width + x) * samples;
        if (marks[sample] !== mark) {
          mark = marks[sample];
          markCell = markCells[mark];
          if (markOwners[mark] !== owner) {
            owner = markOwners[mark];
            item = owner ? target.numberOf(this.itemFor(owner)) : 0;
          }
          shift = markCell === UNDER_LAYER ? plane.shiftOf(owner!.layer, frame.centre) : ORIGIN;
        }
        let found = markCell;
        if (found < 0) {
          grid.locate(
            (x * samples + HALF - easel.x) / scale - shift.x,
            (y * samples + HALF - easel.y) / scale - shift.y,
            cell,
          );
          found = grid.indexOf(cell.x, cell.y);
        }
        if (found !== index) id = (index = found) < 0 ? 0 : page.encode(index);
        art[at] = surface.pixelAt(x, y, samples);
        ids[at] = id;
        items[at] = item;
        depths[at] = (topDepth - y) * perRow;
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
