import { expect, fixture, nextFrame } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { BANDS, isDestroyed, makeBarrier } from '../../../components/index.js';
import { mouse, onPage, record } from '../../support/input.js';
import { flatMap } from '../../support/maps.js';

const DOOR = { x: 1, y: 3, edge: 'north' };
const GHOST = { x: 3, y: 3, edge: 'north' };

describe('<barrier-editor>', () => {
  let page, view, map, editor;
  const $ = (selector) => editor.shadowRoot.querySelector(selector);
  const named = (selector, text) =>
    [...editor.shadowRoot.querySelectorAll(selector)].find((it) => it.textContent.trim() === text);
  const door = () => map.barrierAt(DOOR);

  async function click(element) {
    element.scrollIntoView({ block: 'nearest' });
    await mouse.click(onPage(element, { x: 8, y: 8 }));
    await editor.updateComplete;
  }

  async function clickMap(point) {
    await mouse.click(onPage(view, view.project(point)));
    await editor.updateComplete;
  }

  async function type(id, text, key = 'Enter') {
    $(`#${id}`).focus();
    $(`#${id}`).select();
    await sendKeys(text ? { type: text } : { press: 'Backspace' });
    if (key) await sendKeys({ press: key });
    await editor.updateComplete;
  }

  async function select(edge) {
    editor.edge = edge;
    await editor.updateComplete;
  }

  beforeEach(async () => {
    page = await fixture(`
      <div style="display: flex; height: 560px">
        <iso-map id="keep" style="width: 420px" alt="A keep"></iso-map>
        <barrier-editor for="keep"></barrier-editor>
      </div>`);
    [view, editor] = page.children;
    map = view.map = flatMap(5, 5, { tileSize: 2 });
    map.setBarrier(DOOR, { type: 'door' });
    map.setBarrier(GHOST, { visible: false });
    await view.idle();
  });
  afterEach(() => mouse.reset());

  it('selects the barrier that is clicked, an invisible one too', async () => {
    const events = record(editor, 'edge-change', 'input', 'change');
    await clickMap({ x: 1, y: 2.5, z: 1 });
    expect(editor.edge).to.eql(DOOR);
    expect([$('#type').value, $('#height').value]).to.eql(['door', '2.2']);
    await clickMap({ x: 4, y: 4 });
    expect(editor.edge).to.eql(DOOR);
    await clickMap({ x: 3, y: 2.5, z: 1 });
    expect(editor.value).to.equal(map.barrierAt(GHOST));
    await click($('[aria-label=Deselect]'));
    expect(editor.edge).to.equal(null);
    expect(editor.value.visible).to.equal(false);
    expect(events.map(({ type }) => type)).to.eql(Array(3).fill('edge-change'));
  });

  it('frames the selected barrier on the map, on top of a cliff too', async () => {
    const frame = () => view.shadowRoot.querySelector('[part=selected-barrier] path');
    await select(DOOR);
    map.cliffHeight = 0;
    map.setElevation(1, 2, 3);
    view.bearing = 20;
    await view.idle();
    const { x, y, width, height } = frame().getBBox();
    const corners = [0.5, 1.5].flatMap((x) => [3, 5.2].map((z) => view.project({ x, y: 2.5, z })));
    const [xs, ys] = ['x', 'y'].map((axis) => corners.map((corner) => corner[axis]));
    const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    [x, y, x + width, y + height].forEach((side, i) => expect(side).to.be.closeTo(box[i], 0.1));
    await select(null);
    expect(frame()).to.equal(null);
    await select(DOOR);
    editor.remove();
    expect(frame()).to.equal(null);
  });

  it('goes round the barriers of a tile with Enter', async () => {
    map.setBarrier({ x: 2, y: 2, edge: 'north' }, { height: 0.2 });
    map.setBarrier({ x: 2, y: 2, edge: 'west' }, { height: 0.2 });
    map.setBarrier(GHOST, null);
    view.jumpTo({ x: 2, y: 2 });
    await view.idle();
    view.focus();
    for (const edge of ['north', 'west', 'north']) {
      await sendKeys({ press: 'Enter' });
      expect(editor.edge).to.eql({ x: 2, y: 2, edge });
    }
  });

  it('edits every field, with one input and one change for each', async () => {
    await select(DOOR);
    const events = record(editor, 'input', 'change');
    await click($('summary'));
    const typed = {
      ...{ height: '3,5 m', key: ' iron ', lockDifficulty: '4', strength: 'inf', damage: '7' },
      ...{ weathering: '0.5', 'energy-bands': '1e-3-20, 5e9 to 6e9 Hz' },
      ...{ 'energy-attenuation': '25%', 'pressure-min': '2', 'pressure-max': '3e4' },
      ...{ 'missile-maxSize': '0.3', 'flyer-maxSize': '0.4', 'magic-attenuation': '0.6' },
      ...{ 'fire-attenuation': '0.7', 'fluid-density': '900', 'fluid-flowRate': '0.8' },
    };
    for (const [id, text] of Object.entries(typed)) await type(id, text);
    for (const label of ['Barred', 'Visible', 'Radar', 'Heat']) await click(named('label', label));
    expect(door()).to.eql({
      ...{ type: 'door', height: 3.5, closure: 'barred', key: 'iron', lockDifficulty: 4 },
      ...{ strength: Infinity, damage: 7, visible: false, weathering: 0.5 },
      permeability: {
        energy: { bands: [[1e-3, 20], [5e9, 6e9], BANDS.heat], attenuation: 0.25 },
        pressure: { min: 2, max: 3e4 },
        missile: { maxSize: 0.3 },
        flyer: { maxSize: 0.4 },
        magic: { attenuation: 0.6 },
        fluid: { density: 900, flowRate: 0.8 },
        fire: { attenuation: 0.7 },
      },
    });
    expect(events.map(({ type }) => type)).to.eql(Array(20).fill(['input', 'change']).flat());
  });

  it('refuses bad text with a reason, and changes nothing', async () => {
    await select(DOOR);
    await click($('summary'));
    const before = door();
    const bad = [
      ['height', '-1'],
      ['height', ''],
      ['strength', '0'],
      ['fire-attenuation', '2'],
      ['energy-bands', '9-3'],
      ['energy-bands', '1,5e9-2e9'],
    ];
    for (const [id, text] of bad) {
      await type(id, text);
      expect($(`#${id}-problem`).textContent).to.contain('must be');
      await sendKeys({ press: 'Escape' });
      expect($(`#${id}-problem`)).to.equal(null);
    }
    expect(door()).to.equal(before);
  });

  it('gives unfinished text to the barrier that it was typed for', async () => {
    await select(DOOR);
    await type('strength', '77', '');
    await clickMap({ x: 3, y: 2.5, z: 1 });
    expect([door().strength, editor.value.strength, $('#strength').value]).to.eql([77, 100, '100']);
  });

  it("takes a new type's defaults, but keeps what was set by hand", async () => {
    const own = { key: 'iron', height: 5, permeability: { magic: { attenuation: 0.123 } } };
    map.barriers.update(DOOR, { ...own, damage: 20 });
    await select(DOOR);
    editor.focus();
    await sendKeys({ press: 'ArrowDown' });
    expect(door()).to.eql(makeBarrier({ ...own, type: 'gate', damage: 60 }));
  });

  it('destroys, rebuilds, removes and adds, each as one undo step', async () => {
    await select(DOOR);
    const before = door();
    await click(named('button', 'Destroy'));
    expect(isDestroyed(door())).to.equal(true);
    await click(named('button', 'Rebuild'));
    expect(door()).to.eql(before);
    await click(named('button', 'Remove'));
    expect(door()).to.equal(null);
    await sendKeys({ press: 'Enter' });
    expect(door()).to.eql(before);
    const undone = [1, 2, 3, 4].map(() => (map.undo(), door()?.damage));
    expect(undone).to.eql([undefined, 0, 40, 0]);
  });

  it('has a value with nothing selected, and is silent when a script changes things', async () => {
    const events = record(editor, 'input', 'change', 'edge-change');
    editor.value = { type: 'hedge' };
    await editor.updateComplete;
    expect($('#type').value).to.equal('hedge');
    expect(() => (editor.value = { height: -1 })).to.throw(RangeError);
    expect(() => (editor.edge = { x: 1, y: 1, edge: 'up' })).to.throw(RangeError);
    await select(DOOR);
    map.barriers.update(DOOR, { damage: 0.1 + 0.2 });
    await editor.updateComplete;
    expect($('#damage').value).to.equal('0.3');
    expect(events).to.eql([]);
    await select(null);
    await type('height', '9');
    expect([editor.value.height, door().height, events.length]).to.eql([9, 2.2, 2]);
  });

  it('shows invisible barriers for as long as any editor is linked', async () => {
    const second = view.appendChild(document.createElement('barrier-editor'));
    editor.remove();
    expect(view.showInvisible).to.equal(true);
    second.remove();
    expect(view.showInvisible).to.equal(false);
    page.append(editor);
    expect(view.showInvisible).to.equal(true);
    editor.for = 'elsewhere';
    expect(view.showInvisible).to.equal(false);
  });

  it('lets go of its edge when the map is replaced', async () => {
    await select(DOOR);
    view.map = flatMap(2, 2);
    await view.idle();
    expect(editor.edge).to.equal(null);
  });

  for (const scheme of ['light', 'dark']) {
    it(`passes axe and fits 320 px, ${scheme}`, async () => {
      await import('/node_modules/axe-core/axe.min.js');
      page.style.cssText = `width: 320px; color-scheme: ${scheme}`;
      await select(DOOR);
      $('details').open = true;
      await type('height', 'tall');
      await nextFrame();
      const { violations } = await globalThis.axe.run(editor);
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`)).to.eql([]);
      expect(editor.offsetWidth).to.be.at.most(320);
      expect($('.panel').scrollWidth).to.equal($('.panel').clientWidth);
      expect($('[style]')).to.equal(null);
    });
  }
});
