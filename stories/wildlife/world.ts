import type { Point, TileMap } from '../../components/index.js';
import { act } from './behaviour.js';
import { gestate } from './breeding.js';
import { Creature } from './creature.js';
import { founderGenome, type Population } from './genes.js';
import { PLANTS, Plants, type PlantName } from './plants.js';
import { Random } from './random.js';
import { SPECIES_NAMES, type SpeciesName } from './species.js';
import { distance } from './travel.js';

export interface Settings {
  seed: number;
  /** How fast plants grow and seed. 1 is usual. */
  rainfall: number;
  populations: Record<SpeciesName, Population>;
}

/** A map, and the tiles on which each species may start. */
export interface Land {
  map: TileMap;
  homes: Record<SpeciesName, Point[]>;
}

export type Census = Record<SpeciesName, number>;

/** The share of the ground that has a plant on the first day. */
const PLANT_COVER = 0.35;

export function usualSettings(): Settings {
  const of = (founders: number) => ({
    founders,
    diversity: 0.8,
    matingLimit: 0.4,
    fatherShare: 0.5,
  });
  return {
    seed: 1,
    rainfall: 1,
    populations: { rabbit: of(36), sheep: of(12), carp: of(12), wolf: of(6), hawk: of(4) },
  };
}

/** Life on one map, a day at a time. The same land and settings always give the same history. */
export class World {
  readonly map: TileMap;
  readonly random: Random;
  readonly plants: Plants;
  /** The number of each species on every day so far. */
  readonly history: Census[] = [];
  creatures: Creature[] = [];

  constructor(
    { map, homes }: Land,
    readonly settings: Settings,
  ) {
    const random = (this.random = new Random(settings.seed));
    this.map = map;
    this.plants = new Plants(map, random);
    map.terrain.forEach((_, index) => {
      for (const name of Object.keys(PLANTS) as PlantName[]) {
        if (random.chance(PLANT_COVER))
          this.plants.sow(name, map.grid.cellAt(index), random.next());
      }
    });
    for (const name of SPECIES_NAMES) {
      const population = settings.populations[name];
      for (let count = 0; count < population.founders; count++) {
        const genome = founderGenome(population, random);
        const sex = count % 2 ? 'male' : 'female';
        const founder = new Creature(name, sex, genome, random.pick(homes[name]));
        founder.age = Math.floor((random.next() * founder.lifeSpan) / 2);
        founder.energy += random.spread(0.3);
        founder.water -= random.next() / 2;
        this.creatures.push(founder);
      }
    }
    this.takeCensus();
  }

  get day(): number {
    return this.history.length - 1;
  }

  /** Lets one day pass. */
  advance(): void {
    const born: Creature[] = [];
    this.plants.grow(this.settings.rainfall);
    for (const creature of this.creatures) {
      if (!creature.fate) creature.growOlder();
      if (creature.fate) continue;
      act(this, creature);
      born.push(...gestate(this, creature));
    }
    this.creatures = [...this.creatures.filter(({ fate }) => !fate), ...born];
    this.takeCensus();
  }

  /** The others of a species within some tiles of a creature, nearest first. */
  near(creature: Creature, name: SpeciesName, reach = creature.senses): Creature[] {
    const away = (other: Creature) => distance(creature, other);
    return this.creatures
      .filter((other) => other.name === name && other !== creature && !other.fate)
      .filter((other) => away(other) <= reach)
      .sort((one, other) => away(one) - away(other));
  }

  isByWater({ x, y }: Point): boolean {
    const { grid, palette, terrain } = this.map;
    return [-1, 1]
      .flatMap((side) => [grid.indexOf(x + side, y), grid.indexOf(x, y + side)])
      .some((index) => index >= 0 && palette.get(terrain[index]).water);
  }

  private takeCensus(): void {
    const census = Object.fromEntries(SPECIES_NAMES.map((name) => [name, 0])) as Census;
    for (const { name } of this.creatures) census[name]++;
    this.history.push(census);
  }
}
