import { groundLevel } from '../../src/camera/camera.js';
import { NEAREST, type View } from '../../src/camera/view.js';
import type { Stage } from '../../src/engine/stage.js';
import type { Point } from '../../src/model/grid.js';
import type { TileMap } from '../../src/model/tile-map.js';
import type { IsoMap } from '../iso-map/iso-map.js';

/** What the layer needs of a marker. */
export interface Pinned {
  readonly position: Point & { z?: number };
  /** `at` is in the layer, or null when the marker has no place to be. */
  placeAt(at: Point | null, isOccluded: boolean): void;
  /** Called whenever it may have moved on the screen. */
  readonly follow: (() => void) | null;
}

/** Land must be this many tiles in front of a marker's foot to hide it. */
const SLACK = 0.75;

const layers = new WeakMap<IsoMap, MarkerLayer>();

/** Keeps a map's markers on their tiles. A plain pan moves them all at once, as one layer. */
export class MarkerLayer {
  readonly stage: Stage;
  private readonly markers = new Set<Pinned>();
  private readonly moved = new Set<Pinned>();
  /** The view in which the markers were last placed, or null when the ground has changed since. */
  private placedIn: View | null = null;
  private shift: Point = { x: 0, y: 0 };
  private map: TileMap | null = null;
  private unwatchMap?: () => void;

  static of(element: IsoMap): MarkerLayer {
    if (!layers.has(element)) layers.set(element, new MarkerLayer(element));
    return layers.get(element)!;
  }

  private constructor(private readonly element: IsoMap) {
    this.stage = element.engine.stage;
    this.stage.events.add((event) => event === 'frame' && this.update());
  }

  /** Adds a marker, or notes that it has moved. */
  put(marker: Pinned): void {
    if (this.moved.size === 0) queueMicrotask(() => this.update());
    this.markers.add(marker);
    this.moved.add(marker);
  }

  remove(marker: Pinned): void {
    this.markers.delete(marker);
    this.moved.delete(marker);
    if (this.markers.size === 0) this.watch(null);
  }

  private watch(map: TileMap | null): void {
    if (map === this.map) return;
    this.unwatchMap?.();
    this.map = map;
    this.placedIn = null;
    this.unwatchMap = map?.subscribe(({ type }) => {
      if (!['move', 'entity', 'terrain', 'value', 'barrier'].includes(type)) this.placedIn = null;
    });
  }

  private update(): void {
    if (this.markers.size === 0) return;
    const { view, map } = this.stage;
    this.watch(map);
    const isPanned = this.placedIn !== null && this.isPanOf(this.placedIn, view);
    if (!isPanned) this.placedIn = view;
    const from = this.placedIn!;
    const middle = view.project(from.settings);
    this.shift = { x: middle.x - from.middle.x, y: middle.y - from.middle.y };
    const slot = this.element.shadowRoot?.querySelector<HTMLElement>('.markers');
    if (slot) slot.style.transform = `translate(${this.shift.x}px, ${this.shift.y}px)`;
    for (const marker of isPanned ? this.moved : this.markers) this.place(marker, view);
    this.moved.clear();
    for (const marker of this.markers) marker.follow?.();
  }

  private isPanOf(before: View, now: View): boolean {
    const keys = ['projection', 'zoom', 'bearing', 'pitch', 'tilesPerMetre', 'plane'] as const;
    return (
      before === now ||
      (!now.convergence && keys.every((key) => before.settings[key] === now.settings[key]))
    );
  }

  private place(marker: Pinned, view: View): void {
    const { map } = this;
    const { x, y, z } = marker.position;
    if (!map || !view.settings.width || !Number.isFinite(x + y)) return marker.placeAt(null, false);
    const foot = { x, y, z: z ?? groundLevel(map, x, y) };
    const depth = view.depthOf(foot);
    if (view.shrinkAt(depth) < NEAREST) return marker.placeAt(null, false);
    const at = view.project(foot);
    const inFront = view.perMetreUp && !map.plane ? this.stage.probeFinely(view, at) : null;
    const isOccluded = !!inFront && view.depthOf(inFront.point) < depth - SLACK;
    marker.placeAt({ x: at.x - this.shift.x, y: at.y - this.shift.y }, isOccluded);
  }
}
