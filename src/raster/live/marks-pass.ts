import { boxCorners } from '../../camera/fit.js';
import type { Point3, View } from '../../camera/view.js';
import type { Rect } from '../../model/rect.js';
import '../../color/css-color.js';
import { mixColors, parseColor, type Rgb } from '../../color/rgb.js';
import { readBounds } from '../../model/bounds.js';
import { clamp } from '../../model/math.js';
import type { TileMap } from '../../model/tile-map.js';
import { over, scalePixel, toPixel } from '../blend.js';
import type { Buffers } from '../buffers.js';
import { EVERYWHERE, rectOfBox } from '../ground/reach.js';
import { FACE_CLIFF, FACE_SHIFT } from '../look.js';
import type { Mark } from '../overlays.js';
import type { Area, Pass, Scene } from '../pass.js';
import { providePass } from '../pass-list.js';
import { borderOf, deckBorderOf, drapedLine, TileSet } from './mark-shapes.js';
import { Strokes } from './strokes.js';

/** Stands in for a colour that cannot be read, and is hard to miss. */
const FALLBACK_COLOR = 0xff00ff;

function colorOf({ color }: Mark): Rgb {
  try {
    return parseColor(color);
  } catch (error) {
    console.warn((error as Error).message);
    return FALLBACK_COLOR;
  }
}

/** Half the width, in pixels, of a path. An area's outline is narrower. */
const pathRadius = ({ scale }: View) => clamp(scale * 0.06, 1, 7);

/** One mark, worked out for one map. */
class Shape {
  private readonly color: Rgb;
  private readonly set: TileSet;
  private readonly deck: TileSet;
  private readonly line: Point3[];
  private readonly strokes = new WeakMap<View, [line: Strokes, goal: Strokes]>();
  private readonly box: Point3[] = [];

  constructor(
    private readonly map: TileMap,
    private readonly mark: Mark,
  ) {
    this.color = colorOf(mark);
    const onDeck = mark.tiles.filter(({ bridge }) => bridge != null);
    this.set = new TileSet(
      map.grid,
      mark.tiles.filter(({ bridge }) => bridge == null),
    );
    this.deck = new TileSet(map.grid, onDeck);
    if (mark.kind === 'path') this.line = drapedLine(map, mark.tiles);
    else this.line = mark.outline ? [...borderOf(map, this.set), ...deckBorderOf(map, onDeck)] : [];
    const tiles = this.set.tiles.concat(this.deck.tiles);
    if (tiles.length === 0) return;
    const bounds = readBounds(tiles);
    const ground = map.elevation.length ? map.pyramid.rangeIn(bounds) : { low: 0, high: 0 };
    const high = this.line.reduce((top, { z }) => (z > top ? z : top), ground.high);
    const low = this.line.reduce((bottom, { z }) => (z < bottom ? z : bottom), ground.low);
    if (high >= low) this.box = boxCorners(bounds, low, high);
  }

  /** `overhang` is how many tile edges the things that stand on its tiles may stick out. */
  rectIn(view: View, overhang: number): Rect {
    if (!this.map.elevation.length) return EVERYWHERE;
    return rectOfBox(view, this.box, overhang, 3 * pathRadius(view) + 2);
  }

  draw(target: Buffers, view: View): void {
    const { color, mark } = this;
    if (mark.kind === 'area' && mark.fill > 0) this.tint(target);
    if (!this.strokes.has(view)) {
      const goal = mark.kind === 'path' ? this.line.slice(-1) : [];
      const along = (points: Point3[]) => new Strokes(view, points, this.set);
      this.strokes.set(view, [along(this.line), along([...goal, ...goal])]);
    }
    const [line, goal] = this.strokes.get(view)!;
    const radius = pathRadius(view);
    if (mark.kind === 'area') return line.draw(target, Math.max(radius * 0.4, 0.6), toPixel(color));
    const casing = toPixel(mixColors(color, 0x0a1020, 0.75));
    line.draw(target, radius + 1, casing);
    goal.draw(target, radius * 2.4 + 1, casing);
    line.draw(target, radius, toPixel(color));
    goal.draw(target, radius * 2.4, toPixel(color));
  }

  /** Tints whatever shows of the tiles, apart from their cliffs and barriers. */
  private tint(target: Buffers): void {
    target.beginArt();
    const { ids, looks, art, items, itemList, page } = target;
    const tint = scalePixel(toPixel(this.color), Math.round(this.mark.fill * 256));
    for (let start = 0, end = 0; start < ids.length; start = end) {
      const id = ids[start];
      const number = items[start];
      while (end < ids.length && ids[end] === id && items[end] === number) end++;
      const item = number ? itemList[number - 1] : null;
      if (item?.otherTile || !(item?.isDeck ? this.deck : this.set).has(page.decode(id))) continue;
      for (let at = start; at < end; at++) {
        if (!item && looks[at] >>> FACE_SHIFT === FACE_CLIFF) continue;
        art[at] = art[at] === 0 ? tint : over(tint, art[at]);
      }
    }
  }
}

/** Draws paths, ranges, highlights and the selection. */
class MarksPass implements Pass {
  private readonly shapes = new WeakMap<Mark, Shape>();

  constructor(private readonly scene: Scene) {}

  draw(target: Buffers, view: View): void {
    // Marks change no ID, so a pick can do without them.
    if (target.width === 1) return;
    const marks = [...this.scene.overlays.values.marks.values()];
    for (const mark of marks.sort((a, b) => +(a.kind === 'path') - +(b.kind === 'path'))) {
      const shape = this.shapeOf(mark);
      const { left, top, right, bottom } = shape.rectIn(view, this.scene.overhang);
      const isAcross = right >= target.left && left <= target.left + target.width;
      if (isAcross && bottom >= target.top && top <= target.top + target.height)
        shape.draw(target, view);
    }
  }

  watch(changed: (area?: Area) => void): () => void {
    const { map, overlays } = this.scene;
    const stops = [
      overlays.subscribe((before) => {
        const [old, now] = [before, overlays.values].map(({ marks }) => new Set(marks.values()));
        for (const mark of [...old, ...now]) {
          if (old.has(mark) && now.has(mark)) continue;
          changed((view) => this.shapeOf(mark).rectIn(view, this.scene.overhang));
        }
      }),
      map.subscribe(({ type }) => {
        if (['terrain', 'entity', 'move', 'value'].includes(type)) return;
        for (const mark of overlays.values.marks.values()) {
          const old = this.shapes.get(mark);
          if (!old) continue;
          this.shapes.delete(mark);
          changed((view) => old.rectIn(view, this.scene.overhang));
          changed((view) => this.shapeOf(mark).rectIn(view, this.scene.overhang));
        }
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private shapeOf(mark: Mark): Shape {
    if (!this.shapes.has(mark)) this.shapes.set(mark, new Shape(this.scene.map, mark));
    return this.shapes.get(mark)!;
  }
}

providePass('marks', (scene) => new MarksPass(scene));
