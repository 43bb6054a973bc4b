import { expect } from '@open-wc/testing';
import { isDestroyed } from '../../src/core.js';
import { $, clickAt, lightAt, pointAt, push, settle, textOf, useStory } from './play.js';

const GATE = { x: 11.5, y: 6, z: 11 };
const DOOR = { x: 3, y: 4.5, z: 11.5 };
const WINDOW = { x: 9, y: 3.5, z: 13.5 };
const GARDEN = { x: 2, y: 8 };

const status = () => textOf($('.notes [role=status]'));
const unit = (name) => [...$('iso-map').map.entities].find(({ label }) => label === name);
const tileOf = (name) => [unit(name).x, unit(name).y];
const fogAt = ({ x, y }) => $('iso-map').fog.stateAt(x, y);
const barrierAt = (x, y, edge) => $('iso-map').map.barrierAt({ x, y, edge });

/** Clicks, and waits until the order has been carried out. */
async function order(position) {
  await clickAt(position);
  while ($('.party').ariaBusy === 'true') await settle();
}

async function orderUntil(position, isDone) {
  for (let orders = 0; orders < 6 && !isDone(); orders++) await order(position);
  expect(isDone(), status()).to.be.true;
}

describe('the Tactics story', () => {
  useStory('tactics');

  it('selects a unit, shows its range and the cost of a path, and moves it no further', async () => {
    const far = { x: 18, y: 12 };
    const before = await lightAt(far);
    await clickAt({ ...unit('Knight'), z: $('iso-map').map.heightAt(17, 9) + 1.5 });
    expect(textOf($('.party [aria-pressed=true]'))).to.contain('Knight');
    expect(await lightAt(far)).to.be.above(before + 15);

    await pointAt({ x: 19, y: 11 });
    expect(status()).to.contain('costs 2.8');
    await pointAt({ x: 17, y: 1 });
    expect(status()).to.contain('costs 7.8');
    await order({ x: 17, y: 1 });
    expect(tileOf('Knight')).to.eql([17, 3]);
  });

  it('stands a unit on the bridge, in plain sight', async () => {
    await order({ x: 14, y: 6, z: 9 });
    expect(tileOf('Rogue')).to.eql([14, 6]);
    expect(unit('Rogue').bridge).to.not.be.null;
    expect(fogAt(unit('Rogue'))).to.equal('visible');
  });

  it('keeps out those with the wrong tools', async () => {
    await push('Knight');
    await orderUntil(GATE, () => status().includes('It is locked'));
    await pointAt(GARDEN);
    expect(status()).to.contain('The Knight has no way there');
    await push('Archer');
    await order(WINDOW);
    expect(unit('Guard')).to.exist;
  });

  it('can be won with the key, the bow, the ram and the ladder, as the fog lifts', async () => {
    expect([{ x: 8, y: 6 }, unit('Guard'), unit('Prince')].map(fogAt)).to.eql([
      'remembered',
      'unseen',
      'unseen',
    ]);
    await order(GATE);
    expect(barrierAt(11, 6, 'east').closure).to.equal('open');
    expect(fogAt({ x: 8, y: 6 })).to.equal('visible');

    await push('Archer');
    await orderUntil({ x: 9, y: 5 }, () => `${tileOf('Archer')}` === '9,5');
    expect(fogAt(unit('Guard'))).to.equal('visible');
    await order(WINDOW);
    expect(unit('Guard')).to.be.undefined;

    await push('Knight');
    await orderUntil(DOOR, () => barrierAt(3, 4, 'south').damage > 0);
    expect(fogAt(unit('Prince'))).to.equal('unseen');
    await orderUntil(DOOR, () => isDestroyed(barrierAt(3, 4, 'south')));
    expect(fogAt(unit('Prince'))).to.equal('visible');
    await pointAt(GARDEN);
    expect(status()).to.contain('no way there');

    await push('Scout');
    await orderUntil(GARDEN, () => status().includes('The keep is yours'));
    expect(fogAt(GARDEN)).to.equal('visible');
  });
});
