import type { ReactiveController, ReactiveElement } from 'lit';
import { Stage } from '../../src/engine/stage.js';
import { TILE_EVENTS, TileTracker, type TileEventDetail } from '../../src/engine/tile-tracker.js';
import { OnDemand } from './on-demand.js';

export type TileEvent = CustomEvent<TileEventDetail>;

declare global {
  interface GlobalEventHandlersEventMap {
    'tile-hover': TileEvent;
    'tile-leave': TileEvent;
    'tile-click': TileEvent;
  }
}

/** An element's way to the engine: it runs a stage while the element is on the page. */
export class StageController implements ReactiveController {
  readonly stage = new Stage();
  readonly tracker: TileTracker;
  /** Not needed for the first picture, so it is fetched after it. */
  readonly outline = new OnDemand(async () => {
    const outline = new (await import('../../src/engine/hover-outline.js')).HoverOutline(
      this.stage,
    );
    this.tracker.redraws.add((hit) => outline.show(hit));
    outline.show(this.tracker.hit);
  });

  constructor(private readonly host: ReactiveElement) {
    this.tracker = new TileTracker(this.stage, (type, detail) =>
      host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    );
    this.stage.events.add((event) => event === 'frame' && this.stage.map && this.outline.get());
    host.addController(this);
  }

  hostConnected(): void {
    this.stage.attach();
    for (const type of TILE_EVENTS) this.host.renderRoot.addEventListener(type, this.stopInner);
  }

  hostDisconnected(): void {
    this.stage.detach();
    this.tracker.reset();
  }

  /** Tile events of elements in the host's shadow root are not the host's. Slotted ones pass. */
  private readonly stopInner = (event: Event): void => {
    if (this.host.renderRoot.contains(event.target as Node)) event.stopPropagation();
  };
}
