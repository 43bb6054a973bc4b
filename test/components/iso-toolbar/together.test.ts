import { expect } from '@open-wc/testing';
import { applyPatch, TileMap, watchEdits } from '../../../src/core.js';
import { fill, keys, resetPageEachTime, use } from '../../support/panels.js';
import { changed, PALETTE, showEditor } from './editor.js';

const flat = () => new TileMap({ width: 16, height: 16 });

async function showBars(view) {
  view.map.data.set('stock', new Array(256).fill(1), { domain: [0, 10] });
  view.heightBy = 'stock';
  await view.idle();
}

describe('<iso-toolbar> with the rest of an editor', () => {
  resetPageEachTime();

  it('keeps the pointer and Enter from the selection, on a later map too, until Pan', async () => {
    const { view, toolbar, drag } = await showEditor('tool="brush" brush-size="1"', PALETTE);
    view.selectionMode = 'rectangle';
    await view.idle();
    view.map = flat();
    await toolbar.idle();
    await drag([2, 2], [4, 2]);
    await drag([9, 9]);
    expect(changed(view.map)).to.eql(['2,2', '3,2', '4,2', '9,9']);
    await keys('ArrowUp');
    await view.idle();
    await keys('Enter');
    expect([changed(view.map).length, view.selection.size]).to.eql([5, 0]);
    await keys('h');
    await drag([5, 5], [6, 6]);
    expect(view.selection.size).to.equal(4);
    await keys('b');
    toolbar.remove();
    await drag([5, 5], [7, 7]);
    expect(view.selection.size).to.equal(9);
  });

  it('erases an entity that is draggable', async () => {
    const { view, toolbar, drag } = await showEditor('tool="erase"');
    view.map.entities.add({ x: 1, y: 1, draggable: true });
    await view.idle();
    view.map = flat();
    view.map.entities.add({ x: 8, y: 8, draggable: true });
    await toolbar.idle();
    await drag([8, 8, 0.2]);
    expect([...view.map.entities]).to.have.length(0);
  });

  it('does not sculpt ground that bars hide, and says why', async () => {
    const { view, toolbar, map, drag, status } = await showEditor('tool="raise" brush-size="1"');
    await showBars(view);
    await drag([8, 8]);
    expect(changed(map, 'elevation')).to.eql([]);
    expect(status()).to.contain('bars');
    view.heightBy = null;
    await toolbar.idle();
    expect(status()).not.to.contain('bars');
    await drag([8, 8]);
    expect(changed(map, 'elevation')).to.eql(['8,8']);
  });

  it('undoes the drag of an entity that stands on a bar', async () => {
    const { view, map, drag, changes } = await showEditor();
    const { id } = map.entities.add({ x: 8, y: 8, draggable: true });
    await showBars(view);
    const z = view.engine.stage.map.heightAt(8, 8) + 0.2;
    await drag([8, 8, z], [11, 8, z]);
    expect([map.entities.get(id).x, changes.length]).to.eql([11, 1]);
    await keys('Control+z');
    expect(map.entities.get(id).x).to.equal(8);
  });

  it('undoes what is done in the palette, and sends it in patches', async () => {
    const { page, toolbar, map, changes } = await showEditor('', PALETTE);
    const panel = page.querySelector('terrain-palette');
    const copy = flat();
    watchEdits(map, ({ patch }) => applyPatch(copy, JSON.parse(JSON.stringify(patch))));
    const names = () => [map, copy].map(({ palette }) => palette.get(5).name);
    await fill(panel, 'Name', 'Лес');
    expect([names(), changes.length]).to.eql([['Лес', 'Лес'], 1]);
    await use(toolbar, 'Undo');
    expect([names(), map.hasUnsavedChanges]).to.eql([['Forest', 'Forest'], false]);
    await use(toolbar, 'Redo');
    await use(panel, 'Undo');
    expect([names(), map.hasUnsavedChanges]).to.eql([['Forest', 'Forest'], false]);
    await use(panel, 'Parchment');
    expect(copy.palette.name).to.equal('Parchment');
    expect(copy.palette.get(5)).to.eql(map.palette.get(5));
  });

  it('keeps one record of a run of changes to an entry, and none if it ends as it began', () => {
    const map = flat();
    const counts = [];
    map.history.subscribe(({ changes }) => counts.push(changes.length));
    const type = (...names) =>
      map.edit('Name', () => names.forEach((name) => map.palette.set(5, { name })));
    type('W', 'Forest');
    type('W', 'Wo', 'Wood');
    expect(counts).to.eql([1]);
    map.undo();
    expect(map.palette.get(5).name).to.equal('Forest');
  });
});
