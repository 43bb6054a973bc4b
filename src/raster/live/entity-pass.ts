import type { View } from '../../camera/view.js';
import type { MapChange } from '../../model/changes.js';
import { standingHeight, type Entity, type Position } from '../../model/entity.js';
import type { Buffers } from '../buffers.js';
import type { Area, Pass, Scene, Style } from '../pass.js';
import { providePass } from '../pass-list.js';
import { Reductions } from '../sprites/reductions.js';
import { SpriteBrush } from '../sprites/sprite-brush.js';
import { Figure, tileShowing } from './figure.js';
import { fogStates } from './fog-states.js';
import { Footings } from './footings.js';
import { Lineup, reachOf } from './lineup.js';
import { PictureBrush } from './picture-brush.js';

const MOST_MOVES = 128;

/** Draws a map's entities. */
class EntityPass implements Pass {
  private readonly known = new WeakMap<Entity, Figure>();
  private readonly lineups = new WeakMap<View, Lineup>();
  /** Null once an entity has come, gone or changed its looks. */
  private figures: Figure[] | null = null;
  /** Null once anything but a move has happened. */
  private footings: Footings | null = null;
  /** How many changes there have been, and how many there had been when heights were last measured. */
  private version = 0;
  private measured = -1;
  private widest = 0;

  constructor(private readonly scene: Scene) {}

  get overhang(): number {
    this.listFigures();
    return this.widest;
  }

  draw(target: Buffers, view: View, style: Style): void {
    this.drawOver(null, target, view, style);
  }

  drawOver(picture: Int32Array | null, target: Buffers, view: View, style: Style): boolean {
    const figures = this.listFigures();
    const lineup = this.lineupIn(view);
    const { grid } = this.scene.map;
    const { tiles } = this.footings!;
    const states = fogStates(this.scene);
    const tileAt = (index: number) =>
      states ? tileShowing(grid, states, figures[index].entity) : tiles[index];
    let near = lineup.near(target);
    if (states) near = near.filter((index) => tileAt(index) >= 0);
    if (near.length === 0) return false;
    const brush = picture ? new PictureBrush(target, view, picture) : new SpriteBrush(target, view);
    // The shadows go first, so that none falls on a figure.
    for (const index of style.shading === 'full' ? near : []) {
      lineup.place(brush, index, target);
      brush.drawShadow();
    }
    for (const index of near) {
      const figure = figures[index];
      const { sprite } = figure;
      lineup.place(brush, index, target);
      brush.tile = tileAt(index);
      brush.footprint = figure.footprint;
      brush.draw(sprite, figure, (figure.reductions ??= Reductions.of(sprite.image)));
    }
    return true;
  }

  watch(changed: (area?: Area) => void): () => void {
    const { map } = this.scene;
    let moves = 0;
    const report = (place: Position, figure: Figure) =>
      changed((view) => {
        const { x, y } = view.project({ ...place, z: standingHeight(map, place) || 0 });
        const reach = reachOf(figure, Math.abs(view.scale / view.shrinkAt(view.depthOf(place))));
        return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
      });
    return map.subscribe((change: MapChange) => {
      if (change.type === 'terrain' || change.type === 'barrier' || change.type === 'value') return;
      if (this.version++ === this.measured) moves = 0;
      if (change.type !== 'move') this.footings = null;
      if (change.type === 'move') {
        // When a crowd moves, finding what each touches would cost more than it saves.
        if (++moves > MOST_MOVES) return changed();
        const figure = this.figureOf(map.entities.get(change.id)!);
        report(change.from, figure);
        report(change.to, figure);
      } else if (change.type === 'entity') {
        this.figures = null;
        this.known.delete(map.entities.get(change.id)!);
        for (const state of [change.from, change.to])
          if (state) report(state, new Figure(map, state));
      } else if (change.type === 'bridge') changed();
    });
  }

  private listFigures(): Figure[] {
    return (this.figures ??= Array.from(this.scene.map.entities, this.figureOf));
  }

  private readonly figureOf = (entity: Entity): Figure => {
    let figure = this.known.get(entity);
    if (!figure) this.known.set(entity, (figure = new Figure(this.scene.map, entity)));
    this.widest = Math.max(this.widest, figure.extent);
    return figure;
  };

  private lineupIn(view: View): Lineup {
    const figures = this.listFigures();
    const footings = (this.footings ??= new Footings(this.scene.map, figures));
    if (this.measured !== this.version) footings.measure();
    this.measured = this.version;
    let lineup = this.lineups.get(view);
    if (!lineup) this.lineups.set(view, (lineup = new Lineup(view)));
    if (lineup.version !== this.version) lineup.fill(figures, footings.heights);
    lineup.version = this.version;
    return lineup;
  }
}

providePass('entities', (scene) => new EntityPass(scene));
