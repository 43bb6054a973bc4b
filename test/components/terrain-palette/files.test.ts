import { aTimeout, expect, fixture, oneEvent } from '@open-wc/testing';
import '../../../components/terrain-palette/define.js';
import { loadPalette, savePalette } from '../../../src/formats/palette-file.js';
import { loadPatterns } from '../../../src/formats/patterns/load-patterns.js';
import { PRINT } from '../../../src/generate/palettes/print.js';
import { Palette } from '../../../src/model/palette.js';
import { need } from '../../support/capabilities.js';
import {
  alertOf,
  all,
  axeViolations,
  dropOn,
  fill,
  keys,
  resetPageEachTime,
  use,
} from '../../support/panels.js';
import { contentOf } from '../../support/patterns.js';
import { until } from '../../support/until.js';

// The system's pickers cannot be driven, so these give real files from the page's private store.
const folder = await navigator.storage?.getDirectory();
const handleOf = (name) => folder.getFileHandle(name, { create: true });
const cancel = () => Promise.reject(new DOMException('Cancelled', 'AbortError'));
const stored = async (name) => (await handleOf(name)).getFile();

async function offer(name, content) {
  const handle = await handleOf(name);
  await new Blob([content]).stream().pipeTo(await handle.createWritable());
  globalThis.showOpenFilePicker = async () => [handle];
}

const isPageGuarded = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

describe('<terrain-palette> and files', () => {
  resetPageEachTime();
  let panel, table, suggested;
  const isAsking = () => all(panel, 'dialog[open]').length > 0;
  const untilSaved = () => until(() => !table.hasUnsavedChanges, 'not saved');

  async function answer(choice) {
    await until(isAsking, 'no question');
    await use(panel, choice, 'dialog');
    await until(() => all(panel, 'dialog').length === 0);
  }

  beforeEach(async () => {
    suggested = [];
    globalThis.showSaveFilePicker = ({ suggestedName }) =>
      handleOf(`saved-${suggested.push(suggestedName)}`);
    panel = await fixture('<terrain-palette></terrain-palette>');
    table = panel.palette;
    await fill(panel, 'Name', 'Трава');
  });

  it('asks where on the first Save and on Save As, and guards the page until then', async () => {
    await need('file pickers');
    expect(isPageGuarded()).to.be.true;
    for (const [action, file] of [
      ['Save', 'saved-1'],
      ['Save', 'saved-1'],
      ['Save As', 'saved-2'],
    ]) {
      await use(panel, 'Impassable');
      await use(panel, action);
      await untilSaved();
      expect(contentOf(await loadPalette(await stored(file)))).to.eql(contentOf(table));
    }
    expect(suggested).to.eql(['Natural.json', 'saved-1']);
    expect(isPageGuarded()).to.be.false;
  });

  it('leaves an edit that was made during a Save unsaved', async () => {
    await need('file pickers');
    globalThis.showSaveFilePicker = () => {
      table.set(1, { name: 'Late' });
      return handleOf('late');
    };
    const saved = new Promise((resolve) => table.subscribe((c) => c.type === 'saved' && resolve()));
    await use(panel, 'Save');
    await saved;
    expect(table.hasUnsavedChanges).to.be.true;
  });

  it('asks before New, and loses nothing on Cancel, Escape, or a Save that fails', async () => {
    await need('file pickers');
    await use(panel, 'New');
    expect(await axeViolations(panel)).to.eql([]);
    await keys('Escape');
    await until(() => all(panel, 'dialog').length === 0);
    await use(panel, 'Parchment');
    await answer('Cancel');
    for (const picker of [cancel, () => Promise.reject(new Error('The disk is full.'))]) {
      const asked = new Promise((resolve) => {
        globalThis.showSaveFilePicker = () => (resolve(), picker());
      });
      await use(panel, 'New');
      await answer('Save');
      await asked;
      await panel.idle();
    }
    expect(alertOf(panel)).to.equal('The table was not saved. The disk is full.');
    expect([table.get(0).name, table.hasUnsavedChanges]).to.eql(['Трава', true]);
    await use(panel, 'New');
    await answer('Discard');
    expect([table.name, table.get(0).name, table.hasUnsavedChanges]).to.eql(['', 'Grass', false]);
  });

  it('saves first when asked to, opens, and then saves to the opened file', async () => {
    await need('file pickers');
    await offer('print.json', savePalette(new Palette(PRINT)));
    await use(panel, 'Open');
    await answer('Save');
    await until(() => table.name === 'Print', 'not opened');
    expect((await loadPalette(await stored('saved-1'))).get(0).name).to.equal('Трава');
    await fill(panel, 'Name', 'Lawn');
    await use(panel, 'Save');
    await untilSaved();
    expect((await loadPalette(await stored('print.json'))).get(0).name).to.equal('Lawn');
  });

  it('leaves the table and its history as they were when Open fails or is cancelled', async () => {
    await need('file pickers');
    const before = contentOf(table);
    globalThis.showOpenFilePicker = cancel;
    await use(panel, 'Open');
    await aTimeout(100);
    expect(alertOf(panel)).to.equal('');
    await offer(
      'bad.json',
      '{"format": "iso-map-palette", "version": 1, "entries": [{"pattern": "x"}]}',
    );
    await use(panel, 'Open');
    await until(() => alertOf(panel));
    expect(alertOf(panel)).to.contain('Entry 0, pattern');
    expect(contentOf(table)).to.eql(before);
    await use(panel, 'Undo');
    expect(table.get(0).name).to.equal('Grass');
  });

  it('opens a dropped table, after the same question', async () => {
    dropOn(panel, new File([savePalette(new Palette(PRINT))], 'PRINT.JSON'));
    await answer('Discard');
    expect(contentOf(table)).to.eql(contentOf(new Palette(PRINT)));
  });

  for (const action of ['Export PNG sheet', 'Export BMP stream']) {
    it(`writes all patterns with ${action}`, async () => {
      await need('file pickers');
      await folder.removeEntry((await handleOf('saved-1')).name);
      await use(panel, action);
      const hasContent = () =>
        stored('saved-1').then(
          ({ size }) => size > 0,
          () => false,
        );
      await until(hasContent, 'not written');
      const patterns = contentOf(table).entries.map(({ pattern }) => pattern);
      expect(await loadPatterns(await stored('saved-1'))).to.eql(patterns);
    });
  }

  it('loads the last src that was set, and keeps its table when one fails', async () => {
    const urlOf = (name) => URL.createObjectURL(savePalette(new Palette({ name })));
    for (const name of ['One', 'Two', 'Three']) panel.src = urlOf(name);
    await panel.idle();
    expect(panel.palette.name).to.equal('Three');
    expect(alertOf(panel)).to.contain('“Natural” was replaced');
    panel.src = URL.createObjectURL(new Blob(['hello']));
    expect((await oneEvent(panel, 'error')).detail).to.include({
      code: 'unknown-format',
      url: panel.src,
    });
    await panel.idle();
    expect(alertOf(panel)).to.contain('not a palette');
    expect(panel.palette.name).to.equal('Three');
  });
});
