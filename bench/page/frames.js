import { VIEW } from './view.js';

const WARM_UP = { frames: 20, seconds: 0.5 };
const MIN_FRAMES = 2;
/** A frame that comes later than this has missed its turn at 60 a second. */
const LATE_MS = 25;

/** CSS pixels a frame: a brisk drag. */
const STEP = { x: 8, y: 3 };
/** How far towards the map's rim the middle of the view goes. */
const REACH = 0.6;

export const nextFrame = () => new Promise(requestAnimationFrame);

/** When all that is drawn so far reaches the screen. Browsers report that for text, so a dot is added. */
export async function presented() {
  const dot = Object.assign(document.createElement('p'), { textContent: '.' });
  dot.setAttribute('elementtiming', 'dot');
  dot.style.cssText = 'position: fixed; top: 0';
  document.body.append(dot);
  const list = await new Promise((resolve) =>
    new PerformanceObserver(resolve).observe({ type: 'element' }),
  );
  dot.remove();
  return list.getEntries()[0].renderTime;
}

/** Calls `step` once a frame for `seconds`, and reports on the frames. */
export async function animate(step, seconds, maxFrames = Infinity) {
  const start = await nextFrame();
  const gaps = [];
  let last = start;
  while (gaps.length < MIN_FRAMES || (last - start < seconds * 1000 && gaps.length < maxFrames)) {
    step();
    const now = await nextFrame();
    gaps.push(now - last);
    last = now;
  }
  gaps.sort((a, b) => a - b);
  return {
    frames: gaps.length,
    fps: (gaps.length * 1000) / (last - start),
    onTime: gaps.filter((gap) => gap < LATE_MS).length / gaps.length,
    p95: gaps[Math.ceil(gaps.length * 0.95) - 1],
    slowest: gaps.at(-1),
  };
}

/** Runs `step` long enough for its code to be compiled. */
export const warmUp = (step) => animate(step, WARM_UP.seconds, WARM_UP.frames);

/**
 * Moves `view` to one side of the map and returns a step that takes it straight across, always
 * into new ground. It turns back only where the map runs out.
 */
export async function startPan(view, size, tileWidth) {
  const halfWidth = (size * tileWidth) / 2;
  const steps = Math.round((REACH * halfWidth) / (STEP.x + 2 * STEP.y));
  view.panBy(-steps * STEP.x, -steps * STEP.y);
  await view.idle();
  let taken = 0;
  return () => {
    const way = Math.floor(taken++ / (2 * steps)) % 2 ? -1 : 1;
    view.panBy(way * STEP.x, way * STEP.y);
  };
}

/** The size of a canvas that fills the view, in device pixels. */
export const canvasSize = () => ({
  width: Math.round(VIEW.width * devicePixelRatio),
  height: Math.round(VIEW.height * devicePixelRatio),
});

/** Puts an element in the page as the view. */
export function mount(element) {
  element.style.cssText = `display: block; width: ${VIEW.width}px; height: ${VIEW.height}px`;
  document.body.append(element);
}
