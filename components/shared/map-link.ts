import type { ReactiveController, ReactiveElement } from 'lit';
import type { TileMap } from '../../src/model/tile-map.js';
import type { IsoMap } from '../iso-map/iso-map.js';

/** An `<iso-map>` that may not have been upgraded yet. */
type MapElement = Element & Partial<IsoMap>;

function mapAround(element: Element): Element | null {
  const root = element.getRootNode();
  return element.closest('iso-map') ?? (root instanceof ShadowRoot ? mapAround(root.host) : null);
}

/** Finds a companion's map by `for` or by nesting, even when it arrives, upgrades or changes later. */
export class MapLink implements ReactiveController {
  element: MapElement | null = null;
  map: TileMap | null = null;

  private id = '';
  private observer: MutationObserver | null = null;

  /** `onChange` is called when `element` or `map` has become another. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly onChange: () => void,
  ) {
    host.addController(this);
  }

  /** The map element's ID. When it is empty, the map is the one round the host. */
  get for(): string {
    return this.id;
  }

  set for(id: string | null) {
    this.id = String(id ?? '');
    if (this.observer) this.hostConnected();
  }

  hostConnected(): void {
    this.observer?.disconnect();
    this.observer = new MutationObserver(this.find);
    const changes = { subtree: true, childList: true, attributeFilter: ['id'] };
    if (this.id) this.observer.observe(this.host.getRootNode(), changes);
    this.find();
  }

  /** `map` stays, so that a host which is only being moved sees no change. */
  hostDisconnected(): void {
    this.observer?.disconnect();
    this.observer = null;
    this.element?.removeEventListener('map-change', this.find);
  }

  private readonly find = (): void => {
    const root = this.host.getRootNode() as Partial<Document>;
    const named = (id: string) => root.getElementById?.(id) ?? null;
    const element: MapElement | null = this.id
      ? (named(this.id) ?? named(this.id.trim().replace(/^#/, '')))
      : mapAround(this.host);
    const map = element?.map ?? null;
    if (element !== this.element) this.element?.removeEventListener('map-change', this.find);
    element?.addEventListener('map-change', this.find);
    if (element === this.element && map === this.map) return;
    this.element = element;
    this.map = map;
    this.onChange();
    this.host.requestUpdate();
  };
}
