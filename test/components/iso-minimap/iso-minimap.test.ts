import { expect, fixture } from '@open-wc/testing';
import { Fog, generateIsland, loadMap, planResize } from '../../../src/core.js';
import { mouse, onPage, press, record, touch } from '../../support/input.js';
import { distance, flatMap, pickAt, showMap, tileOf } from '../../support/maps.js';
import { axeViolations, expectToSuitEveryPage, resetPageEachTime } from '../../support/panels.js';
import { colorAt, screenshot } from '../../support/pictures.js';

async function showBoth(map, attributes = '') {
  const view = await showMap(map, `id="main" ${attributes}`, 'max-width:100%');
  const mini = await fixture('<iso-minimap for="main"></iso-minimap>');
  await mini.idle();
  return { view, mini };
}

/** The outline's corners, in the element's own pixels. */
const outlineOf = (mini) =>
  Array.from(mini.shadowRoot.querySelector('.view .line').points, ({ x, y }) => ({
    x: x + 1,
    y: y + 1,
  }));

async function colorOf(mini, tile) {
  await mini.idle();
  const { x, y } = mini.project(tile);
  return colorAt(await screenshot(mini), x, y);
}

describe('<iso-minimap>', () => {
  resetPageEachTime();

  for (const attributes of ['bearing="20"', 'projection="perspective" pitch="45"']) {
    it(`outlines the ground at the edges of a view with ${attributes}`, async () => {
      const map = await generateIsland({ size: 96, seed: 3 });
      const { view, mini } = await showBoth(map, `${attributes} zoom="0.45" center="48 48"`);
      const outline = outlineOf(mini);
      for (const [x, y] of [
        [0, 0],
        [300, 0],
        [599, 0],
        [599, 200],
        [599, 399],
        [0, 399],
      ]) {
        const wanted = mini.project(view.pick(x, y).point);
        expect(Math.min(...outline.map((point) => distance(point, wanted)))).to.be.below(1);
      }
    });
  }

  it('moves the view by click, drag, finger and key, and Escape takes a drag back', async () => {
    const { view, mini } = await showBoth(flatMap(40, 30), 'zoom="1"');
    const at = (x, y) => onPage(mini, mini.project({ x, y }));
    const expectCentre = (x, y) => expect(distance(view.center, { x, y })).to.be.below(0.3);
    await mouse.click(at(10, 20));
    expectCentre(10, 20);
    await mouse.down();
    await mouse.move(at(60, 5), 3);
    expectCentre(39, 5);
    await press('Escape');
    await mouse.up();
    expectCentre(10, 20);
    await touch([at(5, 5)], [at(20, 10)]);
    expectCentre(20, 10);
    const [before] = outlineOf(mini);
    await press('ArrowDown');
    await mini.idle();
    expect(outlineOf(mini)[0].y - before.y).to.be.closeTo(9.9, 0.1);
    expect(outlineOf(mini)[0].x).to.be.closeTo(before.x, 0.1);
  });

  it('fires tile events in both pick modes', async () => {
    const { mini } = await showBoth(flatMap(16, 16));
    const events = record(mini, 'tile-click');
    for (const mode of ['id16', 'direct']) {
      mini.pickMode = mode;
      await mouse.click(onPage(mini, mini.project({ x: 3, y: 9 })));
    }
    expect(events.map(({ x, y, pixel }) => [x, y, pixel])).to.eql([
      [3, 9, 2048 + 9 * 16 + 3],
      [3, 9, 0x800309],
    ]);
  });

  it('follows edits, the colour layer, fog, a new map and a resize', async () => {
    const map = flatMap(8, 8);
    const { view, mini } = await showBoth(map, 'shading="none" zoom="4" center="6 6"');
    const tile = { x: 1, y: 2 };
    map.setTerrain(1, 2, 200);
    expect(await colorOf(mini, tile)).to.equal(map.palette.get(200).background);
    map.data.set('heat', [{ ...tile, value: 1 }], { colors: ['#000000', '#ff0000'] });
    view.colorBy = 'heat';
    await view.idle();
    expect(await colorOf(mini, tile)).to.equal('#ff0000');
    view.fog = new Fog(map);
    expect(pickAt(mini, tile)).to.equal(null);
    view.fog = null;
    view.map = flatMap(50, 20);
    expect(tileOf(pickAt(mini, { x: 49, y: 19 }))).to.eql({ x: 49, y: 19 });
    planResize(view.map, { width: 50, height: 70 }).apply();
    expect(tileOf(pickAt(mini, { x: 49, y: 69 }))).to.eql({ x: 49, y: 69 });
  });

  it('shows and steers a Tiled map', async () => {
    const map = await loadMap('/test/fixtures/tiled/hexagonal-x-odd.tmx');
    const { view, mini } = await showBoth(map, 'zoom="14"');
    await mouse.click(onPage(mini, mini.project({ x: 3, y: 1 })));
    expect(tileOf(view.pick(300, 200))).to.eql({ x: 3, y: 1 });
    await mini.idle();
    const [corner] = outlineOf(mini);
    expect(distance(corner, mini.project(view.pick(0, 0).point))).to.be.below(1);
  });

  it('sits in the corner of a map that it is inside, and selects nothing there', async () => {
    const view = await showMap(flatMap(8, 8), 'selection-mode="single"');
    const mini = view.appendChild(document.createElement('iso-minimap'));
    await mini.idle();
    const { left, top } = mini.getBoundingClientRect();
    expect([left, top]).to.eql([10, 10]);
    await mouse.click(onPage(mini, mini.project({ x: 1, y: 1 })));
    expect(view.selection.size).to.equal(0);
    expect(await axeViolations(view)).to.eql([]);
  });

  it('suits light, dark and narrow pages', async () => {
    const { mini } = await showBoth(flatMap(30, 10), 'zoom="2"');
    await expectToSuitEveryPage(mini);
  });
});
