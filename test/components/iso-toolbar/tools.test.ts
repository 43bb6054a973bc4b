import { expect } from '@open-wc/testing';
import { IsoToolbar, setWords } from '../../../components/index.js';
import { TileMap, tilesOf } from '../../../src/core.js';
import { mouse } from '../../support/input.js';
import { all, alertOf, control, fill, keys, resetPageEachTime, use } from '../../support/panels.js';
import { until } from '../../support/until.js';
import { block, changed, PALETTE, previewed, showEditor } from './editor.js';

const edgesOf = (map) => [...map.barriers].map(({ x, y, edge }) => `${x},${y} ${edge}`).sort();

/** Ground that is 2 m high from column 8 on. */
const terrace = () =>
  new TileMap({
    width: 16,
    height: 16,
    elevation: block(0, 0, 15, 15).map((tile) => (parseInt(tile) < 8 ? 0 : 2)),
  });

describe('the tools of <iso-toolbar>', () => {
  resetPageEachTime();

  it("paints a fast stroke with the palette's terrain, with no gaps, as one step", async () => {
    const { map, view, drag, changes } = await showEditor('tool="brush" brush-size="1"', PALETTE);
    const { camera } = view;
    await drag([2, 3], [13, 3], [13, 9]);
    expect(changed(map)).to.eql([...block(2, 3, 13, 3), ...block(13, 4, 13, 9)]);
    expect(map.terrainAt(7, 3)).to.equal(5);
    expect(view.camera).to.eql(camera);
    expect(changes.map(({ area }) => area)).to.eql([{ minX: 2, minY: 3, maxX: 13, maxY: 9 }]);
    await keys('Control+z');
    expect([changed(map), map.canUndo]).to.eql([[], false]);
  });

  for (const [tool, to, tiles] of [
    ['line', [9, 4], block(3, 3, 10, 5)],
    ['rectangle', [7, 9], block(4, 4, 7, 9)],
    ['rectangle', [17, 6], block(4, 4, 15, 6)],
  ]) {
    it(`previews a ${tool} to ${to}, and paints just that on the lift`, async () => {
      const { map, view, hold } = await showEditor(`tool="${tool}" brush-shape="square"`, PALETTE);
      await hold([4, 4], [12, 12], to);
      expect([previewed(view), changed(map)]).to.eql([tiles, []]);
      await mouse.up();
      expect(changed(map)).to.eql(tiles);
    });
  }

  it('previews a round brush, less the tiles that it would not change', async () => {
    const { map, view, at } = await showEditor('tool="brush"', PALETTE);
    map.setTerrain(5, 4, 5);
    await mouse.move(at(5, 5));
    expect(previewed(view)).to.eql(['4,5', '5,5', '6,5', '5,6']);
    await mouse.reset();
    expect(previewed(view)).to.eql([]);
  });

  it('picks a terrain into the palette, and fills up to a border', async () => {
    const { page, map, view, toolbar, drag, at } = await showEditor('tool="eyedropper"', PALETTE);
    for (let y = 0; y < 16; y++) map.setTerrain(3, y, 9);
    await drag([3, 8]);
    expect(page.querySelector('terrain-palette').selected).to.equal(9);
    await use(toolbar, 'Fill');
    await mouse.move(at(1, 1));
    expect(previewed(view)).to.eql(block(0, 0, 2, 15));
    await drag([1, 1]);
    expect(changed(map)).to.eql(block(0, 0, 3, 15));
  });

  it('shows the progress of a vast fill, which is one step and which Escape takes back', async () => {
    const map = new TileMap({ width: 4096, height: 4096 });
    const { toolbar, view, drag, at, changes } = await showEditor('tool="fill"', {
      ...PALETTE,
      map,
    });
    view.jumpTo({ x: 2000, y: 2000, zoom: 1 });
    // The driver's round trip could outlast the fill, so this one key is sent from the page.
    const stop = map.subscribe(() => {
      if (!all(toolbar, 'progress').length) return;
      stop();
      const escape = new KeyboardEvent('keydown', { key: 'Escape', composed: true });
      queueMicrotask(() => view.shadowRoot.activeElement.dispatchEvent(escape));
    });
    await mouse.click(at(2000, 2000));
    await toolbar.idle();
    expect([map.terrain.includes(5), map.canUndo, alertOf(toolbar)]).to.eql([false, false, '']);
    await drag([2000, 2000]);
    expect([map.terrain.includes(0), changes.length]).to.eql([false, 1]);
  });

  it('shows the progress of a vast undo, and goes back when that is cancelled', async () => {
    const map = new TileMap({ width: 4096, height: 4096 });
    const { toolbar, view } = await showEditor('', { map });
    view.jumpTo({ x: 2000, y: 2000, zoom: 1 });
    map.edit('Lift', () =>
      map.setArea({ field: 'elevation' }, tilesOf(map, map.grid.bounds).runs, 1),
    );
    await toolbar.idle();
    const stop = map.subscribe(() => {
      const [cancel] = all(toolbar, 'progress + button');
      if (!cancel) return;
      stop();
      cancel.click();
    });
    await use(toolbar, 'Undo');
    await toolbar.idle();
    expect([map.elevation.includes(0), map.canUndo, alertOf(toolbar)]).to.eql([false, true, '']);
    await use(toolbar, 'Undo');
    await toolbar.idle();
    expect([map.elevation.includes(1), map.canUndo]).to.eql([false, false]);
  });

  it('keeps raising the tile where it began, while held and when pressed again', async () => {
    const { map, view, hold, changes } = await showEditor('tool="raise" brush-size="1"');
    view.jumpTo({ zoom: 0.5 });
    await hold([8, 8]);
    await until(() => map.elevationAt(8, 8) >= 2, 'no repeat');
    await mouse.up();
    const height = map.elevationAt(8, 8);
    await mouse.click();
    expect(map.elevationAt(8, 8)).to.be.above(height);
    expect([changed(map, 'elevation'), changes.length]).to.eql([['8,8'], 2]);
  });

  it('lowers an unbroken trench by a typed step, and refuses a step that is no number', async () => {
    const { map, toolbar, drag } = await showEditor('tool="lower" brush-size="1"');
    await fill(toolbar, 'Step (m)', 'deep');
    expect(alertOf(toolbar)).to.contain('must be a number');
    await fill(toolbar, 'Step (m)', '0,25');
    await drag([3, 5], [11, 5]);
    expect(changed(map, 'elevation')).to.eql(block(3, 5, 11, 5));
    expect(map.elevationAt(7, 5)).to.equal(-0.25);
  });

  it('levels, ramps and smooths', async () => {
    const { map, toolbar, drag } = await showEditor('tool="level" brush-size="1"', {
      map: terrace(),
    });
    const row = (y) => [5, 6, 7, 8, 9].map((x) => map.elevationAt(x, y));
    await drag([10, 12], [2, 12, 2]);
    expect(row(12)).to.eql([2, 2, 2, 2, 2]);
    await use(toolbar, 'Ramp');
    await drag([5, 3], [9, 3]);
    expect(row(3)).to.eql([0, 0.5, 1, 1.5, 2]);
    await use(toolbar, 'Smooth');
    // The tile's centre is on the skyline, so aim in front of it.
    await drag([8.3, 7.3]);
    expect(map.elevationAt(8, 7)).to.be.within(1, 1.9);
  });

  it('cuts a hole, and fills it again when pointed into', async () => {
    const { map, toolbar, drag, at } = await showEditor('tool="hole" brush-size="1"');
    const middle = at(6, 6);
    await drag([6, 6]);
    expect(changed(map, 'elevation')).to.eql(['6,6']);
    expect(map.elevationAt(6, 6)).to.be.NaN;
    await use(toolbar, 'Fill holes');
    await mouse.click(middle);
    expect(changed(map, 'elevation')).to.eql([]);
  });

  it("draws the barrier editor's barrier on an edge, along a run and round a room", async () => {
    const companions = '<barrier-editor for="land"></barrier-editor>';
    const { page, map, view, toolbar, drag, hold } = await showEditor('tool="barrier"', {
      companions,
    });
    page.lastElementChild.value = { type: 'fence', height: 0.3 };
    await drag([12.4, 3]);
    expect(map.barrierAt({ x: 12, y: 3, edge: 'east' })).to.include({ type: 'fence', height: 0.3 });
    await hold([2.5, 2.5], [4.5, 2.5]);
    expect(all(view, '.preview .edges')[0].getAttribute('d').match(/Z/g)).to.have.length(2);
    await mouse.up();
    expect(edgesOf(map)).to.eql(['13,3 west', '3,3 north', '4,3 north']);
    await use(toolbar, 'Room');
    await drag([6, 9], [9, 12]);
    expect(map.barriers.size).to.equal(19);
    await use(toolbar, 'Remove');
    await drag([6, 9], [9, 12]);
    expect(map.barriers.size).to.equal(3);
  });

  it('builds a straight bridge, and says why one is too short', async () => {
    const { map, toolbar, drag } = await showEditor('tool="bridge"');
    await drag([3, 3], [4, 3]);
    expect([map.bridges.size, map.canUndo]).to.eql([0, false]);
    expect(alertOf(toolbar)).to.contain('A bridge needs a tile between');
    await drag([3, 3], [9, 4]);
    expect([...map.bridges][0]).to.deep.include({ from: { x: 3, y: 3 }, to: { x: 9, y: 3 } });
  });

  it('places and moves an entity, and erases one thing or all under the brush', async () => {
    const { map, toolbar, drag } = await showEditor('tool="entity"');
    await fill(toolbar, 'Label', 'Scout');
    await drag([5, 5]);
    await drag([4.8, 4.8], [9, 12]);
    expect([...map.entities].map(({ x, y, label }) => [x, y, label])).to.eql([[9, 12, 'Scout']]);
    map.bridges.add({ from: { x: 2, y: 3 }, to: { x: 6, y: 3 } });
    map.setBarrier({ x: 9, y: 12, edge: 'north' }, { height: 0.2 });
    await use(toolbar, 'Erase');
    const counts = () => [map.entities.size, map.barriers.size, map.bridges.size];
    await drag([8.8, 11.8]);
    expect(counts()).to.eql([0, 1, 1]);
    await drag([12, 14], [9, 12], [4, 1]);
    expect(counts()).to.eql([0, 0, 0]);
  });

  it('selects, copies and pastes', async () => {
    const { map, view, toolbar, drag, status } = await showEditor('tool="select"');
    expect(control(toolbar, 'Paste').title).to.contain('copy some tiles first');
    map.setTerrain(2, 2, 7);
    map.entities.add({ x: 4, y: 3 });
    await drag([2, 2], [4, 4]);
    expect([status(), previewed(view)]).to.eql(['9 tiles selected.', block(2, 2, 4, 4)]);
    await keys('Control+c', 'Delete', 'Control+v');
    await drag([10, 10]);
    expect(changed(map)).to.eql(['2,2', '9,9']);
    expect([...map.entities].map(({ x, y }) => [x, y])).to.eql([[11, 10]]);
  });

  it('resizes round the middle, as a step that can be undone', async () => {
    const { map, toolbar } = await showEditor();
    map.setTerrain(5, 5, 7);
    await use(toolbar, 'Resize');
    await fill(toolbar, 'Width (tiles)', '9000');
    expect(map.width).to.equal(16);
    await fill(toolbar, 'Width (tiles)', '20');
    expect([map.width, map.height, changed(map)]).to.eql([20, 16, ['7,5']]);
    await use(toolbar, 'Undo');
    expect([map.width, changed(map)]).to.eql([16, ['5,5']]);
  });

  it('names the steps of Resize and Clear in its own words', async () => {
    const english = setWords(IsoToolbar, { resize: 'Größe', clear: 'Leeren' });
    try {
      const { map, toolbar, drag } = await showEditor('tool="select"');
      map.entities.add({ x: 5, y: 5 });
      await drag([3, 3], [7, 7]);
      await use(toolbar, 'Leeren');
      expect(map.history.undoLabel).to.equal('Leeren');
      await use(toolbar, 'Größe');
      await fill(toolbar, 'Width (tiles)', '20');
      expect(map.history.undoLabel).to.equal('Größe');
    } finally {
      setWords(IsoToolbar, english);
    }
  });

  it('goes on showing a selection from the farthest zoom', async () => {
    const { view, toolbar, drag } = await showEditor('tool="select"');
    await drag([3, 3], [7, 7]);
    const outline = () => all(view, '.preview .reach')[0].getAttribute('d');
    const near = outline();
    view.jumpTo({ zoom: 1e-5, pitch: 1 });
    await toolbar.idle();
    expect(outline()).to.match(/^M/).and.not.equal(near);
  });
});
