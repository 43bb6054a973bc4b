import { clamp } from '../../model/math.js';

/** One coordinate's part in Catmull-Rom interpolation between `b` and `c`. */
const cubic = (a: number, b: number, c: number, d: number, f: number) =>
  b + 0.5 * f * (c - a + f * (2 * a - 5 * b + 4 * c - d + f * (3 * (b - c) + d - a)));

/** A number at each node of a square lattice, readable between the nodes too. */
export class Field {
  readonly values: Float32Array;

  constructor(readonly side: number) {
    this.values = new Float32Array(side * side);
  }

  linear(x: number, y: number): number {
    const { side, values } = this;
    const column = clamp(x | 0, 0, side - 2);
    const row = clamp(y | 0, 0, side - 2);
    const at = row * side + column;
    const north = values[at] + (values[at + 1] - values[at]) * (x - column);
    const south = values[at + side] + (values[at + side + 1] - values[at + side]) * (x - column);
    return north + (south - north) * (y - row);
  }

  /** Slower than `linear`, but without creases, which light would show. */
  smooth(x: number, y: number): number {
    const { side } = this;
    const column = clamp(x | 0, 1, side - 3);
    const row = clamp(y | 0, 1, side - 3);
    const at = row * side + column;
    const east = x - column;
    return cubic(
      this.alongRow(at - side, east),
      this.alongRow(at, east),
      this.alongRow(at + side, east),
      this.alongRow(at + 2 * side, east),
      y - row,
    );
  }

  private alongRow(at: number, east: number): number {
    const { values } = this;
    return cubic(values[at - 1], values[at], values[at + 1], values[at + 2], east);
  }
}
