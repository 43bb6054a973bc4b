import type { CameraIntents, GesturePolicy, InputSurface } from './intents.js';

const PAN_PIXELS = 80;
const TURN_STEP = 15;
export const TILT_STEP = 10;

/** The way that each arrow key points on the screen. */
export const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Whether a key press is one of the browser's own shortcuts. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

/** Whether a key does what a click does. */
export const isPressKey = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

/** Arrows pan, and with Shift turn and tilt. Plus and minus zoom, and Home shows the whole map. */
export function listenForKeys(
  { element }: InputSurface,
  intents: CameraIntents,
  policy: GesturePolicy,
): void {
  element.addEventListener('keydown', (event) => {
    if (policy.mode() === 'none' || isShortcut(event) || event.defaultPrevented) return;
    const { key, shiftKey } = event;
    const arrow = ARROWS[key];
    if (arrow && shiftKey) intents.swingBy(arrow[0] * TURN_STEP, arrow[1] * TILT_STEP);
    else if (arrow) intents.slideBy(arrow[0] * PAN_PIXELS, arrow[1] * PAN_PIXELS);
    else if (key === '+' || key === '=') intents.zoomBy(2);
    else if (key === '-' || key === '_') intents.zoomBy(1 / 2);
    else if (key === 'Home') intents.showAll();
    else return;
    event.preventDefault();
  });
}
