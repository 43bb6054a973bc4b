import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { Creature } from '../../stories/wildlife/creature.js';
import { GATES, makeValley } from '../../stories/wildlife/valley.js';
import { usualSettings, World } from '../../stories/wildlife/world.js';
import { $, clickAt, clickOn, named, push, settle, textOf, useStory } from './play.js';
import { until } from '../support/until.js';

const day = () => Number(textOf($('.day')).slice(4));
const count = (plural) => Number(textOf(named('.legend button', plural).querySelector('b')));
const animals = () => [...$('iso-map').map.entities].filter(({ data }) => data instanceof Creature);
const places = (creatures) => creatures.map(({ name, x, y }) => `${name} ${x} ${y}`).sort();

async function runTo(wanted) {
  await push('Fast');
  await until(() => day() >= wanted, 'The days did not pass');
  await push('Pause');
}

describe('the Wildlife story', () => {
  useStory('wildlife');

  it('shows and charts just what its seed gives, also when replayed', async () => {
    await clickOn($('.seed'), 0.2);
    $('.seed').select();
    await sendKeys({ type: '12' });
    await sendKeys({ press: 'Enter' });
    for (let run = 0; run < 2; run++) {
      await runTo(30);
      const world = new World(makeValley(12), { ...usualSettings(), seed: 12 });
      while (world.day < day()) world.advance();
      expect(places(animals().map(({ data }) => data))).to.eql(places(world.creatures));
      expect(count('Rabbits')).to.equal(world.history.at(-1).rabbit);
      expect($('.chart .rabbit').points.length).to.be.above(30);
      await push('Replay');
      expect(day()).to.equal(0);
    }
  });

  it('inspects the animal that is clicked', async () => {
    await push('Pause');
    await push('Replay');
    const nearness = ({ x, y }) => x + y;
    const [sheep] = animals()
      .filter(({ data }) => data.name === 'sheep')
      .sort((one, other) => nearness(other) - nearness(one));
    await clickAt({ x: sheep.x, y: sheep.y, z: $('iso-map').map.heightAt(sheep.x, sheep.y) + 0.8 });
    expect(textOf($('.creature'))).to.contain(`${sheep.data.sex} sheep`);
    expect($('meter[aria-label=Energy]').value).to.be.closeTo(sheep.data.energy, 1e-6);
    await clickOn($('.creature button'));
    expect($('.creature')).to.be.null;
  });

  it('starts again with the founders that the sliders ask for', async () => {
    await push('Pause');
    await push('Wolves');
    await clickOn(named('.slider', 'Wolves').querySelector('input'));
    await clickOn(named('.slider', 'Gene diversity').querySelector('input'));
    await sendKeys({ press: 'Home' });
    await settle();
    const wolves = animals().filter(({ data }) => data.name === 'wolf');
    expect([count('Wolves'), wolves.length]).to.eql([40, 40]);
    expect(new Set(wolves.map(({ data }) => data.genome.coat)).size).to.equal(1);
  });

  it('opens the gates, and puts a fence up and takes it down', async () => {
    const { map } = $('iso-map');
    await push('Pause');
    await push('Open the gates');
    expect(GATES.map((gate) => map.barrierAt(gate).closure)).to.eql(['open', 'open']);

    const edge = { x: 26, y: 26, edge: 'east' };
    await push('Build fences');
    await clickAt({ x: 26.35, y: 26 });
    expect(map.barrierAt(edge).type).to.equal('fence');
    await clickAt({ x: 26.5, y: 26, z: map.heightAt(26.5, 26) + 0.4 });
    expect(map.barrierAt(edge)).to.be.null;
  });
});
