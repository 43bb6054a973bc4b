import { property } from 'lit/decorators.js';
import type { Tiles } from '../../src/editing/tiles.js';
import type { EntityDropDetail } from '../../src/engine/entities/dragging.js';
import type { Position } from '../../src/model/entity.js';
import type { Fog } from '../../src/model/fog.js';
import type { Point } from '../../src/model/grid.js';
import type { Id } from '../../src/model/id-collection.js';
import { clamp } from '../../src/model/math.js';
import { haveSameFields } from '../../src/model/same-fields.js';
import type { Mark } from '../../src/raster/overlays.js';
import { orWarn, readChoice } from '../shared/attributes.js';
import { OnDemand } from '../shared/on-demand.js';
import type { Dashboard, SelectionChangeDetail } from './dashboard.js';
import type { IsoMap } from './iso-map.js';
import { MapSourceElement } from './map-source-element.js';

declare global {
  interface GlobalEventHandlersEventMap {
    'entity-drop': CustomEvent<EntityDropDetail>;
    'selection-change': CustomEvent<SelectionChangeDetail>;
  }
}

/** Some tiles in order: a list, or what `findPath` gives. */
export type TileList = Iterable<Position> | { tiles: Iterable<Position> } | null | undefined;

export type HighlightStyle = Partial<Pick<Mark, 'color' | 'fill' | 'outline'>>;

const SELECTION_MODES = ['none', 'single', 'multiple', 'rectangle'] as const;
export type SelectionMode = (typeof SELECTION_MODES)[number];

/** Tiles that can be counted without being listed. */
export type SelectedTiles = Iterable<Point> & { readonly size: number };

const listOf = (tiles: TileList): Position[] =>
  Array.from(tiles && 'tiles' in tiles ? tiles.tiles : (tiles ?? []), ({ x, y, z, bridge }) => {
    // A hit has the bridge itself where a position has its ID.
    if (Number.isFinite(x + y)) return { x, y, z, bridge: Object(bridge).id ?? bridge };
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
  /** @internal */
  protected readonly dashboard: OnDemand<Dashboard> = new OnDemand(
    async () =>
      new (await import('./dashboard.js')).Dashboard(
        this as unknown as IsoMap,
        this.firstSelection,
      ),
    () => this.requestUpdate(),
  );
  private cutawayFor: Id | Point | null = null;
  private selectsBy: SelectionMode = 'none';
  /** What `selection` is until the dashboard arrives. */
  private firstSelection: SelectedTiles = new Set();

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

  /** The data layer that colours the tiles. Its legend shows by itself. */
  @property({ attribute: 'color-by' }) colorBy: string | null = null;

  /** The data layer that raises the tiles into bars. The map's own heights are not changed. */
  @property({ attribute: 'height-by' }) heightBy: string | null = null;

  /** Shows the hovered tile's name and values, or whatever is in the `tooltip` slot. */
  @property({ type: Boolean }) tooltip = false;

  /** What a person can select: `none`, `single`, `multiple` or, with a plain drag, `rectangle`. */
  @property({ attribute: 'selection-mode' })
  set selectionMode(value: SelectionMode | null) {
    orWarn(this, () => {
      this.selectsBy = readChoice('selection-mode', value, SELECTION_MODES) ?? 'none';
    });
  }
  get selectionMode(): SelectionMode {
    return this.selectsBy;
  }

  /** The selected tiles. Setting it fires no event. */
  set selection(tiles: TileList) {
    // Runs may stand for millions of tiles, which must not be listed.
    this.firstSelection =
      tiles && 'runs' in tiles
        ? (tiles as Tiles)
        : new Set(listOf(tiles).map(({ x, y }) => ({ x, y })));
    this.dashboard.part?.select(this.firstSelection);
    this.requestUpdate();
  }
  get selection(): SelectedTiles {
    return this.dashboard.part?.selection ?? this.firstSelection;
  }

  /** Draws a path along the ground. With nothing, takes it away. */
  showPath(path?: TileList, { color = '#fff3c4' } = {}): void {
    this.stage.overlays.mark('path', {
      kind: 'path',
      tiles: listOf(path),
      color,
      fill: 0,
      outline: false,
    });
  }

  /** Tints and outlines a range, such as `reachable` gives. With nothing, takes it away. */
  showRange(tiles?: TileList, style?: HighlightStyle): void {
    this.highlight('range', tiles, { color: '#6cc4ff', ...style });
  }

  /** Tints and outlines any tiles under a name. With no tiles, takes that highlight away. */
  highlight(
    name: string,
    tiles?: TileList,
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
    path: TileList,
    { speed }: { speed?: number } = {},
  ): Promise<void> {
    const { map } = this;
    if (!map) throw new Error('There is no map yet.');
    const places = listOf(path);
    const { walks } = this.entityTools.part ?? (await this.entityTools.get());
    return walks.start(map, typeof entity === 'object' ? entity.id : entity, places, speed);
  }

  override async idle(): Promise<void> {
    await super.idle();
    this.entityTools.part?.labels.finish();
  }

  protected override get pendingWork(): Promise<unknown> | null {
    const { source, entityTools, dashboard } = this;
    return (
      source.loading ?? entityTools.loading ?? entityTools.part?.walks.running ?? dashboard.loading
    );
  }

  protected override willUpdate(): void {
    const isSelecting = this.selectsBy !== 'none' || this.firstSelection.size;
    if (isSelecting || this.colorBy || this.heightBy || this.tooltip) void this.dashboard.get();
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
