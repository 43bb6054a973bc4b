import { hash } from '../../model/math.js';

/** What the land is like, from a sample of it. Shares run from 0, the least, to 1, the most. */
export interface Survey {
  /** The height that this share of the land is below. */
  height(share: number): number;
  /** The rise from tile to tile that this share of the sloping land is gentler than. */
  rise(share: number): number;
  /** The share of the land that is at or below a height. */
  shareUpTo(height: number): number;
}

const MOST_SAMPLES = 40_000;

/** Leaves out holes and all that is at or below `floor`. With no land left, all answers are 0. */
export function survey(rows: Float32Array[], floor = -Infinity): Survey {
  const width = rows[0].length;
  const tiles = width * rows.length;
  const count = Math.min(tiles, MOST_SAMPLES);
  const heights: number[] = [];
  const rises: number[] = [];
  for (let sample = 0; sample < count; sample++) {
    // Even strides would fall in step with the rows, and see only a few columns.
    const index = Math.floor(((sample + hash(sample, 0)) * tiles) / count);
    const [x, y] = [index % width, Math.floor(index / width)];
    const here = rows[y][x];
    if (!(here > floor)) continue;
    heights.push(here);
    const rise = Math.hypot(rows[y][x + 1] - here || 0, rows[y + 1]?.[x] - here || 0);
    if (rise > 0) rises.push(rise);
  }
  return {
    height: quantilesOf(heights),
    rise: quantilesOf(rises),
    shareUpTo: (height) => heights.filter((other) => other <= height).length / heights.length || 0,
  };
}

function quantilesOf(values: number[]): (share: number) => number {
  const sorted = Float64Array.from(values).sort();
  return (share) => sorted[Math.round(share * (sorted.length - 1))] ?? 0;
}

/** The heights between which the land lies, a few stray values apart. */
export function usualRange({ height }: Survey): [low: number, high: number] {
  const [low, high] = [height(0.005), height(0.995)];
  return high > low ? [low, high] : [height(0), height(1)];
}
