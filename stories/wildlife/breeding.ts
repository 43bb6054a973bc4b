import { Creature } from './creature.js';
import { difference, inherit } from './genes.js';
import type { World } from './world.js';

/** The energy that giving birth takes. */
const LABOUR = 0.2;

/** Whether a female and a male of her species can have young. */
export const canMate = ({ settings }: World, mother: Creature, father: Creature): boolean =>
  father.sex === 'male' &&
  father.isAdult &&
  difference(mother.genome, father.genome) <= settings.populations[mother.name].matingLimit;

export function conceive(mother: Creature, father: Creature): void {
  mother.pregnancy = { father, daysLeft: mother.species.gestation };
}

/** One day of a pregnancy. Returns the young that are born on it. */
export function gestate({ settings, random }: World, mother: Creature): Creature[] {
  const { name, pregnancy } = mother;
  if (!pregnancy || --pregnancy.daysLeft > 0) return [];
  const { father } = pregnancy;
  mother.pregnancy = null;
  mother.energy = Math.max(mother.energy - LABOUR, 0);
  return Array.from({ length: mother.species.litter }, () => {
    const genome = inherit(mother.genome, father.genome, settings.populations[name], random);
    const young = new Creature(name, random.chance(0.5) ? 'female' : 'male', genome, mother);
    young.generation = Math.max(mother.generation, father.generation) + 1;
    young.parents = { mother: mother.genome, father: father.genome };
    return young;
  });
}
