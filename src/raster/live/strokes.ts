import { NEAREST, type Point3, type View } from '../../camera/view.js';
import { over, scalePixel } from '../blend.js';
import type { Buffers } from '../buffers.js';
import type { TileSet } from './mark-shapes.js';

/** Numbers for each end of a segment: screen x, screen y and depth. */
const END = 3;
/** A line is hidden only by what is at least this many tiles in front of it, or by a barrier. */
const SLACK = 0.3;

/** Straight segments in one view. They are drawn smooth, and hidden by whatever is in front. */
export class Strokes {
  private readonly ends: number[] = [];

  /** `points` has two for each segment. They show on the sides of barriers that face their `tiles`. */
  constructor(
    private readonly view: View,
    points: readonly Point3[],
    private readonly tiles: TileSet,
  ) {
    for (let at = 0; at < points.length; at += 2) {
      const pair = [points[at], points[at + 1]];
      if (pair.some((point) => !(view.shrinkAt(view.depthOf(point)) > NEAREST))) continue;
      for (const point of pair) {
        const { x, y } = view.project(point);
        this.ends.push(x, y, view.depthOf(point));
      }
    }
  }

  /** `radius` is half the line's width in pixels, and `color` a premultiplied pixel. */
  draw(target: Buffers, radius: number, color: number): void {
    const { ends } = this;
    const { width, height, ids, depths } = target;
    const reach = radius + 0.5;
    const slack = SLACK + reach / this.view.perTileAway;
    for (let end = 0; end < ends.length; end += 2 * END) {
      const fromX = ends[end] - target.left - 0.5;
      const fromY = ends[end + 1] - target.top - 0.5;
      const dx = ends[end + END] - ends[end];
      const dy = ends[end + END + 1] - ends[end + 1];
      const left = Math.max(Math.ceil(fromX + Math.min(dx, 0) - reach), 0);
      const right = Math.min(fromX + Math.max(dx, 0) + reach, width - 1);
      const top = Math.max(Math.ceil(fromY + Math.min(dy, 0) - reach), 0);
      const bottom = Math.min(fromY + Math.max(dy, 0) + reach, height - 1);
      if (!(left <= right && top <= bottom)) continue;

      target.beginArt();
      const { art, items, itemList, page } = target;
      const perLength = 1 / (dx * dx + dy * dy || 1);
      const fromDepth = ends[end + 2] - slack;
      const deeper = ends[end + END + 2] - ends[end + 2];
      for (let column = left | 0; column <= right; column++) {
        const x = column - fromX;
        for (let row = top | 0; row <= bottom; row++) {
          const y = row - fromY;
          const along = Math.min(Math.max((x * dx + y * dy) * perLength, 0), 1);
          const squared = (x - along * dx) ** 2 + (y - along * dy) ** 2;
          const at = column * height + row;
          if (squared >= reach * reach) continue;
          const behind = ids[at] === 0 ? -SLACK : fromDepth + along * deeper - depths[at];
          if (behind > 0) continue;
          const isOnBarrier = behind > -SLACK && items[at] && itemList[items[at] - 1].otherTile;
          if (isOnBarrier && !this.tiles.has(page.decode(ids[at]))) continue;
          const cover = Math.min(reach - Math.sqrt(squared), 1);
          art[at] = over(scalePixel(color, (cover * 256) | 0), art[at]);
        }
      }
    }
  }
}
