import type { Mover } from '../../components/index.js';
import type { PlantName } from './plants.js';

export type SpeciesName = 'rabbit' | 'sheep' | 'carp' | 'wolf' | 'hawk';
export type Attitude = 'prefer' | 'avoid' | 'ignore';

/** What the creatures of one kind have in common. Times are days. */
export interface Species {
  plural: string;
  mode: Required<Mover>['mode'];
  /** Metres. */
  size: number;
  /** The odds of taking a step on any day. */
  pace: number;
  /** How many tiles away it notices things. */
  senses: number;
  /** The plants that it eats, and `meat` if it hunts the species that it prefers. */
  food: readonly (PlantName | 'meat')[];
  /** The share of its energy that a day uses up. */
  appetite: number;
  lifeSpan: number;
  gestation: number;
  litter: number;
  /** It does not breed with this many of its kind in the range where it looks for a mate. */
  crowd: number;
  /** Up to eight species, those that matter most first. It ignores any other. */
  ranks: readonly (readonly [SpeciesName, Attitude])[];
}

// prettier-ignore
export const SPECIES: Record<SpeciesName, Species> = {
  rabbit: {
    plural: 'Rabbits', mode: 'walk', size: 0.4, pace: 0.7, senses: 4,
    food: ['clover', 'bramble'], appetite: 0.012, lifeSpan: 220, gestation: 16, litter: 3, crowd: 36,
    ranks: [['wolf', 'avoid'], ['hawk', 'avoid'], ['rabbit', 'prefer'], ['sheep', 'ignore']],
  },
  sheep: {
    plural: 'Sheep', mode: 'walk', size: 1, pace: 0.45, senses: 4,
    food: ['clover'], appetite: 0.01, lifeSpan: 420, gestation: 36, litter: 2, crowd: 20,
    ranks: [['wolf', 'avoid'], ['sheep', 'prefer'], ['rabbit', 'ignore']],
  },
  carp: {
    plural: 'Carp', mode: 'swim', size: 0.5, pace: 0.55, senses: 4,
    food: ['lily'], appetite: 0.006, lifeSpan: 300, gestation: 20, litter: 3, crowd: 18,
    ranks: [['hawk', 'avoid'], ['carp', 'prefer']],
  },
  wolf: {
    plural: 'Wolves', mode: 'walk', size: 1.2, pace: 0.8, senses: 9,
    food: ['meat'], appetite: 0.008, lifeSpan: 520, gestation: 50, litter: 2, crowd: 10,
    ranks: [['sheep', 'prefer'], ['rabbit', 'prefer'], ['wolf', 'prefer'], ['hawk', 'ignore']],
  },
  hawk: {
    plural: 'Hawks', mode: 'fly', size: 0.6, pace: 0.8, senses: 12,
    food: ['meat'], appetite: 0.005, lifeSpan: 600, gestation: 60, litter: 2, crowd: 6,
    ranks: [['rabbit', 'prefer'], ['carp', 'prefer'], ['hawk', 'prefer'], ['wolf', 'ignore']],
  },
};

export const SPECIES_NAMES = Object.keys(SPECIES) as SpeciesName[];

/** The species towards which one has an attitude, in order of rank. */
export const ranked = ({ ranks }: Species, attitude: Attitude): SpeciesName[] =>
  ranks.filter(([, its]) => its === attitude).map(([name]) => name);

/** What a species hunts, its favourite first. */
export const preyOf = (name: SpeciesName): SpeciesName[] =>
  SPECIES[name].food.includes('meat')
    ? ranked(SPECIES[name], 'prefer').filter((other) => other !== name)
    : [];
