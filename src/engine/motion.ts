import type { View } from '../camera/view.js';

/** A view that has changed in two frames this close together is moving. */
const MOVING_MS = 90;

/** Tells a view that is being moved, which may be drafted, from one that has only jumped. */
export class Motion {
  /** The view of the last frame. Null before the first. */
  view: View | null = null;
  /** The time until which it counts as moving. */
  until = -Infinity;
  private lastMove = -Infinity;

  /** Notes the view of a frame, and whether anyone is waiting for its picture. */
  note(view: View, now: number, isAwaited: boolean): void {
    if (this.view === view) {
      // Whoever waits for the picture need not also wait to see whether the view moves again.
      if (isAwaited) this.until = -Infinity;
    } else if (this.view && now < Infinity) {
      if (now - this.lastMove < MOVING_MS) this.until = now + MOVING_MS;
      this.lastMove = now;
    }
    this.view = view;
  }

  stop(): void {
    this.lastMove = this.until = -Infinity;
  }
}
