// Real input, sent through the browser's driver. Points are in the page's viewport.
import { executeServerCommand } from '@web/test-runner-commands';
import './capabilities.js';

export const devtools = (method, params = {}): Promise<never> =>
  executeServerCommand('devtools', { method, params });

export const CTRL = 2;
export const SHIFT = 8;

const pointer = { x: 0, y: 0, button: 'none' };

const sendPointer = (type, extra = {}) =>
  devtools('Input.dispatchMouseEvent', { type, ...pointer, ...extra });

export const mouse = {
  async move({ x, y }, steps = 1) {
    const from = { ...pointer };
    for (let step = 1; step <= steps; step++) {
      pointer.x = from.x + ((x - from.x) * step) / steps;
      pointer.y = from.y + ((y - from.y) * step) / steps;
      await sendPointer('mouseMoved');
    }
  },
  async down(button = 'left', modifiers = 0) {
    await sendPointer('mousePressed', { button, clickCount: 1, modifiers });
    pointer.button = button;
  },
  async up(modifiers = 0) {
    await sendPointer('mouseReleased', { clickCount: 1, modifiers });
    pointer.button = 'none';
  },
  async click(at?) {
    if (at) await mouse.move(at);
    await mouse.down();
    await mouse.up();
  },
  wheel: (deltaY, modifiers = 0) => sendPointer('mouseWheel', { deltaX: 0, deltaY, modifiers }),
  /** Lets go, and moves out of the way of the next test. */
  async reset() {
    if (pointer.button !== 'none') await mouse.up();
    await mouse.move({ x: innerWidth - 1, y: innerHeight - 1 });
  },
};

/** Puts fingers on `from`, slides them to `to` and lifts them. */
export async function touch(from, to = from, steps = to === from ? 0 : 10) {
  const send = (type, points) =>
    devtools('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((p, id) => ({ ...p, id })),
    });
  await send('touchStart', from);
  for (let step = 1; step <= steps; step++) {
    const along = (a, b) => a + ((b - a) * step) / steps;
    await send(
      'touchMove',
      from.map((p, i) => ({ x: along(p.x, to[i].x), y: along(p.y, to[i].y) })),
    );
  }
  // Fingers that rest before they lift fling nothing.
  if (steps) await new Promise((resolve) => setTimeout(resolve, 150));
  await send('touchEnd', []);
}

/** Where a point of an element with no border, padding or transform is on the page. */
export function onPage(element, { x, y }) {
  const box = element.getBoundingClientRect();
  return { x: box.left + x, y: box.top + y };
}

/** The details of an element's events of some types, in order, as they happen. */
export function record(element, ...types) {
  const events = [];
  for (const type of types) {
    element.addEventListener(type, (event) => events.push({ type, ...event.detail }));
  }
  return events;
}

const KEY_CODES = { Enter: 13, Tab: 9, Escape: 27, ' ': 32 };

/** Presses and releases one key, named as `KeyboardEvent.key` names it. */
export async function press(key, modifiers = 0) {
  const event = { key, modifiers, windowsVirtualKeyCode: KEY_CODES[key] ?? 0 };
  const text = key === 'Enter' ? '\r' : key.length === 1 && !(modifiers & CTRL) ? key : undefined;
  await devtools('Input.dispatchKeyEvent', { type: 'keyDown', text, ...event });
  await devtools('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
}
