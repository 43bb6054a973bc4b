import type { ReactiveController, ReactiveElement } from 'lit';
import type { Stage } from '../../src/engine/stage.js';
import type { IsoMap } from '../iso-map/iso-map.js';
import { listenForToolKeys } from './keys.js';
import type { MapFiles } from './map-files.js';
import { Pointer } from './pointer.js';
import { Preview } from './preview.js';
import type { Workbench } from './workbench.js';

/** Listens to the linked map element for as long as both are on the page. */
export class MapInput implements ReactiveController {
  private listening?: AbortController;
  private parts?: { pointer: Pointer; preview: Preview; stage: Stage };

  constructor(
    private readonly host: ReactiveElement,
    private readonly bench: Workbench,
    private readonly files: MapFiles,
  ) {
    bench.relinks.add(() => this.hostConnected());
    host.addController(this);
  }

  hostConnected(): void {
    this.hostDisconnected();
    const { bench, host } = this;
    const element = bench.link.element as IsoMap | null;
    if (!element || !host.isConnected) return;
    const { signal } = (this.listening = new AbortController());
    this.files.takeDrops([element, host], signal);
    if (!bench.map || !element.engine) return;
    const preview = new Preview(bench, element, signal);
    const { stage } = element.engine;
    const pointer = new Pointer(bench, stage, preview, signal);
    this.parts = { pointer, preview, stage };
    listenForToolKeys(bench, element, this.parts, signal);
    // Bars may have come or gone, which decides what tools can work.
    const stop = stage.events.add((event) => event === 'layout' && bench.changed());
    signal.addEventListener('abort', stop);
    bench.changed();
    this.watchCompanions(element, signal);
  }

  hostDisconnected(): void {
    this.listening?.abort();
    if (this.parts) this.parts.stage.hasTool = false;
    this.parts = undefined;
  }

  hostUpdated(): void {
    if (!this.parts) return;
    this.parts.stage.hasTool = !!this.bench.tool.gesture;
    this.parts.pointer.aim();
    this.parts.preview.refresh();
  }

  /** The toolbar's own pickers give way to a palette or a barrier editor that arrives later. */
  private watchCompanions(element: IsoMap, signal: AbortSignal): void {
    const { settings } = this.bench;
    const present = () => `${!settings.palette} ${!settings.barrierEditor}`;
    let before = present();
    const check = () => before !== (before = present()) && this.host.requestUpdate();
    const observer = new MutationObserver(check);
    const changes = { subtree: true, childList: true, attributeFilter: ['for', 'readonly'] };
    observer.observe(element.getRootNode(), changes);
    signal.addEventListener('abort', () => observer.disconnect());
    for (const tag of ['terrain-palette', 'barrier-editor']) {
      void customElements.whenDefined(tag).then(check);
    }
  }
}
