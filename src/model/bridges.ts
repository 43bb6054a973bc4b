import { bridgeLength, bridgeTiles, type Bridge, type BridgeOptions } from './bridge.js';
import { check, checkAmount, withFields } from './check.js';
import type { Point } from './grid.js';
import { IdCollection, type Id } from './id-collection.js';
import { haveSameFields } from './same-fields.js';

const NONE: readonly Bridge[] = [];
const DEFAULTS = { id: 0, from: null, to: null, z: null, thickness: 0.25, movementCost: 1 };

/** The bridges of a map. */
export class Bridges extends IdCollection<Bridge> {
  private readonly decks = new Map<number, readonly Bridge[]>();

  /** The bridges whose decks are over a tile. A bridge's two ends are not under its deck. */
  over(x: number, y: number): readonly Bridge[] {
    return this.decks.get(this.map.grid.indexOf(x, y)) ?? NONE;
  }

  add(options: BridgeOptions): Bridge {
    const fields = this.checked(options);
    const bridge = Object.freeze({ id: this.claim(options.id), ...fields });
    this.replace(bridge.id, null, bridge);
    return bridge;
  }

  /** Changes the given fields of a bridge, and returns it as it now is. */
  update(id: Id, changes: Partial<Omit<Bridge, 'id'>>): Bridge {
    const from = this.existing(id);
    const to = Object.freeze({ id, ...this.checked(withFields('a bridge', from, changes)) });
    if (haveSameFields(from, to)) return from;
    this.replace(id, from, to);
    return to;
  }

  /** Returns whether there was such a bridge. Entities on it stand on the ground while it is gone. */
  remove(id: Id): boolean {
    const from = this.get(id);
    if (from) this.replace(id, from, null);
    return from !== null;
  }

  private checked(options: BridgeOptions): Omit<Bridge, 'id'> {
    const { thickness, movementCost } = withFields('a bridge', DEFAULTS, options);
    const [from, to] = [options.from, options.to].map((end: Point) => {
      check(this.map.grid.indexOf(end?.x, end?.y) >= 0, 'a bridge to end on the map', end);
      return Object.freeze({ x: end.x, y: end.y });
    });
    check(
      (from.x === to.x || from.y === to.y) && bridgeLength({ from, to }) > 1,
      'the ends of a bridge in one row or column, with a tile between them',
      [from, to],
    );
    if (this.map.grid.isStaggered)
      throw new TypeError('A bridge needs square tiles, not staggered ones.');
    const ground = bridgeTiles({ from, to }).map(({ x, y }) => this.map.elevationAt(x, y));
    const z = options.z ?? Math.max(...ground.filter(Number.isFinite));
    check(Number.isFinite(z), 'metres for the z of a bridge', options.z);
    check(typeof movementCost === 'number' && movementCost > 0, 'a cost above zero', movementCost);
    return { from, to, z, thickness: checkAmount('thickness', thickness), movementCost };
  }

  private replace(id: Id, from: Bridge | null, to: Bridge | null): void {
    if (from) this.changeDecks(from, (over) => over.filter((bridge) => bridge !== from));
    if (to) this.changeDecks(to, (over) => [...over, to]);
    if (to) this.items.set(id, to);
    else this.items.delete(id);
    this.listeners.notify({ type: 'bridge', id, from, to });
  }

  private changeDecks(bridge: Bridge, change: (over: readonly Bridge[]) => Bridge[]): void {
    for (const { x, y } of bridgeTiles(bridge).slice(1, -1)) {
      const over = change(this.over(x, y));
      if (over.length) this.decks.set(this.map.grid.indexOf(x, y), over);
      else this.decks.delete(this.map.grid.indexOf(x, y));
    }
  }
}
