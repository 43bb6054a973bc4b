import type { CameraIntents, GesturePolicy, InputSurface } from './intents.js';

/** Pixels in each `deltaMode`'s unit: pixel, line and page. */
const UNIT_PIXELS = [1, 33, 400];
const PIXELS_PER_DOUBLING = 240;
/** A pinch on a touchpad arrives as Ctrl and a wheel that moves in steps smaller than this. */
const PINCH_STEP = 30;
const PINCH_GAIN = 3.5;

/** The wheel zooms about the pointer. */
export function listenForWheel(
  surface: InputSurface,
  intents: CameraIntents,
  policy: GesturePolicy,
): void {
  const zoom = (event: WheelEvent) => {
    const mode = policy.mode();
    if (mode === 'none' || event.deltaY === 0 || surface.ignores?.(event)) return;
    if (mode === 'cooperative' && !event.ctrlKey && !event.metaKey) return policy.declined('wheel');
    event.preventDefault();
    const pixels = event.deltaY * UNIT_PIXELS[event.deltaMode];
    const gain = event.ctrlKey && Math.abs(pixels) < PINCH_STEP ? PINCH_GAIN : 1;
    const doublings = Math.max(-2, Math.min(2, (-pixels * gain) / PIXELS_PER_DOUBLING));
    intents.zoomBy(2 ** doublings, surface.locate(event));
  };
  surface.element.addEventListener('wheel', zoom, { passive: false });
}
