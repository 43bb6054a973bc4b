import { expect } from '@open-wc/testing';
import { planLevel, TileMap } from '../../src/core.js';

const blank = (side = 4) => new TileMap({ width: side, height: side });
const paint = (map, x, terrain) => map.edit(`Paint ${x}`, () => map.setTerrain(x, 0, terrain));
const topRow = (map) => [...map.terrain.subarray(0, 4)];

describe('edits', () => {
  it('join when nested, and a nested one that throws takes back only its own part', () => {
    const map = blank();
    map.edit('Both', () => {
      paint(map, 0, 1);
      expect(() => map.edit('Bad', () => [paint(map, 1, 2), paint(map, 9, 2)])).to.throw('(9, 0)');
      paint(map, 2, 3);
    });
    expect([topRow(map), map.history.undoLabel]).to.deep.equal([[1, 0, 3, 0], 'Both']);
    expect([map.undo(), map.undo(), map.history.redoLabel]).to.deep.equal([true, false, 'Both']);
    expect(topRow(map)).to.deep.equal([0, 0, 0, 0]);
  });

  it('leave no step when they change nothing, and end redo when they do', () => {
    const map = blank();
    paint(map, 0, 1);
    map.undo();
    map.edit('There and back', () => [paint(map, 0, 5), paint(map, 0, 0)]);
    expect([map.canUndo, map.canRedo]).to.deep.equal([false, true]);
    paint(map, 1, 1);
    expect([map.canUndo, map.canRedo]).to.deep.equal([true, false]);
  });

  it('refuse to wait or to undo from inside', () => {
    const map = blank();
    expect(() => map.edit('Slow', async () => map.setTerrain(0, 0, 1))).to.throw('beginEdit');
    expect(() => map.edit('Back', () => map.undo())).to.throw('inside an edit');
    expect(topRow(map)).to.deep.equal([0, 0, 0, 0]);
  });

  it('leave live data alone, during a stroke and after it', () => {
    const map = blank();
    const [hero, ghost] = [0, 1].map((x) => map.entities.add({ x, y: 0 }));
    const stroke = map.beginEdit('Stroke');
    stroke.add(() => paint(map, 0, 1));
    map.setTerrain(1, 0, 7);
    stroke.add(() => map.entities.update(hero.id, { label: 'Hero' }));
    stroke.add(() => map.entities.move(ghost.id, { x: 2, y: 2 }));
    stroke.commit();
    map.entities.move(hero.id, { x: 3, y: 3 });
    map.entities.remove(ghost.id);
    map.undo();
    expect(topRow(map)).to.deep.equal([0, 7, 0, 0]);
    expect([...map.entities]).to.have.members([hero]);
    expect(hero).to.include({ x: 3, label: '' });
    expect(() => stroke.add(() => {})).to.throw('over');
  });

  it('close the part of a stroke that came before them', () => {
    const map = blank();
    const stroke = map.beginEdit('Stroke');
    stroke.add(() => paint(map, 0, 1));
    paint(map, 0, 2);
    stroke.add(() => paint(map, 0, 3));
    stroke.cancel();
    const seen = [map.terrain[0]];
    while (map.undo()) seen.push(map.terrain[0]);
    expect(seen).to.deep.equal([2, 1, 0]);
  });

  it('are kept small, whether made tile by tile or at once, and the oldest are forgotten', () => {
    const map = blank(512);
    map.edit('Each', () => {
      for (let x = 0; x < 512; x++) for (let y = 0; y < 512; y++) map.setElevation(x, y, x + y);
    });
    expect(map.history.bytes).to.be.below(512 * 512 * 5);
    const hills = map.elevation.slice();
    expect(map.pyramid.highest).to.equal(1022);
    map.history.maxBytes = 1.5e6;
    planLevel(map, map.grid.bounds, 3).apply();
    expect([map.pyramid.lowest, map.pyramid.highest]).to.deep.equal([3, 3]);
    expect(map.history.bytes).to.be.below(1.5e6);
    expect([map.undo(), map.undo()]).to.deep.equal([true, false]);
    expect(map.elevation.every((metres, index) => metres === hills[index])).to.be.true;
    expect(map.hasUnsavedChanges).to.be.true;
  });

  it('are unsaved until saved or undone, and so are changes to the table', () => {
    const map = blank();
    const seen = [];
    const look = () => seen.push(map.hasUnsavedChanges);
    look(map.setTerrain(3, 3, 1));
    look(paint(map, 0, 1));
    look(map.undo());
    look(map.redo());
    look(map.markSaved());
    look(map.undo());
    look(map.redo());
    look(map.palette.set(0, { name: 'Moss' }));
    const done = map.history.beginSave();
    paint(map, 1, 1);
    look(done());
    look(map.undo());
    expect(seen.map(Number)).to.deep.equal([0, 1, 0, 1, 0, 1, 0, 1, 1, 0]);
  });

  it('to the table are unsaved just while it differs from the one saved with the map', () => {
    const map = blank();
    const seen = [];
    const look = () => seen.push(map.hasUnsavedChanges);
    const rename = (name) => map.edit('Name', () => map.palette.set(5, { name }));
    look(rename('Wood'));
    // The table's own file is not the map's.
    look(map.palette.markSaved());
    look(map.markSaved());
    look(rename('Copse'));
    look(rename('Wood'));
    look(map.undo());
    look(paint(map, 0, 1));
    look(rename('Wood'));
    map.undo();
    map.undo();
    look(map.undo());
    look(map.undo());
    expect(seen.map(Number)).to.deep.equal([1, 1, 0, 1, 0, 1, 1, 1, 0, 1]);
  });
});
