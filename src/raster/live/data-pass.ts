import type { View } from '../../camera/view.js';
import { parseColor } from '../../color/rgb.js';
import type { ColorScale } from '../../model/color-scale.js';
import { colorTable, NO_VALUE } from '../../model/color-table.js';
import { over, scalePixel, toned, toPixel } from '../blend.js';
import type { Buffers } from '../buffers.js';
import { Slice } from '../ground/slice.js';
import { FACE_CLIFF, FACE_SHIFT, TERRAIN_SHIFT } from '../look.js';
import type { Area, Pass, Scene, Style } from '../pass.js';
import { providePass } from '../pass-list.js';
import { BarEdges, LEAST_BAR_PIXELS } from './bar-edges.js';
import { stripeColor, stripesIn } from './stripes.js';
import { areaOfTiles } from './tile-areas.js';

/** Out of 256: how much a colour covers a Tiled map's art, unless it must be exact. */
const WASH = 184;

/** A scale's colours as pixels. */
class Inks {
  readonly slotOf: (value: number) => number;
  readonly pixels: Int32Array;
  readonly stripe: number;

  constructor(readonly scale: ColorScale) {
    const { colors, slotOf } = colorTable(scale);
    this.slotOf = slotOf;
    this.pixels = Int32Array.from(colors, toPixel);
    this.stripe = toPixel(stripeColor(colors[NO_VALUE]));
  }
}

/** Colours tiles by a data layer and finishes bars. It reads the buffers, and never walks the ground. */
class DataPass implements Pass {
  private inks?: Inks;

  constructor(private readonly scene: Scene) {}

  draw(target: Buffers, view: View, style: Style): void {
    // It changes no ID, so a pick can do without it.
    if (target.width === 1 || target.isEmpty) return;
    const { map, overlays } = this.scene;
    const { colorBy = '', heightBy } = overlays.values;
    const layer = map.data.get(colorBy);
    const isLit = style.shading === 'full';
    if (heightBy && isLit && view.scale >= LEAST_BAR_PIXELS) this.finishBars(target, view, !layer);
    if (!layer) return;
    if (this.inks?.scale !== layer.scale) this.inks = new Inks(layer.scale);
    this.color(target, view, layer.values, isLit ? WASH : 256);
  }

  watch(changed: (area?: Area) => void): () => void {
    const { scene } = this;
    const { map, overlays } = scene;
    const stops = [
      overlays.subscribe(({ colorBy, heightBy }) => {
        if (colorBy !== overlays.values.colorBy || heightBy !== overlays.values.heightBy) changed();
      }),
      map.subscribe((change) => {
        if (!('name' in change) || change.name !== overlays.values.colorBy || !change.name) return;
        if (change.type !== 'value') return changed();
        const { x, y, from, to } = change;
        if (this.inks && this.inks.slotOf(from) === this.inks.slotOf(to)) return;
        changed(areaOfTiles(scene, { minX: x, minY: y, maxX: x, maxY: y }));
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private color(target: Buffers, view: View, values: Float64Array, wash: number): void {
    const hadArt = target.hasArt;
    target.beginArt();
    const { width, height, ids, looks, art, items, page } = target;
    const { slotOf, pixels, stripe } = this.inks!;
    const isFlatArt = !!this.scene.map.plane;
    const isOnStripe = stripesIn(view);
    let id = 0;
    let slot = NO_VALUE;
    for (let column = 0, at = 0; column < width; column++) {
      for (let row = 0; row < height; row++, at++) {
        if (ids[at] === 0) continue;
        if (ids[at] !== id) slot = slotOf(values[page.decode((id = ids[at]))]);
        const isStripe = slot === NO_VALUE && isOnStripe(target.left + column, target.top + row);
        const ink = isStripe ? stripe : pixels[slot];
        if (!hadArt) art[at] = toned(ink, looks[at] & 255);
        else if (isFlatArt) art[at] = over(scalePixel(ink, wash), art[at]);
        else if (looks[at] !== 0) {
          // A texture is the ground's own colour. Any other art stands on the ground or shades it.
          const isTexture = items[at] === 0 && art[at] >>> 24 === 255;
          art[at] = over(isTexture ? 0 : art[at], toned(ink, looks[at] & 255));
        }
      }
    }
  }

  /** With `needsPaint`, the sides take their terrain's colour in place of rock. */
  private finishBars(target: Buffers, view: View, needsPaint: boolean): void {
    if (needsPaint) target.beginArt();
    const { width, height, ids, looks, depths, art, page } = target;
    const { map } = this.scene;
    const slice = new Slice(map, view, target);
    const edges = new BarEdges(slice);
    const paints: number[] = [];
    let [id, x, y] = [0, 0, 0];
    for (let column = 0, at = 0; column < width; column++) {
      slice.start(column);
      for (const end = at + height; at < end; at++) {
        const look = looks[at];
        if (look === 0 || (target.hasArt && target.items[at] !== 0)) continue;
        if (ids[at] !== id) {
          const index = page.decode((id = ids[at]));
          x = index % map.width;
          y = (index - x) / map.width;
        }
        const tone = edges.toneAt(x, y, look, depths[at]);
        looks[at] = (look & ~255) | tone;
        if (!needsPaint || look >>> FACE_SHIFT !== FACE_CLIFF) continue;
        const terrain = (look >> TERRAIN_SHIFT) & 255;
        paints[terrain] ??= toPixel(parseColor(map.palette.get(terrain).background));
        art[at] = over(art[at], toned(paints[terrain], tone));
      }
    }
  }
}

providePass('data', (scene) => new DataPass(scene));
