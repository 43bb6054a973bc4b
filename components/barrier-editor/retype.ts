import type { BarrierType } from '../../src/model/barrier-types.js';
import { changeBarrier, isDestroyed, makeBarrier, type Barrier } from '../../src/model/barrier.js';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  value?.constructor === Object;

/** `own`, with each value that was the old default changed to the new default. */
function follow(own: unknown, old: unknown, next: unknown): unknown {
  if (!isRecord(own) || !isRecord(old) || !isRecord(next)) {
    return String(own) === String(old) ? next : own;
  }
  return Object.fromEntries(
    Object.keys(own).map((key) => [key, follow(own[key], old[key], next[key])]),
  );
}

/** A barrier as another type. What was set by hand stays, and so does the share that is damaged. */
export function retype(barrier: Barrier, type: BarrierType): Barrier {
  const defaults = [barrier.type, type].map((type) => makeBarrier({ type }));
  const next = follow(barrier, defaults[0], defaults[1]) as Barrier;
  if (next.strength === barrier.strength) return makeBarrier(next);
  const share = isDestroyed(barrier) ? 1 : barrier.damage / barrier.strength;
  return changeBarrier(next, { damage: share * next.strength });
}
