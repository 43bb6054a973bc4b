import { html, nothing, render, type ReactiveController } from 'lit';
import { tilesOf, type Tiles } from '../../src/editing/tiles.js';
import type { TileEvent } from '../shared/stage-controller.js';
import { dashboardStyles } from './dashboard.styles.js';
import { WORDS } from './words.js';
import type { Gestures } from './gestures.js';
import type { IsoMap } from './iso-map.js';
import { LayerDisplay } from './layer-display.js';
import type { SelectedTiles } from './map-overlay-element.js';
import { SelectionStore } from './selection-store.js';
import { Selector } from './selector.js';
import { factsOf } from './tile-facts.js';
import { Tooltip } from './tooltip.js';

/** The `detail` of a `selection-change` event. */
export interface SelectionChangeDetail {
  selection: Tiles;
  originalEvent: Event;
}

/** Joins a map element to its selection, its tooltip and the layers that it shows. */
export class Dashboard implements ReactiveController {
  /** Holds the legend and the tooltip. */
  readonly element = document.createElement('div');
  private readonly store: SelectionStore;
  private readonly selector: Selector;
  private readonly tooltip: Tooltip;
  private readonly layers: LayerDisplay;
  private gestures: Gestures | null = null;
  /** Tiles that were selected before there was a map for them. */
  private waiting: SelectedTiles | null;
  /** Whether Escape has put the tooltip away until the next tile. */
  private isDismissed = false;

  constructor(
    private readonly host: IsoMap,
    selection: SelectedTiles,
  ) {
    const { stage, tracker } = host.engine;
    const { element } = stage.viewport;
    this.store = new SelectionStore(stage.overlays);
    this.selector = new Selector(stage, this.store, (cause) => this.report(cause));
    this.tooltip = new Tooltip(stage.viewport);
    this.layers = new LayerDisplay(host, () => this.render());
    host.addEventListener('map-change', () => this.followMap());
    host.addEventListener('tile-click', (event) => this.clicked(event));
    host.addEventListener('tile-hover', () => this.dismissTooltip(false));
    element.addEventListener('keydown', ({ key }) => key === 'Escape' && this.dismissTooltip(true));
    element.addEventListener('pointermove', () => this.updateTooltip());
    tracker.redraws.add(() => this.updateTooltip());
    (host.renderRoot as ShadowRoot).adoptedStyleSheets.push(dashboardStyles.styleSheet!);
    this.waiting = selection;
    this.followMap();
    host.addController(this);
  }

  get selection(): SelectedTiles {
    return this.waiting ?? this.store.tiles;
  }

  select(tiles: SelectedTiles): void {
    const { store } = this;
    if (store.map) store.set(tilesOf(store.map, tiles));
    this.waiting = store.map ? null : tiles;
  }

  hostConnected(): void {
    this.followMap();
  }

  hostDisconnected(): void {
    this.followMap();
  }

  hostUpdate(): void {
    const { host, selector } = this;
    selector.mode = host.selectionMode;
    const gestures = host.navigation.gestures.part;
    if (!this.gestures) gestures?.cursor.steps.add((step) => selector.followCursor(step));
    if (gestures) gestures.cursor.takesModifiers = selector.takesMany;
    this.gestures = gestures;
    this.layers.refresh();
    this.layers.warn();
    this.updateTooltip();
  }

  private followMap(): void {
    const { host, store, waiting } = this;
    store.follow(host.map);
    // A map that outlives the element must not keep it alive.
    if (!host.isConnected) store.stop();
    if (waiting) this.select(waiting);
    this.layers.refresh();
  }

  private clicked({ target, detail: { x, y, originalEvent } }: TileEvent): void {
    // Elements inside the map have tile events too.
    if (target === this.host) this.selector.choose({ x, y }, originalEvent);
  }

  private report(originalEvent: Event): void {
    const detail = { selection: this.store.tiles, originalEvent };
    this.gestures?.say(WORDS.selected(detail.selection.size));
    this.host.dispatchEvent(
      new CustomEvent('selection-change', { detail, bubbles: true, composed: true }),
    );
  }

  private dismissTooltip(isDismissed: boolean): void {
    this.isDismissed = isDismissed;
    this.updateTooltip();
  }

  private updateTooltip(): void {
    const { host, tooltip } = this;
    const { hit, point } = host.engine.tracker;
    const isDragging = host.engine.stage.viewport.element.hasAttribute('data-dragging');
    // The hit may be from a map that has just been replaced.
    const isOnMap = hit && this.store.canSelect(hit);
    if (!host.tooltip || !isOnMap || this.isDismissed || isDragging) tooltip.hide();
    else tooltip.show(factsOf(host.map!, hit), point!);
  }

  private render(): void {
    const { layers, host, tooltip, element } = this;
    render(html`${layers.legend}${host.tooltip ? tooltip.element : nothing}`, element);
  }
}
