import { listenForDrags } from '../../src/input/drag.js';
import type { CameraIntents, GesturePolicy, InputSurface } from '../../src/input/intents.js';
import { listenForPinches } from '../../src/input/pinch.js';
import { listenForWheel } from '../../src/input/wheel.js';

/** What has its own use for a drag or the wheel. */
const KEEPS_GESTURES =
  '[part=popup], input, select, textarea, audio, video, iso-map, [contenteditable], [draggable=true]';

/** Lets a gesture that starts on a marker move the map, as it would beside the marker. */
export function listenOnMarkers(
  element: HTMLElement,
  viewport: InputSurface,
  intents: CameraIntents,
  policy: GesturePolicy,
): void {
  const ignores = (event: Event) => {
    // A link or a picture keeps its menu.
    if (event.type === 'contextmenu' || (event as MouseEvent).button === 2) return true;
    const path = event.composedPath();
    return path
      .slice(0, path.indexOf(element))
      .some((node) => node instanceof Element && node.matches(KEEPS_GESTURES));
  };
  const surface: InputSurface = { element, ignores, locate: (at) => viewport.locate(at) };
  for (const listen of [listenForDrags, listenForPinches, listenForWheel]) {
    listen(surface, intents, policy);
  }

  // A drag must not end by clicking the marker, nor carry off its picture or link.
  let wasDrag = false;
  const early = { capture: true };
  const noteDrag = () => (wasDrag = element.hasAttribute('data-dragging'));
  element.addEventListener('pointerup', noteDrag, early);
  const refuseClick = (event: MouseEvent) => {
    // A click from the keyboard has no count.
    if (!wasDrag || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  element.addEventListener('click', refuseClick, early);
  element.addEventListener('dragstart', (event) => {
    if (policy.mode() !== 'none' && !ignores(event)) event.preventDefault();
  });
}
