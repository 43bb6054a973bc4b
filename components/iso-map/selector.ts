import { Tiles, TilesBuilder } from '../../src/editing/tiles.js';
import type { CursorStep } from '../../src/engine/key-cursor.js';
import type { Stage } from '../../src/engine/stage.js';
import { positionUnder } from '../../src/engine/view-outline.js';
import { isDrag } from '../../src/input/intents.js';
import { listenForStrokes, type Stroke } from '../../src/input/stroke.js';
import { roundToTile, type Point } from '../../src/model/grid.js';
import type { SelectionMode } from './map-overlay-element.js';
import type { SelectionStore } from './selection-store.js';

type Input = Event &
  Partial<Pick<PointerEvent, 'ctrlKey' | 'metaKey' | 'shiftKey' | 'pointerType'>>;

const isAdding = (event: Input) => !!(event.ctrlKey || event.metaKey);

const areSame = ({ runs }: Tiles, other: Tiles) =>
  runs.length === other.runs.length && runs.every((number, at) => number === other.runs[at]);

/** Turns clicks, drags and Escape into changes of the selection. */
export class Selector {
  mode: SelectionMode = 'none';
  /** Where a rectangle made with Shift starts. */
  private anchor: Point | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly store: SelectionStore,
    private readonly onChange: (cause: Event) => void,
  ) {
    listenForStrokes(stage.viewport, (start, down) => this.beginRectangle(start, down));
    stage.viewport.element.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || event.defaultPrevented) return;
      if (this.mode === 'none' || store.tiles.size === 0) return;
      event.preventDefault();
      this.commit(new Tiles(), event);
    });
  }

  get takesMany(): boolean {
    return this.mode === 'multiple' || this.mode === 'rectangle';
  }

  /** Selects a tile, adds or removes it, or reaches to it, as the keys that are held ask. */
  choose(tile: Point, cause: Input): void {
    if (this.mode === 'none' || this.stage.hasTool) return;
    const { anchor, takesMany } = this;
    const { tiles } = this.store;
    if (takesMany && cause.shiftKey && anchor) {
      return this.commit(this.rectangle(anchor, tile, isAdding(cause)), cause);
    }
    this.anchor = tile;
    // A finger has no Ctrl key.
    const isToggle = isAdding(cause) || cause.pointerType === 'touch';
    if (isToggle && tiles.has(tile.x, tile.y)) {
      this.commit(
        tiles.filter((x, y) => x !== tile.x || y !== tile.y),
        cause,
      );
    } else this.commit(this.rectangle(tile, tile, isToggle && takesMany), cause);
  }

  /** Shift and the arrows stretch a rectangle from where the cursor was before. */
  followCursor({ tile, event, isPress }: CursorStep): void {
    if (isPress) return;
    if (event.shiftKey && event.key !== 'Tab') this.choose(tile, event);
    else this.anchor = tile;
  }

  /** The tiles between two corners, which may be off the map, alone or with the selection. */
  private rectangle(from: Point, to: Point, isAdded: boolean): Tiles {
    const [minX, maxX] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    const [minY, maxY] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
    return new TilesBuilder(this.store.map!.grid)
      .addRuns(isAdded ? this.store.tiles.runs : [])
      .addBounds({ minX, minY, maxX, maxY })
      .build();
  }

  private commit(tiles: Tiles, cause: Event): void {
    const before = this.store.tiles;
    this.store.set(tiles);
    if (!areSame(this.store.tiles, before)) this.onChange(cause);
  }

  private beginRectangle(start: Point, down: PointerEvent): Stroke | null {
    const { stage, store } = this;
    const isPlain = this.mode === 'rectangle' && !stage.pick(start)?.entity?.draggable;
    if (!store.map || stage.hasTool || !(isPlain || (this.takesMany && down.shiftKey))) return null;
    const { grid } = store.map;
    const from = this.cellUnder(start);
    let tiles: Tiles | null = null;
    return {
      move: (at, event) => {
        // The map may be replaced or resized while the pointer is down.
        if (store.map?.grid !== grid || !(tiles || isDrag(down, event))) return;
        store.preview((tiles = this.rectangle(from, this.cellUnder(at), isAdding(down))));
      },
      end: (event) => {
        store.preview(null);
        if (!tiles || store.map?.grid !== grid) return;
        this.anchor = from;
        this.commit(tiles, event);
      },
      cancel: () => store.preview(null),
    };
  }

  /** The tile at a screen point, or the one that would be there if the map went on. */
  private cellUnder(screen: Point): Point {
    return roundToTile(this.stage.pick(screen) ?? positionUnder(this.stage, screen));
  }
}
