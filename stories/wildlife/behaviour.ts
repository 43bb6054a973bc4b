// What a creature does with its day. Each urge returns whether it has found something to do.
import type { Point } from '../../components/index.js';
import { canMate, conceive } from './breeding.js';
import type { Activity, Creature } from './creature.js';
import { preyOf, ranked } from './species.js';
import { canTouch, distance, headFor, step, surroundings } from './travel.js';
import type { World } from './world.js';

type Urge = (world: World, creature: Creature) => boolean;

const HUNGRY = 0.6;
const THIRSTY = 0.4;
/** The smallest plant that is worth eating, and the energy in a full one. */
const PLANT = { least: 0.4, energy: 0.4 };
/** A pounce lands this often on prey of the hunter's own size. */
const POUNCE = 0.14;
/** The share of its senses within which a creature takes fright. */
const ALARM = 0.6;
/** How far it goes for water. */
const TREK = 24;

const isOn = (tiles: Point[]) => (other: Point) =>
  tiles.some(({ x, y }) => x === other.x && y === other.y);

const flee: Urge = (world, creature) => {
  const threat = ranked(creature.species, 'avoid')
    .flatMap((name) => world.near(creature, name, creature.senses * ALARM))
    .at(0);
  if (!threat) return false;
  const refuge = surroundings(world.map, creature, 3).reduce((best, tile) =>
    distance(tile, threat) > distance(best, threat) ? tile : best,
  );
  headFor(world.map, creature, refuge, 2);
  return true;
};

const drink: Urge = (world, creature) => {
  if (creature.water > THIRSTY) return false;
  const isBank = (tile: Point) => world.isByWater(tile);
  const bank = isBank(creature) ? creature : surroundings(world.map, creature, TREK).find(isBank);
  if (bank === creature) creature.water = 1;
  else if (bank) headFor(world.map, creature, bank);
  return bank !== undefined;
};

const graze: Urge = ({ map, plants }, creature) => {
  const { food } = creature.species;
  if (creature.energy > HUNGRY || food.every((name) => name === 'meat')) return false;
  const plant = surroundings(map, creature, 2 * creature.senses)
    .map((tile) => plants.at(tile))
    .find((plant) => plant && plant.growth >= PLANT.least && food.includes(plant.name));
  if (!plant) return false;
  if (distance(creature, plant) === 0) creature.eat(plants.graze(plant) * PLANT.energy);
  else headFor(map, creature, plant);
  return true;
};

const hunt: Urge = (world, hunter) => {
  const { map, random } = world;
  if (hunter.energy > HUNGRY) return false;
  const inSight = preyOf(hunter.name).flatMap((name) => world.near(hunter, name));
  const prey =
    inSight.find((other) => canTouch(map, hunter, other)) ??
    (inSight.length > 0 && inSight.find(isOn(surroundings(map, hunter))));
  if (!prey) return false;
  if (canTouch(map, hunter, prey) && random.chance((POUNCE * hunter.size) / prey.size)) {
    prey.fate = 'was eaten';
    hunter.eat(prey.size / hunter.size + 0.2);
  }
  headFor(map, hunter, prey, 1);
  return true;
};

const court: Urge = (world, creature) => {
  const { name, sex, canBreed, species } = creature;
  if (sex === 'male' || !canBreed) return false;
  const reach = 3 * creature.senses;
  const kin = world.near(creature, name, reach);
  if (kin.length >= species.crowd) return false;
  const males = kin.filter((male) => canMate(world, creature, male));
  const mate = males.length > 0 && males.find(isOn(surroundings(world.map, creature, reach)));
  if (!mate) return false;
  if (canTouch(world.map, creature, mate)) conceive(creature, mate);
  else headFor(world.map, creature, mate, 4);
  return true;
};

/** Strolls off, at times towards a creature that it likes. */
const roam: Urge = (world, creature) => {
  const { map, random } = world;
  if (creature.species.mode === 'walk' && creature.energy > HUNGRY && random.chance(0.6)) {
    return false;
  }
  const tiles = surroundings(map, creature);
  const [one, other] = [random.pick(tiles), random.pick(tiles)];
  const liked = ranked(creature.species, 'prefer').flatMap((name) => world.near(creature, name));
  const friend = liked.length > 0 && random.chance(0.3) && random.pick(liked);
  const isCloser = friend && distance(other, friend) < distance(one, friend);
  headFor(map, creature, isCloser ? other : one);
  return true;
};

/** The most pressing first. */
const URGES: [Activity, Urge][] = [
  ['drinking', drink],
  ['grazing', graze],
  ['hunting', hunt],
  ['courting', court],
  ['roaming', roam],
];

export function act(world: World, creature: Creature): void {
  if (!world.random.chance(creature.pace)) return;
  const isDesperate = Math.min(creature.energy, creature.water) < 0.15;
  if (!isDesperate && flee(world, creature)) creature.activity = 'fleeing';
  else if (creature.route.length === 0) {
    creature.activity = URGES.find(([, urge]) => urge(world, creature))?.[0] ?? 'resting';
  }
  step(world.map, creature);
}
