import type { TileEdge } from './barriers.js';
import { ALL_EDGES, type Point } from './grid.js';
import type { TileMap } from './tile-map.js';

/** The higher of two heights, where `NaN` is no ground. */
const higherGround = (one: number, other: number): number =>
  other > one || one !== one ? other : one;

/** The heights at the two ends of an edge, west or north end first, of the tile and its neighbour. */
export function sidesOfEdge(map: TileMap, place: TileEdge): [near: number[], far: number[]] {
  const side = ALL_EDGES.indexOf(place.edge);
  const beyond = map.grid.neighbour(place, place.edge);
  const ends = (x: number, y: number, side: number) => {
    const [nw, ne, se, sw] = map.cornersAt(x, y);
    return side === 0 ? [nw, ne] : side === 1 ? [ne, se] : side === 2 ? [sw, se] : [nw, sw];
  };
  return [ends(place.x, place.y, side), ends(beyond.x, beyond.y, side ^ 2)];
}

/**
 * The heights on which a barrier stands at its west or north end and at its other end: the higher
 * side's at each. It runs straight between them. Both are `NaN` where neither side has a tile.
 */
export function groundAtEdge(map: TileMap, place: TileEdge): [number, number] {
  const [near, far] = sidesOfEdge(map, place);
  return [higherGround(near[0], far[0]), higherGround(near[1], far[1])];
}

/** On a map of flat art, the positions of an edge's ends, clockwise. None for a side with no length. */
export function endsOfEdge({ grid, plane }: TileMap, place: TileEdge): [Point, Point] | undefined {
  const { x, y } = grid.neighbour(place, place.edge);
  return plane?.sidesOf(place).find(({ beyond }) => beyond.x === x && beyond.y === y)?.ends;
}
