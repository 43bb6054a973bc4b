import { makeBarrier, type BarrierOptions } from '../model/barrier.js';
import { edgeBetween, otherSide, type TileEdge } from '../model/barriers.js';
import { roundToTile, type Point } from '../model/grid.js';
import { haveSameFields } from '../model/same-fields.js';
import type { TileMap } from '../model/tile-map.js';
import { makePlan, type Plan } from './plan.js';
import { walkLine } from './shapes.js';

/** An edge named from a tile of the map, if it has one on either side. */
export const edgeOnMap = (map: TileMap, place: TileEdge): TileEdge | undefined =>
  [place, otherSide(map, place)].find(({ x, y }) => map.grid.indexOf(x, y) >= 0);

/** The sides of a cell of flat art, each with the pixels of its ends. */
function sidesInPicture({ grid, plane }: TileMap, cell: Point) {
  return plane!.sidesOf(cell).flatMap(({ ends, beyond }) => {
    const place = edgeBetween(grid, cell, beyond);
    return place ? { place, ends: ends.map((end) => plane!.toPixel(end)) } : [];
  });
}

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
const least = <Item>(items: Item[], measure: (item: Item) => number): Item =>
  items.reduce((best, item) => (measure(item) < measure(best) ? item : best), items[0]);

/** The sides of the cells round a position on staggered flat art. */
function sidesNear(map: TileMap, position: Point) {
  const cell = roundToTile(position);
  return [cell, ...map.grid.neighbours(cell)].flatMap((each) => sidesInPicture(map, each));
}

/** The edge of a tile that is nearest to a position. */
export function nearestEdge(map: TileMap, tile: Point, point: Point): TileEdge {
  const { grid, plane } = map;
  const shown = (position: Point) => plane?.toPixel(position) ?? position;
  const here = shown(point);
  const centre = shown(tile);
  const edge = least([...grid.edges], (edge) => {
    const next = shown(grid.neighbour(tile, edge));
    return distance(here, { x: (centre.x + next.x) / 2, y: (centre.y + next.y) / 2 });
  });
  return { x: tile.x, y: tile.y, edge };
}

/** Staggered cells have no straight lines of edges, so this goes from corner to corner in the picture. */
function edgesAlongPicture(map: TileMap, from: Point, to: Point): TileEdge[] {
  const plane = map.plane!;
  const [start, goal] = [from, to].map((point) => {
    const corners = sidesNear(map, point).map(({ ends }) => ends[0]);
    return least(corners, (corner) => distance(corner, plane.toPixel(point)));
  });
  const aside = ({ x, y }: Point) =>
    Math.abs((x - start.x) * (goal.y - start.y) - (y - start.y) * (goal.x - start.x));
  // Tiled rounds some corners by half a pixel.
  const isAt = (one: Point, other: Point) => distance(one, other) < 1.5;
  const edges: TileEdge[] = [];
  const passed = [start];
  for (let at = start; !isAt(at, goal); passed.push(at)) {
    const ways = sidesNear(map, plane.fromPixel(at))
      .flatMap(({ place, ends }) =>
        [0, 1].map((end) => ({ place, from: ends[end], to: ends[1 - end] })),
      )
      .filter((way) => isAt(way.from, at) && !passed.some((corner) => isAt(corner, way.to)));
    const nearer = ways.filter(({ to }) => distance(to, goal) < distance(at, goal));
    // Round a flat cell, the way on may first lead further off.
    const way = least(nearer, ({ to }) => aside(to)) ?? least(ways, ({ to }) => distance(to, goal));
    if (!way) break;
    const edge = edgeOnMap(map, way.place);
    if (edge) edges.push(edge);
    at = way.to;
  }
  return edges;
}

/** An unbroken run of edges, from the tile corner nearest one point to that nearest another. */
export function edgesBetween(map: TileMap, from: Point, to: Point): TileEdge[] {
  if (map.grid.isStaggered) return edgesAlongPicture(map, from, to);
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
