import { readBounds } from '../model/bounds.js';
import type { Point } from '../model/grid.js';
import { isGentle } from '../model/surface.js';
import type { TileMap } from '../model/tile-map.js';
import { getsPast } from './mover.js';
import { BY_BRIDGE, PAGE_SIDE, type Page } from './page.js';
import type { Passage } from './passage.js';

// A page is surveyed with a border of one tile, since its steps lead there.
const SIDE = PAGE_SIDE + 2;
const costs = new Float64Array(SIDE * SIDE);
const elevations = new Float32Array(SIDE * SIDE);
/** Whether a tile has exact corners, so that its elevation does not tell all. */
const shaped = new Uint8Array(SIDE * SIDE);
/** A bit for each edge of a tile that can be crossed. */
const crossings = new Uint8Array(SIDE * SIDE);

const [NORTH, EAST, SOUTH, WEST, NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST] = [
  1, 2, 4, 8, 16, 32, 64, 128,
];

/** Works out what each tile of a page costs and which steps lead from it. */
export function surveyPage(page: Page, passage: Passage): void {
  if (page.deck) return void page.moves.fill(BY_BRIDGE);
  readGround(page.left - 1, page.top - 1, passage);
  closeBarriers(page.left - 1, page.top - 1, passage);
  const { diagonals } = passage.mover;
  const { isHexagonal } = passage.lattice;
  for (let row = 1, tile = 0; row <= PAGE_SIDE; row++) {
    for (let at = row * SIDE + 1; at <= row * SIDE + PAGE_SIDE; at++, tile++) {
      let moves = crossings[at];
      if (isHexagonal) {
        if (!(costs[at - SIDE + 1] < Infinity)) moves &= ~NORTH_EAST;
        if (!(costs[at + SIDE - 1] < Infinity)) moves &= ~SOUTH_WEST;
      } else if (diagonals) moves |= diagonalsFrom(at);
      page.moves[tile] = moves;
      page.entry[tile] = costs[at];
    }
  }
  markBridgeEnds(page, passage.map);
}

function readGround(left: number, top: number, passage: Passage): void {
  const { lattice, map, highestStep } = passage;
  const { exactCorners, grid } = map;
  const thirdWay = lattice.isHexagonal ? NORTH_EAST | SOUTH_WEST : 0;
  for (let v = top, at = 0; v < top + SIDE; v++) {
    for (let u = left; u < left + SIDE; u++, at++) {
      const x = lattice.x(u, v);
      const y = lattice.y(u, v);
      const isOpen = +((costs[at] = passage.costAt(x, y, null)) < Infinity);
      const here = (elevations[at] = map.elevationAt(x, y));
      shaped[at] = +(exactCorners.size > 0 && exactCorners.has(grid.indexOf(x, y)));
      crossings[at] = thirdWay;
      if (
        v > top &&
        (shaped[at] | shaped[at - SIDE]
          ? passage.canScale(x, y, 0)
          : isGentle(here, elevations[at - SIDE], highestStep))
      ) {
        crossings[at] |= NORTH * +(costs[at - SIDE] < Infinity);
        crossings[at - SIDE] |= SOUTH * isOpen;
      }
      if (
        u > left &&
        (shaped[at] | shaped[at - 1]
          ? passage.canScale(x, y, 3)
          : isGentle(here, elevations[at - 1], highestStep))
      ) {
        crossings[at] |= WEST * +(costs[at - 1] < Infinity);
        crossings[at - 1] |= EAST * isOpen;
      }
    }
  }
}

function closeBarriers(left: number, top: number, { map, mover, lattice }: Passage): void {
  if (map.barriers.size === 0) return;
  const corners = [left, left + SIDE].flatMap((u) =>
    [top, top + SIDE].map((v) => ({ x: lattice.x(u, v), y: lattice.y(u, v) })),
  );
  const indexOf = (cell: Point) => {
    const { x: u, y: v } = lattice.locate(cell);
    const isInside = u >= left && v >= top && u < left + SIDE && v < top + SIDE;
    return isInside ? (v - top) * SIDE + u - left : NaN;
  };
  map.barriers.forEachIn(readBounds(corners), (barrier, place) => {
    if (getsPast(mover, barrier)) return;
    const one = indexOf(place);
    const other = indexOf(map.grid.neighbour(place, place.edge));
    if (Number.isNaN(one + other)) return;
    const apart = Math.abs(one - other);
    crossings[Math.max(one, other)] &= ~(apart === 1 ? WEST : apart === SIDE ? NORTH : NORTH_EAST);
    crossings[Math.min(one, other)] &= ~(apart === 1 ? EAST : apart === SIDE ? SOUTH : SOUTH_WEST);
  });
}

/** A diagonal is allowed only when both ways round its corner are. */
function diagonalsFrom(at: number): number {
  // Each is a tile's crossings if the step to it is allowed. Masks spare the cost of branching.
  const own = crossings[at];
  const north = crossings[at - SIDE] & -(own & 1);
  const east = crossings[at + 1] & -((own >> 1) & 1);
  const south = crossings[at + SIDE] & -((own >> 2) & 1);
  const west = crossings[at - 1] & -((own >> 3) & 1);
  return (
    (NORTH_EAST * ((north >> 1) & east & 1)) |
    (SOUTH_EAST * ((south >> 1) & (east >> 2) & 1)) |
    (SOUTH_WEST * ((south >> 3) & (west >> 2) & 1)) |
    (NORTH_WEST * ((north >> 3) & west & 1))
  );
}

/** A bridge that ends in the page has some of its deck there or in the border. */
function markBridgeEnds({ left, top, moves }: Page, { bridges }: TileMap): void {
  for (let at = 0; at < SIDE * SIDE && bridges.size; at++) {
    for (const { from, to } of bridges.over(
      left - 1 + (at % SIDE),
      top - 1 + Math.floor(at / SIDE),
    )) {
      for (const { x, y } of [from, to]) {
        const isInside = x >= left && y >= top && x < left + PAGE_SIDE && y < top + PAGE_SIDE;
        if (isInside) moves[(y - top) * PAGE_SIDE + x - left] |= BY_BRIDGE;
      }
    }
  }
}
