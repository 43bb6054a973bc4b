import { listenForPointing } from '../input/pointing.js';
import type { Point } from '../model/grid.js';
import { Listeners } from '../model/listeners.js';
import type { TileMap } from '../model/tile-map.js';
import type { TileHit } from '../raster/tile-hit.js';
import type { Stage } from './stage.js';

/** The `detail` of a tile event. For `tile-leave`, the tile that was left. */
export interface TileEventDetail extends TileHit {
  /** The input that led to it. When the map moved under a still pointer, that pointer's last event. */
  originalEvent: Event;
}

export type TileEventType = 'tile-hover' | 'tile-leave' | 'tile-click';

/** What is pointing: the pointer, or a key cursor on a tile. Whichever moved last. */
type Pointer = { cause: Event } & (
  { position: PointerEvent } | { tile: Point; pick?: () => TileHit | null }
);

/** A tile's top and cliffs are one thing to hover. What stands on it is another. */
const isSameThing = (one: TileHit, other: TileHit) =>
  one.index === other.index &&
  one.entity === other.entity &&
  one.layer === other.layer &&
  one.bridge?.id === other.bridge?.id &&
  (one.barrier && one.edge) === (other.barrier && other.edge);

/** Follows the tile under the pointer or the key cursor, and reports its events. */
export class TileTracker {
  /** Told of the hit, or null, whenever a drawing of it would be out of date. */
  readonly redraws = new Listeners<TileHit | null>();
  private pointer: Pointer | null = null;
  /** Where the pointer or key cursor is on the screen, or null. */
  point: Point | null = null;
  private hovered: { hit: TileHit; map: TileMap | null } | null = null;
  private readonly followScroll = () => this.refresh();

  constructor(
    private readonly stage: Stage,
    private readonly emit: (type: TileEventType, detail: TileEventDetail) => void,
  ) {
    stage.events.add((event) => event === 'frame' && this.refresh(true));
    listenForPointing(stage.viewport.element, {
      point: (position, cause) => this.follow(position && { position, cause }, cause),
      tap: (cause) => this.click(cause),
    });
  }

  get hit(): TileHit | null {
    return this.hovered?.hit ?? null;
  }

  /** Whether the hovered tile is the pointer's, and not the key cursor's. */
  get isPointerOnTile(): boolean {
    return !!this.hovered && !!this.pointer && 'position' in this.pointer;
  }

  /** Puts the key cursor on a tile. `pick` gives its hit, where that is not simply what shows there. */
  moveCursor(tile: Point, cause: Event, pick?: () => TileHit | null): void {
    this.follow({ tile, cause, pick }, cause);
  }

  /** Takes the key cursor away, if it is what is pointing. */
  dropCursor(cause: Event): void {
    if (this.pointer && 'tile' in this.pointer) this.follow(null, cause);
  }

  /** Clicks whatever is being pointed at. */
  click(originalEvent: Event): void {
    this.refresh();
    if (this.hit) this.emit('tile-click', { ...this.hit, originalEvent });
  }

  /** Forgets the pointer without a word, as when the element leaves the page. */
  reset(): void {
    this.hovered = null;
    this.setPointer(null);
    this.redraws.notify(null);
  }

  private follow(pointer: Pointer | null, cause: Event): void {
    this.setPointer(pointer);
    this.refresh(false, cause);
  }

  private setPointer(pointer: Pointer | null): void {
    this.pointer = pointer;
    if (pointer) addEventListener('scroll', this.followScroll, { capture: true, passive: true });
    else removeEventListener('scroll', this.followScroll, { capture: true });
  }

  private refresh(hasPictureChanged = false, originalEvent = this.pointer?.cause): void {
    if (!originalEvent) return;
    const { stage, pointer, hovered: before } = this;
    const point =
      pointer &&
      ('tile' in pointer ? stage.project(pointer.tile) : stage.viewport.locate(pointer.position));
    this.point = point;
    const hit =
      pointer && 'tile' in pointer && pointer.pick ? pointer.pick() : point && stage.pick(point);
    this.hovered = hit && { hit, map: stage.map };
    const isSameTile =
      hit && before ? stage.map === before.map && isSameThing(hit, before.hit) : !hit && !before;
    if (!isSameTile || (hit && (hasPictureChanged || hit.edge !== before?.hit.edge))) {
      this.redraws.notify(hit);
    }
    if (isSameTile) return;
    this.emit(hit ? 'tile-hover' : 'tile-leave', { ...(hit ?? before!.hit), originalEvent });
  }
}
