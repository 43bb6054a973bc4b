import { expect, fixture, nextFrame } from '@open-wc/testing';
import '../../../components/iso-map/define.js';
import '../../../components/terrain-palette/define.js';
import { IsoMap } from '../../../components/iso-map/iso-map.js';
import { savePalette } from '../../../src/formats/palette-file.js';
import { Terrain } from '../../../src/model/natural-terrains.js';
import { Palette } from '../../../src/model/palette.js';
import { TileMap } from '../../../src/model/tile-map.js';
import { mouse, record } from '../../support/input.js';
import {
  alertOf,
  all,
  control,
  expectToSuitEveryPage,
  fill,
  keys,
  pointOf,
  resetPageEachTime,
  textOf,
  use,
} from '../../support/panels.js';
import { colorAt, screenshot } from '../../support/pictures.js';

const smallMap = () => new TileMap({ width: 2, height: 2, terrain: [0, 5, 5, 22] });
const isPageGuarded = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
const listed = (legend) => all(legend, 'li').map(textOf);

async function show(attributes = '', map = smallMap()) {
  const page = await fixture(`<div><terrain-palette for="m" ${attributes}></terrain-palette>
    <iso-map id="m" shading="none" style="height: 120px"></iso-map></div>`);
  const [panel, view] = page.children;
  view.map = map;
  await panel.idle();
  return { page, panel, view, map };
}

describe('<terrain-palette> and its map', () => {
  resetPageEachTime();

  it('finds a map that arrives, is swapped for another, or upgrades later', async () => {
    const page = await fixture('<div><terrain-palette for="late"></terrain-palette></div>');
    const [panel] = page.children;
    for (const tag of ['iso-map', 'iso-map', 'later-map']) {
      const map = smallMap();
      page.querySelector('#late')?.remove();
      const view = page.appendChild(Object.assign(document.createElement(tag), { id: 'late' }));
      await nextFrame();
      if (tag === 'later-map') customElements.define(tag, class extends IsoMap {});
      view.map = map;
      expect(panel.palette === map.palette, tag).to.be.true;
    }
  });

  it('finds the map round it, and shows over it', async () => {
    const view = await fixture('<iso-map><terrain-palette readonly></terrain-palette></iso-map>');
    const [legend] = view.children;
    view.map = smallMap();
    await legend.idle();
    const clicks = record(legend, 'tile-click');
    await mouse.click(pointOf(legend, 5, 0));
    expect(clicks.map(({ terrain }) => terrain)).to.eql([5]);
  });

  it('shows an edit in the next frame on a 4096x4096 map', async () => {
    const map = new TileMap({ width: 4096, height: 4096 });
    map.palette.set(0, { pattern: '0000000000000000' });
    const { panel, view } = await show('style="height: 300px"', map);
    const picker = control(all(panel, 'pattern-editor')[0], 'Background picker');
    // With no frames after the next, the screen keeps what that one drew.
    const request = requestAnimationFrame;
    const held = [];
    try {
      Object.assign(picker, { value: '#ff00ff' }).dispatchEvent(new Event('input'));
      globalThis.requestAnimationFrame = (callback) => held.push(callback);
      await new Promise(request);
      const { x, y } = view.project({ x: 2048, y: 2048 });
      expect(colorAt(await screenshot(view), x, y)).to.equal('#ff00ff');
    } finally {
      globalThis.requestAnimationFrame = request;
      for (const callback of held) request(callback);
    }
  });

  it('gives the table from src to each map, and one from palette to the first', async () => {
    const url = URL.createObjectURL(savePalette(new Palette({ name: 'Filed' })));
    const { panel, view } = await show(`src="${url}"`, null);
    for (const map of [smallMap(), smallMap()]) {
      view.map = map;
      expect(map.palette.name).to.equal('Filed');
    }
    view.map = null;
    panel.palette = new Palette({ name: 'Given' });
    for (const name of ['Given', 'Natural']) {
      view.map = smallMap();
      expect([view.map.palette.name, panel.palette.name]).to.eql([name, name]);
    }
  });

  for (const [what, replace] of Object.entries({
    map: (view) => (view.map = smallMap()),
    table: (view) => (view.map.palette = new Palette()),
  })) {
    it(`keeps unsaved edits when the ${what} is replaced, until they are discarded`, async () => {
      const { panel, view } = await show();
      await fill(panel, 'Name', 'Lawn');
      replace(view);
      replace(view);
      await panel.idle();
      expect([control(panel, 'Name').value, isPageGuarded()]).to.eql(['Grass', true]);
      await use(panel, 'Restore');
      expect([view.map.palette.get(0).name, alertOf(panel)]).to.eql(['Lawn', '']);
      replace(view);
      await use(panel, 'Discard');
      expect([alertOf(panel), isPageGuarded()]).to.eql(['', false]);
    });
  }

  it('catches up after a time off the page', async () => {
    const { page, panel, map } = await show('readonly');
    panel.remove();
    map.setTerrain(0, 0, Terrain.lava);
    map.palette.set(5, { name: 'Wood' });
    page.append(panel);
    await panel.idle();
    expect(listed(panel)).to.eql(['Wood', 'Sea', 'Lava']);
  });
});

