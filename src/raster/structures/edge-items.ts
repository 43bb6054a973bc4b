import type { View } from '../../camera/view.js';
import { groundAtEdge } from '../../model/barrier-ground.js';
import { KEPT_EDGES, oppositeEdge, type TileEdge } from '../../model/barriers.js';
import type { Edge, Point } from '../../model/grid.js';
import { clamp, lerp } from '../../model/math.js';
import type { TileMap } from '../../model/tile-map.js';
import type { Item } from '../buffers.js';
import { INSIDE, showsHeights, type TileHit } from '../tile-hit.js';

/** Stands for the barriers on every other line of the grid, whichever of their two tiles is named. */
class EdgeItem implements Item {
  constructor(
    private readonly map: TileMap,
    private readonly kept: Edge,
    /** A coordinate that is odd on one side and even on the other. */
    private readonly alternating: 'x' | 'y',
    private readonly parity: number,
  ) {}

  describe(hit: TileHit, view: View, screen: Point): Partial<TileHit> {
    const { map } = this;
    const edge = this.edgeOf(hit);
    const place = { x: hit.x, y: hit.y, edge };
    const barrier = map.barrierAt(place) ?? undefined;
    const isPlan = !showsHeights(view);
    if (!barrier || (barrier.visible && !isPlan)) return { face: 'barrier', edge, barrier };

    // Depth says nothing of height from straight above, and an invisible barrier writes none.
    const [across, along] = this.kept === 'west' ? (['x', 'y'] as const) : (['y', 'x'] as const);
    const line = hit[across] + (edge === this.kept ? -INSIDE : INSIDE);
    const [near, far] = [0, 1].map((depth) => view.unproject(screen, depth));
    const depth = (line - near[across]) / (far[across] - near[across]);
    const seen =
      isPlan || map.grid.isStaggered || !Number.isFinite(depth)
        ? hit.point
        : view.unproject(screen, depth);
    const offset = clamp(seen[along] - hit[along], -INSIDE, INSIDE);
    const ground = lerp(...groundAtEdge(map, place), offset + 0.5);
    const z = clamp(isPlan ? Infinity : seen.z, ground, ground + barrier.height);
    return { face: 'barrier', edge, barrier, point: { ...seen, [along]: hit[along] + offset, z } };
  }

  otherTile(tile: number): number {
    const { grid } = this.map;
    const cell = grid.cellAt(tile);
    const { x, y } = grid.neighbour(cell, this.edgeOf(cell));
    return grid.indexOf(x, y);
  }

  private edgeOf(tile: Point): Edge {
    const isBefore = (tile[this.alternating] & 1) === this.parity;
    return isBefore ? this.kept : oppositeEdge(this.kept);
  }
}

/** What is hit where barriers are. A tile tells its edges' items apart, so a few serve for all. */
export class EdgeItems {
  private readonly items: Item[];

  constructor(private readonly map: TileMap) {
    this.items = Array.from(
      { length: 4 * KEPT_EDGES.length },
      (_, kind) => new EdgeItem(map, KEPT_EDGES[kind >> 2], kind & 2 ? 'x' : 'y', kind & 1),
    );
  }

  /** The item for an edge, named as it is kept. */
  at(place: TileEdge): Item {
    const { x, y, edge } = place;
    const isSameColumn = this.map.grid.neighbour(place, edge).x === x;
    return this.items[4 * KEPT_EDGES.indexOf(edge) + (isSameColumn ? y & 1 : 2 + (x & 1))];
  }
}
