import { expect } from '@open-wc/testing';
import { keys } from '../support/panels.js';
import { until } from '../support/until.js';
import { $, clickAt, settle, useStory } from './play.js';

const heightsOf = (id) => $(id).map?.elevation.join();

describe('the Two windows story', () => {
  useStory('two-windows');

  it('sends an edit and its undo to the other copy', async () => {
    await $('#second').idle();
    await settle();
    const before = heightsOf('#first');
    await clickAt({ x: 24, y: 28 });
    expect(heightsOf('#first') === before).to.be.false;
    await until(() => heightsOf('#second') === heightsOf('#first'));
    await keys('Control+z');
    await until(() => heightsOf('#second') === before);
  });
});
