import type { ReactiveController, ReactiveElement } from 'lit';
import { Stage } from '../../src/engine/stage.js';
import { TileTracker, type TileEventDetail } from '../../src/engine/tile-tracker.js';
import { OnDemand } from './on-demand.js';

export type TileEvent = CustomEvent<TileEventDetail>;

declare global {
  interface GlobalEventHandlersEventMap {
    'tile-hover': TileEvent;
    'tile-leave': TileEvent;
    'tile-click': TileEvent;
  }
}

/** The shadow roots of our elements. A tile event from inside one would pass for its host's own. */
const sealedRoots = new WeakSet<Node>();

/** An element's way to the engine: it runs a stage while the element is on the page. */
export class StageController implements ReactiveController {
  readonly stage = new Stage();
  readonly tracker: TileTracker;
  /** Not needed for the first picture, so it is fetched after it. */
  readonly outline = new OnDemand(async () => {
    const { outlineHovered } = await import('./outline.js');
    outlineHovered(this.host.renderRoot as ShadowRoot, this);
  });

  constructor(private readonly host: ReactiveElement) {
    this.tracker = new TileTracker(this.stage, (type, detail) => {
      const composed = !sealedRoots.has(host.getRootNode());
      host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed }));
    });
    this.stage.events.add((event) => event === 'frame' && this.stage.map && this.outline.get());
    host.addController(this);
  }

  hostConnected(): void {
    this.stage.attach();
    sealedRoots.add(this.host.renderRoot);
  }

  hostDisconnected(): void {
    this.stage.detach();
    this.tracker.reset();
  }
}
