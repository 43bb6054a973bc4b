import { isClosed, type Barrier } from '../model/barrier.js';
import { check, checkAmount, checkChoice } from '../model/check.js';
import type { Position } from '../model/entity.js';
import type { TiledBlocking } from './tiled/sources.js';

const MODES = ['walk', 'swim', 'fly'] as const;

/** Who is moving. Other fields are ignored, so a game's own unit can serve as one. */
export interface Mover extends TiledBlocking {
  /** Default true. */
  diagonals?: boolean;
  /** The highest cliff or barrier that it gets over, in metres. Default 0, or no limit in flight. */
  climb?: number;
  /** A walker obeys `movementCost`, a swimmer pays 1 in water, and a flyer pays 1 anywhere. */
  mode?: (typeof MODES)[number];
  /** Metres: the room that it needs under a bridge or, in flight, through a gap. Default 1.7. */
  size?: number;
  /** It goes through a shut or locked barrier whose `key` is among these. */
  keys?: Iterable<string>;
  /** Its own costs, by a terrain's index, name or alias; on a Tiled map, by layer or tile class. */
  costs?: Readonly<Record<number | string, number>>;
  /** On a Tiled map, the property of tiles or layers that holds a walker's cost. */
  costFrom?: string;
  /** Tiles or entities that are in its way. It may leave the one that it starts on. */
  avoid?: Iterable<Position>;
}

/** The height of a person, and of a person's eyes, in metres. */
export const PERSON = 1.7;

/** What a mover can do, checked and with its defaults. */
export interface Abilities extends Required<Pick<Mover, 'diagonals' | 'climb' | 'mode' | 'size'>> {
  keys: ReadonlySet<string>;
}

export function readMover({ diagonals = true, size = PERSON, ...mover }: Mover): Abilities {
  const mode = checkChoice('mode', mover.mode ?? 'walk', MODES);
  check(typeof diagonals === 'boolean', 'true or false for diagonals', diagonals);
  return {
    diagonals,
    mode,
    climb: checkAmount('climb', mover.climb ?? (mode === 'fly' ? Infinity : 0), Infinity),
    size: checkAmount('size', size),
    keys: readKeys(mover.keys),
  };
}

export const readKeys = (keys: Iterable<string> = []): Set<string> =>
  new Set(typeof keys === 'string' ? [keys] : keys);

export const keyFits = ({ key }: Barrier, keys: ReadonlySet<string>): boolean =>
  key !== '' && keys.has(key);

/** Whether a mover gets through or over a barrier whose top is `height` metres above its feet. */
export function getsPast(mover: Abilities, barrier: Barrier, height = barrier.height): boolean {
  return (
    !isClosed(barrier) ||
    height <= mover.climb ||
    (barrier.closure !== 'barred' && keyFits(barrier, mover.keys)) ||
    (mover.mode === 'fly' && fitsGap(mover.size, barrier.permeability.flyer.maxSize))
  );
}

export const fitsGap = (size: number, gap: number): boolean => gap > 0 && size <= gap;

export function checkCost(name: string, cost: number): number {
  check(typeof cost === 'number' && cost > 0, `a cost above zero, or Infinity, for ${name}`, cost);
  return cost;
}

/** A mover's own costs, checked, as pairs of a name and a cost. */
export function ownCosts({ costs = {} }: Mover): [name: string, cost: number][] {
  const pairs = costs instanceof Map ? [...costs] : Object.entries(costs);
  return pairs.map(([name, cost]) => [String(name), checkCost(name, cost)]);
}
