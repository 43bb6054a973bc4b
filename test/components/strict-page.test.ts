import { aTimeout, expect } from '@open-wc/testing';
import * as elements from '../../components/elements.js';
import { everythingIn, openFrame, settle } from '../support/frames.js';
import { mouse, onPage, press, record } from '../support/input.js';
import { readPicture } from '../support/pictures.js';
import { until } from '../support/until.js';

const MARKUP = '<img src="x" onerror="alert(1)"><b>Bog</b>';

describe("a page under default-src 'self' with Trusted Types (trap 30)", () => {
  let page, view;
  const $ = (selector) => page.document.querySelector(selector);
  const colorsInPicture = async () =>
    new Set(new Uint32Array((await readPicture(await view.toBlob())).data.buffer)).size;

  beforeEach(async () => {
    page = await openFrame('/test/components/strict-page/index.html');
    view = $('iso-map');
    await settle(page.document.body);
  });

  afterEach(async () => {
    await mouse.reset();
    await aTimeout(50);
    expect(page.violations).to.eql([]);
  });

  it('has every element, and does refuse and report what the policy forbids', async () => {
    const present = everythingIn(page.document.body).filter((each) => each.matches(':defined'));
    const tags = Object.entries(elements)
      .filter(([, each]) => each.prototype instanceof HTMLElement)
      .map(([name]) => name.replace(/\B[A-Z]/g, '-$&').toLowerCase());
    expect(present.map(({ localName }) => localName)).to.include.members(tags);
    expect(() => (page.document.body.innerHTML = '<b></b>')).to.throw();
    view.setAttribute('style', 'color: red');
    await until(() => page.violations.length === 2);
    page.violations.length = 0;
  });

  it('loads a file, paints on it, and makes a picture', async () => {
    expect([view.map.width, view.map.elevationAt(3, 3)]).to.eql([4, 4]);
    const editor = $('terrain-palette:not([readonly])');
    editor.selected = 200;
    await settle(page.document.body);
    await mouse.click(onPage(view, view.project({ x: 3, y: 3 })));
    await settle(page.document.body);
    expect(view.map.terrainAt(3, 3)).to.equal(200);
    expect(await colorsInPicture()).to.be.above(10);
  });

  it('shows a Tiled map and a generated one', async () => {
    const events = record(view, 'load', 'error');
    for (const source of [
      { src: '/stories/village/village.tmx' },
      { size: 32, generate: 'island' },
    ]) {
      Object.assign(view, source);
      await settle(page.document.body);
      expect(await colorsInPicture()).to.be.above(50);
    }
    expect(events.map(({ type }) => type)).to.eql(['load', 'load']);
  });

  it('shows markup in a name as text', async () => {
    const editor = $('terrain-palette:not([readonly])');
    for (const index of new Set(view.map.terrain)) view.map.palette.set(index, { name: MARKUP });
    editor.selected = view.map.terrain[0];
    Object.assign($('iso-marker'), { label: MARKUP, open: false });
    $('iso-toolbar').tool = 'pan';
    await settle(page.document.body);
    view.focus();
    await press('ArrowDown');
    await settle(page.document.body);
    const textOf = (host, selector) => host.shadowRoot.querySelector(selector).textContent;
    expect(textOf(view, '[role=status]')).to.contain(MARKUP);
    expect(textOf(view, '[part=tooltip]')).to.contain(MARKUP);
    expect(textOf($('iso-marker'), '[part=label]')).to.contain(MARKUP);
    expect(textOf($('terrain-palette'), '[part=legend-item]')).to.contain(MARKUP);
    expect(textOf(editor, '[part=panel]')).to.contain(MARKUP);
    expect(everythingIn(page.document.body).filter((each) => each.matches('[onerror]'))).to.eql([]);
  });
});
