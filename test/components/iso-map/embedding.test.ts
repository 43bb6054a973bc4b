import { aTimeout, expect, fixture, nextFrame } from '@open-wc/testing';
import { IsoMap, setWords } from '../../../components/index.js';
import { Fog, Terrain, TileMap } from '../../../src/core.js';
import { devtools, mouse, press, record } from '../../support/input.js';
import { countCalls, flatMap, pickAt, showMap, tileOf } from '../../support/maps.js';
import { countDifferences, readPicture, screenshot } from '../../support/pictures.js';
import { until } from '../../support/until.js';

const GRID = URL.createObjectURL(new Blob(['5,6,9\n4,8,6\n']));
const spoken = (element) => element.shadowRoot.querySelector('[role=status]').textContent.trim();

describe('<iso-map> in a page', () => {
  afterEach(() => mouse.reset());

  it('shows the same view from a closed <details>, a dialog or a shadow root as its twin', async () => {
    const tag = '<iso-map generate="island" size="24" style="width:300px;height:200px"></iso-map>';
    const page = await fixture(
      `<div dir="rtl">${tag}<details>${tag}</details><dialog>${tag}</dialog><p>${tag}</p></div>`,
    );
    const [twin, ...others] = page.querySelectorAll('iso-map');
    page.querySelector('p').attachShadow({ mode: 'open' }).append(others[2]);
    await Promise.all([twin, ...others].map((element) => element.idle()));
    page.querySelector('details').open = true;
    page.querySelector('dialog').show();
    for (const other of others) {
      await other.idle();
      expect(other.camera).to.eql(twin.camera);
      expect(other.pick(150, 100)).to.eql(twin.pick(150, 100));
    }
  });

  it('names the tile under a real click on a right-to-left page', async () => {
    const element = await showMap(flatMap(9, 9), 'dir="rtl" zoom="1"');
    const clicks = record(element, 'tile-click');
    await mouse.click(element.project({ x: 6, y: 2 }));
    expect(clicks.map(tileOf)).to.eql([{ x: 6, y: 2 }]);
  });

  it('draws 30 maps, and lets go of everything when they are added and removed 50 times', async () => {
    const map = flatMap(12, 12);
    const page = await fixture(
      '<div style="display:grid;grid-template-columns:repeat(6,120px)"></div>',
    );
    let subscriptions = 0;
    const subscribe = map.subscribe.bind(map);
    map.subscribe = (listener) => {
      const stop = subscribe(listener);
      let isStopped = false;
      subscriptions++;
      return () => {
        subscriptions -= +!isStopped;
        isStopped = true;
        stop();
      };
    };
    const make = () =>
      Object.assign(document.createElement('iso-map'), { map, style: 'height:90px' });
    const elements = Array.from({ length: 30 }, make);
    page.append(...elements);
    await Promise.all(elements.map((element) => element.idle()));
    const settled = subscriptions;
    for (let cycle = 0; cycle < 50; cycle++) {
      const guest = page.appendChild(make());
      await guest.idle();
      guest.remove();
    }
    expect(subscriptions).to.equal(settled);
    const first = await screenshot(elements[0]);
    expect(new Set(first.data).size).to.be.above(20);
    expect(countDifferences(await screenshot(elements[29]), first)).to.equal(0);
    for (const element of elements)
      expect(tileOf(pickAt(element, { x: 3, y: 8 }))).to.eql({ x: 3, y: 8 });
    page.replaceChildren();
    expect(subscriptions).to.equal(0);
  });

  it('keeps its camera through attach, detach and attach in one tick, and clicks once', async () => {
    const element = await showMap(flatMap(20, 20));
    element.jumpTo({ x: 4, y: 15, zoom: 2 });
    const { camera, parentElement } = element;
    element.remove();
    element.map.setElevation(4, 15, 0.1);
    parentElement.append(element);
    const clicks = record(element, 'tile-click');
    await element.idle();
    await mouse.click({ x: 300, y: 200 });
    expect(element.camera).to.eql(camera);
    expect(clicks.map(tileOf)).to.eql([{ x: 4, y: 15 }]);
    expect(
      countDifferences(await screenshot(element), await readPicture(await element.toBlob())),
    ).to.be.below(2500);
  });

  it('keeps properties that were set before it was defined', async () => {
    const element = await fixture('<late-map></late-map>');
    Object.assign(element, { map: flatMap(7, 3), zoom: 2, pickMode: 'direct' });
    customElements.define('late-map', class extends IsoMap {});
    await element.idle();
    expect(element.zoom).to.equal(2);
    expect(pickAt(element, { x: 3, y: 1 })).to.include({ x: 3, y: 1, mode: 'direct' });
  });

  it('aborts the requests of sources that were replaced', async () => {
    const element = await showMap(null);
    const signals = [];
    const { fetch } = window;
    window.fetch = (url, { signal }) => {
      signals.push(signal);
      return signals.length < 3 ? new Promise(() => {}) : fetch(GRID);
    };
    try {
      for (const count of [1, 2, 3]) {
        element.src = `/map-${count}.csv`;
        await until(() => signals.length === count, 'no request');
      }
      await element.idle();
    } finally {
      window.fetch = fetch;
    }
    expect(signals.map(({ aborted }) => aborted)).to.eql([true, true, false]);
    expect(element.map.width).to.equal(3);
  });

  it('draws with more pixels, and picks on a scrolled page, under nested CSS zoom', async () => {
    const page = await fixture(`<div style="zoom:1.25;padding:900px 0"><p style="zoom:1.2">
      <iso-map loading="lazy" src="${GRID}" style="width:300px;height:200px"></iso-map></p></div>`);
    const element = page.querySelector('iso-map');
    const clicks = record(element, 'tile-click');
    element.scrollIntoView();
    await element.idle();
    expect(element.engine.stage.viewport.ratio).to.be.closeTo(devicePixelRatio * 1.5, 1e-5);
    const { x, y } = element.project({ x: 2, y: 0 });
    await mouse.click({ x: document.body.getBoundingClientRect().x + x * 1.5, y: y * 1.5 });
    scrollTo(0, 0);
    expect(clicks.map(tileOf)).to.eql([{ x: 2, y: 0 }]);
  });

  it('loads a lazy map only when it nears the window', async () => {
    let element;
    const requests = await countCalls(window, 'fetch', async () => {
      element = await showMap(null, `loading="lazy" src="${GRID}"`, 'margin-top:3000px');
      await aTimeout(100);
    });
    expect([requests, element.map]).to.eql([0, null]);
    element.scrollIntoView();
    await until(() => element.map, 'not loaded');
    scrollTo(0, 0);
  });

  it('keeps the views of several maps in the address, beside what else is there', async () => {
    const { href } = location;
    history.replaceState(null, '', '#chapter-2&north=3/4/2/90/45');
    try {
      const north = await showMap(flatMap(9, 9), 'id="north" hash');
      const south = await showMap(flatMap(9, 9), 'hash="süd"');
      expect(north.camera).to.eql({ x: 3, y: 4, zoom: 2, bearing: 90, pitch: 45 });
      expect(location.hash).to.equal('#chapter-2&north=3/4/2/90/45');
      south.jumpTo({ x: 1.5, y: 2, zoom: 0.25 });
      await south.idle();
      expect(location.hash).to.equal('#chapter-2&north=3/4/2/90/45&s%C3%BCd=1.5/2/0.25/0/30');
      location.hash = 'north=7/1/junk';
      await until(() => north.camera.x === 7);
      expect(north.zoom).to.equal(2);
    } finally {
      history.replaceState(null, '', href);
    }
  });

  it('hides its fallback content, and shows its attribution', async () => {
    const element = await showMap(flatMap(9, 9));
    const bare = await screenshot(element);
    element.innerHTML = 'A map of nine by nine tiles <p>More about it</p>';
    await nextFrame();
    expect(countDifferences(await screenshot(element), bare)).to.equal(0);
    element.innerHTML = '<a slot="attribution" href="#">Data: ours</a>';
    expect(document.elementFromPoint(590, 390)).to.equal(element.firstChild);
  });

  it('draws itself for printing, even off screen', async () => {
    const element = await fixture('<iso-map style="margin-top:3000px"></iso-map>');
    element.map = flatMap(9, 9);
    await aTimeout(100);
    const canvas = element.shadowRoot.querySelector('canvas');
    expect(canvas.height).not.to.equal(400);
    dispatchEvent(new Event('beforeprint'));
    expect(canvas.height).to.equal(400);
  });

  it('starts a lazy load for printing', async () => {
    const element = await showMap(null, `loading="lazy" src="${GRID}"`, 'margin-top:3000px');
    const note = () => element.shadowRoot.querySelector('.unprinted');
    expect(note().checkVisibility()).to.be.false;
    dispatchEvent(new Event('beforeprint'));
    await element.idle();
    expect([element.map.width, note()]).to.eql([3, null]);
  });

  it('says on paper that a map has not loaded', async () => {
    const unloaded = await showMap(null, `loading="lazy" src="${GRID}"`, 'margin-top:3000px');
    await devtools('Emulation.setEmulatedMedia', { media: 'print' });
    const onPaper = unloaded.shadowRoot.querySelector('.frame').innerText;
    await devtools('Emulation.setEmulatedMedia', { media: '' });
    expect(onPaper).to.contain('Print again');
  });

  it('takes other words, in elements that are already showing', async () => {
    const element = await showMap(flatMap(3, 3), 'controls');
    setWords(IsoMap, { zoomIn: 'Vergrößern' });
    await element.updateComplete;
    const label = element.shadowRoot.querySelector('button').getAttribute('aria-label');
    setWords(IsoMap, { zoomIn: 'Zoom in' });
    expect(label).to.equal('Vergrößern');
    expect(() => setWords(IsoMap, { zoomInn: '' })).to.throw(/zoomIn,/);
  });

  describe('by keyboard', () => {
    async function tabInto(map) {
      document.body.style.margin = '0';
      const page = await fixture(
        '<div><iso-map zoom="1" center="4 4" style="width:600px"></iso-map><input></div>',
      );
      const [element, after] = page.children;
      const before = page.insertAdjacentElement(
        'afterbegin',
        Object.assign(document.createElement('button'), { style: 'position:absolute' }),
      );
      element.map = map;
      await element.idle();
      before.focus();
      await press('Tab');
      return { element, after };
    }

    it('gives the same tile as a click, announces it, and lets Tab leave', async () => {
      const map = new TileMap({ width: 9, height: 9, cliffHeight: 0 });
      map.setTerrain(5, 4, Terrain.forest);
      map.setElevation(5, 4, 0.5);
      map.setBarrier({ x: 5, y: 4, edge: 'north' }, { type: 'door', closure: 'locked' });
      const { element, after } = await tabInto(map);
      const clicks = record(element, 'tile-click');
      await press('ArrowRight');
      await element.idle();
      await press('Enter');
      await element.idle();
      expect(spoken(element)).to.match(
        /^Forest 5, 4\. Elevation 0\.5\sm\. door to the north, locked$/,
      );
      await press('Tab');
      expect(document.activeElement).to.equal(after);
      await mouse.click(element.project({ x: 5, y: 4 }));
      const [byKey, byMouse] = clicks.map((hit) => ({ ...hit, point: 0, originalEvent: 0 }));
      expect(byKey).to.include({ x: 5, y: 4 }).and.eql(byMouse);
    });

    it('reaches a tile that a tower hides, and stops at the rim', async () => {
      const map = flatMap(9, 9, { cliffHeight: 0 });
      map.setElevation(5, 4, 6);
      const { element } = await tabInto(map);
      const hovers = record(element, 'tile-hover');
      for (let step = 0; step < 6; step++) await press('ArrowUp');
      await element.idle();
      expect(hovers.map(({ x, y }) => `${x},${y}`)).to.eql(['4,3', '4,2', '4,1', '4,0']);
    });

    it('announces entities, and nothing that fog hides', async () => {
      const map = new TileMap({ width: 9, height: 9 });
      for (const x of [5, 6, 7]) map.entities.add({ x, y: 4, label: `Guard ${x}` });
      const { element } = await tabInto(map);
      element.fog = new Fog(map);
      element.fog.reveal([{ x: 6, y: 4 }]);
      element.fog.reveal([{ x: 5, y: 4 }]);
      const heard = [];
      for (let step = 0; step < 3; step++) {
        await press('ArrowRight');
        await element.idle();
        heard.push(spoken(element));
      }
      expect(heard).to.eql(['Grass 5, 4. Guard 5', 'Grass 6, 4', 'Unexplored 7, 4']);
    });
  });
});
