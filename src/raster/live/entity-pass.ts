import type { View } from '../../camera/view.js';
import type { Sprite } from '../../model/bitmap.js';
import type { MapChange } from '../../model/changes.js';
import { standingHeight, tilesUnder, type Entity, type Position } from '../../model/entity.js';
import { VISIBLE } from '../../model/fog.js';
import type { Buffers, Item } from '../buffers.js';
import type { Area, Pass, Scene, Style } from '../pass.js';
import { providePass } from '../pass-list.js';
import { extentOf, SpriteBrush, widthOf } from '../sprites/sprite-brush.js';
import { fogStates, type Shown } from './fog-states.js';
import { pawnIn } from './pawn.js';

/** An entity is never drawn narrower, so that it can still be seen from afar. */
const LEAST_PIXELS = 3;
const MOST_MOVES = 128;

/** The index of the tile that an entity's pixels name, or -1 when fog hides all of it. */
export function tileShowing(scene: Shown, entity: Entity): number {
  const { grid } = scene.map;
  const states = fogStates(scene);
  const { maxX, maxY } = grid.bounds;
  const own = grid.indexOf(
    Math.min(Math.round(entity.x), maxX),
    Math.min(Math.round(entity.y), maxY),
  );
  if (!states || states[own] === VISIBLE) return own;
  const under = tilesUnder(entity);
  for (let y = under.minY; y <= under.maxY; y++) {
    for (let x = under.minX; x <= under.maxX; x++) {
      if (states[grid.indexOf(x, y)] === VISIBLE) return grid.indexOf(x, y);
    }
  }
  return -1;
}

/** What is needed to draw one entity. It lasts until more than the entity's position changes. */
export class Figure implements Item {
  readonly sprite: Sprite;
  /** In tile edges: its width, and how far it can be from its foot. */
  readonly width: number;
  readonly extent: number;
  z = NaN;

  constructor(readonly entity: Entity) {
    const { width, height } = entity.footprint;
    this.sprite = entity.sprite ?? pawnIn(entity.color);
    const growth = entity.sprite ? 1 : Math.min(width, height);
    this.width = widthOf(this.sprite) * growth;
    this.extent =
      extentOf(this.sprite) * growth + (width > 1 || height > 1 ? (width + height) / 2 : 0);
  }

  describe() {
    return { face: 'sprite' as const, entity: this.entity };
  }
}

/** Every figure's place in one view, from far to near. */
class Lineup {
  readonly order: Uint32Array;
  /** Screen x, screen y and reach in pixels, in the order of `order`. */
  readonly places: Float32Array;

  constructor(view: View, figures: Figure[]) {
    const count = figures.length;
    const keys = new Float64Array(count);
    // A depth and a position in the list share one number, so that the sort needs no comparisons in script.
    for (let i = 0; i < count; i++)
      keys[i] = Math.round(-view.depthOf(figures[i].entity) * 1024) * count + i;
    keys.sort();
    this.order = new Uint32Array(count);
    this.places = new Float32Array(count * 3);
    const foot = { x: 0.5, y: 0.5, z: 0.5 };
    for (let i = 0; i < count; i++) {
      const figure = figures[(this.order[i] = keys[i] - Math.floor(keys[i] / count) * count)];
      foot.x = figure.entity.x;
      foot.y = figure.entity.y;
      foot.z = figure.z;
      const { x, y } = view.project(foot);
      this.places[i * 3] = x;
      this.places[i * 3 + 1] = y;
      this.places[i * 3 + 2] = reachOf(view, foot, figure.extent);
    }
  }
}

const reachOf = (view: View, foot: Position, extent: number) =>
  Math.abs((extent * view.scale) / view.shrinkAt(view.depthOf(foot))) + 4 * LEAST_PIXELS;

/** Draws a map's entities. */
class EntityPass implements Pass {
  private readonly known = new WeakMap<Entity, Figure>();
  /** Null after any change. */
  private list: Figure[] | null = null;
  private lineups = new WeakMap<View, Lineup>();
  private widest = 0;

  constructor(private readonly scene: Scene) {}

  get overhang(): number {
    // An entity over a new hole has no figure, but its old pixels must still be wiped.
    return this.figures.length || this.scene.map.entities.size ? this.widest : 0;
  }

  draw(target: Buffers, view: View, style: Style): void {
    const { figures } = this;
    if (!this.lineups.has(view)) this.lineups.set(view, new Lineup(view, figures));
    const { order, places } = this.lineups.get(view)!;
    const middleX = target.left + target.width / 2;
    const middleY = target.top + target.height / 2;
    const near: Figure[] = [];
    for (let i = 0; i < order.length; i++) {
      const reach = places[i * 3 + 2];
      const isAcross = Math.abs(places[i * 3] - middleX) < reach + target.width / 2;
      if (isAcross && Math.abs(places[i * 3 + 1] - middleY) < reach + target.height / 2)
        near.push(figures[order[i]]);
    }
    const brush = new SpriteBrush(target, view);
    if (style.shading === 'full') {
      for (const figure of near) if (this.place(brush, figure)) brush.drawShadow();
    }
    for (const figure of near) if (this.place(brush, figure)) brush.draw(figure.sprite, figure);
  }

  watch(changed: (area?: Area) => void): () => void {
    const { map } = this.scene;
    let moves = 0;
    const report = (place: Position, extent: number) =>
      changed((view) => {
        const { x, y } = view.project({ ...place, z: standingHeight(map, place) || 0 });
        const reach = reachOf(view, place, extent);
        return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
      });
    return map.subscribe((change: MapChange) => {
      if (change.type === 'terrain' || change.type === 'barrier') return;
      if (this.list) moves = 0;
      this.list = null;
      if (change.type === 'move') {
        // When a crowd moves, finding what each touches would cost more than it saves.
        if (++moves > MOST_MOVES) return changed();
        const { extent } = this.figureOf(map.entities.get(change.id)!);
        report(change.from, extent);
        report(change.to, extent);
      } else if (change.type === 'entity') {
        this.known.delete(map.entities.get(change.id)!);
        for (const state of [change.from, change.to])
          if (state) report(state, new Figure(state).extent);
      } else if (change.type === 'bridge') changed();
    });
  }

  private get figures(): Figure[] {
    if (this.list) return this.list;
    const { map } = this.scene;
    this.lineups = new WeakMap();
    this.list = [];
    for (const entity of map.entities) {
      const figure = this.figureOf(entity);
      figure.z = standingHeight(map, entity);
      this.widest = Math.max(this.widest, figure.extent);
      // Over a hole there is nothing to stand on.
      if (!Number.isNaN(figure.z)) this.list.push(figure);
    }
    return this.list;
  }

  private figureOf(entity: Entity): Figure {
    let figure = this.known.get(entity);
    if (!figure) this.known.set(entity, (figure = new Figure(entity)));
    return figure;
  }

  private place(brush: SpriteBrush, { entity, z, width }: Figure): boolean {
    brush.tile = tileShowing(this.scene, entity);
    brush.x = entity.x;
    brush.y = entity.y;
    brush.z = z;
    brush.footprint =
      entity.footprint.width > 1 || entity.footprint.height > 1 ? entity.footprint : null;
    if (brush.tile < 0 || !brush.locate()) return false;
    brush.width = Math.max(width, LEAST_PIXELS / brush.scale);
    return true;
  }
}

providePass('entities', (scene) => new EntityPass(scene));
