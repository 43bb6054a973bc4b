import { groundAtEdge, sidesOfEdge } from '../model/barrier-ground.js';
import type { TileEdge } from '../model/barriers.js';
import type { Bridge } from '../model/bridge.js';
import { tilesUnder, type Position } from '../model/entity.js';
import { EDGES, STEP_X, STEP_Y } from '../model/grid.js';
import { isGentle } from '../model/surface.js';
import type { TileMap } from '../model/tile-map.js';
import { TerrainFooting, type Footing } from './footing.js';
import { latticeOf, type Lattice } from './lattice.js';
import { getsPast, readMover, type Abilities, type Mover } from './mover.js';
import { placeOf, type Place, type Spot } from './place.js';
import { TiledFooting } from './tiled/footing.js';
import { isTiled } from './tiled/sources.js';

/** What keeps a mover off a tile. */
export type TileObstacle = 'off-map' | 'hole' | 'terrain' | 'headroom' | 'occupied';

/** Where one mover can go on one map: the rules of a single step. Made afresh for each query. */
export class Passage {
  readonly mover: Abilities;
  readonly lattice: Lattice;
  /** The most by which the elevations of two tiles without exact corners may differ in a step. */
  readonly highestStep: number;
  private readonly footing: Footing;
  /** The indices of the tiles to avoid, for the ground (`null`) and for each deck. */
  private readonly avoided = new Map<Bridge | null, Set<number>>();
  /** Whether nothing but terrain and holes can keep the mover off a tile. */
  private readonly isBare: boolean;

  constructor(
    readonly map: TileMap,
    mover: Mover = {},
  ) {
    this.mover = readMover(mover);
    this.lattice = latticeOf(map);
    const { mode, climb } = this.mover;
    this.highestStep = Math.max(map.cliffHeight, climb);
    this.footing = isTiled(map)
      ? new TiledFooting(map, mode, mover)
      : new TerrainFooting(map, mode, mover);
    for (const position of mover.avoid ?? []) this.avoid(position);
    this.isBare = map.bridges.size === 0 && this.avoided.size === 0;
  }

  /** The place that a position means for this mover. */
  placeOf(position: Spot): Place {
    return placeOf(this.map, position, (x, y) => this.footing.costAt(x, y) < Infinity);
  }

  /** No step costs less. The map is searched for the terrains in use only if `isWorthLooking`. */
  cheapestCost(isWorthLooking: boolean): number {
    let cheapest = this.footing.cheapest(isWorthLooking);
    for (const bridge of this.map.bridges) cheapest = Math.min(cheapest, this.deckCost(bridge));
    return cheapest;
  }

  /** The cost of a straight step onto a tile, on the ground or a deck. `Infinity` if it is barred. */
  costAt(x: number, y: number, deck: Bridge | null): number {
    if (!this.isBare && this.intruderAt(x, y, deck)) return Infinity;
    return deck ? this.deckCost(deck) : this.footing.costAt(x, y);
  }

  obstacleAt({ x, y, deck }: Place): TileObstacle | null {
    if (this.costAt(x, y, deck) < Infinity) return null;
    if (this.map.grid.indexOf(x, y) < 0) return 'off-map';
    if (!deck && this.footing.isHole(x, y)) return 'hole';
    return this.intruderAt(x, y, deck) ?? 'terrain';
  }

  /** Whether the lie of the land lets the mover across an edge. */
  canScale(x: number, y: number, side: number): boolean {
    const { map, highestStep: step } = this;
    const { cliffHeight, exactCorners, grid } = map;
    const beyond = grid.neighbour({ x, y }, EDGES[side]);
    const here = map.elevationAt(x, y);
    const there = map.elevationAt(beyond.x, beyond.y);
    const isLow = isGentle(here, there, step);
    const isShaped =
      exactCorners.has(grid.indexOf(x, y)) || exactCorners.has(grid.indexOf(beyond.x, beyond.y));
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
