import { expect, fixture } from '@open-wc/testing';
import { RGB565, formatColor, Terrain, TileMap } from '../../../src/core.js';
import { Chunk } from '../../../src/engine/chunk.js';
import { corpusIndex } from '../../support/corpus.js';
import { devtools, mouse, press, record, touch } from '../../support/input.js';
import { countCalls, distance, flatMap, pickAt, showMap, tileOf } from '../../support/maps.js';
import { colorAt, countDifferences, readPicture, screenshot } from '../../support/pictures.js';
import { randomLand } from '../../support/random-maps.js';

function towerMap() {
  const map = flatMap(21, 21, { cliffHeight: 1 });
  map.setElevation(12, 12, 12);
  return map;
}

describe('<iso-map> picking', () => {
  afterEach(() => mouse.reset());

  it('steps 32 and 16 px a tile, and 39.2 px up', async () => {
    const element = await showMap(flatMap(9, 9, { tileSize: 5 }), 'zoom="1" center="4 4"');
    const at = (x, y, z) => element.project({ x, y, z });
    expect(distance(at(4, 4), { x: 300, y: 200 })).to.be.below(1e-9);
    expect(distance(at(5, 4), { x: 332, y: 216 })).to.be.below(1e-9);
    expect(distance(at(4, 5), { x: 268, y: 216 })).to.be.below(1e-9);
    expect(distance(at(4, 4, 5), { x: 300, y: 200 - 39.2 })).to.be.below(0.01);
    element.projection = 'top-down';
    expect(at(4, 3).x).to.equal(300);
    expect(at(4, 3).y).to.be.below(200);
  });

  it('picks every tile of a 7x3 map at its centre at every bearing, and nothing 2 px outside', async () => {
    const element = await showMap(flatMap(7, 3), 'zoom="1"');
    for (let bearing = 0; bearing < 360; bearing += 7.5) {
      element.jumpTo({ bearing });
      for (let index = 0; index < 21; index++) {
        const tile = { x: index % 7, y: Math.floor(index / 7) };
        expect(pickAt(element, tile)).to.include({ ...tile, index, face: 'top' });
      }
      const corners = [-0.5, 6.5].flatMap((x) =>
        [-0.5, 2.5].flatMap((y) => [0, -0.35].map((z) => element.project({ x, y, z }))),
      );
      for (const [axis, sign] of [
        ['x', -1],
        ['x', 1],
        ['y', -1],
        ['y', 1],
      ]) {
        const outermost = corners.reduce((a, b) => (a[axis] * sign > b[axis] * sign ? a : b));
        const outside = { ...outermost, [axis]: outermost[axis] + 2 * sign };
        expect(element.pick(outside.x, outside.y)).to.equal(null);
      }
    }
  });

  it('gives a very tall tile its top and sides, and never what it hides', async () => {
    const element = await showMap(towerMap(), 'zoom="0.5" center="9 9"');
    expect(pickAt(element, { x: 12, y: 12 })).to.include({ x: 12, y: 12, face: 'top' });
    for (let z = 0.25; z < 12; z += 0.5) {
      const wall = { x: 12, y: 12, face: 'cliff' };
      expect(pickAt(element, { x: 12.5, y: 12, z })).to.include({ ...wall, edge: 'east' });
      expect(pickAt(element, { x: 12, y: 12.5, z })).to.include({ ...wall, edge: 'south' });
    }
    for (let behind = 0; behind < 12; behind++) {
      expect(tileOf(pickAt(element, { x: behind, y: behind }))).to.eql({ x: 12, y: 12 });
    }
  });

  it('picks 2 px inside each corner of a diamond, at any zoom', async () => {
    const element = await showMap(flatMap(9, 9));
    for (const zoom of [0.5, 1, 1.37, 4]) {
      element.jumpTo({ x: 4.21, y: 3.9, zoom });
      await element.idle();
      const { x, y } = element.project({ x: 4, y: 4 });
      const [across, down] = [32 * zoom - 2, 16 * zoom - 2];
      for (const [dx, dy] of [
        [across, 0],
        [-across, 0],
        [0, down],
        [0, -down],
      ]) {
        expect(tileOf(element.pick(x + dx, y + dy))).to.eql({ x: 4, y: 4 });
      }
    }
  });

  it('only ever picks the two tiles at a border between distant IDs', async () => {
    for (const mode of ['id16', 'direct']) {
      const element = await showMap(
        flatMap(248, 256),
        `pick-mode="${mode}" zoom="1.37" center="63.3 127.1" bearing="11"`,
      );
      const picked = new Set();
      for (let along = -0.4; along <= 0.4; along += 0.005) {
        for (const off of [-0.01, 0, 0.01])
          picked.add(pickAt(element, { x: 63 + along, y: 127.5 + off }).index);
      }
      expect([...picked]).to.have.members([127 * 248 + 63, 128 * 248 + 63]);
    }
  });

  it('reports and shows the pixel of each mode, switched live', async () => {
    const element = await showMap(flatMap(200, 100), 'show-ids zoom="1" center="150 70"');
    const expected = { id16: 70 * 200 + 150 + 2048, direct: 0x800000 | (150 << 8) | 70 };
    for (const mode of ['id16', 'direct', 'id16']) {
      element.setAttribute('pick-mode', mode);
      const hit = { x: 150, y: 70, mode, pixel: expected[mode] };
      expect(element.pick(300, 200)).to.include(hit);
      await element.idle();
      expect(element.pick(300, 200)).to.include(hit);
      const color = mode === 'id16' ? RGB565.unpack(expected.id16) : expected.direct;
      expect(colorAt(await screenshot(element), 300, 200)).to.equal(formatColor(color));
    }
  });

  it('picks exactly on 4096x4096, in both modes, near and far', async () => {
    const element = await showMap(new TileMap({ width: 4096, height: 4096 }));
    for (const mode of ['id16', 'direct']) {
      element.pickMode = mode;
      for (const n of [0, 255, 256, 4095]) {
        element.jumpTo({ x: n, y: n, zoom: 1 });
        expect(element.pick(300, 200)).to.include({ x: n, y: n, mode });
        await element.idle();
        expect(element.pick(300, 200)).to.include({ x: n, y: n, mode });
      }
      element.fitBounds();
      await element.idle();
      for (let n = 100; n < 4000; n += 97) {
        const tile = { x: n, y: ((n * 7) % 3900) + 100 };
        expect(distance(element.project(pickAt(element, tile)), element.project(tile))).to.be.below(
          3,
        );
      }
    }
  });

  it('draws and picks a tower whose base is 200 px below the view', async () => {
    const element = await showMap(towerMap(), 'zoom="1" center="12 12" shading="none"');
    element.panBy(0, element.project({ x: 12, y: 12, z: 0 }).y - 600);
    await element.idle();
    const top = element.project({ x: 12, y: 12 });
    expect(element.project({ x: 12, y: 12, z: 0 }).y).to.be.closeTo(600, 1e-6);
    expect(element.pick(top.x, top.y)).to.include({ x: 12, y: 12, face: 'top' });
    expect(element.pick(top.x + 5, 395)).to.include({ x: 12, y: 12, face: 'cliff' });
    const { background } = element.map.palette.get(element.map.terrainAt(12, 12));
    expect(colorAt(await screenshot(element), top.x, top.y)).to.equal(background);
  });

  it('picks before anything has been drawn', async () => {
    const parent = await fixture('<div style="width:600px"></div>');
    const element = Object.assign(document.createElement('iso-map'), { map: flatMap(5, 5) });
    parent.append(element);
    expect(tileOf(pickAt(element, { x: 3, y: 1 }))).to.eql({ x: 3, y: 1 });
  });

  it('is unchanged when canvas reads return junk', async function () {
    const [file] = await corpusIndex(this, 'elevation');
    const observe = async () => {
      const element = await showMap(null, `src="${file.url}"`);
      const seen = [
        element.pick(310, 215),
        element.map.elevationAt(457, 20),
        await screenshot(element),
        await readPicture(await element.toBlob()),
      ];
      element.remove();
      return seen;
    };
    const honest = await observe();
    const readers = [
      [CanvasRenderingContext2D, 'getImageData'],
      [OffscreenCanvasRenderingContext2D, 'getImageData'],
      [HTMLCanvasElement, 'toDataURL'],
      [HTMLCanvasElement, 'toBlob'],
      [OffscreenCanvas, 'convertToBlob'],
    ].map(([{ prototype }, name]) => ({ prototype, name, original: prototype[name] }));
    for (const { prototype, name } of readers) prototype[name] = () => new ImageData(1, 1);
    try {
      const [hit, metres, screen, saved] = await observe();
      expect([hit, metres]).to.eql(honest.slice(0, 2));
      expect(countDifferences(screen, honest[2]) + countDifferences(saved, honest[3])).to.equal(0);
    } finally {
      for (const { prototype, name, original } of readers) prototype[name] = original;
    }
  });

  describe('events', () => {
    const listen = (target) => record(target, 'tile-hover', 'tile-leave', 'tile-click');
    const summary = (events) => events.map(({ type, x, y }) => `${type} ${x},${y}`);

    it('fire once for each change of tile, and bubble', async () => {
      const element = await showMap(flatMap(3, 3), 'zoom="1" center="1 1"');
      const events = listen(element.parentElement);
      await mouse.move({ x: 300, y: 200 });
      await mouse.move({ x: 305, y: 201 });
      await mouse.click({ x: 332, y: 216 });
      await mouse.click({ x: 20, y: 20 });
      expect(summary(events)).to.eql([
        'tile-hover 1,1',
        'tile-hover 2,1',
        'tile-click 2,1',
        'tile-leave 2,1',
      ]);
      expect(events[2].originalEvent.isTrusted).to.equal(true);
    });

    it('follow a keyboard pan under a still pointer, and the click agrees', async () => {
      const element = await showMap(flatMap(30, 30), 'zoom="1" center="15 15"');
      const events = listen(element);
      await mouse.move({ x: 300, y: 200 });
      element.focus();
      await press('ArrowRight');
      await element.idle();
      await mouse.click();
      const now = tileOf(element.pick(300, 200));
      expect(now).not.to.eql({ x: 15, y: 15 });
      expect(summary(events).slice(-2)).to.eql([
        `tile-hover ${now.x},${now.y}`,
        `tile-click ${now.x},${now.y}`,
      ]);
    });

    it('follow an edit under a still pointer', async () => {
      const element = await showMap(flatMap(9, 9, { cliffHeight: 0 }), 'zoom="1" center="4 4"');
      await mouse.move({ x: 302, y: 200 });
      const events = listen(element);
      element.map.setElevation(6, 6, 5);
      await element.idle();
      expect(summary(events)).to.eql(['tile-hover 6,6']);
    });

    it('come from a tap and from Enter, hover first', async () => {
      const element = await showMap(flatMap(9, 9), 'zoom="1" center="4 4"');
      const events = listen(element);
      const clicked = new Promise((resolve) => element.addEventListener('tile-click', resolve));
      await touch([{ x: 332, y: 216 }]);
      await clicked;
      expect(summary(events)).to.eql(['tile-hover 5,4', 'tile-click 5,4']);

      const other = await showMap(flatMap(9, 9), 'zoom="1" center="2 3"');
      const keyEvents = listen(other);
      other.focus();
      await press('Enter');
      expect(summary(keyEvents)).to.eql(['tile-hover 2,3', 'tile-click 2,3']);
    });

    it('give no click after a drag, even one that comes back', async () => {
      const element = await showMap(flatMap(30, 30), 'zoom="1"');
      const events = record(element, 'tile-click');
      await mouse.move({ x: 300, y: 200 });
      await mouse.down();
      await mouse.move({ x: 340, y: 200 }, 3);
      await mouse.move({ x: 300, y: 200 }, 3);
      await mouse.up();
      expect(events).to.eql([]);
    });

    it('redraw no terrain in 1,000 pointer moves', async () => {
      const element = await showMap(randomLand(3).map);
      const events = record(element, 'tile-hover');
      const drawn = await countCalls(Chunk.prototype, 'update', async () => {
        const move = (i) =>
          devtools('Input.dispatchMouseEvent', {
            type: 'mouseMoved',
            x: 150 + ((i * 37) % 300),
            y: 120 + ((i * 11) % 160),
          });
        for (let batch = 0; batch < 1000; batch += 10) {
          await Promise.all(Array.from({ length: 10 }, (_, i) => move(batch + i)));
        }
        await element.idle();
      });
      expect(events.length).to.be.above(20);
      expect(drawn).to.equal(0);
    });

    for (const style of [
      '',
      'transform:scale(0.8)',
      'transform:rotate(10deg)',
      'zoom:1.25',
      'zoom:0.7;rotate:-20deg',
    ]) {
      it(`name the tile under a real click with border, padding and "${style}"`, async () => {
        const parent =
          await fixture(`<div style="position:relative;width:400px;margin:40px;${style}">
          <iso-map zoom="0.5" style="height:260px;border:7px solid;padding:13px"></iso-map>
          <i style="position:absolute"><b style="position:absolute"></b></i></div>`);
        const [element, pin] = parent.children;
        // WebKit measures only an element with no zoom in the pointer's pixels.
        const tip = pin.firstElementChild as HTMLElement;
        tip.style.zoom = String(1 / +getComputedStyle(parent).zoom);
        element.map = flatMap(9, 9);
        await element.idle();
        const events = record(element, 'tile-click');
        const tiles = [
          { x: 0, y: 0 },
          { x: 8, y: 0 },
          { x: 1, y: 8 },
          { x: 7, y: 8 },
        ];
        for (const tile of tiles) {
          const { x, y } = element.project(tile);
          Object.assign(pin.style, { left: `${x + 20}px`, top: `${y + 20}px` });
          await mouse.click(tip.getBoundingClientRect());
        }
        expect(events.map(tileOf)).to.eql(tiles);
      });
    }

    it('outline the hovered tile along its slope', async () => {
      const map = new TileMap({ width: 5, height: 5, terrain: new Array(25).fill(Terrain.forest) });
      map.setCorners(2, 2, [0.6, 0, 0, 0]);
      const element = await showMap(map, 'zoom="2" center="2 2" shading="none"');
      await mouse.move({ x: 300, y: 200 });
      const picture = await screenshot(element);
      const isWhite = ({ x, y }) => colorAt(picture, x, y) > '#c0';
      expect(isWhite(element.project({ x: 2, y: 1.5, z: 0.3 }))).to.equal(true);
      expect(isWhite(element.project({ x: 2, y: 1.5, z: 0 }))).to.equal(false);
    });
  });
});
