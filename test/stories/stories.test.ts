import { aTimeout, expect, nextFrame } from '@open-wc/testing';
import { emulateMedia, sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';
import { idOf } from '../../stories/app/story.js';
import { CATALOG } from '../../stories/catalog.js';
import '../../stories/main.js';
import { SAMPLES } from '../../stories/parts/sample-files.js';
import { SHAPES } from '../../stories/parts/slope-shapes.js';
import { isAble, need } from '../support/capabilities.js';
import { devtools } from '../support/input.js';
import { countDifferences, crop, screenshotPage } from '../support/pictures.js';
import { until } from '../support/until.js';

const STORIES = Object.values(CATALOG).flat();
const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 320, height: 640 };

const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
const named = (selector, text) => $$(selector).find((element) => textOf(element).startsWith(text));
const fact = (name) => textOf(named('dt', name).nextElementSibling);

async function settle() {
  await nextFrame();
  await Promise.all($$('.stage iso-map').map((view) => view.idle()));
  await nextFrame();
}

/** Moves the mouse to, or clicks, a point of an element: by default its middle. */
async function mouse(type, element, point?) {
  element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const { x, y } = point ?? { x: width / 2, y: height / 2 };
  await sendMouse({ type, position: [Math.round(left + x), Math.round(top + y)] });
  await settle();
}

const click = (element) => mouse('click', element);
const open = (title) => click(named('nav a', title));

async function typeInto(field, text) {
  await click(field);
  field.select();
  await sendKeys({ type: text });
  await sendKeys({ press: 'Enter' });
  await settle();
}

/** For each map, the share of its pixels that its picture changes. */
async function sharesDrawn(views) {
  const drawn = await screenshotPage();
  const canvases = views.map((view) => view.shadowRoot.querySelector('canvas'));
  for (const { style } of canvases) style.visibility = 'hidden';
  const bare = await screenshotPage();
  for (const { style } of canvases) style.visibility = '';
  return views.map((view) => {
    const [one, other] = [drawn, bare].map((page) => crop(page, view));
    return countDifferences(one, other, 12) / (one.width * one.height);
  });
}

async function axeViolations() {
  const { violations } = await globalThis.axe.run(document);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

function addToHead(tag, properties) {
  return new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement(tag), properties, { onload, onerror }),
    ),
  );
}

