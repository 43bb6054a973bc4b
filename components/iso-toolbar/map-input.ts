import type { ReactiveController, ReactiveElement } from 'lit';
import type { IsoMap } from '../iso-map/iso-map.js';
import { listenForToolKeys } from './keys.js';
import type { MapFiles } from './map-files.js';
import { Pointer } from './pointer.js';
import { Preview } from './preview.js';
import type { Workbench } from './workbench.js';

/** Listens to the linked map element for as long as both are on the page. */
export class MapInput implements ReactiveController {
  private listening?: AbortController;
  private parts?: { pointer: Pointer; preview: Preview };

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
    this.files.takeDrops(element, signal);
    this.files.takeDrops(host, signal);
    if (!bench.map || !element.engine) return;
    const preview = new Preview(bench, element, signal);
    const pointer = new Pointer(bench, element.engine.stage, preview, signal);
    listenForToolKeys(bench, element, (this.parts = { pointer, preview }), signal);
    this.watchCompanions(element, signal);
  }

  hostDisconnected(): void {
    this.listening?.abort();
    this.parts = undefined;
  }

  hostUpdated(): void {
    this.parts?.pointer.aim();
    this.parts?.preview.refresh();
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
