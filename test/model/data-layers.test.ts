import { expect } from '@open-wc/testing';
import { BarMap, colorTable, NO_VALUE, OTHER_VALUE, planResize, TileMap } from '../../src/core.js';

const blank = () => new TileMap({ width: 2, height: 2 });
const tableOf = (values, scale) => colorTable(blank().data.set('a', values, scale).scale);

describe('data layers', () => {
  it('come from arrays, rows of the map or a list of tiles', () => {
    const { data } = blank();
    const tiles = [
      { x: 1, y: 1, value: 16777217 },
      { x: 0, y: 0, value: 0.1 },
    ];
    for (const given of [
      [0.1, null, NaN, 16777217],
      [
        [0.1, null],
        [NaN, 16777217],
      ],
      tiles,
    ]) {
      expect([...data.set('a', given).values]).to.deep.equal([0.1, NaN, NaN, 16777217]);
    }
    expect(() => data.set('a', [1, 2, 3])).to.throw('4 values');
    expect(() => data.set('a', [[1, 2, 3], [4]])).to.throw('rows of 2');
    expect(() => data.set('a', [1, 2, '3', 4])).to.throw('index 2');
    expect(() => data.set('a', [{ x: 0, y: 0, level: 1 }])).to.throw('{x, y, value}');
    expect(() =>
      data.update('a', [
        { x: 0, y: 0, value: 5 },
        { x: 2, y: 0, value: 1 },
      ]),
    ).to.throw('(2, 0)');
    expect(() => data.setValue('b', 0, 0, 1)).to.throw('(a)');
    expect([data.valueAt('a', 0, 0), data.valueAt('a', 5, 5)]).to.deep.equal([0.1, NaN]);
  });

  it('tell of each update, and change their scale only when asked', () => {
    const map = blank();
    map.data.set('a', [1, 2, 3, 4]);
    const heard = [];
    map.subscribe((change) => heard.push(change));
    map.data.setValue('a', 1, 0, 90);
    map.data.setValue('a', 1, 0, 90);
    expect(heard).to.deep.equal([{ type: 'value', name: 'a', x: 1, y: 0, from: 2, to: 90 }]);
    expect(map.data.set('a', [5, 6, 7, 8]).scale.domain).to.deep.equal([1, 4]);
    map.data.setScale('a');
    expect(map.data.get('a').scale.domain).to.deep.equal([5, 8]);
  });
});

describe('colour tables', () => {
  it('run from end to end of the domain, either way', () => {
    const { colors, slotOf, stops } = tableOf([0, 10, 20, NaN], { unit: 'kg' });
    expect([-5, 0, 10, 20, 99, NaN].map(slotOf)).to.deep.equal([1, 1, 128, 255, 255, NO_VALUE]);
    expect([colors[0], colors[1], colors[255]]).to.deep.equal([0xb4b4b4, 0x440154, 0xfde725]);
    expect(stops.map(({ label }) => label)).to.deep.equal(['0 kg', '10 kg', '20 kg']);
    expect([0, 20].map(tableOf([], { domain: [20, 0] }).slotOf)).to.deep.equal([255, 1]);
    const close = tableOf([], { domain: [1000.01, 1000.03] }).stops;
    expect(close.map(({ label }) => label)).to.deep.equal(['1000.01', '1000.02', '1000.03']);
  });

  it('diverge evenly from the middle', () => {
    const { slotOf, stops } = tableOf([-2, 0, 1, 8], { type: 'diverging' });
    expect([-8, 0, 8].map(slotOf)).to.deep.equal([1, 128, 255]);
    expect(stops[1]).to.include({ value: 0, color: '#f7f7f7' });
  });

  it('give each category its own colour', () => {
    const { slotOf } = tableOf([7, 3, 7, NaN], { type: 'categorical' });
    expect([3, 7, 5, NaN].map(slotOf)).to.deep.equal([1, 2, OTHER_VALUE, NO_VALUE]);
    const { stops } = tableOf([], { type: 'categorical', categories: [...Array(32).keys()] });
    expect(new Set(stops.map(({ color }) => color)).size).to.equal(32);
    expect(() => tableOf([], { colors: 'rainbow' })).to.throw('viridis');
    expect(() => tableOf([], { domain: [1, 1] })).to.throw('domain');
  });
});

describe('BarMap', () => {
  it('follows its layer and leaves the map its own heights', () => {
    const map = new TileMap({ width: 2, height: 2, elevation: [7, 7, 7, NaN] });
    map.data.set('a', [0, 50, NaN, 100]);
    const bars = new BarMap(map, 'a', { height: 4 });
    const heard = [];
    bars.subscribe(({ type }) => heard.push(type));
    expect([...bars.elevation]).to.deep.equal([0, 2, 0, NaN]);
    map.edit('Stock', () => map.data.setValue('a', 0, 0, 25));
    map.setTerrain(0, 0, 3);
    expect([bars.heightAt(0.4, 0), bars.terrainAt(0, 0)]).to.deep.equal([1, 3]);
    expect(heard).to.deep.equal(['elevation', 'value', 'terrain']);
    planResize(map, { width: 3, height: 1, x: 1 }).apply();
    expect([[...bars.elevation], [...map.elevation]]).to.deep.equal([
      [0, 1, 2],
      [7, 7, 7],
    ]);
    bars.stop();
    map.data.setValue('a', 0, 0, 100);
    expect(bars.elevation[0]).to.equal(0);
  });

  it('follows a change to a large area', () => {
    const map = new TileMap({ width: 9000 / 2, height: 2 });
    map.data.set('a', [], { domain: [0, 10] });
    const bars = new BarMap(map, 'a', { height: 4 });
    map.setArea({ field: 'value', name: 'a' }, [0, 0, 4500, 0, 1, 4500], 5);
    expect([bars.pyramid.lowest, bars.pyramid.highest]).to.deep.equal([2, 2]);
  });
});
