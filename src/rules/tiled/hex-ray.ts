import { edgeBetween } from '../../model/barriers.js';
import type { Point } from '../../model/grid.js';
import { shareThrough } from '../agents.js';
import { distanceOn } from '../lattice.js';
import { isUnder } from '../ray.js';
import type { Relief } from '../relief.js';

/** Follows rays from one point over flat hexagons, in lattice coordinates. */
export class HexRay {
  constructor(
    private readonly relief: Relief,
    private readonly from: Point,
    private readonly fromZ: number,
  ) {}

  /** The share that gets to a cell. A ray along an edge takes the better of its two sides. */
  shareTo(toU: number, toV: number, toZ: number): number {
    const one = this.along(toU, toV, toZ, 1e-6);
    return one === 1 ? 1 : Math.max(one, this.along(toU, toV, toZ, -1e-6));
  }

  private along(toU: number, toV: number, toZ: number, nudge: number): number {
    const { relief, from, fromZ } = this;
    const { lattice, map } = relief;
    const steps = distanceOn(lattice, toU - from.x, toV - from.y);
    let last = { x: lattice.x(from.x, from.y), y: lattice.y(from.x, from.y) };
    let share = 1;
    for (let step = 1; step <= steps && share > 0; step++) {
      const between = (start: number, end: number, n: number) =>
        (start * (steps - n) + end * n) / steps;
      const [u, v] = nearestHexagon(
        between(from.x, toU, step) + nudge,
        between(from.y, toV, step) + 2 * nudge,
      );
      const cell = { x: lattice.x(u, v), y: lattice.y(u, v) };
      if (step < steps && relief.isSolid(relief.slotOf(u, v))) return 0;
      const edge = map.barriers.size > 0 && edgeBetween(map.grid, last, cell);
      const barrier = edge && map.barrierAt(edge);
      if (barrier && isUnder(between(fromZ, toZ, step - 0.5), barrier.height)) {
        share *= shareThrough(barrier, relief.agent);
      }
      last = cell;
    }
    return share;
  }
}

/** Hexagons have a third axis, `-u - v`. The one that rounds worst gives way to the other two. */
function nearestHexagon(u: number, v: number): [u: number, v: number] {
  const exact = [u, v, -u - v];
  const whole = exact.map(Math.round);
  const errors = exact.map((value, axis) => Math.abs(value - whole[axis]));
  whole[errors.indexOf(Math.max(...errors))] -= whole[0] + whole[1] + whole[2];
  return [whole[0], whole[1]];
}
