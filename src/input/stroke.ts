import type { InputSurface, ScreenPoint } from './intents.js';

/** One press, drag and lift that has taken the pointer from the camera. */
export interface Stroke {
  move(to: ScreenPoint, event: PointerEvent): void;
  end(event: PointerEvent): void;
  /** Escape was pressed, a second finger came down, or the browser took the pointer. */
  cancel(): void;
}

/** Offers each press to `begin`, which returns a stroke to take it. Returns the function that stops. */
export function listenForStrokes(
  surface: InputSurface,
  begin: (at: ScreenPoint, event: PointerEvent) => Stroke | null,
): () => void {
  const { element } = surface;
  const listening = new AbortController();
  const options = { capture: true, passive: false, signal: listening.signal };
  let current: { stroke: Stroke; pointerId: number } | null = null;
  const take = () => {
    const stroke = current?.stroke;
    current = null;
    return stroke;
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => element.addEventListener(type, listener, options);

  on('pointerdown', (event) => {
    if (current) return take()!.cancel();
    if (!event.isPrimary || event.button !== 0 || event.defaultPrevented) return;
    const stroke = begin(surface.locate(event), event);
    if (!stroke) return;
    event.preventDefault();
    // Preventing the default can also keep the focus away, and Escape needs it.
    element.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    current = { stroke, pointerId: event.pointerId };
  });
  on('pointermove', (event) => {
    if (event.pointerId === current?.pointerId) current.stroke.move(surface.locate(event), event);
  });
  on('pointerup', (event) => event.pointerId === current?.pointerId && take()!.end(event));
  on('pointercancel', () => take()?.cancel());
  on('keydown', (event) => {
    if (event.key !== 'Escape' || !current) return;
    event.preventDefault();
    take()!.cancel();
  });
  on('touchmove', (event) => current && event.cancelable && event.preventDefault());

  return () => {
    take()?.cancel();
    listening.abort();
  };
}
