import { intersect, unite } from '../model/bounds-operations.js';
import { bridgeBounds } from '../model/bridge.js';
import type { EditChange } from '../model/changes.js';
import { tilesUnder } from '../model/entity.js';
import type { Bounds, Point } from '../model/grid.js';
import type { TileMap } from '../model/tile-map.js';

const boundsOf = ({ x, y }: Point): Bounds => ({ minX: x, minY: y, maxX: x, maxY: y });

function partsOf(map: TileMap, change: EditChange): Bounds[] {
  switch (change.type) {
    case 'area':
      return [unite(runBounds(change.runs))];
    case 'terrain':
    case 'elevation':
    case 'value':
    case 'corners':
      return [boundsOf(change)];
    case 'barrier':
      return [change, map.grid.neighbour(change, change.edge)].map(boundsOf);
    case 'bridge':
      return [change.from, change.to].flatMap((bridge) => (bridge ? bridgeBounds(bridge) : []));
    case 'entity':
    case 'move': {
      const footprint = map.entities.get(change.id)?.footprint;
      return [change.from, change.to].flatMap((at) => (at ? tilesUnder({ footprint, ...at }) : []));
    }
    default:
      return [map.grid.bounds];
  }
}

function* runBounds(runs: Int32Array): Generator<Bounds> {
  for (let at = 0; at < runs.length; at += 3) {
    yield {
      minX: runs[at],
      minY: runs[at + 1],
      maxX: runs[at] + runs[at + 2] - 1,
      maxY: runs[at + 1],
    };
  }
}

/** The rectangle round all the tiles that some changes touch, on the map as it now is. */
export function changedArea(map: TileMap, changes: readonly EditChange[]): Bounds | null {
  if (!changes.length) return null;
  return intersect(unite(changes.flatMap((change) => partsOf(map, change))), map.grid.bounds);
}
