import type { Barrier } from '../model/barrier.js';
import { edgeBetween, type TileEdge } from '../model/barriers.js';
import { EDGES } from '../model/grid.js';
import type { TileMap } from '../model/tile-map.js';
import { STEP_U, STEP_V } from './lattice.js';
import type { Mover } from './mover.js';
import { Passage, type TileObstacle } from './passage.js';
import { levelOf, type Place, type Spot } from './place.js';

/** What is in the way of a step, and where. On a diagonal that may be a tile beside the step. */
export type Obstacle =
  | { reason: TileObstacle | 'not-adjacent'; x: number; y: number }
  | ({ reason: 'cliff' } & TileEdge)
  | ({ reason: 'barrier'; barrier: Barrier } & TileEdge);

/** Why a mover cannot take one step, or `null` if it can. */
export function whyBlocked(map: TileMap, from: Spot, to: Spot, mover?: Mover): Obstacle | null {
  const passage = new Passage(map, mover);
  const [start, end] = [passage.placeOf(from), passage.placeOf(to)];
  if (Number.isNaN(levelOf(map, start))) return onTile(passage, start);
  const apart: Obstacle = { reason: 'not-adjacent', x: end.x, y: end.y };
  if (start.deck || end.deck) {
    const isEnd = ({ x, y, deck }: Place) => x === end.x && y === end.y && deck === end.deck;
    const link = passage.bridgeLinks(start).find(({ to }) => isEnd(to));
    return link ? (onTile(passage, end) ?? onEdge(passage, link.edge, link.deck)) : apart;
  }

  const [a, b] = [passage.lattice.locate(start), passage.lattice.locate(end)];
  const direction = STEP_U.findIndex((du, at) => a.x + du === b.x && a.y + STEP_V[at] === b.y);
  if (direction < 0) return apart;
  if (passage.lattice.isHexagonal) {
    const edge = edgeBetween(map.grid, start, end);
    return edge ? (onTile(passage, end) ?? onEdge(passage, edge, null)) : apart;
  }
  if (direction < 4) return across(passage, start, direction);
  if (!passage.mover.diagonals) return apart;
  const [one, other] = [direction - 4, (direction - 3) % 4];
  return (
    onTile(passage, end) ??
    across(passage, start, one) ??
    across(passage, start, other) ??
    across(passage, beside(passage, start, one), other) ??
    across(passage, beside(passage, start, other), one)
  );
}

function beside({ lattice }: Passage, place: Place, side: number): Place {
  const { x, y } = lattice.locate(place);
  const [u, v] = [x + STEP_U[side], y + STEP_V[side]];
  return { x: lattice.x(u, v), y: lattice.y(u, v), deck: null };
}

/** What is in the way of a straight step over the ground. */
function across(passage: Passage, from: Place, side: number): Obstacle | null {
  const to = beside(passage, from, side);
  const edge = { x: from.x, y: from.y, edge: EDGES[side] };
  const isLevel = passage.canScale(from.x, from.y, side);
  return (
    onTile(passage, to) ?? (isLevel ? onEdge(passage, edge, null) : { reason: 'cliff', ...edge })
  );
}

function onTile(passage: Passage, place: Place): Obstacle | null {
  const reason = passage.obstacleAt(place);
  return reason && { reason, x: place.x, y: place.y };
}

function onEdge(passage: Passage, edge: TileEdge, deck: Place['deck']): Obstacle | null {
  if (!passage.isStoppedAt(edge, deck)) return null;
  return { reason: 'barrier', ...edge, barrier: passage.map.barrierAt(edge)! };
}
