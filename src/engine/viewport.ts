import { ancestorsOf } from '../input/ancestors.js';
import type { Point } from '../model/grid.js';
import { Listeners } from '../model/listeners.js';
import type { Placement } from './chunk-cache.js';

/** A larger canvas fails in some browsers, so a vast element is drawn with fewer pixels. */
const MOST_CANVAS_PIXELS = 2 ** 25;
const MOST_CANVAS_SIDE = 16_384;

function create<Tag extends 'div' | 'canvas'>(tag: Tag, style: string) {
  const element = document.createElement(tag);
  // Through the object model, which a strict content security policy allows.
  element.style.cssText = style;
  return element;
}

/** The CSS `zoom` in effect on an element. WebKit has no `currentCSSZoom`. */
const zoomOf = (element: Element): number =>
  element.currentCSSZoom ??
  [...ancestorsOf(element)].reduce((zoom, box) => zoom * (+getComputedStyle(box).zoom || 1), 1);

/** The box that a stage draws in: its size, its pixel ratio, and whether it can be seen. */
export class Viewport {
  readonly element = create('div', 'position:absolute;inset:0;overflow:hidden;overflow:clip');
  readonly canvas = create(
    'canvas',
    'position:absolute;left:0;top:0;transform-origin:0 0;pointer-events:none',
  );
  /** CSS pixels. Both are zero while the element is hidden. */
  width = 0;
  height = 0;
  /** Canvas pixels for each CSS pixel. */
  ratio = 1;
  isOnScreen = false;
  /** Told just before the page is printed. */
  readonly prints = new Listeners<Event>();

  /** Points at three corners, which show where any CSS transform or zoom has put the box. */
  private readonly corners = ['left:0;top:0', 'left:100%;top:0', 'left:0;top:100%'].map((place) =>
    create('div', `position:absolute;${place}`),
  );
  private canvasSize = '';
  private watching: AbortController | null = null;

  /** `onChange` is called when the size, the pixel ratio or `isOnScreen` has changed. */
  constructor(private readonly onChange: () => void) {
    this.element.append(this.canvas, ...this.corners);
  }

  watch(): void {
    const { signal } = (this.watching = new AbortController());
    const resizes = new ResizeObserver(() => {
      const { ratio } = this;
      this.measure();
      if (ratio === this.ratio) return;
      // A board changes its size to suit a new ratio, which an observer would report as an error.
      resizes.disconnect();
      requestAnimationFrame(() => signal.aborted || resizes.observe(this.element));
    });
    resizes.observe(this.element);
    const sightings = new IntersectionObserver(
      (entries) => {
        this.isOnScreen = entries.at(-1)!.isIntersecting;
        this.measure();
        this.onChange();
      },
      { rootMargin: '100px' },
    );
    sightings.observe(this.element);
    const watchRatio = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      const changed = () => {
        watchRatio();
        this.measure();
      };
      query.addEventListener('change', changed, { once: true, signal });
    };
    watchRatio();
    addEventListener('beforeprint', (event) => this.prints.notify(event), { signal });
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      sightings.disconnect();
    });
  }

  /** Whether the box is in the window or within `margin` pixels of it, as the page is laid out now. */
  isNear(margin: number): boolean {
    const corners = this.findCorners();
    const overlaps = (axis: 'x' | 'y', size: number) =>
      corners.some((at) => at[axis] > -margin) && corners.some((at) => at[axis] < size + margin);
    return this.element.clientWidth > 0 && overlaps('x', innerWidth) && overlaps('y', innerHeight);
  }

  unwatch(): void {
    this.watching?.abort();
    this.isOnScreen = false;
  }

  measure(): void {
    const { element } = this;
    const style = element.clientWidth && element.clientHeight ? getComputedStyle(element) : null;
    const width = style ? parseFloat(style.width) : 0;
    const height = style ? parseFloat(style.height) : 0;
    const ratio = Math.min(
      devicePixelRatio * zoomOf(element),
      Math.sqrt(MOST_CANVAS_PIXELS / (width * height)),
      MOST_CANVAS_SIDE / Math.max(width, height),
    );
    if (width === this.width && height === this.height && ratio === this.ratio) return;
    Object.assign(this, { width, height, ratio });
    this.onChange();
  }

  /** Lays the canvas out in the screen's pixels. At a scale of 1, each of its own is on exactly one. */
  placeCanvas({ scale, x, y }: Placement): void {
    const { canvas, ratio } = this;
    const size = [canvas.width / ratio, canvas.height / ratio];
    if (String(size) !== this.canvasSize) {
      this.canvasSize = String(size);
      canvas.style.width = `${size[0]}px`;
      canvas.style.height = `${size[1]}px`;
    }
    // Browsers have a short cut for `transform` that they lack for `translate`.
    const isMoved = x || y || scale !== 1;
    canvas.style.willChange = isMoved ? 'transform' : '';
    canvas.style.transform = isMoved ? `matrix(${[scale, 0, 0, scale, x / ratio, y / ratio]})` : '';
  }

  /** Where a pointer is, in CSS pixels from the box's top left, before any transform. */
  locate({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    return this.placeAmong(this.findCorners(), clientX, clientY);
  }

  /** Where the middle of another part of the same host is, in the pixels of `locate`. */
  locateMiddleOf(part: Element): Point {
    const { x, y, width, height } = part.getBoundingClientRect();
    return this.placeAmong(this.findCorners(1), x + width / 2, y + height / 2);
  }

  /** WebKit measures an element in its own zoomed pixels. With the zoom undone, they are a pointer's. */
  private findCorners(zoom = 1 / zoomOf(this.element)): Point[] {
    for (const { style } of this.corners) style.zoom = String(zoom);
    return this.corners.map((corner) => corner.getBoundingClientRect());
  }

  private placeAmong([origin, right, bottom]: Point[], clientX: number, clientY: number): Point {
    const across = { x: right.x - origin.x, y: right.y - origin.y };
    const down = { x: bottom.x - origin.x, y: bottom.y - origin.y };
    const x = clientX - origin.x;
    const y = clientY - origin.y;
    const area = across.x * down.y - across.y * down.x;
    // Rounded, or a pointer on a pixel's edge could come out a hair short of that pixel.
    const tidy = (value: number) => Math.round(value * 1024) / 1024;
    return {
      x: tidy(((x * down.y - y * down.x) / area) * this.width),
      y: tidy(((y * across.x - x * across.y) / area) * this.height),
    };
  }
}
