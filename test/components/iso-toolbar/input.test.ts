import { expect } from '@open-wc/testing';
import { emulateMedia, sendKeys, setViewport } from '@web/test-runner-commands';
import fc from 'fast-check';
import { applyPatch, loadMap, saveMap, TileMap } from '../../../src/core.js';
import { devtools, mouse, touch } from '../../support/input.js';
import { all, axeViolations, control, keys, resetPageEachTime, use } from '../../support/panels.js';
import { staleness } from '../../support/pictures.js';
import { block, changed, contentOf, PALETTE, previewed, showEditor } from './editor.js';

const BRUSH = 'tool="brush" brush-size="1"';
const PICKER = 'select[aria-label=Terrain]';

describe('working <iso-toolbar>', () => {
  resetPageEachTime();

  it('takes a stroke back on Escape, and makes no more of it', async () => {
    const { map, hold, at, changes } = await showEditor(BRUSH, PALETTE);
    await hold([2, 2], [6, 2]);
    expect(changed(map)).to.have.length(5);
    await keys('Escape');
    await mouse.move(at(9, 9));
    await mouse.up();
    expect([changed(map), changes, map.hasUnsavedChanges]).to.eql([[], [], false]);
  });

  it('pans with the Pan tool, the middle button and Space, and paints nothing', async () => {
    const { map, view, toolbar, at } = await showEditor('', PALETTE);
    const expectPan = async (button) => {
      const { x } = view.camera;
      await mouse.down(button);
      await mouse.move({ x: 360, y: 200 }, 2);
      await mouse.up();
      expect(view.camera.x).not.to.be.closeTo(x, 0.2);
      view.fitBounds();
    };
    await mouse.move(at(8, 8));
    await expectPan('left');
    await use(toolbar, 'Brush');
    for (let round = 0; round < 2; round++) {
      await mouse.move(at(8, 8));
      await sendKeys({ down: 'Space' });
      await expectPan('left');
      await sendKeys({ up: 'Space' });
    }
    await mouse.move(at(8, 8));
    await expectPan('middle');
    expect(changed(map)).to.eql([]);
  });

  it('paints with a finger and a pen, and moves the map with two fingers', async () => {
    const { map, view, at } = await showEditor(BRUSH, PALETTE);
    await touch([at(2, 3)], [at(8, 3)], 3);
    for (const [type, x] of [
      ['mousePressed', 2],
      ['mouseMoved', 8],
      ['mouseReleased', 8],
    ]) {
      await devtools('Input.dispatchMouseEvent', {
        type,
        ...at(x, 4),
        button: 'left',
        clickCount: 1,
        pointerType: 'pen',
      });
    }
    const { zoom } = view.camera;
    await touch([at(6, 10), at(10, 6)], [at(4, 12), at(12, 4)], 4);
    expect(view.camera.zoom).to.be.above(zoom * 1.3);
    expect(changed(map)).to.eql(block(2, 3, 8, 4));
  });

  it('edits by keyboard alone, with two presses for a rectangle', async () => {
    const { map, view, toolbar, status } = await showEditor('brush-size="1"', PALETTE);
    view.jumpTo({ x: 8, y: 8 });
    view.focus();
    await keys('b', 'Enter');
    expect([previewed(view), changed(map)]).to.eql([['8,8'], []]);
    await keys('r', 'Enter', 'ArrowRight', 'ArrowRight', 'ArrowDown');
    expect(status()).to.contain('press Enter');
    expect(previewed(view)).to.eql(block(8, 8, 10, 9));
    await keys('Space', 'Enter', 'ArrowDown', 'Escape', 'u', 'Enter', 'Enter', ']');
    expect(changed(map)).to.eql(block(8, 8, 10, 9));
    expect([changed(map, 'elevation'), map.elevationAt(10, 10)]).to.eql([['10,10'], 1]);
    await keys('Control+z', 'Control+z', 'Control+y');
    expect([map.elevationAt(10, 10), toolbar.brushSize]).to.eql([0.5, 2]);
  });

  it('is one tab stop, which the arrow keys move', async () => {
    const { toolbar } = await showEditor('tool="bridge"');
    const focused = () => toolbar.shadowRoot.activeElement?.ariaLabel;
    toolbar.focus();
    const seen = [focused()];
    for (const key of ['ArrowRight', 'Home', 'ArrowLeft', 'Enter']) {
      await keys(key);
      seen.push(focused());
    }
    expect(seen).to.eql(['Bridge', 'Entity', 'New', 'Erase', 'Erase']);
    expect(toolbar.tool).to.equal('erase');
    expect(all(toolbar, '[role=toolbar] button').filter((b) => b.tabIndex === 0)).to.have.length(1);
  });

  it('has its own pickers until a palette arrives', async () => {
    const { page, map, toolbar, drag } = await showEditor(BRUSH);
    all(toolbar, PICKER)[0].focus();
    await keys('ArrowDown', 'ArrowDown');
    await drag([4, 4]);
    await use(toolbar, 'Barrier');
    all(toolbar, 'select')[0].focus();
    await keys('ArrowDown');
    await drag([12.4, 3]);
    expect([map.terrainAt(4, 4), [...map.barriers][0].barrier.type]).to.eql([2, 'stone-wall']);
    await use(toolbar, 'Brush');
    page.insertAdjacentHTML('beforeend', PALETTE.companions);
    await toolbar.idle();
    expect(all(toolbar, PICKER)).to.eql([]);
  });

  it('disables what cannot work on Tiled art, and says why', async () => {
    const map = await loadMap('/stories/village/village.tmx');
    const { toolbar, status } = await showEditor('', { map });
    await use(toolbar, 'Raise');
    expect([toolbar.tool, control(toolbar, 'Raise').ariaDisabled]).to.eql(['pan', 'true']);
    expect(status()).to.match(/^Raise is not available.*flat art/);
    await use(toolbar, 'Entity');
    await mouse.click({ x: 320, y: 200 });
    expect(map.entities.size).to.equal(1);
  });

  it('takes back its stroke and lets go of the map when it is removed', async () => {
    const { map, view, toolbar, hold, at } = await showEditor(BRUSH, PALETTE);
    await hold([2, 2], [6, 2]);
    toolbar.remove();
    await mouse.up();
    await mouse.click(at(9, 9));
    expect([changed(map), all(view, '.preview')]).to.eql([[], []]);
  });

  it('has nothing for axe, and fits, in light and in dark at 320 px', async () => {
    const { toolbar } = await showEditor();
    for (const [colorScheme, width, names] of [
      ['light', 1100, ['Brush', 'Raise', 'Export']],
      ['dark', 320, ['Entity', 'Barrier', 'Resize']],
    ]) {
      await emulateMedia({ colorScheme });
      await setViewport({ width, height: 1100 });
      for (const name of names) {
        await use(toolbar, name);
        expect(await axeViolations(toolbar)).to.eql([]);
        const [panel] = all(toolbar, '.panel');
        expect(panel.scrollWidth).to.be.at.most(panel.clientWidth);
      }
      await keys('Escape');
    }
    for (const button of all(toolbar, '[role=toolbar] button')) {
      expect(Math.min(button.offsetWidth, button.offsetHeight)).to.be.at.least(24);
    }
  });

  it('keeps the picture, the history, patches and files true through any strokes', async () => {
    const TOOLS =
      'brush line rectangle fill raise lower level smooth ramp hole barrier bridge entity erase';
    const tile = fc.tuple(fc.nat(15), fc.nat(15));
    const tools = TOOLS.split(' ');
    const strokes = fc.tuple(
      fc.shuffledSubarray(tools, { minLength: tools.length }),
      fc.array(fc.tuple(tile, tile, fc.integer({ min: 1, max: 5 })), {
        minLength: tools.length,
        maxLength: tools.length,
      }),
    );
    const { page, view, toolbar, drag, changes } = await showEditor('', PALETTE);
    const expectFresh = async () => {
      await mouse.reset();
      expect(await staleness(view)).to.equal(0);
    };
    const check = async ([order, paths], cliffHeight) => {
      const [map, copy] = [0, 1].map(() => new TileMap({ width: 16, height: 16, cliffHeight }));
      view.map = map;
      const first = contentOf(map);
      changes.length = 0;
      for (const [at, [from, to, brushSize]] of paths.entries()) {
        page.lastElementChild.selected = at + 1;
        await Object.assign(toolbar, { tool: order[at], brushSize }).idle();
        await drag(from, to);
      }
      const [last, steps] = [contentOf(map), changes.length];
      expect(steps).to.be.above(6);
      await expectFresh();
      for (const [chord, expected] of [
        ['Control+z', first],
        ['Control+y', last],
      ]) {
        await keys(...Array(steps).fill(chord));
        expect(contentOf(map)).to.eql(expected);
        await expectFresh();
      }
      view.map = copy;
      await view.idle();
      for (const { patch } of changes) applyPatch(copy, JSON.parse(JSON.stringify(patch)));
      expect(contentOf(copy)).to.eql(last);
      await expectFresh();
      view.map = await loadMap(await saveMap(map));
      expect(contentOf(view.map)).to.eql(last);
      await expectFresh();
    };
    const property = fc.asyncProperty(strokes, fc.constantFrom(0, 0.4, Infinity), check);
    await fc.assert(property, {
      seed: 6,
      numRuns: 3,
      endOnFailure: true,
      includeErrorInReport: true,
    });
  });
});
