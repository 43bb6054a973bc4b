import { BANDS, type Permeability } from './barrier-permeability.js';

const { radar, heat, light } = BANDS;
const CLEAR = [radar, heat, light];
/** Pascals of a blast that nothing short of masonry keeps out. */
const BLAST = 1e4;

// Height in metres, strength, the energy bands that pass, the least pressure that passes,
// the widest gap in metres, and the shares of magic, fluid and fire that pass.
// prettier-ignore
const TYPES = {
  wall:          [3,   100, [],      BLAST, 0,    0,   0,   0],
  'stone-wall':  [4,   400, [],      1e6,   0,    0,   0,   0],
  'brick-wall':  [2.5, 200, [],      1e5,   0,    0,   0,   0],
  battlement:    [1.2, 400, [],      1e6,   0,    0,   0,   0],
  palisade:      [3,   80,  [radar], 0.01,  0,    0.5, 0.3, 0.5],
  fence:         [1.2, 20,  CLEAR,   0,     0.2,  1,   1,   0.9],
  railing:       [1.1, 60,  CLEAR,   0,     0.12, 1,   1,   1],
  hedge:         [2,   30,  [radar], 0,     0,    0.8, 0.7, 0.8],
  door:          [2.2, 40,  [radar], 0.1,   0,    0.5, 0.1, 0.2],
  gate:          [3,   120, [radar], 0.1,   0,    0.5, 0.2, 0.2],
  portcullis:    [3,   300, CLEAR,   0,     0.15, 0.5, 1,   1],
  window:        [3,   60,  CLEAR,   0,     0.6,  1,   0,   0.5],
  'arrow-slit':  [4,   400, CLEAR,   0,     0.08, 0.2, 0,   0.1],
  curtain:       [2.2, 5,   [radar], 0,     0,    1,   0.9, 1],
  'force-field': [3,   1e3, [light], 1e7,   0,    0,   0,   0],
} as const;

/** One of the 15 looks of a barrier. */
export type BarrierType = keyof typeof TYPES;

export const BARRIER_TYPES = Object.keys(TYPES) as readonly BarrierType[];

const lost = (share: number) => ({ attenuation: (10 - share * 10) / 10 });

/** The fields in which one type of barrier differs from another. */
export function traitsOf(type: BarrierType) {
  const [height, strength, bands, pressure, maxSize, magic, flowRate, fire] = TYPES[type];
  const permeability: Permeability = {
    energy: { bands, attenuation: 0 },
    pressure: { min: pressure, max: 1e9 },
    missile: { maxSize },
    flyer: { maxSize },
    magic: lost(magic),
    fluid: { density: 2000, flowRate },
    fire: lost(fire),
  };
  Object.values(permeability).forEach(Object.freeze);
  Object.freeze(bands).forEach(Object.freeze);
  return { height, strength, permeability: Object.freeze(permeability) };
}
