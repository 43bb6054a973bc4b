import { expect } from '@open-wc/testing';
import { loadMap, saveMap, TileMap } from '../../../src/core.js';
import { need } from '../../support/capabilities.js';
import { alertOf, all, dropOn, fill, keys, resetPageEachTime, use } from '../../support/panels.js';
import { readPicture } from '../../support/pictures.js';
import { until } from '../../support/until.js';
import { contentOf, showEditor } from './editor.js';

// The system's pickers cannot be driven, so these give real files from the page's private store.
const folder = await navigator.storage?.getDirectory();
const handleOf = (name) => folder.getFileHandle(name, { create: true });
const stored = async (name) => (await handleOf(name)).getFile();

async function offer(name, content) {
  const handle = await handleOf(name);
  await new Blob([content]).stream().pipeTo(await handle.createWritable());
  globalThis.showOpenFilePicker = async () => [handle];
}

const isPageGuarded = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

describe('<iso-toolbar> and files', () => {
  resetPageEachTime();
  let editor, toolbar, view, map, suggested;

  async function answer(choice) {
    await until(() => all(toolbar, '[role=alertdialog][open]').length);
    await use(toolbar, choice, 'dialog');
  }

  async function save(how = 'Save') {
    await use(toolbar, how);
    await until(() => !view.map.hasUnsavedChanges);
  }

  beforeEach(async () => {
    suggested = [];
    globalThis.showSaveFilePicker = async ({ suggestedName }) => {
      await folder.removeEntry(suggestedName).catch(() => {});
      suggested.push(suggestedName);
      return handleOf(suggestedName);
    };
    ({ toolbar, view, map } = editor = await showEditor('tool="raise"'));
    await editor.drag([5, 5]);
  });

  it('asks where on the first Save and on Save As, and guards the page until then', async () => {
    await need('file pickers');
    for (const [how, questions] of [
      ['Save', 1],
      ['Save', 1],
      ['Save As', 2],
    ]) {
      expect(isPageGuarded()).to.be.true;
      await save(how);
      expect([suggested.length, isPageGuarded()]).to.eql([questions, false]);
      expect(contentOf(await loadMap(await stored('Untitled map.json')))).to.eql(contentOf(map));
      await editor.drag([9, 9]);
    }
  });

  it('asks before New, and loses nothing on Cancel', async () => {
    for (const choice of ['Cancel', 'Discard']) {
      expect(view.map === map).to.be.true;
      await use(toolbar, 'New');
      await fill(toolbar, 'Height (tiles)', '10');
      await answer(choice);
    }
    await until(() => view.map !== map);
    expect([view.map.width, view.map.height, alertOf(toolbar)]).to.eql([64, 10, '']);
    await editor.drag([30, 5]);
    expect(view.map.canUndo).to.be.true;
  });

  it('saves back into a map file that it opened', async () => {
    await need('file pickers');
    await offer('keep.json', await saveMap(new TileMap({ width: 9, height: 9 })));
    await use(toolbar, 'Open');
    await answer('Discard');
    await until(() => view.map.width === 9);
    await editor.drag([4, 4]);
    await save();
    expect(suggested).to.eql([]);
    expect((await loadMap(await stored('keep.json'))).elevationAt(4, 4)).to.be.above(0);
  });

  it('never writes over a file of another kind', async () => {
    await need('file pickers');
    await offer('hills.csv', '1,2,3\n4,5,6\n');
    await use(toolbar, 'Open');
    await answer('Discard');
    await until(() => view.map.width === 3);
    await use(toolbar, 'Save');
    await until(() => suggested.length);
    expect(suggested).to.eql(['hills.json']);
    expect(await (await stored('hills.csv')).text()).to.equal('1,2,3\n4,5,6\n');
  });

  it('opens a file that is dropped on the map, and keeps the map when it is damaged', async () => {
    await need('file pickers');
    const file = await saveMap(new TileMap({ width: 9, height: 9 }));
    dropOn(view, new File([file.slice(0, 200)], 'cut.json'));
    await until(() => alertOf(toolbar).startsWith('No map was opened.'));
    expect(view.map === map).to.be.true;
    dropOn(view, new File([file], 'whole.json'));
    await answer('Save');
    await until(() => view.map.width === 9);
    expect(contentOf(await loadMap(await stored('Untitled map.json')))).to.eql(contentOf(map));
  });

  it('offers back an unsaved map that the page replaced', async () => {
    view.map = new TileMap({ width: 4, height: 4 });
    await toolbar.idle();
    expect(isPageGuarded()).to.be.true;
    await use(toolbar, 'Restore');
    expect([view.map === map, alertOf(toolbar)]).to.eql([true, '']);
  });

  it('exports pictures at a scale, and elevations', async () => {
    await need('file pickers');
    const exported = async (format, scale = '1') => {
      const count = suggested.length;
      await use(toolbar, 'Export');
      await keys(...Array(format).fill('ArrowDown'));
      await fill(toolbar, 'Scale of a picture (1 is as on the screen)', scale);
      await until(async () => suggested[count] && (await stored(suggested[count])).size > 0);
      return stored(suggested[count]);
    };
    expect(await readPicture(await exported(0, '0.5'))).to.include({ width: 320, height: 200 });
    const whole = await readPicture(await exported(1, '2'));
    expect(whole.width).to.be.closeTo(2 * 16 * 64 * view.zoom, 2);
    const heightRange = [0, Math.max(...map.elevation)];
    for (const format of [2, 3, 4]) {
      const copy = await loadMap(await exported(format), format === 2 ? { heightRange } : {});
      expect(copy.elevationAt(5, 5)).to.be.closeTo(map.elevationAt(5, 5), 1e-4);
    }
    expect(suggested.map((name) => name.slice(-3))).to.eql(['png', 'png', 'png', 'asc', 'csv']);
    expect(map.hasUnsavedChanges).to.be.true;
  });
});
