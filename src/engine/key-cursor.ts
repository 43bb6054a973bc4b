import { groundLevel } from '../camera/camera.js';
import type { CameraIntents } from '../input/intents.js';
import { isPressKey } from '../input/keyboard.js';
import { UNSEEN } from '../model/fog.js';
import { clampTo, EDGES, roundToTile, type Point } from '../model/grid.js';
import { Listeners } from '../model/listeners.js';
import { fogStates } from '../raster/live/fog-states.js';
import type { TileHit } from '../raster/tile-hit.js';
import type { Stage } from './stage.js';
import type { TileTracker } from './tile-tracker.js';

/** In the order of `EDGES`. */
const ARROW_KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const CATCHING_UP_MS = 500;

/** The cursor came to a tile, or was pressed there. */
export interface CursorStep {
  tile: Point;
  /** Null at a hole, and where fog hides the tile. */
  hit: TileHit | null;
  event: KeyboardEvent;
  isPress: boolean;
}

/** A cursor that the arrow keys move from tile to tile, with the same events as the pointer. */
export class KeyCursor {
  tile: Point | null = null;
  readonly steps = new Listeners<CursorStep>();
  /** Whether arrows with Shift or Ctrl move the cursor too, as they must while selecting. */
  takesModifiers = false;
  private arrivedAt = -Infinity;

  /** `follow` gives the camera's intents while the view may move with the cursor. */
  constructor(
    private readonly stage: Stage,
    private readonly tracker: TileTracker,
    private readonly follow: () => CameraIntents | null,
  ) {
    const { element } = stage.viewport;
    element.addEventListener('keydown', (event) => this.keyPressed(event));
    element.addEventListener('keyup', (event) => {
      const tile = event.key === 'Tab' && !this.tile && this.startingTile();
      if (tile) this.arrive(tile, event, false);
    });
    for (const type of ['blur', 'pointerdown']) {
      element.addEventListener(type, (event) => {
        this.tile = null;
        tracker.dropCursor(event);
      });
    }
  }

  private keyPressed(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const arrow = ARROW_KEYS.indexOf(key);
    const isPress = isPressKey(event);
    const isModified = ctrlKey || metaKey || (shiftKey && !isPress);
    if (event.defaultPrevented || event.altKey || (isModified && !this.takesModifiers)) return;
    // While the pointer is on a tile it is the cursor, and the arrows pan the map under it.
    const { isPointerOnTile } = this.tracker;
    const from = (isPress || (arrow >= 0 && !isPointerOnTile)) && this.startingTile();
    if (!from) return;
    event.preventDefault();
    if (isPress) {
      if (event.repeat) return;
      if (!isPointerOnTile) this.arrive(from, event, true);
      this.tracker.click(event);
      return;
    }
    const { grid } = this.stage.map!;
    const next = grid.neighbour(
      from,
      EDGES[(arrow + Math.round(this.stage.view.settings.bearing / 90)) % 4],
    );
    const to = grid.indexOf(next.x, next.y) < 0 ? from : next;
    const [before, after] = [from, to].map((tile) => this.stage.project(tile));
    this.follow()?.slideBy(after.x - before.x, after.y - before.y);
    this.arrive(to, event, false);
  }

  /** Where the cursor is, if that is still in view, or else the tile nearest the middle. */
  private startingTile(): Point | null {
    const { stage, tile } = this;
    const { map, view } = stage;
    if (!map) return null;
    const { width, height } = view.settings;
    const offMiddle = (place: Point) => {
      const { x, y } = stage.project(place);
      return Math.max(Math.abs(x / width - 0.5), Math.abs(y / height - 0.5));
    };
    // Just after a step, the view may still be catching up.
    const isFresh = performance.now() - this.arrivedAt < CATCHING_UP_MS;
    if (tile && map.grid.indexOf(tile.x, tile.y) >= 0 && (isFresh || offMiddle(tile) < 0.5))
      return tile;
    const ground =
      offMiddle({ x: view.settings.x, y: view.settings.y }) > 0.05 &&
      stage.probeFinely(view, view.middle);
    const { x, y } = clampTo(map.grid.bounds, roundToTile(ground || view.settings));
    // Rounding can give -0.
    return { x: x + 0, y: y + 0 };
  }

  private arrive(tile: Point, event: KeyboardEvent, isPress: boolean): void {
    this.tile = tile;
    this.arrivedAt = performance.now();
    this.tracker.moveCursor(tile, event, () => this.hitOn(tile));
    this.steps.notify({ tile, hit: this.tracker.hit, event, isPress });
  }

  /** What a click on a tile would give. The cursor also reaches tiles that a hill hides. */
  private hitOn({ x, y }: Point): TileHit | null {
    const { stage } = this;
    const { map, overlays } = stage;
    if (!map || Number.isNaN(map.elevationAt(x, y))) return null;
    const index = map.grid.indexOf(x, y);
    const states = fogStates({ map, overlays });
    if (states && (states[index] ?? UNSEEN) === UNSEEN) return null;
    const seen = stage.pick(stage.project({ x, y }));
    if (seen?.index === index) return seen;
    const point = { x, y, z: groundLevel(map, x, y) };
    const above = stage.view.with({ ...point, projection: 'top-down', zoom: 1 });
    const hit = stage.probeFinely(above, above.middle);
    if (hit?.index === index) return hit;
    // Flat art cannot be looked round, so there is no pixel to report.
    return {
      x,
      y,
      index,
      terrain: 0,
      elevation: 0,
      face: 'top',
      point,
      mode: stage.appearance.pickMode,
      pixel: 0,
    };
  }
}
