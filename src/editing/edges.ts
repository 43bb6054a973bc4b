import { makeBarrier, type BarrierOptions } from '../model/barrier.js';
import { oppositeEdge, type TileEdge } from '../model/barriers.js';
import type { Point } from '../model/grid.js';
import { haveSameFields } from '../model/terrain-entry.js';
import type { TileMap } from '../model/tile-map.js';
import { checkEditable, makePlan, type Plan } from './plan.js';
import { walkLine } from './shapes.js';

/** An edge as seen from the tile on its other side. */
export const otherSide = ({ grid }: TileMap, place: TileEdge): TileEdge => ({
  ...grid.neighbour(place, place.edge),
  edge: oppositeEdge(place.edge),
});

/** An edge named from a tile of the map, if it has one on either side. */
export const edgeOnMap = (map: TileMap, place: TileEdge): TileEdge | undefined =>
  [place, otherSide(map, place)].find(({ x, y }) => map.grid.indexOf(x, y) >= 0);

/** An unbroken run of edges, from the tile corner nearest one point to that nearest another. */
export function edgesBetween(map: TileMap, from: Point, to: Point): TileEdge[] {
  checkEditable(map, 'barriers');
  // A corner is known by the tile to its south-east.
  const cornerAt = ({ x, y }: Point) => ({ x: Math.floor(x) + 1, y: Math.floor(y) + 1 });
  const edges: TileEdge[] = [];
  let last: Point | undefined;
  walkLine(cornerAt(from), cornerAt(to), false, (x, y) => {
    const first = last && { x: Math.min(x, last.x), y: Math.min(y, last.y) };
    const edge = first && edgeOnMap(map, { ...first, edge: y === last!.y ? 'north' : 'west' });
    if (edge) edges.push(edge);
    last = { x, y };
  });
  return edges;
}

/** Puts the same barrier on some edges, or with `null` clears them. */
export function planBarriers(
  map: TileMap,
  where: Iterable<TileEdge>,
  options: BarrierOptions | null,
): Plan {
  const barrier = options && makeBarrier(options);
  const edges = [...where].filter(
    (edge) => !haveSameFields(map.barrierAt(edge), barrier) && edgeOnMap(map, edge),
  );
  return makePlan(map, barrier ? 'Draw barriers' : 'Erase barriers', { edges }, () => {
    for (const edge of edges) map.setBarrier(edge, barrier);
  });
}
