import { groundAtEdge, sidesOfEdge } from '../model/barrier-ground.js';
import type { TileEdge } from '../model/barriers.js';
import type { Bridge } from '../model/bridge.js';
import { tilesUnder, type Position } from '../model/entity.js';
import { EDGES, STEP_X, STEP_Y } from '../model/grid.js';
import { isGentle } from '../model/surface.js';
import type { TileMap } from '../model/tile-map.js';
import { SQUARE } from './lattice.js';
import { getsPast, readMover, terrainCosts, type Abilities, type Mover } from './mover.js';
import { placeOf, type Place } from './place.js';

/** What keeps a mover off a tile. */
export type TileObstacle = 'off-map' | 'hole' | 'terrain' | 'headroom' | 'occupied';

/** Where one mover can go on one map: the rules of a single step. Made afresh for each query. */
export class Passage {
  readonly mover: Abilities;
  readonly lattice = SQUARE;
  private readonly costs: Float64Array;
  /** The indices of the tiles to avoid, for the ground (`null`) and for each deck. */
  private readonly avoided = new Map<Bridge | null, Set<number>>();
  /** Whether nothing but terrain and holes can keep the mover off a tile. */
  private readonly isBare: boolean;

  constructor(
    readonly map: TileMap,
    mover: Mover = {},
  ) {
    this.mover = readMover(mover);
    this.costs = terrainCosts(map.palette, this.mover.mode, mover.costs);
    for (const position of mover.avoid ?? []) this.avoid(position);
    this.isBare = map.bridges.size === 0 && this.avoided.size === 0;
  }

  /** The place that a position means for this mover. */
  placeOf(position: Position): Place {
    return placeOf(this.map, position, (x, y) => this.terrainCost(x, y) < Infinity);
  }

  /** No step costs less. The map is searched for the terrains in use only if `isWorthLooking`. */
  cheapestCost(isWorthLooking: boolean): number {
    const { terrain, bridges } = this.map;
    let cheapest = Infinity;
    if (isWorthLooking) {
      const isUsed = new Uint8Array(this.costs.length);
      for (let index = 0; index < terrain.length; index++) isUsed[terrain[index]] = 1;
      cheapest = Math.min(...this.costs.filter((_, index) => isUsed[index]));
    } else for (const cost of this.costs) cheapest = Math.min(cheapest, cost);
    for (const bridge of bridges) cheapest = Math.min(cheapest, this.deckCost(bridge));
    return cheapest;
  }

  /** The cost of a straight step onto a tile, on the ground or a deck. `Infinity` if it is barred. */
  costAt(x: number, y: number, deck: Bridge | null): number {
    if (!this.isBare && this.intruderAt(x, y, deck)) return Infinity;
    return deck ? this.deckCost(deck) : this.terrainCost(x, y);
  }

  obstacleAt({ x, y, deck }: Place): TileObstacle | null {
    if (this.costAt(x, y, deck) < Infinity) return null;
    if (this.map.grid.indexOf(x, y) < 0) return 'off-map';
    if (!deck && Number.isNaN(this.map.elevationAt(x, y))) return 'hole';
    return this.intruderAt(x, y, deck) ?? 'terrain';
  }

  /** Whether the ground lets the mover from a tile to its neighbour, given their two elevations. */
  canScale(x: number, y: number, side: number, here: number, there: number): boolean {
    const { cliffHeight, exactCorners, grid } = this.map;
    const step = Math.max(cliffHeight, this.mover.climb);
    const isLow = isGentle(here, there, step);
    const isShaped =
      exactCorners.size > 0 &&
      (exactCorners.has(grid.indexOf(x, y)) ||
        exactCorners.has(grid.indexOf(x + STEP_X[side], y + STEP_Y[side])));
    if (!isShaped) return isLow;
    // Exact corners can take a cliff's face away, or put one where the centres have none.
    const isCliff = !isGentle(here, there, cliffHeight);
    if (isCliff && isLow) return true;
    const [near, far] = sidesOfEdge(this.map, { x, y, edge: EDGES[side] });
    return near.every((z, end) => isGentle(z, far[end], isCliff ? this.mover.climb : step));
  }

  /** Whether a barrier stops the mover on the ground, or on a deck that crosses its edge. */
  isStoppedAt(edge: TileEdge, deck: Bridge | null): boolean {
    const barrier = this.map.barrierAt(edge);
    if (!barrier || !deck) return barrier !== null && !getsPast(this.mover, barrier);
    const [one, other] = groundAtEdge(this.map, edge);
    const aboveDeck = (one + other) / 2 - deck.z + barrier.height;
    return !Number.isNaN(aboveDeck) && !getsPast(this.mover, barrier, aboveDeck);
  }

  /** The places one step away along a deck, onto one or off one, whether or not the way is clear. */
  bridgeLinks({ x, y, deck }: Place): { to: Place; edge: TileEdge; deck: Bridge }[] {
    return EDGES.flatMap((edge, side) => {
      const next = { x: x + STEP_X[side], y: y + STEP_Y[side] };
      const over = this.map.bridges.over(next.x, next.y);
      if (!deck) {
        const ends = over.filter(({ from, to }) =>
          [from, to].some((end) => end.x === x && end.y === y),
        );
        return ends.map((deck) => ({ to: { ...next, deck }, edge: { x, y, edge }, deck }));
      }
      const isAlong = (deck.from.x === deck.to.x) === (next.x === x);
      const to = { ...next, deck: over.includes(deck) ? deck : null };
      return isAlong ? [{ to, edge: { x, y, edge }, deck }] : [];
    });
  }

  private terrainCost(x: number, y: number): number {
    const index = this.map.grid.indexOf(x, y);
    if (index < 0 || Number.isNaN(this.map.elevation[index])) return Infinity;
    return this.costs[this.map.terrain[index]];
  }

  private deckCost(deck: Bridge): number {
    const { mode } = this.mover;
    return mode === 'walk' ? deck.movementCost : mode === 'fly' ? 1 : Infinity;
  }

  /** What else is taking up the room that the mover needs. */
  private intruderAt(x: number, y: number, deck: Bridge | null): TileObstacle | null {
    if (this.avoided.get(deck)?.has(this.map.grid.indexOf(x, y))) return 'occupied';
    const decks = this.map.bridges.over(x, y);
    if (decks.length === 0) return null;
    const { climb, size } = this.mover;
    const ground = this.map.elevationAt(x, y);
    const feet = deck?.z ?? ground;
    const isOver = (z: number, by: number) => z > feet && !isGentle(z, feet, by);
    const isBuried = deck !== null && isOver(ground, climb);
    const isCramped = decks.some(({ z, thickness }) => {
      const ceiling = z - thickness;
      return isOver(z, climb) && ceiling < feet + size && !isGentle(ceiling, feet + size, 0);
    });
    return isBuried || isCramped ? 'headroom' : null;
  }

  private avoid(position: Position): void {
    const { deck } = this.placeOf(position);
    const { minX, minY, maxX, maxY } = tilesUnder(position);
    const tiles = this.avoided.get(deck) ?? new Set<number>();
    for (let y = minY; y <= maxY; y++) {
      for (let x = minX; x <= maxX; x++) tiles.add(this.map.grid.indexOf(x, y));
    }
    this.avoided.set(deck, tiles);
  }
}
