import { FIRST_LEVEL, type HeightPyramid } from '../../model/height-pyramid.js';
import { clamp } from '../../model/math.js';
import type { Slice } from './slice.js';

/** A step along the slice that is enough to get off an edge. */
const HAIR = 1e-7;

/** Leaps over land that cannot show, using the pyramid's upper bounds. */
export class Skipper {
  /** Up to this depth there is land that may show, so another leap would be wasted. */
  blockedUntil = 0.5;
  /** Whether the walk has come to land that is well hidden. */
  isWanted = true;

  constructor(
    private readonly slice: Slice,
    private readonly pyramid: HeightPyramid,
  ) {}

  /** Moves the slice on to the first box that may rise above its horizon. False when there is none. */
  leap(): boolean {
    const { slice } = this;
    const { levels, topLevel } = this.pyramid;
    const { x0, y0, dx, dy, perX, perY, end, map } = slice;
    const finest = Math.min(slice.level + FIRST_LEVEL, topLevel);
    const lastOpenRow = slice.horizon - 1;
    const pastX = dx >= 0 ? 1 : 0;
    const pastY = dy >= 0 ? 1 : 0;
    let level = finest;
    let t = slice.t;
    // Past where even the lowest land is above the top row, nothing more can show.
    if (slice.rowOf(t, Math.min(this.pyramid.lowest, slice.rimBottom)) < -1) return false;
    while (t < end) {
      const { columns, rows, high } = levels[level];
      const x = Math.min((x0 + dx * (t + HAIR)) >> level, columns - 1);
      const y = Math.min((y0 + dy * (t + HAIR)) >> level, rows - 1);
      const exitX = (((x + pastX) << level) - x0) * perX;
      const exitY = (((y + pastY) << level) - y0) * perY;
      const exit = Math.max(Math.min(exitX, exitY), t + HAIR);
      const top = high[y * columns + x];
      // In perspective, what is above the eye is highest on the screen at its near end.
      const mayShow =
        top > -Infinity &&
        (slice.rowOf(exit, top) <= lastOpenRow || slice.rowOf(t, top) <= lastOpenRow);
      if (!mayShow) {
        t = exit;
        if (level < topLevel) level++;
      } else if (level > finest) level--;
      else {
        this.blockedUntil = exit;
        break;
      }
    }
    slice.t = t;
    slice.cellX = clamp((x0 + dx * (t + HAIR)) | 0, 0, map.width - 1) >> slice.level;
    slice.cellY = clamp((y0 + dy * (t + HAIR)) | 0, 0, map.height - 1) >> slice.level;
    return t < end;
  }
}
