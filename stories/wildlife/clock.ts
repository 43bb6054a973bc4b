/** The most days that one frame makes up for, so that a slow page slows the world and not itself. */
const MOST_DAYS = 3;

/** Turns frames into days. */
export class Clock {
  private rate = 0;
  private frame = 0;
  /** How far today has got, from 0 to 1. */
  private along = 1;

  /** `show` is called in every frame, with the number of days that begin in it. */
  constructor(private readonly show: (newDays: number, along: number) => void) {}

  /** At 0 the clock stands still, and asks for no frames. */
  set daysASecond(rate: number) {
    let last: number | undefined;
    const tick = (now: number) => {
      this.frame = requestAnimationFrame(tick);
      const passed = this.along + ((now - (last ?? now)) / 1000) * rate;
      last = now;
      this.along = passed % 1;
      this.show(Math.min(Math.floor(passed), MOST_DAYS), this.along);
    };
    cancelAnimationFrame(this.frame);
    if (rate > 0) this.frame = requestAnimationFrame(tick);
    this.rate = rate;
  }
  get daysASecond(): number {
    return this.rate;
  }
}
