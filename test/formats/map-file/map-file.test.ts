import { expect } from '@open-wc/testing';
import { unzlibSync, zlibSync } from 'fflate';
import { generateIsland, loadMap, saveMap, TileMap } from '../../../src/core.js';
import { dot, stateOf } from '../../support/random-edits.js';
import { expectRefusal, load } from '../files.js';

const SAMPLE = '/test/fixtures/map-v1.json';
const sample = await (await fetch(SAMPLE)).text();
const changed = (change) => {
  const json = JSON.parse(sample);
  change(json);
  return load(JSON.stringify(json));
};

describe('map files', () => {
  it('of version 1 keep their meaning', async () => {
    const map = await loadMap(SAMPLE);
    expect(map).to.include({ width: 4, height: 2, tileSize: 2.5, cliffHeight: 1.5, floor: -7 });
    expect(map).to.include({ suggestedExaggeration: 3, hasUnsavedChanges: false, canUndo: false });
    expect([...map.terrain]).to.deep.equal([0, 1, 2, 3, 4, 5, 6, 255]);
    expect([...map.elevation]).to.deep.equal(
      [0, 0.1, -3.25, NaN, 1, 2, 3, 8848.86].map(Math.fround),
    );
    expect(map.cornersAt(1, 1)).to.deep.equal([1, 2, 3, 4.5]);
    expect(map.palette.name).to.equal('Sample');
    expect(map.palette.get(1)).to.deep.include({
      name: 'Lava',
      movementCost: Infinity,
      texture: dot(1),
    });
    const door = map.barrierAt({ x: 0, y: 0, edge: 'east' });
    expect(door).to.include({ type: 'door', closure: 'locked', key: 'iron', damage: 12.5 });
    expect(map.barrierAt({ x: 3, y: 1, edge: 'south' })).to.include({ strength: Infinity });
    expect(map.bridges.over(1, 1)[0]).to.include({ id: 'span', z: 5 });
    expect(map.entities.get(7)).to.deep.include({
      ...{ x: 1.25, y: 1, bridge: 'span', label: 'Scout', sprite: { image: dot(200), width: 0.5 } },
      data: { range: Infinity, bag: ['rope'] },
    });
    const { values, scale } = map.data.get('stock');
    expect([...values]).to.deep.equal([0.1, NaN, 2, 3, 4, 5, 6, 16777217]);
    expect(scale).to.deep.include({ type: 'diverging', domain: [0, 10], middle: 2, unit: 'kg' });
  });

  it('unpack as the manual says', () => {
    const [block] = JSON.parse(sample).elevation.blocks;
    const planes = unzlibSync(Uint8Array.from(atob(block), (letter) => letter.charCodeAt(0)));
    for (let at = 1; at < planes.length; at++) planes[at] += planes[at - 1];
    const bytes = planes.map((_, at) => planes[(at % 4) * 8 + (at >> 2)]);
    expect(new DataView(bytes.buffer).getFloat32(8, true)).to.equal(-3.25);
  });

  it('load when their keys have been sorted, and take the options that are given', async () => {
    const fields = Object.entries(JSON.parse(sample)).sort(([a], [b]) => (a < b ? -1 : 1));
    const text = JSON.stringify(Object.fromEntries(fields), null, 30);
    expect(stateOf(await load(`\ufeff${text}`))).to.deep.equal(stateOf(await load(sample)));
    expect(await load(sample, { tileSize: 9, cliffHeight: 0 })).to.include({
      tileSize: 9,
      cliffHeight: 0,
    });
  });

  it('hold a large island exactly in a few megabytes, as it was when the save began', async () => {
    const map = await generateIsland({ seed: 1, size: 1024 });
    const [terrain, elevation, progress] = [map.terrain.slice(), map.elevation.slice(), []];
    const saving = saveMap(map, { onProgress: (done) => progress.push(done) });
    map.setElevation(1000, 1000, 12345);
    const blob = await saving;
    expect(blob.size).to.be.below(4e6);
    expect(progress).to.deep.equal(progress.toSorted((a, b) => a - b));
    const copy = await loadMap(blob);
    expect(copy.terrain.every((value, at) => value === terrain[at])).to.be.true;
    expect(copy.elevation.every((value, at) => Object.is(value, elevation[at]))).to.be.true;
  });

  it('are refused with the reason when newer, damaged or too large', async () => {
    const bomb = btoa(String.fromCharCode(...zlibSync(new Uint8Array(5e7))));
    const hugePng = (url) => url.replace(/SUhEUg.{11}/, 'SUhEUgAAf/8AAH//C');
    const faults = [
      [
        (json) => Object.assign(json, { version: 2, weather: 1 }),
        'unknown-format',
        /version 2.*newer/,
      ],
      [(json) => (json.weather = 1), 'damaged', /"weather"/],
      [(json) => (json.width = 1e5), 'too-large', /8192/],
      [(json) => (json.width = '4'), 'damaged', /width/],
      [(json) => (json.width = json.height = 8000), 'damaged', /"terrain".*977 blocks/],
      [(json) => (json.width = 5), 'damaged', /"terrain".*size/],
      [(json) => (json.terrain.blocks = [bomb]), 'damaged', /"terrain".*size/],
      [(json) => json.elevation.crc32++, 'damaged', /"elevation".*checksum/],
      [(json) => delete json.elevation, 'damaged', /"elevation"/],
      [(json) => (json.barriers[0].barrier.height = -1), 'damaged', /"barriers".*height/],
      [(json) => (json.entities[0].x = 40), 'damaged', /item 0 of "entities"/],
      [(json) => (json.images = []), 'damaged', /image/],
      [(json) => (json.images = json.images.map(hugePng)), 'too-large', /pixels/],
      [(json) => json.data.push(json.data[0]), 'damaged', /"stock"/],
      [(json) => (json.palette.entries[3].pattern = 'x'), 'damaged', /Entry 3/],
      [
        (json) => (json.tiled = { map: { tilesets: [{ source: 'a.tsx' }] } }),
        'damaged',
        /another file/,
      ],
    ];
    for (const [fault, code, message] of faults) await expectRefusal(changed(fault), code, message);
    await expectRefusal(load(sample.slice(0, 900)), 'damaged', /cut short/);
  });

  it("are not written when an entity's data would be lost", async () => {
    const loop = {};
    loop.self = loop;
    for (const [data, message] of [
      [{ seen: new Set() }, /"hero".*Set/],
      [loop, /holds itself/],
    ]) {
      const map = new TileMap({ width: 1, height: 1 });
      map.entities.add({ id: 'hero', x: 0, y: 0, data });
      expect(await saveMap(map).then(() => 'Saved', String)).to.match(message);
    }
  });
});
