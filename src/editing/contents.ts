import { otherSide, type PlacedBarrier } from '../model/barriers.js';
import { bridgeTiles, type Bridge } from '../model/bridge.js';
import type { Entity } from '../model/entity.js';
import { clampTo, roundToTile, type Point } from '../model/grid.js';
import type { TileMap } from '../model/tile-map.js';
import { edgeOnMap } from './edges.js';
import { makePlan, type Plan } from './plan.js';
import { tilesOf, type Tiles, type TilesLike } from './tiles.js';

/** A copy of something that has a position, moved by some tiles. */
export const shifted = <Thing extends Point>(thing: Thing, by: Point): Thing => ({
  ...thing,
  x: thing.x + by.x,
  y: thing.y + by.y,
});

export const shiftedBridge = (bridge: Bridge, by: Point): Bridge => ({
  ...bridge,
  from: shifted(bridge.from, by),
  to: shifted(bridge.to, by),
});

/** The tile that a position is in. The far rim belongs to the last tile. */
export const tileUnder = ({ grid }: TileMap, position: Point): Point =>
  clampTo(grid.bounds, roundToTile(position));

/** The barriers on the edges of some tiles, and the bridges and entities that are on them. */
export function contentsOf(map: TileMap, tiles: Tiles) {
  const has = ({ x, y }: Point) => tiles.has(x, y);
  const barriers: PlacedBarrier[] = [];
  let entities: Entity[] = [];
  if (tiles.bounds) {
    map.barriers.forEachIn(tiles.bounds, (barrier, place) => {
      const inside = [place, otherSide(map, place)].find(has);
      if (inside) barriers.push({ ...inside, barrier });
    });
    const { minX, minY, maxX, maxY } = tiles.bounds;
    const near = map.entities.within({ minX, minY, maxX: maxX + 1, maxY: maxY + 1 });
    entities = near.filter((entity) => has(tileUnder(map, entity)));
  }
  const bridges = [...map.bridges].filter((bridge) => bridgeTiles(bridge).some(has));
  return { barriers, bridges, entities };
}

/** Takes away the barriers, bridges and entities that touch some tiles. */
export function planClear(map: TileMap, where: TilesLike): Plan {
  const { barriers, bridges, entities } = contentsOf(map, tilesOf(map, where));
  const places = entities.map((entity) => tileUnder(map, entity));
  const tiles = tilesOf(map, [...places, ...bridges.flatMap(bridgeTiles)]);
  const edges = barriers.map(({ x, y, edge }) => edgeOnMap(map, { x, y, edge })!);
  return makePlan(map, 'Clear', { tiles, edges }, () => {
    for (const edge of edges) map.setBarrier(edge, null);
    for (const { id } of entities) map.entities.remove(id);
    for (const { id } of bridges) map.bridges.remove(id);
  });
}
