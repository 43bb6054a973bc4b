import { hash, lerp, smoothstep } from '../../model/math.js';

const OCTAVES = 3;

/** Fills a row with smooth noise, mostly within ±1, whose largest patches are `size` tiles wide. */
export function fillPatches(row: Float32Array, y: number, size: number, seed: number): void {
  row.fill(0);
  for (let octave = 0; octave < OCTAVES; octave++) {
    const span = Math.max(Math.round(size / 2.6 ** octave), 1);
    const weight = 1.6 * 0.62 ** octave;
    const top = Math.floor(y / span) + 10_000 * (seed * OCTAVES + octave);
    const down = smoothstep(0, span, y % span);
    const post = (column: number) =>
      weight * (lerp(hash(column, top), hash(column, top + 1), down) - 0.5);
    for (let x = 0, column = 1, from = post(0); x < row.length; column++) {
      const to = post(column);
      const step = (to - from) / span;
      for (const end = Math.min(x + span, row.length); x < end; from += step) row[x++] += from;
      from = to;
    }
  }
}
