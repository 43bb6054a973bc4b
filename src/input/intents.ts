/** A point in CSS pixels from the top left of the viewport. */
export interface ScreenPoint {
  x: number;
  y: number;
}

/** The element that input arrives at. */
export interface InputSurface {
  readonly element: HTMLElement;
  locate(pointer: { clientX: number; clientY: number }): ScreenPoint;
  /** Whether an event belongs to something inside the element, and so moves no map. */
  ignores?(event: Event): boolean;
}

/** What a person can ask of the camera. Gestures report these; they move nothing themselves. */
export interface CameraIntents {
  /** Takes hold of the ground at a point. */
  grab(at: ScreenPoint): void;
  /** Moves the held ground to a point, and zooms about it by a factor. */
  dragTo(to: ScreenPoint, zoomFactor?: number): void;
  /** Lets go at a speed in pixels a millisecond. */
  release(velocity: ScreenPoint): void;
  /** Turns and tilts at once, by degrees, about the held ground or else the middle. */
  turnBy(bearing: number, pitch: number): void;
  /** Zooms smoothly about a point, or the middle. */
  zoomBy(factor: number, about?: ScreenPoint): void;
  /** Pans smoothly by pixels. */
  slideBy(dx: number, dy: number): void;
  /** Turns and tilts smoothly by degrees. */
  swingBy(bearing: number, pitch: number): void;
  showAll(): void;
}

/** Decides which gestures belong to the map and which to the page. */
export interface GesturePolicy {
  /** `cooperative` leaves a plain wheel and one finger to scroll the page. */
  mode(): 'cooperative' | 'greedy' | 'none';
  /** Called when a gesture was left to the page, so that the person can be told what would work. */
  declined(gesture: 'wheel' | 'touch'): void;
}

/** Whether a pointer has gone too far from where it went down to be a click. */
export function isDrag(down: PointerEvent, now: PointerEvent): boolean {
  const slop = down.pointerType === 'mouse' ? 4 : 10;
  return Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) >= slop;
}