describe('the stories page', () => {
  const address = location.href;
  const { error, warn } = console;
  let complaints;

  before(async () => {
    document.documentElement.lang = 'en';
    await addToHead('link', { rel: 'stylesheet', href: '/stories/styles/index.css' });
    await addToHead('script', { src: '/node_modules/axe-core/axe.min.js' });
  });

  beforeEach(async () => {
    complaints = [];
    console.error = console.warn = (...message) => complaints.push(message.join(' '));
    await setViewport(DESKTOP);
    await emulateMedia({ colorScheme: 'light' });
    document.body.append(document.createElement('story-book'));
    await settle();
  });

  afterEach(() => {
    $('story-book').remove();
    history.replaceState(null, '', address);
    Object.assign(console, { error, warn });
    expect(complaints).to.eql([]);
  });

  for (const story of STORIES) {
    it(`shows ${story.title}, with no error and nothing for axe, wide and if possible dark and narrow`, async () => {
      await open(story.title);
      expect(textOf($('h1'))).to.equal(story.title);
      expect(location.search).to.equal(`?story=${idOf(story)}`);
      expect($$('story-events [data-type=error]').map(textOf)).to.eql([]);
      expect(await axeViolations()).to.eql([]);
      const views = $$('.stage iso-map');
      // Some stories make their maps themselves, which takes them a while.
      await until(() => views.every((view) => view.map));
      await settle();
      for (const share of await sharesDrawn(views)) expect(share).to.be.above(0.08);

      await isAble(emulateMedia({ colorScheme: 'dark' }));
      if (!(await isAble(setViewport(PHONE)))) return;
      await settle();
      expect(await axeViolations()).to.eql([]);
      expect(document.documentElement.scrollWidth).to.be.at.most(PHONE.width);
    });
  }

  it('goes back to the story before', async () => {
    await open('Picking');
    await open('Slopes');
    history.back();
    await until(() => textOf($('h1')) === 'Picking');
  });

  it('searches by any word, and opens the first match on Enter', async () => {
    await typeInto($('[type=search]'), 'nothing-like-this');
    expect($$('nav a')).to.eql([]);
    expect(textOf($('nav [role=status]'))).to.equal('No story matches.');
    await typeInto($('[type=search]'), 'CSV drop');
    expect($$('nav a').map(textOf)).to.eql(['Drop a file']);
    expect(textOf($('h1'))).to.equal('Drop a file');
  });

  it('folds the list behind a button on a phone', async () => {
    await setViewport(PHONE);
    expect($('nav a').checkVisibility()).to.be.false;
    await click($('.unfold'));
    await open('Slopes');
    expect(textOf($('h1'))).to.equal('Slopes and cliffs');
    expect($('nav a').checkVisibility()).to.be.false;
  });

  it('has a control for every attribute', () => {
    const { observedAttributes } = customElements.get('iso-map');
    expect($$('story-controls label').map(textOf)).to.have.members(observedAttributes);
  });

  it('sets attributes from the controls, and keeps the HTML in step', async () => {
    const view = $('iso-map');
    await click($('#control-grid'));
    await typeInto($('#control-bearing'), '75');
    await typeInto($('#control-alt'), '"<b>&');
    expect([view.grid, view.camera.bearing]).to.eql([true, 75]);

    const copied = () =>
      new DOMParser().parseFromString($('pre').textContent, 'text/html').querySelector('iso-map');
    expect(copied().hasAttribute('grid')).to.be.true;
    expect(copied().getAttribute('bearing')).to.equal('75');
    expect(copied().getAttribute('alt')).to.equal('"<b>&');
    await click($('[aria-label="Remove grid"]'));
    expect(copied().hasAttribute('grid')).to.be.false;
  });

  it('shows the values in effect as the camera moves', async () => {
    const view = $('iso-map');
    expect(Number($('#control-zoom').value)).to.be.closeTo(view.camera.zoom, 0.005);
    view.jumpTo({ x: 70, y: 90, zoom: 2 });
    await settle();
    expect([$('#control-center').value, $('#control-zoom').value]).to.eql(['70 90', '2']);
  });

  it('logs events, and clears them', async () => {
    await click(named('[role=tab]', 'Events'));
    await click($('iso-map'));
    const [x, y] = fact('Tile').split(', ');
    expect(textOf($('story-events [data-type=tile-click]'))).to.contain(`x: ${x}, y: ${y},`);
    expect($('story-events [data-type=load]')).to.exist;
    expect(await axeViolations()).to.eql([]);
    await click(named('button', 'Clear'));
    expect($$('story-events li')).to.eql([]);
  });

  it('reaches the HTML by keyboard and copies it', async () => {
    await devtools('Browser.grantPermissions', {
      permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite'],
    });
    await click(named('[role=tab]', 'Controls'));
    for (const press of ['ArrowLeft', 'Tab', 'Space', 'Tab', 'Enter']) await sendKeys({ press });
    await until(() => textOf($('story-html [role=status]')) === 'Copied');
    const text = await navigator.clipboard.readText();
    expect(text).to.equal($('pre').textContent);
    expect(text).to.contain('generate="island"').and.to.contain('zoom="');
    expect(await axeViolations()).to.eql([]);
  });

  it('opens every sample file', async () => {
    await open('Drop a file');
    for (const { name } of SAMPLES.toReversed()) {
      const before = $('iso-map').map;
      await click(named('.samples button', name));
      expect($('iso-map').map === before, name).to.be.false;
      expect($('pre').textContent).to.contain(`src="${name}"`);
    }
  });

  it("reads a dropped file without the last sample's settings", async () => {
    await open('Drop a file');
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['1,2,3\n4,5,6\n'], 'my heights #1.csv'));
    $('h1').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    await settle();
    expect([...$('iso-map').map.elevation]).to.eql([1, 2, 3, 4, 5, 6]);
    expect($('iso-map').hasAttribute('height-range')).to.be.false;
    expect(fact('Size')).to.equal('3 × 2');
  });

  it('decodes the hovered tile from both pixels, in either mode', async () => {
    await open('Picking');
    for (const mode of ['direct', 'id16']) {
      await click(named('.modes button', mode));
      await mouse('move', $('#ids'));
      expect($('#ids').pickMode).to.equal(mode);
      expect(fact('Tile')).to.match(/^\d+, \d+$/);
      const decoded = $$('.pixel .hint').map((line) => textOf(line).split('tile ')[1]);
      expect(decoded).to.eql([fact('Tile'), fact('Tile')]);
    }
  });

  it('keeps the picture and the ID buffer on one camera', async () => {
    await open('Picking');
    for (const view of [$('#ids'), $('#picture')]) {
      const before = view.project({ x: 30, y: 30 });
      await mouse('move', view, { x: 150, y: 200 });
      await sendMouse({ type: 'down' });
      await mouse('move', view, { x: 190, y: 230 });
      await aTimeout(200);
      await sendMouse({ type: 'up' });
      await settle();
      const [one, other] = $$('iso-map').map((each) => each.project({ x: 30, y: 30 }));
      expect(one.x - before.x).to.be.closeTo(40, 2);
      expect(Math.hypot(one.x - other.x, one.y - other.y)).to.be.below(1);
    }
  });

  it('has 19 different mouse maps, and follows the pointer within a tile', async () => {
    await open('Slopes');
    await need('true canvas reads');
    const pictures = $$('.shapes canvas').map((canvas) => canvas.toDataURL());
    expect(new Set(pictures).size).to.equal(19);

    const { x, y } = SHAPES.find(({ name }) => name === 'North up');
    const view = $('iso-map');
    view.jumpTo({ x, y, zoom: 3 });
    for (const [east, face] of [
      [0.3, 'east facet'],
      [-0.3, 'west facet'],
    ]) {
      await mouse('move', view, view.project({ x: x + east, y }));
      expect([fact('Shape'), fact('Face')]).to.eql(['North up', face]);
      expect(parseFloat(fact('From centre').replace('−', '-'))).to.be.closeTo(east, 0.03);
    }
  });
});
