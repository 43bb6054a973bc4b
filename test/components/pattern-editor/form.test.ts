import { expect, fixture } from '@open-wc/testing';
import '../../../components/pattern-editor/define.js';
import { mouse, onPage, record } from '../../support/input.js';
import {
  alertOf,
  control,
  dropOn,
  fill,
  keys,
  pointOf,
  resetPageEachTime,
} from '../../support/panels.js';

const START = 'aa55aa55aa55aa55';

describe('<pattern-editor> in a form', () => {
  resetPageEachTime();
  let form, editor, events;
  const submitted = () => Object.fromEntries(new FormData(form));

  beforeEach(async () => {
    form = await fixture(`<form><label for="e">Ground</label><fieldset>
      <pattern-editor id="e" name="ground" value="${START}" foreground="red"></pattern-editor>
    </fieldset></form>`);
    editor = form.elements.ground;
    events = record(form, 'input', 'change');
    await editor.idle();
  });

  it('submits its value under its name, at once and with no event', () => {
    expect(submitted()).to.eql({ ground: START });
    editor.name = 'floor';
    editor.value = '0x FF 80 80 80 ff 08 08 08';
    editor.background = 'tan';
    expect(submitted()).to.eql({ floor: 'ff808080ff080808' });
    expect(events).to.eql([]);
  });

  it('fires one input and one change for a click', async () => {
    await mouse.click(pointOf(editor, 0, 0));
    expect(events.map(({ type }) => type)).to.eql(['input', 'change']);
    expect(submitted()).to.eql({ ground: '2a55aa55aa55aa55' });
  });

  for (const bad of ['', 'aa55', `${START}0`, 'gg55aa55aa55aa55', 12]) {
    it(`is invalid with "${bad}", and keeps its pattern`, async () => {
      editor.value = bad;
      expect([editor.value, form.checkValidity()]).to.eql([START, false]);
      expect(editor.validity.patternMismatch).to.be.true;
      await editor.updateComplete;
      expect(alertOf(editor)).to.equal(editor.validationMessage).and.to.contain('16 hex');
      editor.value = START;
      expect(form.checkValidity()).to.be.true;
    });
  }

  it('takes typed hex, and keeps its pattern when the text runs on past a valid one', async () => {
    await fill(editor, 'Hex', '0123456789ABCDEF0');
    expect([editor.value, form.checkValidity()]).to.eql([START, false]);
    expect(events.filter(({ type }) => type === 'change')).to.eql([]);
    await keys('Backspace', 'Tab');
    expect([editor.value, form.checkValidity()]).to.eql(['0123456789abcdef', true]);
    expect(control(editor, 'Hex').value).to.equal('0123456789abcdef');
  });

  it('becomes valid again by drawing or by Escape', async () => {
    await fill(editor, 'Hex', 'nonsense');
    await keys('Escape');
    expect(form.checkValidity()).to.be.true;
    editor.value = 'nonsense';
    await mouse.click(pointOf(editor, 0, 0));
    expect(form.checkValidity()).to.be.true;
  });

  it('takes a custom validity message', () => {
    editor.setCustomValidity('Too plain.');
    expect([editor.checkValidity(), editor.validationMessage]).to.eql([false, 'Too plain.']);
    editor.setCustomValidity('');
    expect(editor.checkValidity()).to.be.true;
  });

  it('resets to its attributes, with no event', async () => {
    await mouse.click(pointOf(editor, 0, 0));
    Object.assign(editor, { foreground: 'blue', value: 'bad' });
    events.length = 0;
    form.reset();
    expect([editor.value, editor.foreground, form.checkValidity()]).to.eql([
      START,
      '#ff0000',
      true,
    ]);
    expect(events).to.eql([]);
  });

  it('is focused by its label', async () => {
    await mouse.click(onPage(editor.labels[0], { x: 5, y: 5 }));
    await keys('Space');
    expect(editor.value).to.equal('2a55aa55aa55aa55');
  });

  for (const selector of ['pattern-editor', 'fieldset']) {
    it(`takes no input and submits nothing while the ${selector} is disabled`, async () => {
      form.querySelector(selector).disabled = true;
      expect(submitted()).to.eql({});
      await editor.idle();
      await mouse.click(pointOf(editor, 0, 0));
      await keys('Tab', 'Space');
      dropOn(editor, new File(['x'], 'x.bmp'));
      await editor.idle();
      expect([editor.value, alertOf(editor), events]).to.eql([START, '', []]);
      form.querySelector(selector).disabled = false;
      await editor.idle();
      await mouse.click(pointOf(editor, 0, 0));
      expect(submitted()).to.eql({ ground: '2a55aa55aa55aa55' });
    });
  }
});
