import { property } from 'lit/decorators.js';
import type { EntityDropDetail } from '../../src/engine/entities/dragging.js';
import type { Position } from '../../src/model/entity.js';
import type { Fog } from '../../src/model/fog.js';
import type { Point } from '../../src/model/grid.js';
import type { Id } from '../../src/model/id-collection.js';
import { clamp } from '../../src/model/math.js';
import { haveSameFields } from '../../src/model/terrain-entry.js';
import type { Mark } from '../../src/raster/overlays.js';
import { OnDemand } from '../shared/on-demand.js';
import { MapSourceElement } from './map-source-element.js';

declare global {
  interface GlobalEventHandlersEventMap {
    'entity-drop': CustomEvent<EntityDropDetail>;
  }
}

/** Some tiles in order: a list, or what `findPath` gives. */
export type Tiles = Iterable<Position> | { tiles: Iterable<Position> } | null | undefined;

export type HighlightStyle = Partial<Pick<Mark, 'color' | 'fill' | 'outline'>>;

const listOf = (tiles: Tiles): Position[] =>
  Array.from(tiles && 'tiles' in tiles ? tiles.tiles : (tiles ?? []), ({ x, y, z, bridge }) => {
    if (Number.isFinite(x + y)) return { x, y, z, bridge };
    throw new TypeError(`Expected tiles as {x, y}, got x ${x} and y ${y}.`);
  });

/** The part of `<iso-map>` that shows things on its map without changing the map. */
export abstract class MapOverlayElement extends MapSourceElement {
  private readonly entityTools = new OnDemand(async () => {
    const { attachEntityTools } = await import('../../src/engine/entities/entity-tools.js');
    return attachEntityTools(this.stage, (detail) =>
      this.dispatchEvent(
        new CustomEvent('entity-drop', { detail, bubbles: true, composed: true, cancelable: true }),
      ),
    );
  });
  private cutawayFor: Id | Point | null = null;

  constructor() {
    super();
    this.stage.events.add(() => this.map?.entities.size && this.entityTools.get());
    this.stage.viewport.element.addEventListener('pointermove', () => this.followCutaway());
    this.engine.tracker.redraws.add(() => this.followCutaway());
  }

  /** Fog of war. What it has not seen is dark and cannot be picked; entities show only where it sees. */
  @property({ attribute: false })
  set fog(fog: Fog | null) {
    if (fog && !fog.states) throw new TypeError('fog must be a Fog or null.');
    this.stage.overlays.set({ fog: fog ?? null });
  }
  get fog(): Fog | null {
    return this.stage.overlays.values.fog;
  }

  /** Lowers the barriers that hide the pointer's tile (`pointer`), a tile, or the entity with this id. */
  @property()
  set cutaway(subject: Id | Point | null) {
    this.cutawayFor = subject === '' ? 'pointer' : (subject ?? null);
    this.followCutaway();
  }
  get cutaway(): Id | Point | null {
    return this.cutawayFor;
  }

  /** Draws and picks invisible barriers, as an editor needs. */
  @property({ attribute: 'show-invisible', type: Boolean })
  set showInvisible(value: boolean) {
    this.stage.overlays.set({ showsInvisible: Boolean(value) });
  }
  get showInvisible(): boolean {
    return this.stage.overlays.values.showsInvisible;
  }

  /** Draws a path along the ground. With nothing, takes it away. */
  showPath(path?: Tiles, { color = '#fff3c4' } = {}): void {
    this.stage.overlays.mark('path', {
      kind: 'path',
      tiles: listOf(path),
      color,
      fill: 0,
      outline: false,
    });
  }

  /** Tints and outlines a range, such as `reachable` gives. With nothing, takes it away. */
  showRange(tiles?: Tiles, style?: HighlightStyle): void {
    this.highlight('range', tiles, { color: '#6cc4ff', ...style });
  }

  /** Tints and outlines any tiles under a name. With no tiles, takes that highlight away. */
  highlight(
    name: string,
    tiles?: Tiles,
    { color = '#ffd84d', fill = 0.32, outline = true }: HighlightStyle = {},
  ): void {
    this.stage.overlays.mark(`area ${name}`, {
      kind: 'area',
      tiles: listOf(tiles),
      color,
      fill: clamp(fill, 0, 1),
      outline,
    });
  }

  /** Walks an entity along a path at `speed` tiles a second. Resolves when it arrives. */
  async animateEntity(
    entity: Id | { id: Id },
    path: Tiles,
    { speed }: { speed?: number } = {},
  ): Promise<void> {
    const { map } = this;
    if (!map) throw new Error('There is no map yet.');
    const places = listOf(path);
    const walks = this.entityTools.part ?? (await this.entityTools.get());
    return walks.start(map, typeof entity === 'object' ? entity.id : entity, places, speed);
  }

  protected override get pendingWork(): Promise<unknown> | null {
    return (
      this.source.loading ?? this.entityTools.loading ?? this.entityTools.part?.running ?? null
    );
  }

  private followCutaway(): void {
    const { stage, tracker } = this.engine;
    let subject = this.cutawayFor;
    if (subject === 'pointer') {
      // The tile that is meant lies behind any barrier that the pointer is on.
      const ground = tracker.hit && stage.probeFinely(stage.view, tracker.point!);
      subject = ground && { x: ground.x, y: ground.y };
    }
    if (!haveSameFields(subject, stage.overlays.values.cutaway))
      stage.overlays.set({ cutaway: subject });
  }
}
