// A ray runs straight from above one tile's centre to above another's. Under it the ground is
// straight too, but for bends at the edges and diagonals of tiles, so only those places are tested.
//
// Each place is a fraction n/d of the way along, with n and d whole. The ray in the other direction
// has (d - n)/d there, and every formula below gives the same bits for both. So sight is symmetric,
// and a ray through a corner is known exactly.
import type { Point } from '../model/grid.js';
import { lerp } from '../model/math.js';
import { acrossFacets, VERTICES } from '../model/surface.js';
import type { Relief } from './relief.js';

/** Heights are 32-bit, so a ray that just touches a surface can come out a hair under it. */
export const isUnder = (z: number, surface: number) => z < surface - Math.abs(z) * 2 ** -22 - 1e-7;

const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

/** Follows rays from one point over a relief, in lattice coordinates. */
export class Ray {
  private dx = 0;
  private dy = 0;
  private toZ = 0;

  constructor(
    private readonly relief: Relief,
    private readonly from: Point,
    private readonly fromZ: number,
  ) {}

  /** The share that gets to a height above a tile's centre. */
  shareTo(toX: number, toY: number, toZ: number): number {
    const { relief, fromZ } = this;
    let { x, y } = this.from;
    const dx = (this.dx = toX - x);
    const dy = (this.dy = toY - y);
    this.toZ = toZ;
    // In steps of 1/d, half a tile takes `halfX` along x and `halfY` along y.
    const halfX = Math.abs(dy) || 1;
    const halfY = Math.abs(dx) || 1;
    const d = 2 * halfX * halfY;
    const [stepX, sideX] = dx < 0 ? [-1, WEST] : [1, EAST];
    const [stepY, sideY] = dy < 0 ? [-1, NORTH] : [1, SOUTH];
    const slope = (toZ - fromZ) / d;
    let nextX = dx ? halfX : 2 * d;
    let nextY = dy ? halfY : 2 * d;
    let share = 1;
    for (let enter = 0; ;) {
      const leave = Math.min(nextX, nextY, d);
      const slot = relief.slotOf(x, y);
      const isLow = fromZ + slope * (slope < 0 ? leave : enter) < relief.tops[slot];
      if (isLow && this.isStopped(x, y, enter, leave, d)) return 0;
      if (leave === d) return share;
      if (nextX === nextY) {
        // It takes the better way round a corner. A sealed room blocks both, and so cannot leak.
        const byX = this.round(x, y, sideX, x + stepX, y, sideY, leave, d);
        share *=
          byX < 1 ? Math.max(byX, this.round(x, y, sideY, x, y + stepY, sideX, leave, d)) : 1;
      } else if (isLow) share *= this.through(x, y, nextX < nextY ? sideX : sideY, leave, d);
      if (share === 0) return 0;
      if (nextX === leave) {
        x += stepX;
        nextX += 2 * halfX;
      }
      if (nextY === leave) {
        y += stepY;
        nextY += 2 * halfY;
      }
      enter = leave;
    }
  }

  /** Whether the ray meets the ground or a deck on its way over one tile. */
  private isStopped(x: number, y: number, enter: number, leave: number, d: number): boolean {
    if (this.isBuried(x, y, enter, d) || this.isBuried(x, y, leave, d)) return true;
    for (let sign = -1; sign <= 1; sign += 2) {
      const n = x - this.from.x + sign * (y - this.from.y);
      const along = this.dx + sign * this.dy;
      const crossing = (n * d) / along;
      if (crossing > enter && crossing < leave && this.isBuried(x, y, n, along)) return true;
    }
    const { bridges } = this.relief.map;
    if (bridges.size === 0) return false;
    const low = Math.min(this.heightAt(enter, d), this.heightAt(leave, d));
    const high = Math.max(this.heightAt(enter, d), this.heightAt(leave, d));
    for (const { z, thickness } of bridges.over(x, y)) {
      if (isUnder(low, z) && !isUnder(high, z - thickness)) return true;
    }
    return false;
  }

  /** The share that gets round a corner by way of the tile beside it. */
  private round(
    x: number,
    y: number,
    side: number,
    besideX: number,
    besideY: number,
    besideSide: number,
    n: number,
    d: number,
  ): number {
    if (this.isBuried(besideX, besideY, n, d)) return 0;
    return this.through(x, y, side, n, d) * this.through(besideX, besideY, besideSide, n, d);
  }

  /** The share that gets through or over whatever stands on an edge. */
  private through(x: number, y: number, side: number, n: number, d: number): number {
    const screen = this.relief.screens[this.relief.slotOf(x, y)]?.[side];
    if (!screen) return 1;
    const along = side % 2 ? this.offsetY(y, n, d) : this.offsetX(x, n, d);
    const top = lerp(screen.first, screen.last, along + 0.5);
    return isUnder(this.heightAt(n, d), top) ? screen.share : 1;
  }

  private isBuried(x: number, y: number, n: number, d: number): boolean {
    const { relief } = this;
    const slot = relief.slotOf(x, y);
    if (relief.isSolid(slot) && !this.isEnd(x - this.from.x, y - this.from.y)) return true;
    const at = slot * VERTICES;
    const ground = acrossFacets(relief.vertices, at, this.offsetX(x, n, d), this.offsetY(y, n, d));
    return isUnder(this.heightAt(n, d), ground);
  }

  /** A wall can itself be seen, and so can be seen from. */
  private isEnd(dx: number, dy: number): boolean {
    return (dx === 0 && dy === 0) || (dx === this.dx && dy === this.dy);
  }

  private heightAt(n: number, d: number): number {
    return (this.fromZ * (d - n) + this.toZ * n) / d;
  }

  private offsetX(x: number, n: number, d: number): number {
    return (this.dx * n - (x - this.from.x) * d) / d;
  }

  private offsetY(y: number, n: number, d: number): number {
    return (this.dy * n - (y - this.from.y) * d) / d;
  }
}
