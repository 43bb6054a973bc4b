// What someone can do to a barrier that has not been destroyed, whatever its type. Each returns
// whether the barrier is now as was asked, and false where there is none.
import { isDestroyed, type Barrier, type Closure } from '../model/barrier.js';
import type { TileEdge } from '../model/barriers.js';
import { checkAmount } from '../model/check.js';
import type { TileMap } from '../model/tile-map.js';
import { keyFits, readKeys, type Mover } from './mover.js';

type Holder = Pick<Mover, 'keys'>;

function work(map: TileMap, edge: TileEdge, turn: (barrier: Barrier) => Closure | false): boolean {
  const barrier = map.barrierAt(edge);
  const closure = barrier !== null && !isDestroyed(barrier) && turn(barrier);
  if (closure) map.barriers.update(edge, { closure });
  return closure !== false;
}

/** The closure once its lock is undone, or false if that cannot be done. */
function unlocked({ closure }: Barrier, canTurnLock: boolean): Closure | false {
  return closure === 'locked' ? canTurnLock && 'shut' : closure !== 'barred' && closure;
}

const hasKey = (barrier: Barrier, who?: Holder) => keyFits(barrier, readKeys(who?.keys));

/** Opens a barrier that is shut, or locked with a key that `who` has. */
export const openBarrier = (map: TileMap, edge: TileEdge, who?: Holder): boolean =>
  work(map, edge, (barrier) => unlocked(barrier, hasKey(barrier, who)) && 'open');

/** Shuts an open barrier. A locked or barred one stays so. */
export const shutBarrier = (map: TileMap, edge: TileEdge): boolean =>
  work(map, edge, ({ closure }) => (closure === 'open' ? 'shut' : closure));

/** Shuts and locks a barrier that is not barred, if `who` has its key. */
export const lockBarrier = (map: TileMap, edge: TileEdge, who: Holder): boolean =>
  work(map, edge, (barrier) => {
    const { closure } = barrier;
    return (closure === 'locked' || (closure !== 'barred' && hasKey(barrier, who))) && 'locked';
  });

/** Unlocks a barrier, leaving it shut, if `who` has its key. */
export const unlockBarrier = (map: TileMap, edge: TileEdge, who: Holder): boolean =>
  work(map, edge, (barrier) => unlocked(barrier, hasKey(barrier, who)));

/** Unlocks a barrier, leaving it shut, if `skill` is at least its `lockDifficulty`. */
export function pickLock(map: TileMap, edge: TileEdge, skill = 1): boolean {
  checkAmount('skill', skill);
  return work(map, edge, (barrier) => unlocked(barrier, skill >= barrier.lockDifficulty));
}
