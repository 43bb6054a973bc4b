import type { View } from '../../camera/view.js';
import { endsOfEdge, groundAtEdge, sidesOfEdge } from '../../model/barrier-ground.js';
import { isClosed, type Barrier } from '../../model/barrier.js';
import { edgeBetween, type TileEdge } from '../../model/barriers.js';
import type { Edge, Point } from '../../model/grid.js';
import { hash } from '../../model/math.js';
import type { Side } from '../../model/plane.js';
import type { TileMap } from '../../model/tile-map.js';
import type { Item } from '../buffers.js';
import { LOOKS } from './barrier-looks.js';
import { partsOf } from './barrier-parts.js';
import { hides, type Focus } from './cutaway.js';
import type { Painting } from './painting.js';
import type { Part } from './part.js';
import type { Piece } from './piece.js';
import { LONGEST_SHADOW } from './shade-brush.js';

/** Where a tile's edge has fewer pixels, a piece is one box and casts no shadow. */
export const DETAIL_PIXELS = 9;
/** How many tile edges a barrier goes into the ground, which may fall away beneath its sides. */
const FOOTING = 0.1;
const VARIANTS = 4;
const SHADOW = 66;

/** A barrier on an edge of a tile, named as it is kept. */
export class BarrierPiece implements Piece {
  readonly x: number;
  readonly y: number;
  readonly runsSouth: boolean;
  readonly end?: Point;
  /** `NaN` where neither side has a tile, or the edge has no length. */
  readonly base: number;
  readonly rise: number;
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
  readonly low: number;
  readonly high: number;

  /** The indices of the tile whose edge it is and of the one beyond. -1 for no tile. */
  private readonly front: number;
  private readonly back: number;
  /** Whether the ground is higher at the back, so that doors open that way. */
  private readonly isHigherBehind: boolean;
  /** Metres of air beneath it, where the two sides of a cliff cross. */
  private readonly gap: number;
  private readonly closesStart: number;
  private readonly closesEnd: number;
  private parts: readonly Part[] = [];
  /** What `parts` were made for. */
  private tilesPerMetre = 0;
  private state = 0;

  constructor(
    map: TileMap,
    place: TileEdge,
    readonly barrier: Barrier,
    private readonly item: Item,
  ) {
    const runsSouth = (this.runsSouth = place.edge === 'west');
    const [start, end] = groundAtEdge(map, place);
    const beyond = map.grid.neighbour(place, place.edge);
    const ends = endsOfEdge(map, place);
    const first = ends?.[+runsSouth] ?? { x: place.x - 0.5, y: place.y - 0.5 };
    this.end = ends?.[+!runsSouth];
    const last = this.end ?? { x: first.x + +!runsSouth, y: first.y + +runsSouth };
    this.x = first.x;
    this.y = first.y;
    this.minX = Math.min(first.x, last.x);
    this.minY = Math.min(first.y, last.y);
    this.maxX = Math.max(first.x, last.x);
    this.maxY = Math.max(first.y, last.y);
    this.base = map.plane && !ends ? NaN : start;
    this.rise = end - start;

    const [front, back] = sidesOfEdge(map, place);
    this.isHigherBehind = back[0] + back[1] > front[0] + front[1] || Number.isNaN(front[0]);
    const higher = this.isHigherBehind ? back : front;
    this.gap = Math.max(start - higher[0], end - higher[1]);
    this.low = Math.min(start, end) - this.gap;
    this.high = Math.max(start, end) + barrier.height;

    this.front = Number.isNaN(front[0]) ? -1 : map.grid.indexOf(place.x, place.y);
    this.back = Number.isNaN(back[0]) ? -1 : map.grid.indexOf(beyond.x, beyond.y);
    const overlaps = ends && map.grid.edges.length === 6 ? mitresOf(map, place, beyond) : null;
    this.closesStart = overlaps?.[+runsSouth] ?? overlapAt(map, place);
    this.closesEnd =
      overlaps?.[+!runsSouth] ??
      overlapAt(map, map.grid.neighbour(place, runsSouth ? 'south' : 'east'));
  }

