import type { CameraIntents, GesturePolicy, InputSurface, ScreenPoint } from './intents.js';

/** Fingers must twist so many degrees before the map turns, or every pinch would turn it a little. */
const TWIST_SLOP = 10;
/** After so many pixels it is clear whether two fingers mean to tilt. */
const DECIDING_PIXELS = 12;
const TILT_PER_PIXEL = 0.3;

interface Pose {
  fingers: ScreenPoint[];
  middle: ScreenPoint;
  spread: number;
  angle: number;
}

function poseOf(fingers: ScreenPoint[]): Pose {
  const [a, b] = fingers;
  return {
    fingers,
    middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
    spread: Math.max(Math.hypot(b.x - a.x, b.y - a.y), 1),
    angle: (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI,
  };
}

const twistBetween = (from: Pose, to: Pose) => ((to.angle - from.angle + 540) % 360) - 180;

/** Two fingers side by side that slide up or down together tilt. Anything else is a pinch. */
function kindOf(start: Pose, now: Pose, mayTilt: boolean): 'tilt' | 'pinch' | null {
  const moves = now.fingers.map(({ x, y }, i) => ({
    x: x - start.fingers[i].x,
    y: y - start.fingers[i].y,
  }));
  if (moves.every(({ x, y }) => Math.hypot(x, y) < DECIDING_PIXELS)) return null;
  const isSideBySide = Math.abs(Math.sin((start.angle * Math.PI) / 180)) < 0.6;
  const isUpOrDown = moves.every(({ x, y }) => Math.abs(y) > 2 * Math.abs(x));
  return mayTilt && isSideBySide && isUpOrDown && moves[0].y * moves[1].y > 0 ? 'tilt' : 'pinch';
}

/** Two fingers pan, zoom, turn and tilt. */
export function listenForPinches(
  surface: InputSurface,
  intents: CameraIntents,
  policy: GesturePolicy,
): void {
  const { element } = surface;
  let gesture: {
    start: Pose;
    last: Pose;
    kind: 'tilt' | 'pinch' | null;
    isTurning: boolean;
  } | null = null;
  const poseIn = ({ targetTouches }: TouchEvent) =>
    poseOf([targetTouches[0], targetTouches[1]].map((touch) => surface.locate(touch)));

  const regroup = (event: TouchEvent) => {
    if (gesture) intents.release({ x: 0, y: 0 });
    gesture = null;
    if (event.targetTouches.length < 2 || policy.mode() === 'none') return;
    if (surface.ignores?.(event)) return;
    const start = poseIn(event);
    gesture = { start, last: start, kind: null, isTurning: false };
    intents.grab(start.middle);
  };
  for (const type of ['touchstart', 'touchend', 'touchcancel'] as const) {
    element.addEventListener(type, regroup, { passive: true });
  }

  const move = (event: TouchEvent) => {
    if (surface.ignores?.(event)) return;
    const mode = policy.mode();
    // Whether the page scrolls is decided here, since the policy can change from touch to touch.
    if ((gesture || mode === 'greedy') && event.cancelable) event.preventDefault();
    if (!gesture) {
      if (mode === 'cooperative' && !event.defaultPrevented) policy.declined('touch');
      return;
    }
    const { start, last } = gesture;
    const now = poseIn(event);
    // Where two fingers are the only way to pan, they tilt only when a third joins them.
    gesture.kind ??= kindOf(start, now, mode === 'greedy' || event.targetTouches.length > 2);
    if (!gesture.kind) return;
    gesture.last = now;
    if (gesture.kind === 'tilt') {
      intents.turnBy(0, (now.middle.y - last.middle.y) * TILT_PER_PIXEL);
      return;
    }
    intents.dragTo(now.middle, now.spread / last.spread);
    gesture.isTurning ||= Math.abs(twistBetween(start, now)) > TWIST_SLOP;
    if (gesture.isTurning) intents.turnBy(-twistBetween(last, now), 0);
  };
  element.addEventListener('touchmove', move, { passive: false });
}
