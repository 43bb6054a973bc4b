import type { Bridge } from '../model/bridge.js';
import { Frontier } from './frontier.js';
import { STEP_U, STEP_V } from './lattice.js';
import { BY_BRIDGE, Page, PAGE_SHIFT, PAGE_SIDE, PAGE_TILES, SETTLED } from './page.js';
import type { Passage } from './passage.js';
import type { Place } from './place.js';
import { surveyPage } from './survey-page.js';

const LAST = PAGE_SIDE - 1;
const NODE_SHIFT = 2 * PAGE_SHIFT;
const TILE_MASK = PAGE_TILES - 1;
const IS_ON_BORDER = new Uint8Array(PAGE_TILES).map(
  (_, tile) => +((tile & LAST) % LAST === 0 || (tile >> PAGE_SHIFT) % LAST === 0),
);
/** Of equally cheap ways, this favours the one nearest the goal. It is too small to change a cost. */
const TIE_BREAK = 1 + 2 ** -40;

/** The frontier's buckets in the cost of the cheapest step. Only speed depends on it. */
const BUCKETS_A_STEP = 32;

/**
 * A* towards a goal, or Dijkstra's search with none. A node is a tile of the ground or of a deck.
 * Time and memory depend on how far it spreads, and never on the size of the map.
 */
export class Search {
  private readonly pages: Page[] = [];
  private readonly layers = new Map<Bridge | null, Map<number, Page>>();
  private readonly frontier: Frontier;
  private readonly diagonal: number;
  private readonly goalU: number;
  private readonly goalV: number;
  private readonly perStep: number;
  /** What a diagonal saves over two straight steps, in steps. */
  private readonly shortcut: number;

  constructor(
    private readonly passage: Passage,
    start: Place,
    /** No step costs less. */
    cheapest: number,
    goal?: Place,
  ) {
    const { lattice, mover } = passage;
    ({ x: this.goalU, y: this.goalV } = lattice.locate(goal ?? start));
    this.frontier = new Frontier(BUCKETS_A_STEP / cheapest);
    this.perStep = goal ? cheapest * TIE_BREAK : 0;
    this.diagonal = lattice.isHexagonal ? 1 : Math.SQRT2;
    this.shortcut = lattice.isHexagonal || mover.diagonals ? 2 - this.diagonal : 0;
    this.offer(this.nodeAt(start), 0, -1);
  }

  /** Settles the next node and returns it, or -1 when there are no more. */
  next(): number {
    for (;;) {
      const node = this.frontier.pop();
      if (node < 0) return -1;
      const page = this.pages[node >> NODE_SHIFT];
      const tile = node & TILE_MASK;
      if (page.moves[tile] & SETTLED) continue;
      page.moves[tile] |= SETTLED;
      this.stepFrom(page, tile);
      if (page.moves[tile] & BY_BRIDGE) this.crossBridges(node);
      return node;
    }
  }

  nodeAt(place: Place): number {
    const { x: u, y: v } = this.passage.lattice.locate(place);
    return this.pageAt(u, v, place.deck).firstNode + (((v & LAST) << PAGE_SHIFT) | (u & LAST));
  }

  placeOf(node: number): Place {
    const { left, top, deck } = this.pages[node >> NODE_SHIFT];
    const u = left + (node & LAST);
    const v = top + ((node & TILE_MASK) >> PAGE_SHIFT);
    return { x: this.passage.lattice.x(u, v), y: this.passage.lattice.y(u, v), deck };
  }

  /** The cost of the cheapest way found so far. `Infinity` when there is none yet. */
  costOf(node: number): number {
    return this.pages[node >> NODE_SHIFT].best[node & TILE_MASK];
  }

  /** The places from the start to a node. */
  wayTo(node: number): Place[] {
    const way = [];
    for (let at = node; at >= 0; at = this.pages[at >> NODE_SHIFT].previous[at & TILE_MASK]) {
      way.push(this.placeOf(at));
    }
    return way.reverse();
  }

  /** Hands its memory on to later searches. It cannot be used again. */
  end(): void {
    for (const page of this.pages.splice(0)) page.release();
  }

  private stepFrom(page: Page, tile: number): void {
    const spent = page.best[tile];
    const node = page.firstNode + tile;
    for (let moves = page.moves[tile] & this.promising(page, tile); moves; moves &= moves - 1) {
      const direction = 31 - Math.clz32(moves & -moves);
      const column = (tile & LAST) + STEP_U[direction];
      const row = (tile >> PAGE_SHIFT) + STEP_V[direction];
      const next = (column | row) & ~LAST ? this.pageBeside(page, column, row) : page;
      const at = ((row & LAST) << PAGE_SHIFT) | (column & LAST);
      const cost = spent + next.entry[at] * (direction < 4 ? 1 : this.diagonal);
      if (cost >= next.best[at]) continue;
      next.best[at] = cost;
      this.enqueue(next, at, node);
    }
  }

  /** The directions in which a step might improve on the best way known. It avoids branching. */
  private promising({ best, entry }: Page, tile: number): number {
    if (IS_ON_BORDER[tile]) return BY_BRIDGE - 1;
    const spent = best[tile];
    const { diagonal } = this;
    let directions = 0;
    for (let direction = 0; direction < 8; direction++) {
      const at = tile + STEP_V[direction] * PAGE_SIDE + STEP_U[direction];
      directions |= +(spent + entry[at] * (direction < 4 ? 1 : diagonal) < best[at]) << direction;
    }
    return directions;
  }

  private crossBridges(node: number): void {
    for (const { to, edge, deck } of this.passage.bridgeLinks(this.placeOf(node))) {
      if (this.passage.isStoppedAt(edge, deck)) continue;
      const cost = this.costOf(node) + this.passage.costAt(to.x, to.y, to.deck);
      this.offer(this.nodeAt(to), cost, node);
    }
  }

  private offer(node: number, cost: number, previous: number): void {
    const page = this.pages[node >> NODE_SHIFT];
    if (cost >= page.best[node & TILE_MASK]) return;
    page.best[node & TILE_MASK] = cost;
    this.enqueue(page, node & TILE_MASK, previous);
  }

  /** Follows up a cheaper way to a tile. */
  private enqueue(page: Page, tile: number, previous: number): void {
    page.previous[tile] = previous;
    const du = page.left + (tile & LAST) - this.goalU;
    const dv = page.top + (tile >> PAGE_SHIFT) - this.goalV;
    const hasShortcuts = this.diagonal > 1 || du * dv < 0;
    const saved = hasShortcuts ? this.shortcut * Math.min(Math.abs(du), Math.abs(dv)) : 0;
    const ahead = this.perStep * (Math.abs(du) + Math.abs(dv) - saved);
    this.frontier.push(page.firstNode + tile, page.best[tile] + ahead);
  }

  private pageBeside(page: Page, column: number, row: number): Page {
    const beside = 4 + 3 * (row >> PAGE_SHIFT) + (column >> PAGE_SHIFT);
    return (page.around[beside] ??= this.pageAt(page.left + column, page.top + row, null));
  }

  private pageAt(u: number, v: number, deck: Bridge | null): Page {
    let layer = this.layers.get(deck);
    if (!layer) this.layers.set(deck, (layer = new Map()));
    const key = (v >> PAGE_SHIFT) * 65536 + (u >> PAGE_SHIFT);
    let page = layer.get(key);
    if (!page) {
      page = Page.take(this.pages.length * PAGE_TILES, u & ~LAST, v & ~LAST, deck);
      surveyPage(page, this.passage);
      this.pages.push(page);
      layer.set(key, page);
    }
    return page;
  }
}