  isLowered(focus: Focus | null, view: View): boolean {
    return hides(this, this.barrier.height, focus, view);
  }

  shade({ frame, shade, view }: Painting): void {
    const { barrier } = this;
    if (!barrier.visible || barrier.closure === 'open') return;
    frame.place(this);
    if (frame.scale < DETAIL_PIXELS) return;
    const { half, isAiry } = LOOKS[barrier.type];
    const height = isClosed(barrier) ? barrier.height * view.settings.tilesPerMetre : 0;
    shade.strength = isAiry || !height ? SHADOW / 2 : SHADOW;
    shade.length = Math.min(height * 0.35, LONGEST_SHADOW - half);
    shade.ground = 0;
    shade.add(half);
  }

  draw({ frame, boxes, view, focus, showsInvisible }: Painting): void {
    const { barrier } = this;
    if (!barrier.visible && !showsInvisible) return;
    frame.place(this);
    const { tilesPerMetre } = view.settings;
    const isDistant = frame.scale < DETAIL_PIXELS;
    const isLowered = this.isLowered(focus, view);
    const state = +isDistant + 2 * +isLowered;
    if (tilesPerMetre !== this.tilesPerMetre || state !== this.state) {
      const height = barrier.height * tilesPerMetre;
      const variant = isDistant ? 0 : Math.floor(hash(this.front, this.back) * VARIANTS);
      this.parts = partsOf(barrier, { height, variant, isDistant, isLowered });
      this.tilesPerMetre = tilesPerMetre;
      this.state = state;
    }

    const isFront = this.back < 0 || (this.front >= 0 && frame.isSeenFromFront);
    boxes.begin(isFront ? this.front : this.back, this.item, barrier.visible);
    boxes.footing = FOOTING + this.gap * tilesPerMetre;
    boxes.closesStart = this.closesStart;
    boxes.closesEnd = this.closesEnd;
    boxes.isMirrored = this.isHigherBehind;
    boxes.draw(this.parts);
  }
}

/** What closes the bend at each end of the side between two hexagons, clockwise round the first. */
function mitresOf(map: TileMap, one: Point, other: Point): number[] {
  const plane = map.plane!;
  const stepOf = ({ ends }: Side) => {
    const [from, to] = ends.map((end) => plane.toPixel(end));
    return [to.y - from.y, to.x - from.x] as const;
  };
  const bend = (cell: Point, { x, y }: Point, turn: number) => {
    const sides = plane.sidesOf(cell);
    const at = sides.findIndex(({ beyond }) => beyond.x === x && beyond.y === y);
    const next = sides.at((at + turn) % sides.length)!;
    const edge = edgeBetween(map.grid, cell, next.beyond);
    if (!edge || !map.barrierAt(edge)?.visible) return 0;
    const step = stepOf(sides[at]);
    const mitre = Math.abs(Math.tan((Math.atan2(...stepOf(next)) - Math.atan2(...step)) / 2));
    // Past a right angle, a box that reached the point would stick out of the other's side.
    return (Math.min(mitre, 1 / mitre) * plane.tileEdge) / Math.hypot(...step);
  };
  return [-1, 1].map((turn) => {
    const [near, far] = [bend(one, other, turn), bend(other, one, -turn)];
    // Three that meet close each other.
    return near && far ? 0 : near + far;
  });
}

/** 1 where a line of barriers turns a corner at the north-west point of a tile, and does not go on. */
function overlapAt({ barriers, grid }: TileMap, tile: Point): number {
  const shows = ({ x, y }: Point, edge: Edge) => +!!barriers.before(x, y, edge)?.visible;
  const count = (isWest: boolean) => {
    const edge = isWest ? 'west' : 'north';
    return shows(tile, edge) + shows(grid.neighbour(tile, isWest ? 'north' : 'west'), edge);
  };
  return +(count(true) === 1 && count(false) === 1);
}
