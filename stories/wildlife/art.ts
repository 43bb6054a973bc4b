import type { Sprite } from '../../components/index.js';
import { model, type Lump } from '../parts/clay.js';
import type { Creature } from './creature.js';
import type { Plant, PlantName } from './plants.js';
import type { SpeciesName } from './species.js';

const EYE = '#16130f';

/** From the least of the coat gene to the most. */
const COATS: Record<SpeciesName, string[]> = {
  rabbit: ['#5b4637', '#9a6f48', '#c79d6b', '#f0e4d0'],
  sheep: ['#5f5650', '#cdbfa6', '#f1ead9', '#ffffff'],
  carp: ['#c2382b', '#ee6c2d', '#f6a53a', '#fdf0d5'],
  wolf: ['#34373f', '#596070', '#858d9b', '#ccd2da'],
  hawk: ['#4d3222', '#7a4a2a', '#a5632f', '#c99559'],
};

/** Each faces right. */
// prettier-ignore
const BODIES: Record<SpeciesName, (coat: string) => Lump[]> = {
  rabbit: (coat) => [
    ['#ffffff', -15, 9, 4.5], [coat, 7, 24, 2, 2, 37, 3], [coat, -4, 11, 11, 5, 11, 7.5],
    [coat, -6, 2, 3, 2, 2, 2.2], [coat, 9, 8, 2.5, 11, 2, 2], [coat, 11, 20, 7, 16, 18, 4],
    [coat, 11, 25, 2, 10, 38, 3.2], ['#f0aaa0', 11, 29, 0.8, 10, 37, 1.5], [EYE, 14, 21, 1.5],
  ],
  sheep: (coat) => [
    ...[-14, -8, 7, 13].map((x): Lump => ['#3d3532', x, 14, 2.6, x, 1, 2]),
    [coat, -23, 25, 4], [coat, -8, 31, 10], [coat, 5, 31, 10], [coat, -14, 22, 10],
    [coat, 11, 23, 10], [coat, -2, 21, 11], ['#3d3532', 21, 33, 6.5, 27, 28, 4],
    ['#3d3532', 17, 35, 2, 11, 32, 2.4], [coat, 20, 39, 4.5], ['#ffffff', 24, 33, 1.3],
  ],
  carp: (coat) => [
    [coat, -12, 3, 1.5, -20, 9, 2.6], [coat, -12, 3, 1.5, -20, -2, 2.6], [coat, 3, 7, 3, -3, 12, 1],
    [coat, 7, 3, 6, -12, 3, 2], ['#fff6e8', 0, 4, 3], [EYE, 10, 5, 1.2],
  ],
  wolf: (coat) => [
    [coat, -19, 27, 3, -32, 16, 4.5], [coat, -10, 20, 4, -9, 1, 2], [coat, 9, 20, 3.5, 8, 1, 2],
    [coat, -14, 25, 7.5, 10, 26, 10], [coat, -15, 22, 5.5, -18, 1, 2.2], [coat, 13, 22, 4.5, 16, 1, 2.2],
    ['#e9e6df', 19, 31, 6, 17, 23, 3.5], [coat, 17, 40, 3.2, 16, 49, 0.6], [coat, 21, 36, 8, 34, 32, 2.8],
    [coat, 23, 41, 3, 24, 49, 0.6], [EYE, 36, 33, 1.8], ['#ffd23f', 25, 38, 1.4],
  ],
  hawk: (coat) => [
    [coat, 3, 8, 5, 11, 20, 5], [coat, 11, 20, 5, 9, 33, 1], ['#b9532c', -8, 4, 3, -21, 2, 5],
    [coat, -8, 4, 4, 8, 5, 6.5], ['#ffc233', 18, 7, 2.6, 24, 4, 0.6], ['#f5efe2', 15, 7, 5],
    [coat, 1, 7, 6, -7, 19, 6.5], [coat, -7, 19, 6, -25, 27, 1], [coat, -7, 16, 5, -23, 20, 1],
    [EYE, 17, 8, 1.1],
  ],
};

// prettier-ignore
const LEAVES: Record<PlantName, (isRipe: boolean) => Lump[]> = {
  clover: (isRipe) => [
    ...[[-10, 8], [10, 9], [-4, 14], [4, 13]].map(([x, y]): Lump => ['#6dbb4a', x / 4, 1, 1.2, x, y, 2.6]),
    ...(isRipe ? [[-5, 17], [7, 14]] : []).map(([x, y]): Lump => ['#ffc4dd', x, y, 3.2]),
  ],
  bramble: (isRipe) => [
    ['#3f8144', 0, 15, 10], ['#4c9449', -10, 8, 8], ['#3f8144', 10, 8, 8], ['#57a04e', 0, 6, 7],
    ...(isRipe ? [[-9, 11], [2, 18], [10, 9], [-1, 7]] : []).map(([x, y]): Lump => ['#c22d58', x, y, 2.2]),
  ],
  lily: (isRipe) => [
    ['#58a65a', 3, 4, 3, 11, 4, 3], ['#6fbd62', -9, 0, 4.2, 2, 0, 4.2],
    ...(isRipe ? [-8, 0, -4] : []).map((x): Lump => ['#fff0f6', -4, 2, 2, x, 8, 1.6]),
  ],
};

const made = new Map<string, Sprite>();

function once(key: string, make: () => Sprite): Sprite {
  if (!made.has(key)) made.set(key, make());
  return made.get(key)!;
}

/** A creature's coat and size show its genes, and the young are small. */
export function spriteOfCreature({ name, genome, isAdult }: Creature, isMirrored = false): Sprite {
  const coat = COATS[name][Math.round(genome.coat * (COATS[name].length - 1))];
  const scale = (isAdult ? 1.3 : 0.8) * (0.8 + Math.round(genome.size * 2) / 5);
  return once(`${name} ${coat} ${scale} ${isMirrored}`, () =>
    model(BODIES[name](coat), { scale, isMirrored }),
  );
}

export function spriteOfPlant({ name, growth }: Plant): Sprite {
  const stage = Math.floor(growth * 2);
  return once(`${name} ${stage}`, () =>
    model(LEAVES[name](stage === 2), { scale: 0.6 + 0.3 * stage }),
  );
}
