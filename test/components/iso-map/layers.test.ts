import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { loadMap } from '../../../src/core.js';
import { GroundPass } from '../../../src/raster/ground/ground-pass.js';
import { Rasteriser } from '../../../src/raster/rasteriser.js';
import { record } from '../../support/input.js';
import { countCalls, flatMap, pickAt, showMap } from '../../support/maps.js';
import { axeViolations, textOf } from '../../support/panels.js';
import { colorAt, readPicture, screenshot, staleness } from '../../support/pictures.js';

const BLUE_TO_RED = { colors: ['#0000ff', '#ff0000'], domain: [0, 100] };
const legendOf = (element) => element.shadowRoot.querySelector('[part=legend]');

function heatMap(side = 8, options = {}) {
  const map = flatMap(side, side, options);
  map.data.set('heat', new Float64Array(side * side), BLUE_TO_RED);
  return map;
}

async function colorOf(element, position) {
  await element.idle();
  const { x, y } = element.project(position);
  return colorAt(await screenshot(element), x, y);
}

async function expectCurrent(element) {
  await element.idle();
  legendOf(element).hidden = true;
  expect(await staleness(element)).to.equal(0);
}

describe('color-by', () => {
  it('gives tops and cliffs their exact colours when unlit', async () => {
    const map = heatMap(8, { cliffHeight: 0 });
    map.setElevation(4, 4, 2);
    map.data.setValue('heat', 4, 4, 100);
    const element = await showMap(map, 'color-by=" Heat" shading="none"');
    expect(await colorOf(element, { x: 4, y: 4 })).to.equal('#ff0000');
    expect(await colorOf(element, { x: 4.5, y: 4, z: 1 })).to.equal('#ff0000');
    expect(await colorOf(element, { x: 6, y: 6 })).to.equal('#0000ff');
    element.removeAttribute('color-by');
    expect(await colorOf(element, { x: 6, y: 6 })).to.equal(map.palette.get(54).background);
    expect(legendOf(element)).to.equal(null);
  });

  it('stripes a tile that has no value', async () => {
    const map = heatMap();
    map.data.setValue('heat', 3, 3, null);
    const element = await showMap(map, 'color-by="heat" shading="none"');
    const picture = await readPicture(await element.toBlob());
    const colorsAcross = ({ x, y }) =>
      new Set(Array.from({ length: 16 }, (_, step) => colorAt(picture, x - 8 + step, y))).size;
    expect([3, 5].map((x) => colorsAcross(element.project({ x, y: 3 })))).to.eql([2, 1]);
  });

  it('repaints only round an update, with no new walk', async () => {
    const map = heatMap(64);
    const element = await showMap(map, 'color-by="heat" zoom="0.25"');
    const update = (value) => () => {
      map.data.setValue('heat', 32, 32, value);
      return element.idle();
    };
    expect(await countCalls(GroundPass.prototype, 'draw', update(50))).to.equal(0);
    expect(await countCalls(Rasteriser.prototype, 'paint', update(90))).to.be.within(1, 4);
    element.panBy(37, 11);
    map.data.setValue('heat', 30, 30, null);
    await expectCurrent(element);
  });

  it('waits for its layer, and keeps a legend of its scale', async () => {
    const map = flatMap(8, 8);
    const element = await showMap(map, 'color-by="zone" tooltip', 'width:320px');
    expect(legendOf(element)).to.equal(null);
    map.data.set('zone', [], { label: '<b>Load', unit: 'kg', domain: [0, 80] });
    expect(textOf(legendOf(element))).to.match(/^<b>Load 0 .*80 kg No value$/);
    const categories = [
      { value: 1, label: 'Dry' },
      { value: 2, label: 'Cold' },
    ];
    map.data.setScale('zone', { type: 'categorical', categories });
    expect(textOf(legendOf(element))).to.equal('zone Dry Cold No value');
    for (const colorScheme of ['dark', 'light']) {
      await emulateMedia({ colorScheme });
      element.style.colorScheme = colorScheme;
      expect(await axeViolations(element)).to.eql([]);
    }
    await expectCurrent(element);
  });

  it('colours the cells of a Tiled map', async () => {
    const map = await loadMap('/test/fixtures/tiled/hexagonal-x-odd.tmx');
    map.data.set('heat', [{ x: 3, y: 1, value: 0 }], BLUE_TO_RED);
    const element = await showMap(map, 'color-by="heat" shading="none"');
    map.data.setValue('heat', 3, 1, 100);
    expect(await colorOf(element, { x: 3, y: 1 })).to.equal('#ff0000');
  });
});

describe('height-by', () => {
  const topOf = (element, x, y) => pickAt(element, { x, y }).point.z;

  it('raises flat-topped bars in proportion, and leaves the map as it is', async () => {
    const map = heatMap();
    map.data.update('heat', [
      { x: 1, y: 5, value: 100 },
      { x: 5, y: 1, value: 50 },
    ]);
    const element = await showMap(map);
    const events = record(element, 'map-change');
    element.heightBy = 'heat';
    await element.idle();
    expect(topOf(element, 1, 5)).to.be.within(1, 4);
    expect(topOf(element, 1.4, 5.4)).to.equal(topOf(element, 1, 5));
    expect(topOf(element, 5, 1)).to.be.closeTo(topOf(element, 1, 5) / 2, 1e-6);
    expect([element.map === map, events, map.elevationAt(1, 5)]).to.eql([true, [], 0]);
    element.heightBy = null;
    await element.idle();
    expect(topOf(element, 1, 5)).to.equal(0);
  });

  it('keeps its scale and its picture right through updates and edits', async () => {
    const map = heatMap(24);
    map.data.setValue('heat', 20, 20, 50);
    const element = await showMap(map, 'height-by="heat" color-by="heat"');
    const before = [topOf(element, 20, 20), element.zoom];
    map.data.setValue('heat', 5, 5, 1e9);
    map.setElevation(9, 3, NaN);
    map.setTerrain(3, 9, 7);
    await expectCurrent(element);
    map.data.set('heat', [
      { x: 20, y: 20, value: 50 },
      { x: 8, y: 12, value: 120 },
    ]);
    await expectCurrent(element);
    expect([topOf(element, 20, 20), element.zoom]).to.eql(before);
    expect(topOf(element, 8, 12)).to.be.above(before[0]);
    map.data.remove('heat');
    expect(topOf(element, 20, 20)).to.equal(0);
  });

  it('draws an edge between bars of one height and colour', async () => {
    const map = heatMap();
    map.data.set('heat', new Float64Array(64).fill(100));
    const element = await showMap(map, 'height-by="heat" color-by="heat" projection="top-down"');
    const [middle, edge] = [
      await colorOf(element, { x: 5, y: 2 }),
      await colorOf(element, { x: 5.5, y: 2 }),
    ];
    expect(parseInt(edge.slice(1, 3), 16)).to.be.below(parseInt(middle.slice(1, 3), 16) - 25);
  });
});
