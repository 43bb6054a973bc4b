import { expect, fixture } from '@open-wc/testing';
import '../../../components/terrain-palette/define.js';
import { savePatterns } from '../../../src/formats/patterns/save-patterns.js';
import { PRINT } from '../../../src/generate/palettes/print.js';
import { Terrain } from '../../../src/model/natural-terrains.js';
import { Palette } from '../../../src/model/palette.js';
import { isAble, need } from '../../support/capabilities.js';
import { mouse, record } from '../../support/input.js';
import {
  alertOf,
  all,
  control,
  dropOn,
  expectEveryTileToReport,
  expectToSuitEveryPage,
  fill,
  keys,
  pointOf,
  resetPageEachTime,
  textOf,
  use,
} from '../../support/panels.js';
import { colorAt, screenshot } from '../../support/pictures.js';
import { until } from '../../support/until.js';

describe('<terrain-palette>', () => {
  resetPageEachTime();
  let panel, table, editor;

  beforeEach(async () => {
    panel = await fixture('<terrain-palette selected="5"></terrain-palette>');
    await panel.idle();
    table = panel.palette;
    [editor] = all(panel, 'pattern-editor');
  });

  for (const mode of ['id16', 'direct']) {
    it(`reports and selects each of the 256 swatches in ${mode}`, async () => {
      const selections = [];
      panel.addEventListener('tile-click', ({ detail }) =>
        selections.push(panel.selected === detail.index && detail.terrain === detail.index),
      );
      await expectEveryTileToReport(panel, 16, mode);
      expect(selections).to.eql(Array(256).fill(true));
    });
  }

  // CSS zoom lays a page out as a denser screen does. An emulated pixel ratio only scales it.
  for (const zoom of [1, 1.25, 2]) {
    it(`draws every cell of every swatch on whole pixels at ratio ${zoom}`, async () => {
      panel.style.cssText = `width: ${533.3 / zoom}px; margin: 0.3px; zoom: ${zoom}`;
      panel.palette = table = new Palette(PRINT);
      all(panel, '.marks')[0].remove();
      await panel.idle();
      // WebKit measures the board in its own zoomed pixels.
      const ratio = panel.currentCSSZoom ? 1 : zoom;
      const picture = await screenshot(all(panel, '.board')[0], ratio);
      const cell = picture.width / 128;
      expect(cell % 1).to.equal(0);
      let wrong = 0;
      for (let at = 0; at < picture.width ** 2; at++) {
        const [left, top] = [at % picture.width, Math.floor(at / picture.width)];
        const [x, y] = [Math.floor(left / cell), Math.floor(top / cell)];
        const { pattern } = table.get((y >> 3) * 16 + (x >> 3));
        const isInk = parseInt(pattern.substr((y % 8) * 2, 2), 16) & (128 >> (x % 8));
        if (colorAt(picture, left, top) !== (isInk ? '#000000' : '#ffffff')) wrong++;
      }
      expect(wrong).to.equal(0);
    });
  }

  it('edits every field of an entry and of the table, and undoes each as one step', async () => {
    const before = table.get(5);
    await fill(panel, 'Name', '<b>森</b>');
    await fill(panel, 'Aliases', 'les,  wald ,');
    await fill(panel, 'Movement cost', '2,5');
    await use(panel, 'Water');
    await fill(editor, 'Foreground', '$000000FF');
    await fill(editor, 'Background', 'white');
    await use(editor, 'Bricks');
    await fill(panel, 'Table name', 'Mine');
    await fill(panel, 'Description', 'Notes');
    expect(table.get(5)).to.eql({
      ...before,
      ...{ name: '<b>森</b>', aliases: ['les', 'wald'], movementCost: 2.5, water: true },
      ...{ foreground: '#ff0000', background: '#ffffff', pattern: 'ff808080ff080808' },
    });
    expect([table.name, table.description]).to.eql(['Mine', 'Notes\n']);
    expect(all(panel, 'b')).to.eql([]);
    panel.selected = 9;
    for (let step = 0; step < 9; step++) {
      expect(all(panel, '[part=unsaved]')).to.have.length(1);
      await use(panel, 'Undo');
    }
    expect([table.get(5), panel.selected]).to.eql([before, 5]);
    expect(all(panel, '[part=unsaved]')).to.eql([]);
  });

  it('makes an entry impassable and passable again, and refuses a bad cost', async () => {
    await use(panel, 'Impassable');
    expect(table.get(5).movementCost).to.equal(Infinity);
    await use(panel, 'Impassable');
    for (const bad of ['0', '-1', 'dear', '']) {
      await fill(panel, 'Movement cost', bad);
      expect(alertOf(panel)).to.contain('above zero');
    }
    expect(table.get(5).movementCost).to.equal(3);
  });

  it('gives unfinished text to the entry that it was typed for', async () => {
    control(editor, 'Foreground').focus();
    control(editor, 'Foreground').select();
    await keys('r', 'e', 'd');
    await mouse.click(pointOf(panel, 6, 0));
    expect([table.get(5).foreground, table.get(6)]).to.eql(['#ff0000', new Palette().get(6)]);
  });

  it("keeps the pattern editor's events inside, and shares one history with it", async () => {
    const events = record(panel, 'tile-hover', 'tile-click', 'tile-leave', 'input', 'change');
    await mouse.click(pointOf(editor, 0, 0));
    expect(events.map(({ type }) => type)).to.eql(['change']);
    expect([panel.selected, table.get(5).pattern]).to.eql([5, 'f0faf8760f4f0620']);
    await keys('Control+z');
    expect([editor.value, table.hasUnsavedChanges]).to.eql(['70faf8760f4f0620', false]);
  });

  it('makes one undo step of a drag in a colour picker', async () => {
    const picker = control(editor, 'Background picker');
    for (const [type, value] of [
      ['input', '#111111'],
      ['input', '#222222'],
      ['change', '#222222'],
    ]) {
      Object.assign(picker, { value }).dispatchEvent(new Event(type, { bubbles: true }));
      expect(table.get(5).background).to.equal(value);
      await panel.idle();
    }
    await use(panel, 'Undo');
    expect(table.hasUnsavedChanges).to.be.false;
  });

  it('searches by name or alias', async () => {
    await fill(panel, 'Search by name or alias', 'TAIGA');
    expect(panel.selected).to.equal(Terrain.conifers);
    await fill(panel, 'Search by name or alias', 'rock');
    expect(all(panel, '.matches button').map(textOf)).to.eql(['Rock', 'Basalt']);
    await use(panel, 'Basalt');
    expect(panel.selected).to.equal(Terrain.basalt);
  });

  it('selects, copies, pastes and undoes by keys', async () => {
    const clicks = record(panel, 'tile-click');
    panel.focus();
    await keys('ArrowDown', 'Enter', 'Control+c', 'PageDown', 'End', 'Control+v');
    expect(clicks.map(({ x, y }) => [x, y])).to.eql([[5, 1]]);
    await until(() => table.get(255).name);
    expect(table.get(255)).to.eql(table.get(Terrain.deepSea));
    await keys('Control+z');
    expect(table.hasUnsavedChanges).to.be.false;
  });

  it('copies and pastes by its buttons, images too', async () => {
    const texture = { width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) };
    table.set(5, { texture });
    await use(panel, 'Copy terrain');
    panel.selected = 40;
    await use(panel, 'Paste terrain');
    expect(table.get(40)).to.eql(table.get(5));
    await use(panel, 'Remove image');
    expect(table.get(40).texture).to.be.null;
  });

  it('pastes a line of a palette file, and refuses other text', async () => {
    const paste = async (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      panel.focus();
      // Firefox's ClipboardEvent cannot be made with files.
      const paste = Object.assign(new Event('paste', { bubbles: true }), { clipboardData });
      document.body.dispatchEvent(paste);
      await panel.idle();
    };
    await paste(
      '{ "index": 9, "name": "Wall", "pattern": "ff808080ff080808", "movementCost": "impassable" },',
    );
    for (const bad of ['hello', '{}']) {
      await paste(bad);
      expect(alertOf(panel)).to.contain('Nothing was pasted');
    }
    expect(table.get(5)).to.include({ name: 'Wall', movementCost: Infinity });
  });

  it('imports a stream of 256 patterns as one step, and refuses some that do not fit', async () => {
    const patterns = Array.from({ length: 256 }, (_, at) => at.toString(16).padStart(16, '0'));
    dropOn(panel, new File([savePatterns(patterns, 'bmp')], 'all.bmp'));
    await panel.idle();
    expect(patterns.map((_, at) => table.get(at).pattern)).to.eql(patterns);
    await use(panel, 'Undo');
    panel.selected = 255;
    dropOn(panel, new File([savePatterns(patterns.slice(0, 2), 'bmp')], 'two.bmp'));
    await panel.idle();
    expect(alertOf(panel)).to.contain('do not fit');
    expect(table.hasUnsavedChanges).to.be.false;
  });

  it('previews 16-bit colour, and shows IDs, without changing the table', async () => {
    table.set(200, { background: '#4a7c3f' });
    table.markSaved();
    const shown = async () => {
      await panel.idle();
      const { x, y } = panel.project({ x: 8, y: 12 });
      return colorAt(await screenshot(panel), x, y);
    };
    expect(await shown()).to.equal('#4a7c3f');
    await use(panel, '16-bit preview');
    expect(await shown()).to.equal('#4a7d39');
    Object.assign(panel, { showIds: true, pickMode: 'direct' });
    expect(await shown()).to.equal('#80080c');
    expect(table.hasUnsavedChanges).to.be.false;
  });

  it('reaches every control by Tab, and lets go', async () => {
    const focused = () => editor.shadowRoot.activeElement ?? panel.shadowRoot.activeElement;
    const reached = new Set();
    control(panel, 'Undo').focus();
    while (focused() && !reached.has(focused())) {
      reached.add(focused());
      await keys('Tab');
    }
    const hasPickers = await isAble(need('Tab to colour pickers'));
    const controls = [panel, editor]
      .flatMap((host) => all(host, 'button, input:not([type=radio]), textarea, .viewport'))
      .filter((each) => each.checkVisibility() && (hasPickers || each.type !== 'color'));
    expect(controls.filter((each) => !reached.has(each))).to.have.length(0);
    expect(reached.size).to.equal(controls.length + 1);
  });

  it('passes axe, follows the colour scheme and fits 320 px', async () => {
    await fill(panel, 'Name', 'Long'.repeat(20));
    await fill(panel, 'Search by name or alias', 'o');
    await mouse.reset();
    await expectToSuitEveryPage(panel);
  });
});
