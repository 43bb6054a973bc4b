import type { Random } from './random.js';

export const GENES = ['size', 'speed', 'senses', 'longevity', 'coat'] as const;
export type Gene = (typeof GENES)[number];

/** Each gene is from 0 to 1, and 0.5 is usual for the species. */
export type Genome = Readonly<Record<Gene, number>>;

/** How the creatures of one species start, and how they breed. */
export interface Population {
  founders: number;
  /** From 0 to 1: how much the founders' genes differ. */
  diversity: number;
  /** The largest genetic difference at which mating works. */
  matingLimit: number;
  /** The share of genes that come from the father. */
  fatherShare: number;
}

const MUTATION = { odds: 0.04, most: 0.15 };

const genomeOf = (valueOf: (gene: Gene) => number) =>
  Object.fromEntries(GENES.map((gene) => [gene, valueOf(gene)])) as Genome;

export const founderGenome = ({ diversity }: Population, random: Random): Genome =>
  genomeOf(() => 0.5 + random.spread(diversity / 2));

/** From 0, for twins, to 1. */
export const difference = (one: Genome, other: Genome): number =>
  GENES.reduce((sum, gene) => sum + Math.abs(one[gene] - other[gene]), 0) / GENES.length;

/** Each gene comes whole from one parent, and now and then a little changed. */
export function inherit(
  mother: Genome,
  father: Genome,
  { fatherShare }: Population,
  random: Random,
): Genome {
  return genomeOf((gene) => {
    const value = (random.chance(fatherShare) ? father : mother)[gene];
    const change = random.chance(MUTATION.odds) ? random.spread(MUTATION.most) : 0;
    return Math.min(Math.max(value + change, 0), 1);
  });
}
