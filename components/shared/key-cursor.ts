import type { TileTracker } from '../../src/engine/tile-tracker.js';
import { ARROWS, isPressKey, isShortcut } from '../../src/input/keyboard.js';
import type { Point } from '../../src/model/grid.js';
import { clamp } from '../../src/model/math.js';

export interface CursorOwner {
  /** The tile that the cursor is on. */
  where(): Point;
  /** A key moved the cursor. */
  move(tile: Point, event: KeyboardEvent): void;
  /** Enter or Space went down, just before its `tile-click`. */
  press?(tile: Point, event: KeyboardEvent): void;
}

function destination({ x, y }: Point, key: string, last: number): Point | undefined {
  const [dx, dy] = ARROWS[key] ?? [];
  if (dx !== undefined) return { x: clamp(x + dx, 0, last), y: clamp(y + dy!, 0, last) };
  if (key === 'Home' || key === 'End') return { x: key === 'Home' ? 0 : last, y };
  if (key === 'PageUp' || key === 'PageDown') return { x, y: key === 'PageUp' ? 0 : last };
  return undefined;
}

/** A cursor that keys move over a square of tiles, with the same events as the pointer. */
export function listenForCursorKeys(
  element: HTMLElement,
  tracker: TileTracker,
  side: number,
  owner: CursorOwner,
): void {
  element.addEventListener('focus', (event) => {
    if (element.matches(':focus-visible')) tracker.moveCursor(owner.where(), event);
  });
  element.addEventListener('blur', (event) => tracker.dropCursor(event));
  element.addEventListener('keydown', (event) => {
    const tile = destination(owner.where(), event.key, side - 1);
    const isPress = isPressKey(event);
    if (isShortcut(event) || !(tile || isPress)) return;
    event.preventDefault();
    if (tile) owner.move(tile, event);
    else if (event.repeat) return;
    tracker.moveCursor(owner.where(), event);
    if (!isPress) return;
    owner.press?.(owner.where(), event);
    tracker.click(event);
  });
}
