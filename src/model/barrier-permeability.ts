import { check, checkAmount, withFields } from './check.js';
import { haveSameFields } from './same-fields.js';

/** Frequencies in hertz, both ends included. */
export type Band = readonly [low: number, high: number];

/** The bands that have names. */
export const BANDS = {
  radar: [3e8, 3e11],
  heat: [3e12, 3.8e14],
  light: [4e14, 7.9e14],
} as const satisfies Record<string, Band>;

/** What gets through a barrier that is neither open nor destroyed. An attenuation is the share lost. */
export interface Permeability {
  /** Only frequencies in one of the bands pass. */
  readonly energy: { readonly bands: readonly Band[]; readonly attenuation: number };
  /** Pressures from `min` to `max` pascals pass. */
  readonly pressure: { readonly min: number; readonly max: number };
  /** Missiles up to `maxSize` metres across pass. */
  readonly missile: { readonly maxSize: number };
  /** Flying creatures of up to `maxSize` metres pass. */
  readonly flyer: { readonly maxSize: number };
  readonly magic: { readonly attenuation: number };
  /** Of a fluid no denser than `density` kg/m³, the share `flowRate` passes. */
  readonly fluid: { readonly density: number; readonly flowRate: number };
  readonly fire: { readonly attenuation: number };
}

/** Any of the parameters of any of the agents. */
export type PermeabilityOptions = { [Kind in keyof Permeability]?: Partial<Permeability[Kind]> };

const SHARES = ['attenuation', 'flowRate'];

function checkBands(bands: readonly Band[]): readonly Band[] {
  const isBand = (band: Band) =>
    band?.length === 2 &&
    checkAmount('a band', band[0]) <= checkAmount('a band', band[1], Infinity);
  check(Array.isArray(bands) && bands.every(isBand), 'bands as [[low, high], ...]', bands);
  return Object.freeze(bands.map(([low, high]) => Object.freeze([low, high] as const)));
}

/** A frozen copy of `base` with `changes` made, or `base` itself when they change nothing. */
export function changePermeability(base: Permeability, changes: PermeabilityOptions): Permeability {
  if (changes === base) return base;
  const agents = Object.entries(withFields('permeability', base, changes)).map(([kind, given]) => {
    const fields = withFields(kind, base[kind as keyof Permeability], given);
    const checked = Object.entries(fields).map(([name, value]) => [
      name,
      name === 'bands'
        ? checkBands(value as Band[])
        : checkAmount(`${kind}.${name}`, value as number, SHARES.includes(name) ? 1 : Infinity),
    ]);
    return [kind, Object.freeze(Object.fromEntries(checked))];
  });
  const changed: Permeability = Object.freeze(Object.fromEntries(agents));
  return haveSameFields(changed, base) ? base : changed;
}
