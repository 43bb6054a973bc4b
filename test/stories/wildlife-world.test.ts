import { expect } from '@open-wc/testing';
import { TileMap } from '../../src/core.js';
import { Creature } from '../../stories/wildlife/creature.js';
import { swingGates } from '../../stories/wildlife/fencing.js';
import { GENES, inherit } from '../../stories/wildlife/genes.js';
import { PLANTS } from '../../stories/wildlife/plants.js';
import { Random } from '../../stories/wildlife/random.js';
import { SPECIES_NAMES } from '../../stories/wildlife/species.js';
import { isInPaddock, makeValley } from '../../stories/wildlife/valley.js';
import { usualSettings, World } from '../../stories/wildlife/world.js';

const genome = (value) => Object.fromEntries(GENES.map((gene) => [gene, value]));
const valley = (seed = 1, changes = {}) =>
  new World(makeValley(seed), { ...usualSettings(), seed, ...changes });

/** Lets days pass, and returns every creature that lived in them. */
function live(world, days, eachDay?) {
  const all = new Set(world.creatures);
  for (let day = 0; day < days; day++) {
    world.advance();
    world.creatures.forEach((creature) => all.add(creature));
    eachDay?.();
  }
  return [...all];
}

/** Two tiles of grass with an adult on each, given as its species, sex and the value of its genes. */
function pair(...adults) {
  const settings = usualSettings();
  for (const population of Object.values(settings.populations)) population.founders = 0;
  const world = new World({ map: new TileMap({ width: 2, height: 1 }) }, settings);
  world.creatures = adults.map(([name, sex, value], x) =>
    Object.assign(new Creature(name, sex, genome(value), { x, y: 0 }), { age: 80, energy: 1 }),
  );
  return world;
}

describe('the Wildlife world', () => {
  it('has the same history for the same seed, and another for another', () => {
    const story = (seed) =>
      live(valley(seed), 80).map(({ x, y, genome, energy, fate }) => [x, y, genome, energy, fate]);
    expect(story(7)).to.eql(story(7));
    expect(story(7)).to.not.eql(story(8));
  });

  it('keeps every species going for generations, each where it can live', () => {
    const world = valley();
    const { map } = world;
    const isWet = ({ x, y }) => map.palette.get(map.terrainAt(x, y)).water;
    const isAstray = (creature) =>
      creature.species.mode !== 'fly' && isWet(creature) !== (creature.species.mode === 'swim');
    live(world, 600, () => expect(world.creatures.some(isAstray)).to.be.false);
    const heirs = world.creatures.filter(({ generation }) => generation > 1);
    expect([...new Set(heirs.map(({ name }) => name))]).to.have.members(SPECIES_NAMES);
    for (const { name, x, y } of world.plants) {
      expect(PLANTS[name].terrains).to.include(map.terrainAt(x, y));
    }
  });

  it('loses no sheep to wolves until the gates are opened', () => {
    const eaten = (all) => all.filter(({ name, fate }) => name === 'sheep' && fate === 'was eaten');
    const shut = valley();
    const crossings = new Set();
    const watch = () => {
      for (const creature of shut.creatures) {
        if (isInPaddock(creature) !== (creature.name === 'sheep')) crossings.add(creature.name);
      }
    };
    expect(eaten(live(shut, 300, watch))).to.be.empty;
    expect([...crossings]).to.eql(['hawk']);

    const open = valley();
    swingGates(open.map);
    expect(eaten(live(open, 300))).to.have.length.above(4);
  });

  it('lets no wolf bite through a fence', () => {
    for (const [fence, fate] of [
      [{ type: 'fence' }, null],
      [null, 'was eaten'],
    ]) {
      const world = pair(['wolf', 'male', 0.5], ['rabbit', 'male', 0.5]);
      const [wolf, rabbit] = world.creatures;
      wolf.energy = 0.5;
      world.map.setBarrier({ x: 0, y: 0, edge: 'east' }, fence);
      live(world, 40);
      expect(rabbit.fate).to.equal(fate);
    }
  });

  it('starves the grazers in a drought', () => {
    const starved = (rainfall) =>
      live(valley(1, { rainfall }), 200).filter(({ fate }) => fate === 'starved').length;
    expect(starved(0)).to.be.above(starved(1) + 20);
  });

  it('gives the young their parents’ genes, after the gestation', () => {
    const world = pair(['rabbit', 'female', 0.4], ['rabbit', 'male', 0.6]);
    const young = live(world, 24).slice(2);
    const genes = young.flatMap(({ genome }) => Object.values(genome));
    expect(young.map(({ generation }) => generation)).to.eql([2, 2, 2]);
    expect(world.history[15].rabbit).to.equal(2);
    expect(genes).to.include.members([0.4, 0.6]);
    expect(genes.filter((value) => value !== 0.4 && value !== 0.6)).to.have.length.below(3);
  });

  it('takes the chosen share of genes from the father', () => {
    const random = new Random(1);
    for (const fatherShare of [0, 0.25, 1]) {
      const genes = Array.from({ length: 400 }, () =>
        Object.values(inherit(genome(0), genome(1), { fatherShare }, random)),
      ).flat();
      const share = genes.filter((value) => value > 0.5).length / genes.length;
      expect(share).to.be.closeTo(fatherShare, 0.03);
    }
  });

  it('has no young from a pair who differ by more than the mating limit', () => {
    for (const [matingLimit, rabbits] of [
      [0.55, 2],
      [0.65, 5],
    ]) {
      const world = pair(['rabbit', 'female', 0.2], ['rabbit', 'male', 0.8]);
      world.settings.populations.rabbit.matingLimit = matingLimit;
      expect(live(world, 24)).to.have.length(rabbits);
    }
  });
});
