import { prefersReducedMotion } from './animator.js';

/** The longest wait that a timer can hold. */
const LONGEST_MS = 2 ** 31 - 1;

/** The time for animated art. It wakes its stage only when a frame that is in view ends. */
export class ArtClock {
  private start?: number;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly wake: () => void) {}

  /** Milliseconds since it was first read. Under reduced motion, art rests on its first frame. */
  read(): number {
    const now = performance.now();
    this.start = prefersReducedMotion() ? undefined : (this.start ?? now);
    return now - (this.start ?? now);
  }

  wakeAt(time: number): void {
    clearTimeout(this.timer);
    if (this.start === undefined || time === Infinity) return;
    this.timer = setTimeout(
      this.wake,
      Math.min(this.start + time - performance.now() + 1, LONGEST_MS),
    );
  }

  reset(): void {
    clearTimeout(this.timer);
    this.start = undefined;
  }
}