describe('<terrain-palette readonly>', () => {
  resetPageEachTime();

  it('lists the terrains in use and follows edits, holes too', async () => {
    const { panel, map } = await show('readonly');
    expect(listed(panel)).to.eql(['Grass', 'Forest', 'Sea']);
    map.setTerrain(0, 0, 200);
    map.setTerrain(1, 0, 200);
    map.setElevation(1, 1, NaN);
    map.setTerrain(1, 1, Terrain.lava);
    map.palette.set(5, { name: 'Wood' });
    await panel.idle();
    expect(listed(panel)).to.eql(['Wood', 'Terrain 200']);
    map.setElevation(1, 1, 0);
    await panel.idle();
    expect(listed(panel)).to.eql(['Wood', 'Lava', 'Terrain 200']);
    expect([all(panel, 'input').length, isPageGuarded()]).to.eql([0, false]);
  });

  it('is right on 4096x4096 when tiles change during the count', async () => {
    const { panel, view } = await show('readonly');
    view.hidden = true;
    const map = new TileMap({ width: 4096, height: 4096 });
    map.setTerrain(0, 0, Terrain.sand);
    map.setTerrain(4095, 4095, Terrain.snow);
    view.map = map;
    await panel.updateComplete;
    map.setTerrain(0, 0, Terrain.ice);
    map.setTerrain(4095, 4095, Terrain.lava);
    await panel.idle();
    expect(listed(panel)).to.eql(['Grass', 'Ice', 'Lava']);
  });

  it('lists every named terrain when it has no map', async () => {
    const legend = await fixture('<terrain-palette readonly></terrain-palette>');
    expect(listed(legend)).to.have.length(Object.keys(Terrain).length);
  });

  for (const [mode, pixel, color] of [
    ['id16', 2070, '#0800b5'],
    ['direct', 0x800601, '#800601'],
  ]) {
    it(`gives a swatch's hit by pick, mouse and keys in ${mode}`, async () => {
      const { panel } = await show(`readonly show-ids pick-mode="${mode}"`);
      const sea = { x: 6, y: 1, terrain: 22, mode, pixel };
      const { x, y } = panel.project(sea);
      expect(panel.pick(x, y)).to.include(sea);
      expect(panel.pick(1, 1)).to.be.null;
      expect(colorAt(await screenshot(panel), x, y)).to.equal(color);
      const events = record(panel, 'tile-hover', 'tile-click', 'tile-leave');
      await mouse.click(pointOf(panel, 6, 1));
      await mouse.reset();
      await keys('ArrowUp', 'Enter');
      expect(events[1]).to.include(sea);
      expect(events.map(({ type, terrain }) => `${type} ${terrain}`)).to.eql([
        ...['tile-hover 22', 'tile-click 22', 'tile-leave 22', 'tile-hover 5', 'tile-click 5'],
      ]);
    });
  }

  it('turns into the editor and back', async () => {
    const { panel } = await show('readonly');
    panel.readonly = false;
    await panel.idle();
    await mouse.click(pointOf(panel, 15, 15));
    expect(panel.selected).to.equal(255);
    panel.readonly = true;
    await panel.idle();
    expect(listed(panel)).to.eql(['Grass', 'Forest', 'Sea']);
  });

  it('passes axe, follows the colour scheme and fits 320 px', async () => {
    await expectToSuitEveryPage((await show('readonly')).panel);
  });
});
