/** Pixels that a pointer may move between going down and up, and still have clicked. */
const CLICK_SLOP = 5;

/** Calls `close` on Escape, and on a click anywhere else on the map or on another marker. */
export function listenForDismissal(
  marker: HTMLElement,
  map: HTMLElement,
  signal: AbortSignal,
  close: () => void,
): void {
  let pressed: PointerEvent | undefined;
  const click = (event: MouseEvent) => {
    const path = event.composedPath() as Element[];
    const isDrag =
      event.detail > 0 &&
      pressed &&
      Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > CLICK_SLOP;
    const isElsewhere = path.some((each) => each.matches?.('iso-marker, [role=application]'));
    if (isElsewhere && !isDrag && !path.includes(marker)) close();
  };
  const pressKey = (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    // So that a dialog round the map stays open.
    event.preventDefault();
    if (marker.matches(':focus-within')) marker.shadowRoot!.querySelector('button')?.focus();
    close();
  };
  map.addEventListener('pointerdown', (event) => (pressed = event), { signal, capture: true });
  map.addEventListener('click', click, { signal });
  map.addEventListener('tile-click', close, { signal });
  map.addEventListener('keydown', pressKey, { signal });
}
