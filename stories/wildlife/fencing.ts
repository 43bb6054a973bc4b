import {
  openBarrier,
  shutBarrier,
  type TileEdge,
  type TileHit,
  type TileMap,
} from '../../components/index.js';
import { FENCE, GATES } from './valley.js';

export const areGatesOpen = (map: TileMap): boolean =>
  GATES.some((gate) => map.barrierAt(gate)?.closure === 'open');

export function swingGates(map: TileMap): void {
  const swing = areGatesOpen(map) ? shutBarrier : openBarrier;
  for (const gate of GATES) swing(map, gate);
}

function nearestEdge({ x, y, point }: TileHit): TileEdge['edge'] {
  const [east, south] = [point.x - x, point.y - y];
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? 'east' : 'west';
  return south > 0 ? 'south' : 'north';
}

/** A click swings a gate, takes a fence down, or puts one up on the nearest edge of the ground. */
export function mendFences(map: TileMap, hit: TileHit): void {
  const edge = { x: hit.x, y: hit.y, edge: hit.edge ?? nearestEdge(hit) };
  const barrier = map.barrierAt(edge);
  if (barrier?.type === 'gate') swingGates(map);
  else map.setBarrier(edge, barrier ? null : FENCE);
}
