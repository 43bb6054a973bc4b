import type { TileMap } from '../model/tile-map.js';
import { getsPast } from './mover.js';
import { BY_BRIDGE, PAGE_SIDE, type Page } from './page.js';
import type { Passage } from './passage.js';

// A page is surveyed with a border of one tile, since its steps lead there.
const SIDE = PAGE_SIDE + 2;
const costs = new Float64Array(SIDE * SIDE);
const elevations = new Float32Array(SIDE * SIDE);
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
        if (costs[at - SIDE + 1] < Infinity) moves |= NORTH_EAST;
        if (costs[at + SIDE - 1] < Infinity) moves |= SOUTH_WEST;
      } else if (diagonals) moves |= diagonalsFrom(at);
      page.moves[tile] = moves;
      page.entry[tile] = costs[at];
    }
  }
  markBridgeEnds(page, passage.map);
}

function readGround(left: number, top: number, passage: Passage): void {
  const { lattice, map } = passage;
  for (let v = top, at = 0; v < top + SIDE; v++) {
    for (let u = left; u < left + SIDE; u++, at++) {
      const x = lattice.x(u, v);
      const y = lattice.y(u, v);
      const cost = (costs[at] = passage.costAt(x, y, null));
      const here = (elevations[at] = map.elevationAt(x, y));
      crossings[at] = 0;
      if (v > top && passage.canScale(x, y, 0, here, elevations[at - SIDE])) {
        if (costs[at - SIDE] < Infinity) crossings[at] |= NORTH;
        if (cost < Infinity) crossings[at - SIDE] |= SOUTH;
      }
      if (u > left && passage.canScale(x, y, 3, here, elevations[at - 1])) {
        if (costs[at - 1] < Infinity) crossings[at] |= WEST;
        if (cost < Infinity) crossings[at - 1] |= EAST;
      }
    }
  }
}

function closeBarriers(left: number, top: number, { map, mover }: Passage): void {
  const bounds = { minX: left, minY: top, maxX: left + SIDE - 1, maxY: top + SIDE - 1 };
  map.barriers.forEachIn(bounds, (barrier, x, y, isWest) => {
    const isInside = x <= bounds.maxX && y <= bounds.maxY && (isWest ? x > left : y > top);
    if (!isInside || getsPast(mover, barrier)) return;
    const at = (y - top) * SIDE + x - left;
    crossings[at] &= ~(isWest ? WEST : NORTH);
    crossings[at - (isWest ? 1 : SIDE)] &= ~(isWest ? EAST : SOUTH);
  });
}

/** A diagonal is allowed only when both ways round its corner are. */
function diagonalsFrom(at: number): number {
  const north = crossings[at] & NORTH && crossings[at - SIDE];
  const east = crossings[at] & EAST && crossings[at + 1];
  const south = crossings[at] & SOUTH && crossings[at + SIDE];
  const west = crossings[at] & WEST && crossings[at - 1];
  return (
    (north & EAST && east & NORTH && NORTH_EAST) |
    (south & EAST && east & SOUTH && SOUTH_EAST) |
    (south & WEST && west & SOUTH && SOUTH_WEST) |
    (north & WEST && west & NORTH && NORTH_WEST)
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
