import type { Point3 } from '../../camera/view.js';
import { isClosed } from '../../model/barrier.js';
import { edgeBetween } from '../../model/barriers.js';
import { standingHeight, type Position } from '../../model/entity.js';
import { EDGES, type Grid, type Point } from '../../model/grid.js';
import { clamp, lerp } from '../../model/math.js';
import { CORNER_X, CORNER_Y } from '../../model/surface.js';
import type { TileMap } from '../../model/tile-map.js';

/** Tiles by index, at one bit for each between the first and the last. */
export class TileSet {
  readonly tiles: Point[] = [];
  private readonly first: number;
  private readonly bits: Uint8Array;

  /** Points that are off the grid, or repeat a tile, are left out. */
  constructor(grid: Grid, points: readonly Point[]) {
    const indices = points
      .map(({ x, y }) => grid.indexOf(Math.round(x), Math.round(y)))
      .filter((index) => index >= 0);
    this.first = indices.reduce((a, b) => Math.min(a, b), indices[0] ?? 0);
    const last = indices.reduce((a, b) => Math.max(a, b), this.first);
    this.bits = new Uint8Array(((last - this.first) >> 3) + 1);
    for (const index of indices) {
      if (!this.has(index)) this.tiles.push(grid.cellAt(index));
      this.bits[(index - this.first) >> 3] |= 1 << ((index - this.first) & 7);
    }
  }

  has(index: number): boolean {
    const bit = index - this.first;
    return (
      bit >= 0 && bit >> 3 < this.bits.length && (this.bits[bit >> 3] & (1 << (bit & 7))) !== 0
    );
  }
}

/** The edges between a set's tiles and the rest, as pairs of ends. */
export function borderOf(map: TileMap, set: TileSet): Point3[] {
  const { plane, grid } = map;
  if (plane) {
    const isIn = ({ x, y }: Point) => set.has(grid.indexOf(x, y));
    return set.tiles
      .flatMap((tile) => (grid.neighbours(tile).every(isIn) ? [] : plane.sidesOf(tile)))
      .flatMap(({ ends, beyond }) => (isIn(beyond) ? [] : ends.map((end) => ({ ...end, z: 0 }))));
  }
  const ends: Point3[] = [];
  for (const tile of set.tiles) {
    let heights: number[] | undefined;
    EDGES.forEach((edge, side) => {
      const { x, y } = map.grid.neighbour(tile, edge);
      if (set.has(map.grid.indexOf(x, y))) return;
      heights ??= map.cornersAt(tile.x, tile.y);
      for (const corner of [side, (side + 1) % 4]) {
        ends.push({
          x: tile.x + CORNER_X[corner],
          y: tile.y + CORNER_Y[corner],
          z: heights[corner],
        });
      }
    });
  }
  return ends;
}

/** The sides of the stretches of deck among some places, as pairs of ends. */
export function deckBorderOf(map: TileMap, places: readonly Position[]): Point3[] {
  return places.flatMap((place) => {
    const bridge = map.bridges.get(place.bridge!);
    if (!bridge) return [];
    const corners = bridge.from.y === bridge.to.y ? [0, 1, 2, 3] : [1, 2, 3, 0];
    return corners.map((i) =>
      standing(map, { ...place, x: place.x + CORNER_X[i], y: place.y + CORNER_Y[i] }),
    );
  });
}

const between = (from: Point, to: Point, along: number): Point => ({
  x: lerp(from.x, to.x, along),
  y: lerp(from.y, to.y, along),
});

/** Staggered lines zigzag, so on a Tiled map a straight step is found in the picture. */
function alongPicture({ plane, grid }: TileMap, from: Point, to: Point, along: number): Point {
  const { x, y } = plane!.fromPixel(between(plane!.toPixel(from), plane!.toPixel(to), along));
  const { minX, minY, maxX, maxY } = grid.bounds;
  return { x: clamp(x, minX - 0.5, maxX + 0.5), y: clamp(y, minY - 0.5, maxY + 0.5) };
}

/** A place part of the way along a step. Between a deck and its end, it is on the bridge. */
export function alongStep(map: TileMap, from: Position, to: Position, along: number): Position {
  const hasHeight = from.z != null && to.z != null;
  return {
    ...(map.plane && along < 1 ? alongPicture(map, from, to, along) : between(from, to, along)),
    z: hasHeight ? lerp(from.z!, to.z!, along) : null,
    bridge: from.bridge ?? to.bridge ?? null,
  };
}

export const standing = (map: TileMap, place: Position): Point3 => ({
  x: place.x,
  y: place.y,
  z: standingHeight(map, place),
});

/** A path that crosses one of these is taken to go through it, with a key. */
const DOORS = ['door', 'gate', 'portcullis', 'curtain'];

/** The way up, over and down any wall that stands between two neighbouring tiles. */
function climbBetween(map: TileMap, from: Position, to: Position): Position[] {
  const tile = { x: Math.round(from.x), y: Math.round(from.y) };
  const edge = edgeBetween(map.grid, tile, to);
  const barrier = edge && (from.bridge ?? to.bridge ?? from.z) == null && map.barrierAt(edge);
  if (!barrier || !barrier.visible || !isClosed(barrier) || DOORS.includes(barrier.type)) return [];
  const [near, far] = [0.3, 0.7].map((along) => standing(map, alongStep(map, from, to, along)));
  const z = Math.max(near.z, far.z) + barrier.height;
  return Number.isNaN(z) ? [] : [near, { ...near, z }, { ...far, z }, far];
}

export const withClimbs = (map: TileMap, places: readonly Position[]): Position[] =>
  places.flatMap((place, i) => [...(i ? climbBetween(map, places[i - 1], place) : []), place]);

/** A line through some places that lies on the ground, and climbs cliffs and walls, as pairs of ends. */
export function drapedLine(map: TileMap, path: readonly Position[]): Point3[] {
  const places = withClimbs(map, path);
  const points = places.slice(0, 1).map((place) => standing(map, place));
  for (let step = 1; step < places.length; step++) {
    const [from, to] = [places[step - 1], places[step]];
    const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const tiles = clamp(Math.ceil(length), 1, map.width + map.height);
    // Between neighbouring centres the surface bends only where one tile ends and the next begins.
    for (let tile = 0; tile < tiles; tile++) {
      for (const part of [0.499, 0.501, 1]) {
        points.push(standing(map, alongStep(map, from, to, (tile + part) / tiles)));
      }
    }
  }
  const onLand = points.filter(({ z }) => !Number.isNaN(z));
  return onLand.flatMap((point, i) => (i ? [onLand[i - 1], point] : []));
}
