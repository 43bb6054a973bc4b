import type { TileEdge } from '../model/barriers.js';
import type { Point } from '../model/grid.js';
import type { TileMap } from '../model/tile-map.js';
import { placeOf } from './place.js';

/** The edges that part some tiles from all others, each named from the inside. */
export function edgesAround(map: TileMap, tiles: Iterable<Point>): TileEdge[] {
  const { grid } = map;
  const inside = new Map<number, Point>();
  for (const tile of tiles) {
    const { x, y } = placeOf(map, tile);
    inside.set(grid.indexOf(x, y), { x, y });
  }
  inside.delete(-1);
  return [...inside.values()].flatMap((tile) =>
    grid.edges
      .filter((edge) => {
        const { x, y } = grid.neighbour(tile, edge);
        return !inside.has(grid.indexOf(x, y));
      })
      .map((edge) => ({ ...tile, edge })),
  );
}
