import type { ReactiveController, ReactiveElement } from 'lit';
import { makeBarrier, type Barrier } from '../../src/model/barrier.js';
import type { TileEdge } from '../../src/model/barriers.js';
import type { Edge, Point } from '../../src/model/grid.js';
import type { TileMap } from '../../src/model/tile-map.js';
import { MapLink } from '../shared/map-link.js';
import type { TileEvent } from '../shared/stage-controller.js';
import { markEdge } from './edge-mark.js';

type MapElement = NonNullable<MapLink['element']>;

/** For each map element: how many editors it has, and its `showInvisible` before the first came. */
const revealed = new WeakMap<MapElement, { editors: number; before: boolean }>();

/** Shows a map's invisible barriers. Returns the function that ends it. */
function reveal(element: MapElement): () => void {
  const state = revealed.get(element) ?? { editors: 0, before: !!element.showInvisible };
  revealed.set(element, state);
  state.editors++;
  element.showInvisible = true;
  return () => {
    if (--state.editors > 0) return;
    revealed.delete(element);
    element.showInvisible = state.before;
  };
}

/** The edge that is being edited, on the linked map, and the fields that the editor shows. */
export class Selection implements ReactiveController {
  readonly link: MapLink;
  edge: TileEdge | null = null;

  /** Shown while there is no barrier to show. */
  private spare = makeBarrier();
  private map: TileMap | null = null;
  private stops: (() => void)[] = [];
  private unmark?: () => void;

  /** `onSelect` is called when `edge` has changed, and says whether the user changed it. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly onSelect: (isByUser: boolean) => void,
  ) {
    this.link = new MapLink(host, () => this.hostConnected());
    host.addController(this);
  }

  get barrier(): Barrier | null {
    const { edge, map } = this;
    return edge && map?.grid.edges.includes(edge.edge) ? map.barrierAt(edge) : null;
  }

  get fields(): Barrier {
    return (this.spare = this.barrier ?? this.spare);
  }

  set fields(barrier: Barrier) {
    if (this.barrier) this.map!.setBarrier(this.edge!, barrier);
    this.spare = barrier;
    this.host.requestUpdate();
  }

  select(edge: TileEdge | null, isByUser: boolean): void {
    this.spare = this.fields;
    this.edge = edge && Object.freeze({ x: edge.x, y: edge.y, edge: edge.edge });
    this.mark();
    this.onSelect(isByUser);
  }

  hostConnected(): void {
    const { element, map } = this.link;
    this.hostDisconnected();
    if (this.map && map !== this.map) this.select(null, false);
    this.map = map;
    this.host.requestUpdate();
    if (!element || !map) return;
    element.addEventListener('tile-click', this.clicked as EventListener);
    this.stops = [
      () => element.removeEventListener('tile-click', this.clicked as EventListener),
      map.subscribe(({ type }) => type === 'barrier' && this.edge && this.host.requestUpdate()),
      reveal(element),
    ];
    this.mark();
  }

  hostDisconnected(): void {
    for (const stop of this.stops.splice(0)) stop();
    this.mark();
  }

  /** Shows on the map which edge is selected, for as long as the two are linked. */
  private mark(): void {
    const stage = this.stops.length > 0 && this.link.element?.engine?.stage;
    this.unmark?.();
    this.unmark = stage && this.edge ? markEdge(stage, this.edge) : undefined;
  }

  private readonly clicked = ({ target, detail }: TileEvent): void => {
    if (target !== this.link.element) return;
    const { x, y } = detail;
    const pointedAt = detail.face === 'barrier' ? detail.edge : undefined;
    const isKey = detail.originalEvent instanceof KeyboardEvent;
    const edge = isKey ? this.nextEdge(detail, pointedAt) : pointedAt;
    if (edge) this.select({ x, y, edge }, true);
  };

  /** Keys point at a tile, so each press goes on to the next of its barriers. */
  private nextEdge({ x, y }: Point, first?: Edge): Edge | undefined {
    const sides = this.map!.grid.edges.filter((edge) => this.map!.barrierAt({ x, y, edge }));
    if (this.edge?.x !== x || this.edge.y !== y) return first ?? sides[0];
    return sides[(sides.indexOf(this.edge.edge) + 1) % sides.length];
  }
}
