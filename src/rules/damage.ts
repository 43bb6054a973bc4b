import { isDestroyed, type Barrier } from '../model/barrier.js';
import type { PlacedBarrier, TileEdge } from '../model/barriers.js';
import { checkAmount } from '../model/check.js';
import type { TileMap } from '../model/tile-map.js';

/** Ten blows of 0.1 add up to a hair under 1, and must still break a strength of 1. */
const ROUNDING = 1 - 1e-9;

function damaged({ damage, strength }: Barrier, force: number): number {
  return damage + force >= strength * ROUNDING ? strength : damage + force;
}

/** Adds a blow to a barrier's damage. Returns whether it is now destroyed. */
export function strikeBarrier(map: TileMap, edge: TileEdge, force: number): boolean {
  checkAmount('force', force, Infinity);
  const barrier = map.barrierAt(edge);
  if (!barrier) return false;
  const damage = damaged(barrier, force);
  map.barriers.update(edge, { damage });
  return damage >= barrier.strength;
}

/** Destroys a barrier, whatever its strength. Returns whether there was one. */
export const destroyBarrier = (map: TileMap, edge: TileEdge): boolean =>
  strikeBarrier(map, edge, Infinity);

/** Takes away some of a barrier's damage, by default all. Returns whether there was one. */
export function rebuildBarrier(map: TileMap, edge: TileEdge, amount = Infinity): boolean {
  checkAmount('amount', amount, Infinity);
  const barrier = map.barrierAt(edge);
  if (!barrier) return false;
  const damage = Math.min(barrier.damage, barrier.strength);
  map.barriers.update(edge, { damage: amount < damage ? damage - amount : 0 });
  return true;
}

/** Lets `time` pass, so that each barrier weathers. Returns those that gave way. */
export function weatherBarriers(map: TileMap, time: number): PlacedBarrier[] {
  checkAmount('time', time);
  const fallen: PlacedBarrier[] = [];
  for (const { barrier, ...edge } of map.barriers) {
    if (barrier.weathering === 0 || isDestroyed(barrier)) continue;
    const hasFallen = strikeBarrier(map, edge, barrier.weathering * time);
    if (hasFallen) fallen.push({ ...edge, barrier: map.barrierAt(edge) ?? barrier });
  }
  return fallen;
}
