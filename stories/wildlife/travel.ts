// Every move goes through the map's rules, which is why fences, cliffs and water matter.
import {
  findPath,
  reachable,
  whyBlocked,
  type Point,
  type TileMap,
} from '../../components/index.js';
import type { Creature } from './creature.js';

export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** The tiles that a creature can get to within a budget, nearest first. */
export const surroundings = (map: TileMap, creature: Creature, budget = creature.senses): Point[] =>
  reachable(map, creature, budget, creature.mover);

/** Whether a creature is on a tile or one free step from it. */
export const canTouch = (map: TileMap, creature: Creature, tile: Point): boolean =>
  distance(creature, tile) === 0 ||
  (distance(creature, tile) < 2 && !whyBlocked(map, creature, tile, creature.mover));

/** Gives a creature the route to a goal, of which it will take at most `steps` before it thinks again. */
export function headFor(map: TileMap, creature: Creature, goal: Point, steps = Infinity): void {
  creature.route = findPath(map, creature, goal, creature.mover)?.tiles.slice(1, steps + 1) ?? [];
}

/** Takes the next step of the route, unless a fence has gone up since it was planned. */
export function step(map: TileMap, creature: Creature): void {
  const next = creature.route.shift();
  if (!next || whyBlocked(map, creature, next, creature.mover)) creature.route = [];
  else [creature.x, creature.y] = [next.x, next.y];
}
