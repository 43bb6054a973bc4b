import { expect } from '@open-wc/testing';
import { Fog } from '../../../src/core.js';
import { mouse, press } from '../../support/input.js';
import { flatMap, showMap } from '../../support/maps.js';
import { textOf } from '../../support/panels.js';

const tooltipOf = (element) => element.shadowRoot.querySelector('[part=tooltip]');
const isShown = (element) => tooltipOf(element).checkVisibility({ visibilityProperty: true });

async function showStock(attributes = '', style = '') {
  const map = flatMap(8, 8);
  map.palette.set(map.terrainAt(2, 3), { name: '<img src=x> Rack' });
  map.data.set('fill', [{ x: 2, y: 3, value: 41.5 }], { label: 'Fill', unit: '%' });
  map.data.set('state', [], { type: 'categorical', categories: [{ value: 1, label: 'Open' }] });
  const element = await showMap(map, `tooltip ${attributes}`, style);
  await mouse.move(element.project({ x: 2, y: 3 }));
  return element;
}

describe('the tooltip', () => {
  afterEach(() => mouse.reset());

  it('gives the name and the values as text, and keeps them current', async () => {
    const element = await showStock();
    expect(textOf(tooltipOf(element))).to.equal('<img src=x> Rack 2, 3 Fill 41.5% state No value');
    element.map.data.setValue('state', 2, 3, 1);
    await element.idle();
    expect(textOf(tooltipOf(element))).to.match(/state Open$/);
    await mouse.move({ x: 3, y: 3 });
    expect(isShown(element)).to.equal(false);
  });

  it('stays inside a narrow map and clear of the pointer', async () => {
    const element = await showStock('zoom="3"', 'width:320px;height:200px');
    for (const [x, y] of [
      [3, 3],
      [317, 197],
      [160, 197],
    ]) {
      await mouse.move({ x, y });
      const { left, top, right, bottom } = tooltipOf(element).getBoundingClientRect();
      expect(left > 0 && top > 0 && right <= 320 && bottom <= 200).to.equal(true);
      expect(x < left || x > right || y < top || y > bottom).to.equal(true);
    }
  });

  it('goes when fog hides the tile, and on Escape', async () => {
    const element = await showStock();
    element.fog = new Fog(element.map);
    await element.idle();
    expect(isShown(element)).to.equal(false);
    element.fog = null;
    await element.idle();
    expect(isShown(element)).to.equal(true);
    element.focus();
    await press('Escape');
    expect(isShown(element)).to.equal(false);
  });

  it("shows the page's own content, unless the page hides it", async () => {
    const element = await showStock();
    const note = Object.assign(document.createElement('div'), { slot: 'tooltip' });
    element.append(note);
    element.addEventListener('tile-hover', ({ detail: { x } }) => {
      note.textContent = `Column ${x}`;
      note.hidden = x === 5;
    });
    await mouse.move(element.project({ x: 4, y: 4 }));
    expect([isShown(element), note.checkVisibility()]).to.eql([true, true]);
    expect(tooltipOf(element).querySelector('p').checkVisibility()).to.equal(false);
    await mouse.move(element.project({ x: 5, y: 4 }));
    expect(isShown(element)).to.equal(false);
  });
});
