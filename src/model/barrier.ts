import {
  changePermeability,
  type Permeability,
  type PermeabilityOptions,
} from './barrier-permeability.js';
import { BARRIER_TYPES, traitsOf, type BarrierType } from './barrier-types.js';
import { check, checkAmount, checkChoice, withFields } from './check.js';

export const CLOSURES = ['open', 'shut', 'locked', 'barred'] as const;
/** A locked barrier yields to its key, picking or force, and a barred one to force only. */
export type Closure = (typeof CLOSURES)[number];

/** A wall, door or the like on the edge of a tile. Frozen: a change makes a new one. */
export interface Barrier {
  readonly type: BarrierType;
  /** Metres above the ground at its edge; at a cliff, above the cliff's top. */
  readonly height: number;
  readonly closure: Closure;
  /** The name of the key that fits its lock. Empty when none does. */
  readonly key: string;
  /** The least skill that picks its lock. */
  readonly lockDifficulty: number;
  /** It is destroyed once `damage` reaches this. Above zero, and may be `Infinity`. */
  readonly strength: number;
  readonly damage: number;
  /** An invisible barrier blocks as usual, but is drawn and picked only while editing. */
  readonly visible: boolean;
  /** Damage for each unit of time. */
  readonly weathering: number;
  readonly permeability: Permeability;
}

/** Any of a barrier's fields. Its `type` gives the rest. */
export interface BarrierOptions extends Partial<Omit<Barrier, 'permeability'>> {
  readonly permeability?: PermeabilityOptions;
}

const plainOfType: Partial<Record<BarrierType, Barrier>> = {};

function plainBarrier(type: BarrierType): Barrier {
  return (plainOfType[type] ??= {
    type,
    closure: 'shut',
    key: '',
    lockDifficulty: 1,
    damage: 0,
    visible: true,
    weathering: 0,
    ...traitsOf(type),
  });
}

/** A frozen copy of `barrier` with `changes` made. Throws when a field is not valid. */
export function changeBarrier(barrier: Barrier, changes: BarrierOptions): Barrier {
  const fields = withFields('a barrier', barrier, changes);
  const { key, strength, visible } = fields;
  check(typeof key === 'string', 'text for key', key);
  check(typeof strength === 'number' && strength > 0, 'a strength above zero', strength);
  check(typeof visible === 'boolean', 'true or false for visible', visible);
  return Object.freeze({
    type: checkChoice('type', fields.type, BARRIER_TYPES),
    height: checkAmount('height', fields.height),
    closure: checkChoice('closure', fields.closure, CLOSURES),
    key,
    lockDifficulty: checkAmount('lockDifficulty', fields.lockDifficulty, Infinity),
    strength,
    damage: checkAmount('damage', fields.damage, Infinity),
    visible,
    weathering: checkAmount('weathering', fields.weathering),
    permeability: changePermeability(barrier.permeability, fields.permeability),
  });
}

/** A whole barrier from any of its fields. With none it is an opaque wall. */
export function makeBarrier(options: BarrierOptions = {}): Barrier {
  const type = checkChoice('type', options?.type ?? 'wall', BARRIER_TYPES);
  return changeBarrier(plainBarrier(type), options);
}

/** Whether its damage has reached its strength. Its rubble stays on the edge and stops nothing. */
export const isDestroyed = (barrier: Barrier): boolean => barrier.damage >= barrier.strength;

/** Whether it is in the way: neither open nor destroyed. */
export const isClosed = (barrier: Barrier): boolean =>
  barrier.closure !== 'open' && !isDestroyed(barrier);
