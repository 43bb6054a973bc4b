import { isDrag } from './intents.js';

export interface PointingIntents {
  /** The pointer is at `position`, or has gone when that is null. */
  point(position: PointerEvent | null, cause: Event): void;
  /** A click or tap with no drag, at the last position given to `point`. */
  tap(cause: Event): void;
}

/** Reports where the pointer is and when it clicks. */
export function listenForPointing(element: HTMLElement, intents: PointingIntents): void {
  /** The press that may yet become a click. */
  let press: PointerEvent | null = null;
  let lift: PointerEvent | null = null;
  let lastUp: PointerEvent | null = null;

  element.addEventListener('pointerdown', (event) => {
    press = event.isPrimary && event.button === 0 ? event : null;
    lift = null;
    if (event.pointerType !== 'touch') intents.point(event, event);
  });
  element.addEventListener('pointermove', (event) => {
    if (press?.pointerId === event.pointerId && isDrag(press, event)) press = null;
    // A finger does not hover. It points only when it taps.
    if (event.pointerType !== 'touch') intents.point(event, event);
    else if (!press) intents.point(null, event);
  });
  element.addEventListener('pointerup', (event) => {
    lastUp = event;
    lift = press && !isDrag(press, event) ? event : null;
    press = null;
  });
  element.addEventListener('pointercancel', (event) => {
    press = null;
    intents.point(null, event);
  });
  element.addEventListener('pointerleave', (event) => {
    // WebKit leaves for nowhere and enters on the spot when a capture ends, just before the click.
    const isOnTheSpot = lastUp?.x === event.x && lastUp.y === event.y;
    if (isOnTheSpot && (lift || (event.pointerType === 'mouse' && !event.relatedTarget))) return;
    if (event.pointerType !== 'touch') intents.point(null, event);
  });
  // The click's own position is rounded, and for a finger the browser may even move it.
  element.addEventListener('click', (event) => {
    if (!lift) return;
    intents.point(lift, event);
    lift = null;
    intents.tap(event);
  });
}
