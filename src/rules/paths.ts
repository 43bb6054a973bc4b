import { checkAmount } from '../model/check.js';
import type { TileMap } from '../model/tile-map.js';
import type { Mover } from './mover.js';
import { Passage } from './passage.js';
import { levelOf, toPathTile, type PathTile, type Place, type Spot } from './place.js';
import { Search } from './search.js';

/** A way from one tile to another. */
export interface Path {
  /** Every tile in order, both ends included. */
  tiles: PathTile[];
  cost: number;
}

/** A tile in range, and the cost of the cheapest way to it. */
export interface ReachedTile extends PathTile {
  cost: number;
}

/** A search that has settled this many nodes starts to look back from its goal, now and then. */
const LOOK_BACK = { after: 1024, every: 32, atMost: 2 ** 16 };
/** Reading this many tiles' terrain takes about as long as settling one node. */
const TILES_A_NODE = 64;
/** Sums of costs are not exact, and a tile that costs just the budget is in range. */
const ROUNDING = 1 + 1e-12;

/** The cheapest path between two tiles, or `null` when there is none. */
export function findPath(map: TileMap, from: Spot, to: Spot, mover?: Mover): Path | null {
  const passage = new Passage(map, mover);
  const start = passage.placeOf(from);
  const end = passage.placeOf(to);
  if (Number.isNaN(levelOf(map, start))) return null;
  if (start.x === end.x && start.y === end.y && start.deck === end.deck) {
    return { tiles: [toPathTile(start)], cost: 0 };
  }
  if (passage.obstacleAt(end)) return null;

  const area = (end.x - start.x) ** 2 + (end.y - start.y) ** 2;
  const cheapest = passage.cheapestCost(area * TILES_A_NODE > map.width * map.height);
  const search = new Search(passage, start, cheapest, end);
  const goal = search.nodeAt(end);
  const isFound = settle(search, goal, lookBackFrom(end, passage, search));
  const path = isFound
    ? { tiles: search.wayTo(goal).map(toPathTile), cost: search.costOf(goal) }
    : null;
  search.end();
  return path;
}

/** Runs a search until it settles the goal, and returns whether it did. */
function settle(search: Search, goal: number, lookBack: Iterator<boolean>): boolean {
  for (let node = search.next(), settled = 0; node !== goal; node = search.next(), settled++) {
    const isDue = settled >= LOOK_BACK.after && settled % LOOK_BACK.every === 0;
    if (node < 0 || (isDue && lookBack.next().value)) return false;
  }
  return true;
}

/**
 * Spreads from the goal, a node at each turn, and yields true if it is shut in where the search
 * has never been. Without this, a path into a sealed room would cost a flood of the whole map.
 */
function* lookBackFrom(end: Place, passage: Passage, search: Search): Generator<boolean> {
  const back = new Search(passage, end, passage.cheapestCost(false));
  for (let settled = 0; settled < LOOK_BACK.atMost; settled++) {
    const node = back.next();
    if (node >= 0 && search.costOf(search.nodeAt(back.placeOf(node))) < Infinity) return;
    yield node < 0;
  }
}

/** Every tile that can be reached for at most `budget`, cheapest first, starting with `from`. */
export function reachable(map: TileMap, from: Spot, budget: number, mover?: Mover): ReachedTile[] {
  const most = checkAmount('budget', budget, Infinity) * ROUNDING;
  const passage = new Passage(map, mover);
  const start = passage.placeOf(from);
  if (Number.isNaN(levelOf(map, start))) return [];
  const search = new Search(passage, start, passage.cheapestCost(false));
  const tiles: ReachedTile[] = [];
  for (let node = search.next(); node >= 0 && search.costOf(node) <= most; node = search.next()) {
    const tile = toPathTile(search.placeOf(node)) as ReachedTile;
    tile.cost = Math.min(search.costOf(node), budget);
    tiles.push(tile);
  }
  search.end();
  return tiles;
}
