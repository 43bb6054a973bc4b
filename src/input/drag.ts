import {
  isDrag,
  type CameraIntents,
  type GesturePolicy,
  type InputSurface,
  type ScreenPoint,
} from './intents.js';

const TURN_PER_PIXEL = 0.4;
const TILT_PER_PIXEL = 0.25;
/** The speed at release is that of the last so many milliseconds. */
const FLING_MS = 80;
const STILL = { x: 0, y: 0 };

interface Drag {
  down: PointerEvent;
  isTurn: boolean;
  hasStarted: boolean;
  /** Recent positions, oldest first. */
  trail: (ScreenPoint & { time: number })[];
}

function velocityOf({ trail }: Drag, now: number): ScreenPoint {
  const recent = trail.filter(({ time }) => now - time < FLING_MS);
  if (recent.length < 3) return STILL;
  const elapsed = Math.max(now - recent[0].time, 16);
  const last = recent.at(-1)!;
  return { x: (last.x - recent[0].x) / elapsed, y: (last.y - recent[0].y) / elapsed };
}

/** One pointer pans. With the right button, Ctrl or Shift, it turns and tilts. */
export function listenForDrags(
  surface: InputSurface,
  intents: CameraIntents,
  policy: GesturePolicy,
): void {
  const { element } = surface;
  let drag: Drag | null = null;
  const end = (velocity: ScreenPoint) => {
    drag = null;
    element.removeAttribute('data-dragging');
    intents.release(velocity);
  };

  element.addEventListener('pointerdown', (down) => {
    // A second finger makes it a pinch.
    if (drag) return end(STILL);
    const mode = policy.mode();
    const isPages = mode === 'none' || (mode === 'cooperative' && down.pointerType === 'touch');
    // Whatever takes the pointer for itself, such as a tool, prevents the default.
    if (isPages || down.defaultPrevented || !down.isPrimary || down.button > 2) return;
    if (surface.ignores?.(down)) return;
    const at = surface.locate(down);
    const isTurn = down.button === 2 || down.ctrlKey || down.shiftKey;
    drag = { down, isTurn, hasStarted: false, trail: [{ ...at, time: down.timeStamp }] };
    // What was pressed keeps the pointer, so that a press with no drag still clicks it.
    if (down.isTrusted) (down.composedPath()[0] as Element).setPointerCapture(down.pointerId);
    if (!isTurn) intents.grab(at);
  });

  const move = (event: PointerEvent) => {
    if (drag?.down.pointerId !== event.pointerId) return;
    drag.hasStarted ||= isDrag(drag.down, event);
    if (!drag.hasStarted) return;
    element.toggleAttribute('data-dragging', true);
    const to = surface.locate(event);
    const from = drag.trail.at(-1)!;
    drag.trail = [...drag.trail.slice(-30), { ...to, time: event.timeStamp }];
    if (!drag.isTurn) intents.dragTo(to);
    else intents.turnBy((to.x - from.x) * TURN_PER_PIXEL, (to.y - from.y) * TILT_PER_PIXEL);
  };
  // The camera moves before other listeners ask what is under the pointer.
  element.addEventListener('pointermove', move, { capture: true });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    element.addEventListener(type, (event) => {
      if (drag?.down.pointerId !== event.pointerId) return;
      end(type === 'pointerup' && !drag.isTurn ? velocityOf(drag, event.timeStamp) : STILL);
    });
  }
  element.addEventListener('contextmenu', (event) => {
    if (policy.mode() !== 'none' && !surface.ignores?.(event)) event.preventDefault();
  });
}
