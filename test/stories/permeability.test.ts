import { expect } from '@open-wc/testing';
import { BARRIER_TYPES } from '../../src/core.js';
import { panelOf } from '../../stories/permeability/court.js';
import { mouse } from '../support/input.js';
import {
  $,
  clickAt,
  lightAt,
  named,
  pointAt,
  push,
  settle,
  spotOf,
  textOf,
  useStory,
} from './play.js';

const BEYOND_DOOR = { x: 23, y: 12 };
const shareOf = (type) => textOf(named('.shares button', type).querySelector('b'));
const source = () => [...$('iso-map').map.entities][0];

describe('the Permeability story', () => {
  useStory('permeability');

  it('has every type of barrier', () => {
    const types = [...$('iso-map').map.barriers].map(({ barrier }) => barrier.type);
    expect([...new Set(types)]).to.have.members([...BARRIER_TYPES]);
  });

  it('sorts each of the seven agents by its own measure', async () => {
    for (const [button, type, share] of [
      ['Heat', 'force field', '0%'],
      ['Light', 'force field', '100%'],
      ['Pressure', 'door', '0%'],
      ['Shout', 'door', '100%'],
      ['Missiles', 'arrow slit', '100%'],
      ['Stone', 'arrow slit', '0%'],
      ['Flyers', 'portcullis', '100%'],
      ['Owl', 'portcullis', '0%'],
      ['Magic', 'palisade', '50%'],
      ['Fluid', 'door', '10%'],
      ['Lava', 'door', '0%'],
      ['Fire', 'hedge', '80%'],
    ]) {
      await push(button);
      expect(shareOf(type), button).to.equal(share);
    }
  });

  it('lights the floor beyond a door when the door is clicked open', async () => {
    const dark = await lightAt(BEYOND_DOOR);
    await pointAt(BEYOND_DOOR);
    expect(textOf($('.notes .hint'))).to.match(/^0% gets past/);
    const { x, y } = panelOf('door')[1];
    await clickAt({ x: x + 0.5, y, z: 1 });
    expect(shareOf('door')).to.equal('open');
    expect(await lightAt(BEYOND_DOOR)).to.be.above(dark + 40);
  });

  it('moves the source with a click or a drag, and the spread with it', async () => {
    const dark = await lightAt(BEYOND_DOOR);
    await clickAt({ x: 12, y: 16 });
    expect(source()).to.include({ x: 12, y: 16 });
    await mouse.move(spotOf({ x: 12, y: 16, z: 2 }));
    await mouse.down();
    await mouse.move(spotOf({ x: 24, y: 10, z: 2 }), 4);
    await mouse.up();
    await settle();
    expect(source()).to.include({ x: 24, y: 10 });
    expect(await lightAt(BEYOND_DOOR)).to.be.above(dark + 40);
  });
});
