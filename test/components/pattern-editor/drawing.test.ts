import { expect, fixture } from '@open-wc/testing';
import { emulateMedia, sendKeys } from '@web/test-runner-commands';
import '../../../components/pattern-editor/define.js';
import { savePatterns } from '../../../src/formats/patterns/save-patterns.js';
import { mouse, record, touch } from '../../support/input.js';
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
  use,
} from '../../support/panels.js';
import { colorAt, screenshot } from '../../support/pictures.js';
import { until } from '../../support/until.js';

const BLANK = '0000000000000000';
const FLAG = 'e080c08000000000';

async function show(attributes = '') {
  const editor = await fixture(`<pattern-editor ${attributes}></pattern-editor>`);
  await editor.idle();
  return editor;
}

async function drag(editor, ...cells) {
  await mouse.move(pointOf(editor, ...cells[0]));
  await mouse.down();
  for (const cell of cells.slice(1)) await mouse.move(pointOf(editor, ...cell));
  await mouse.up();
}

describe('<pattern-editor>', () => {
  resetPageEachTime();

  for (const mode of ['id16', 'direct']) {
    it(`reports and inverts each of the 64 cells in ${mode}`, async () => {
      const editor = await show(`value="${FLAG}"`);
      await expectEveryTileToReport(editor, 8, mode);
      expect(editor.value).to.equal('1f7f3f7fffffffff');
    });
  }

  it('shows the pattern alone, repeated and enlarged, in its colours', async () => {
    const editor = await show(`value="${FLAG}" foreground="navy" background="0x0000FFFF"`);
    for (const [selector, side] of [
      ['[part=isolated] svg', 8],
      ['[part=clustered] svg', 40],
      ['.board', 8],
    ]) {
      const picture = await screenshot(all(editor, selector)[0]);
      const cell = picture.width / side;
      for (let at = 0; at < side * side; at++) {
        const [x, y] = [at % side, Math.floor(at / side)];
        const isOn = parseInt(FLAG.substr((y % 8) * 2, 2), 16) & (128 >> (x % 8));
        const color = colorAt(picture, (x + 0.5) * cell, (y + 0.5) * cell);
        expect(color, `${selector} ${x}, ${y}`).to.equal(isOn ? '#000080' : '#ffff00');
      }
    }
  });

  it('measures pick and project from the content box, under padding, scroll and transforms', async () => {
    const editor = await show('style="padding: 17px 9px; border: 5px solid; width: 400px"');
    const [board, box] = [all(editor, '.board')[0], editor].map((e) => e.getBoundingClientRect());
    const expected = {
      x: board.x + (board.width * 6.5) / 8 - box.x - 14,
      y: board.y + (board.height * 1.5) / 8 - box.y - 22,
    };
    const check = (scrolled) => {
      const { x, y } = editor.project({ x: 6, y: 1 });
      expect(Math.hypot(x - expected.x, y + scrolled - expected.y)).to.be.below(0.05);
      expect(editor.pick(x, y)).to.include({ x: 6, y: 1 });
    };
    check(0);
    all(editor, '.panel')[0].style.scrollbarWidth = 'none';
    editor.style.cssText += 'transform: rotate(10deg) scale(0.8); height: 300px';
    await editor.idle();
    check(0);
    all(editor, '.panel')[0].scrollTop = 30;
    check(30);
    expect(editor.pick(2, 2)).to.be.null;
  });

  it('paints with what the first cell became, skipping none, as one change and one undo', async () => {
    const editor = await show('value="2400000000000000"');
    const changes = record(editor, 'change', 'tile-click');
    await drag(editor, [0, 0], [7, 0], [0, 7]);
    expect(editor.value).to.equal('ff02040810204080');
    expect(changes.map(({ type }) => type)).to.eql(['change']);
    await drag(editor, [2, 0], [11, 0]);
    expect(editor.value).to.equal('c002040810204080');
    await keys('Control+z', 'Control+z');
    expect(editor.value).to.equal('2400000000000000');
    await use(editor, 'Redo');
    expect(editor.value).to.equal('ff02040810204080');
  });

  it('paints nothing along a way round the outside, or with another button', async () => {
    const editor = await show('style="margin: 60px"');
    await drag(editor, [0, 0], [-1, 0], [-1, 7], [0, 7]);
    await mouse.move(pointOf(editor, 4, 4));
    await mouse.down('middle');
    await mouse.up();
    expect(editor.value).to.equal('8000000000000080');
  });

  it('taps and paints by touch', async () => {
    const editor = await show();
    await touch([pointOf(editor, 7, 0)]);
    await touch([pointOf(editor, 0, 7)], [pointOf(editor, 0, 1)], 2);
    expect(editor.value).to.equal('0180808080808080');
  });

  it('inverts and paints by keys, with the same tile events', async () => {
    const editor = await show();
    const clicks = record(editor, 'tile-click');
    await keys('Tab', 'ArrowRight', 'Enter');
    expect(clicks).to.have.length(1);
    expect(clicks[0]).to.include({ x: 1, y: 0, terrain: 1, pixel: 2049 });
    expect(all(editor, '[aria-live]')[0].textContent).to.equal('Column 2, row 1: foreground');
    await keys('Shift+ArrowDown', 'ArrowDown');
    await sendKeys({ down: 'Space' });
    await keys('End');
    await sendKeys({ up: 'Space' });
    await keys('ArrowDown');
    expect(editor.value).to.equal('40407f0000000000');
  });

  for (const [tool, result] of Object.entries({
    'Shift left': 'c101810100000000',
    'Shift right': '7040604000000000',
    'Shift up': '80c08000000000e0',
    'Shift down': '00e080c080000000',
    'Flip horizontally': '0701030100000000',
    'Flip vertically': '0000000080c080e0',
    'Rotate clockwise': '0f05010000000000',
    Invert: '1f7f3f7fffffffff',
    Clear: BLANK,
    Bricks: 'ff808080ff080808',
  })) {
    it(`does and undoes ${tool}`, async () => {
      const editor = await show(`value="${FLAG}"`);
      await use(editor, tool);
      expect(editor.value).to.equal(result);
      await use(editor, 'Undo');
      expect(editor.value).to.equal(FLAG);
    });
  }

  it('takes CSS colours and Windows numbers, refuses doubtful ones, and swaps', async () => {
    const editor = await show();
    await fill(editor, 'Foreground', '0x00FF0000');
    await fill(editor, 'Background', 'Olive');
    await fill(editor, 'Background', '336699');
    expect(alertOf(editor)).to.contain('could be');
    await use(editor, 'Swap colours');
    expect([editor.foreground, editor.background]).to.eql(['#808000', '#0000ff']);
    expect(control(editor, 'Background picker').value).to.equal('#0000ff');
    expect(alertOf(editor)).to.equal('');
  });

  it('imports by drop, offers the rest of a stream, and explains a bad file', async () => {
    const editor = await show();
    dropOn(editor, new File([savePatterns([FLAG, 'aa55aa55aa55aa55'], 'bmp')], 'two.dat'));
    await editor.idle();
    expect(editor.value).to.equal(FLAG);
    await use(editor, 'Imported pattern 2');
    dropOn(editor, new File(['hello'], 'note.txt'));
    await editor.idle();
    expect(alertOf(editor)).to.contain('not a BMP, XBM or PNG');
    expect(editor.value).to.equal('aa55aa55aa55aa55');
  });

  it('imports the file chosen in the picker', async () => {
    const editor = await show();
    const { click } = HTMLInputElement.prototype;
    // The system's picker cannot be driven, so this answers for it.
    HTMLInputElement.prototype.click = function () {
      const chosen = new DataTransfer();
      chosen.items.add(new File([savePatterns(FLAG, 'bmp')], 'flag.bmp'));
      Object.assign(this, { files: chosen.files }).dispatchEvent(new Event('change'));
    };
    await use(editor, 'Import').finally(() => (HTMLInputElement.prototype.click = click));
    expect(editor.value).to.equal(FLAG);
  });

  it('imports a pasted image', async () => {
    const editor = await show();
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([savePatterns(FLAG, 'png')], 'image.png'));
    editor.focus();
    // Firefox's ClipboardEvent cannot be made with files.
    const paste = Object.assign(new Event('paste', { bubbles: true }), { clipboardData });
    document.body.dispatchEvent(paste);
    await editor.idle();
    expect(editor.value).to.equal(FLAG);
  });

  it('copies to and pastes from the real clipboard, only where the focus is', async () => {
    const [one, other, third] = [await show(`value="${FLAG}"`), await show(), await show()];
    one.focus();
    await keys('Control+c');
    other.focus();
    await keys('Control+v');
    await until(() => other.value === FLAG);
    expect(third.value).to.equal(BLANK);
  });

  it('passes axe, follows the colour scheme and fits 320 px', async () => {
    await expectToSuitEveryPage(await show('value="no pattern"'));
  });

  it("follows the page's colour scheme before the system's", async () => {
    await emulateMedia({ colorScheme: 'dark' });
    const editor = await show('style="color-scheme: light"');
    expect(colorAt(await screenshot(editor), 3, 20)).to.equal('#ffffff');
  });
});
