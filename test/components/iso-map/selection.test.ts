import { expect } from '@open-wc/testing';
import { Fog, loadMap, planResize, TileMap } from '../../../src/core.js';
import { CTRL, mouse, press, record, SHIFT, touch } from '../../support/input.js';
import { flatMap, showMap } from '../../support/maps.js';
import { colorAt, screenshot, staleness } from '../../support/pictures.js';

const selected = (element) => Array.from(element.selection, ({ x, y }) => `${x}${y}`).join(' ');
const at = (element, x, y) => element.project({ x, y });

async function drag(from, to, modifiers = 0, beforeLifting = () => {}) {
  await mouse.move(from);
  await mouse.down('left', modifiers);
  await mouse.move(to, 3);
  await beforeLifting();
  await mouse.up();
}

async function click(element, x, y, modifiers = 0) {
  await mouse.move(at(element, x, y));
  await mouse.down('left', modifiers);
  await mouse.up(modifiers);
}

describe('selecting tiles', () => {
  afterEach(() => mouse.reset());

  it('is off by default', async () => {
    const element = await showMap(flatMap(8, 8), 'tooltip');
    await click(element, 2, 3);
    expect([element.selectionMode, selected(element)]).to.eql(['none', '']);
  });

  it('takes one tile in single mode, tells of each change once, and clears on Escape', async () => {
    const element = await showMap(flatMap(8, 8), 'selection-mode="Single"');
    const events = record(element, 'selection-change');
    await click(element, 2, 3);
    await click(element, 2, 3);
    await click(element, 4, 5, CTRL);
    expect(selected(element)).to.equal('45');
    await press('Escape');
    expect(events.map(({ selection }) => [...selection.runs])).to.eql([[2, 3, 1], [4, 5, 1], []]);
  });

  it('adds with Ctrl and drags a rectangle with Shift, while a plain drag still pans', async () => {
    const element = await showMap(flatMap(8, 8), 'selection-mode="multiple"');
    const { camera } = element;
    await drag(at(element, 3, 2), at(element, 2, 3), SHIFT);
    await click(element, 6, 6, CTRL);
    await click(element, 2, 2, CTRL);
    expect(selected(element)).to.equal('32 23 33 66');
    expect(element.camera).to.eql(camera);
    await drag(at(element, 1, 1), at(element, 4, 1));
    expect(selected(element)).to.equal('32 23 33 66');
    expect(element.camera).not.to.eql(camera);
    await mouse.reset();
    await element.idle();
    element.selection = [
      { x: 4, y: 4 },
      { x: 3, y: 3 },
    ];
    expect(await staleness(element)).to.equal(0);
  });

  it('drags with a finger or from off the map in rectangle mode, and Escape cancels', async () => {
    const element = await showMap(flatMap(8, 8), 'selection-mode="rectangle"');
    await touch([at(element, 1, 5)], [at(element, 2, 6)]);
    expect(selected(element)).to.equal('15 25 16 26');
    await drag(at(element, 4, 4), at(element, 6, 4), 0, () => press('Escape'));
    expect(selected(element)).to.equal('15 25 16 26');
    await drag(at(element, 3, -1), at(element, 4, 1));
    expect(selected(element)).to.equal('30 40 31 41');
  });

  it('works by keyboard', async () => {
    const map = flatMap(9, 9);
    map.setElevation(5, 4, NaN);
    const element = await showMap(map, 'selection-mode="multiple" center="4 4"');
    element.focus();
    await press('Enter');
    expect(selected(element)).to.equal('44');
    await press('ArrowRight');
    await press('ArrowRight');
    await press('ArrowUp', SHIFT);
    await press('ArrowLeft');
    expect(selected(element)).to.equal('63 64');
    await press(' ', CTRL);
    expect(selected(element)).to.equal('53 63 64');
    expect(element.shadowRoot.querySelector('.spoken').textContent).to.include('3 tiles selected');
    await press('ArrowDown');
    await press('Enter');
    expect(selected(element)).to.equal('53 63 64');
  });

  it('never holds holes or unseen tiles, and fires nothing when a script changes it', async () => {
    const map = flatMap(8, 8);
    const element = await showMap(map, 'selection-mode="rectangle"');
    const fog = (element.fog = new Fog(map));
    fog.set(
      [1, 2, 3, 5].map((x) => ({ x, y: 2 })),
      'visible',
    );
    map.setElevation(2, 2, NaN);
    await drag(at(element, 0, 1), at(element, 6, 3));
    expect(selected(element)).to.equal('12 32 52');
    const events = record(element, 'selection-change');
    map.setElevation(1, 2, NaN);
    fog.set([{ x: 3, y: 2 }], 'unseen');
    expect(selected(element)).to.equal('52');
    element.selection = [
      { x: 0, y: 0 },
      { x: 99, y: 2 },
    ];
    expect([selected(element), events]).to.eql(['', []]);
  });

  it('keeps what was set before there was a map, draws it, and drops it with the map', async () => {
    const element = await showMap(null, 'shading="none"');
    element.selection = [{ x: 1, y: 2 }];
    expect(selected(element)).to.equal('12');
    await element.idle();
    const map = (element.map = flatMap(4, 4));
    await element.idle();
    const picture = await screenshot(element);
    const isPlain = (x, y) =>
      colorAt(picture, at(element, x, y).x, at(element, x, y).y) ===
      map.palette.get(map.terrainAt(x, y)).background;
    expect([isPlain(1, 2), isPlain(2, 2)]).to.eql([false, true]);
    element.map = flatMap(4, 4);
    expect(element.selection.size).to.equal(0);
  });

  it('stays on its tiles when the map is resized', async () => {
    const map = flatMap(8, 8);
    const element = await showMap(map, 'selection-mode="multiple"');
    element.selection = [
      { x: 0, y: 0 },
      { x: 5, y: 6 },
    ];
    planResize(map, { x: -2, y: -1, width: 6, height: 7 }).apply();
    expect(selected(element)).to.equal('35');
    expect(await staleness(element)).to.equal(0);
  });

  it('holds most of a huge map as one stretch for each row', async () => {
    const map = new TileMap({ width: 4096, height: 4096 });
    const element = await showMap(map, 'selection-mode="rectangle" projection="top-down"');
    const events = record(element, 'selection-change');
    await drag({ x: 10, y: 3 }, { x: 450, y: 397 });
    const { runs, bounds } = events[0].selection;
    expect(element.selection.size)
      .to.equal((bounds.maxX + 1) * 4096)
      .and.be.above(14e6);
    expect(runs).to.have.length(3 * 4096);
  });

  it('selects the cells of a Tiled map', async () => {
    const map = await loadMap('/test/fixtures/tiled/hexagonal-x-odd.tmx');
    const element = await showMap(map, 'selection-mode="rectangle"');
    await drag(at(element, 1, 1), at(element, 2, 2));
    expect(selected(element)).to.equal('11 21 12 22');
  });
});
