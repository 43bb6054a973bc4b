import { clamp } from '../model/math.js';
import { requestFrame } from './scheduler.js';

interface Animation {
  step(fraction: number): void;
  duration: number;
  start: number;
  finish(): void;
}

export const prefersReducedMotion = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Runs one animation at a time. */
export class Animator {
  /** Resolves when the current animation is over. Null when there is none. */
  running: Promise<void> | null = null;
  private current: Animation | null = null;

  /** Calls `step` in each frame with the share of `duration` that has passed, ending with 1. */
  run(duration: number, step: (fraction: number) => void): Promise<void> {
    this.stop();
    if (duration <= 0 || document.hidden || prefersReducedMotion()) {
      step(1);
      return Promise.resolve();
    }
    requestFrame('move', this.advance);
    return (this.running = new Promise((finish) => {
      this.current = { step, duration, start: performance.now(), finish };
    }));
  }

  stop(): void {
    this.current?.finish();
    this.current = this.running = null;
  }

  private readonly advance = (now: number): boolean => {
    const { current } = this;
    if (!current) return false;
    const fraction = clamp((now - current.start) / current.duration, 0, 1);
    current.step(fraction);
    if (fraction === 1 && this.current === current) this.stop();
    return this.current !== null;
  };
}
