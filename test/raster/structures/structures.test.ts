import { expect } from '@open-wc/testing';
import { BARRIER_TYPES, CLOSURES, Fog, loadMap, renderMap, TileMap } from '../../../src/core.js';
import { EDGES } from '../../../src/model/grid.js';
import { Rasteriser } from '../../../src/raster/rasteriser.js';
import { BarrierPiece } from '../../../src/raster/structures/barrier-piece.js';
import { countCalls, flatMap, showMap } from '../../support/maps.js';
import { colorAt, countDifferences, screenshot } from '../../support/pictures.js';
import { randomLand } from '../../support/random-maps.js';

const EDGE = { x: 2, y: 2, edge: 'south' };
const CAMERA = { x: 2, y: 2, zoom: 2 };
const SIZE = { width: 600, height: 400 };

function withBarrier(barrier, side = 5) {
  const map = flatMap(side, side, { tileSize: 2 });
  map.setBarrier(EDGE, barrier);
  return map;
}

const draw = (map, options = {}) => renderMap(map, { ...SIZE, camera: CAMERA, ...options });
const pickAt = (picture, point) => picture.pick(picture.project(point).x, picture.project(point).y);
/** A point of the barrier on `EDGE`, `along` tiles east of its middle. */
const onEdge = (z, along = 0) => ({ x: 2 + along, y: 2.5, z });
const placeOf = ({ x, y, edge }) => ({ x, y, edge });

function countHits(picture) {
  let count = 0;
  for (let y = 0; y < SIZE.height; y += 2) {
    for (let x = 180; x < 420; x += 2) count += +(picture.pick(x, y)?.face === 'barrier');
  }
  return count;
}

async function show(map, camera = CAMERA, attributes = '') {
  const element = await showMap(map, attributes);
  element.jumpTo(camera);
  await element.idle();
  return element;
}

const redrawn = (element, change) =>
  countCalls(Rasteriser.prototype, 'draw', () => {
    change();
    return element.idle();
  });

/** How many pixels change when everything is drawn again from nothing. */
async function staleness(element) {
  await element.idle();
  const before = await screenshot(element);
  const { parentNode } = element;
  element.remove();
  parentNode.append(element);
  await element.idle();
  return countDifferences(before, await screenshot(element));
}

describe('barriers', () => {
  it('have 15 different looks, and show each state differently', () => {
    const shut = BARRIER_TYPES.map((type) => draw(withBarrier({ type, height: 2.5 })));
    shut.forEach((one, i) =>
      shut
        .slice(0, i)
        .forEach((other) => expect(countDifferences(one, other, 12)).to.be.above(800)),
    );
    const states = [
      ...CLOSURES.map((closure) => ({ closure })),
      ...[2, 9, 10].map((damage) => ({ strength: 10, damage })),
    ];
    for (const type of BARRIER_TYPES) {
      const all = states.map((state) => draw(withBarrier({ type, ...state })));
      all.forEach((one, i) =>
        all.slice(0, i).forEach((two) => expect(countDifferences(one, two), type).to.be.above(60)),
      );
    }
  });

  it('can be clicked when open or destroyed, from above and edge-on', () => {
    const views = [{}, { projection: 'top-down' }, { camera: { ...CAMERA, bearing: 135 } }];
    for (const type of BARRIER_TYPES) {
      for (const state of [{}, { closure: 'open' }, { damage: Infinity }]) {
        for (const view of views) {
          expect(countHits(draw(withBarrier({ type, ...state }), view)), type).to.be.above(12);
        }
      }
    }
  });

  it('let the pointer through a window and an open door', () => {
    const window = draw(withBarrier({ type: 'window' }), { camera: { ...CAMERA, bearing: 45 } });
    expect(pickAt(window, onEdge(1.5, 0.15)).face).to.equal('top');
    expect(pickAt(window, onEdge(0.5, 0.15)).face).to.equal('barrier');
    const faceOfDoor = (closure) =>
      pickAt(draw(withBarrier({ type: 'door', closure })), onEdge(1)).face;
    expect(['open', 'shut'].map(faceOfDoor)).to.eql(['top', 'barrier']);
  });

  it('name the tile on the side of the viewer, or else the one that there is', () => {
    const map = withBarrier({});
    const seenFrom = (bearing, projection = 'isometric') =>
      placeOf(pickAt(draw(map, { projection, camera: { ...CAMERA, bearing } }), onEdge(1.5)));
    for (const projection of ['isometric', 'perspective']) {
      expect(seenFrom(0, projection)).to.eql({ x: 2, y: 3, edge: 'north' });
      expect(seenFrom(180, projection)).to.eql(EDGE);
    }
    map.setElevation(2, 3, NaN);
    expect(seenFrom(0)).to.eql(EDGE);
    expect(pickAt(draw(map, { projection: 'top-down' }), onEdge(0)).point.z).to.equal(3);
    map.setElevation(2, 2, NaN);
    expect(countHits(draw(map))).to.equal(0);
  });

  it('are one flat colour on every side, with no shadow, under shading="none"', () => {
    const picture = draw(withBarrier({ type: 'hedge' }), { shading: 'none' });
    const bare = draw(withBarrier(null), { shading: 'none' });
    const colors = new Set();
    for (let y = 0; y < SIZE.height; y += 3) {
      for (let x = 0; x < SIZE.width; x += 3) {
        if (picture.pick(x, y)?.face === 'barrier') colors.add(colorAt(picture, x, y));
        else if (colorAt(picture, x, y) !== colorAt(bare, x, y)) expect.fail(`${x}, ${y}`);
      }
    }
    expect(colors.size).to.equal(1);
  });

  it('keep their brightness through a pan by parts of a pixel', () => {
    for (const zoom of [0.12, 0.25, 0.5]) {
      const [map, bare] = [0, 1].map(() => new TileMap({ width: 9, height: 9, tileSize: 2 }));
      for (let x = 1; x < 8; x++) map.setBarrier({ x, y: 4, edge: 'north' }, { type: 'railing' });
      const inks = [0, 0.2, 0.4, 0.6, 0.8].map((shift) => {
        const camera = { x: 4 + shift / (32 * zoom), y: 4, zoom };
        const [one, other] = [map, bare].map((each) => draw(each, { camera }).data);
        return one.reduce((sum, value, at) => sum + Math.abs(value - other[at]), 0);
      });
      expect(Math.max(...inks) / Math.min(...inks), `zoom ${zoom}`).to.be.below(1.15);
    }
  });

  it('show when they are so tall that their feet are out of view', () => {
    const map = flatMap(60, 60);
    map.setBarrier({ x: 50, y: 50, edge: 'north' }, { height: 500 });
    const picture = draw(map, { camera: { x: 5, y: 5, zoom: 1 } });
    expect(picture.pick(316, 200)).to.include({ face: 'barrier', x: 50, y: 50 });
  });

  it('cost only what is in view', async () => {
    const map = flatMap(200, 200);
    for (let i = 0; i < 20_000; i++) {
      map.setBarrier({ x: i % 200, y: 2 * Math.floor(i / 200), edge: 'north' }, {});
    }
    let picture;
    const camera = { x: 100, y: 100, zoom: 1 };
    const count = (action) => countCalls(BarrierPiece.prototype, 'draw', action);
    expect(await count(() => (picture = draw(map, { camera })))).to.be.within(100, 1000);
    expect(await count(() => picture.pick(300, 200))).to.be.within(1, 20);
  });

  it('are drawn and picked when invisible only with showInvisible, and hide nothing', async () => {
    const element = await show(withBarrier({ visible: false }));
    const bare = draw(withBarrier(null));
    expect(countDifferences(await screenshot(element), bare)).to.equal(0);
    expect(pickAt(element, onEdge(2)).face).to.equal('top');
    element.showInvisible = true;
    await element.idle();
    expect(countDifferences(await screenshot(element), bare)).to.be.above(5000);
    expect(pickAt(element, onEdge(2))).to.include({ face: 'barrier', x: 2, y: 3 });
    expect(pickAt(element, onEdge(2)).point.z).to.be.closeTo(2, 0.05);
    element.map.entities.add({ x: 2, y: 2 });
    await element.idle();
    expect(pickAt(element, { x: 2, y: 2, z: 0.3 }).face).to.equal('sprite');
  });

  it('belong under fog to whichever of their tiles is known', async () => {
    const element = await show(withBarrier({}));
    element.fog = new Fog(element.map);
    await element.idle();
    expect(pickAt(element, onEdge(2))).to.equal(null);
    for (const place of [EDGE, { x: 2, y: 3, edge: 'north' }]) {
      element.fog.reveal([place]);
      const hit = pickAt(element, onEdge(2));
      expect(placeOf(hit)).to.eql(place);
      expect(hit.barrier).to.equal(element.map.barrierAt(EDGE));
    }
  });

  it('are drawn and picked on a Tiled map', async () => {
    for (const orientation of ['orthogonal', 'isometric', 'staggered', 'hexagonal']) {
      const layers = [{ type: 'tilelayer', width: 5, height: 5, data: Array(25).fill(0) }];
      const file = { orientation, width: 5, height: 5, tilewidth: 64, tileheight: 32, layers };
      const text = JSON.stringify({ ...file, type: 'map', tilesets: [], hexsidelength: 16 });
      const map = await loadMap(new Blob([text]));
      map.setBarrier(EDGE, {});
      expect(countHits(draw(map)), orientation).to.be.above(12);
    }
  });
});

describe('bridges', () => {
  function chasm() {
    const map = flatMap(9, 5, { cliffHeight: 1 });
    for (let y = 0; y < 5; y++) {
      map.setElevation(3, y, -30);
      map.setElevation(4, y, NaN);
    }
    return { map, bridge: map.bridges.add({ from: { x: 2, y: 2 }, to: { x: 5, y: 2 } }) };
  }

  for (const projection of ['isometric', 'perspective', 'top-down']) {
    it(`are picked over a hole and over ground that is out of view, ${projection}`, () => {
      const { map, bridge } = chasm();
      const picture = draw(map, { projection, camera: { ...CAMERA, zoom: 1.5, pitch: 55 } });
      for (const x of [2.3, 3, 4, 4.7]) {
        const hit = pickAt(picture, { x, y: 1.85, z: 0 });
        expect(hit).to.include({ face: 'bridge', bridge, x: Math.round(x), y: 2 });
        expect(hit.point.z).to.be.closeTo(0, 0.02);
      }
    });
  }

  it('show the ground beneath them, and from above the higher of two', () => {
    const map = flatMap(5, 5);
    const high = map.bridges.add({ from: { x: 0, y: 2 }, to: { x: 4, y: 2 }, z: 3 });
    expect(pickAt(draw(map), { x: 2, y: 2.3 })).to.include({ face: 'top', x: 2, y: 2 });
    const low = map.bridges.add({ from: { x: 2, y: 0 }, to: { x: 2, y: 4 }, z: 1 });
    const onTop = () => pickAt(draw(map, { projection: 'top-down' }), { x: 2, y: 2 }).bridge.id;
    expect(onTop()).to.equal(high.id);
    map.bridges.update(low.id, { z: 4 });
    expect(onTop()).to.equal(low.id);
  });
});

describe('a cutaway', () => {
  function room() {
    const map = flatMap(24, 24, { tileSize: 2 });
    for (const edge of EDGES) map.setBarrier({ x: 2, y: 2, edge }, {});
    return map;
  }
  const tileAtFloor = (element) => pickAt(element, { x: 2, y: 2, z: 0.4 });

  it('lowers the barriers in front of a tile from any side, and no others', async () => {
    const element = await show(room());
    expect(tileAtFloor(element).face).to.equal('barrier');
    element.cutaway = { x: 2, y: 2 };
    for (const projection of ['isometric', 'perspective']) {
      for (const bearing of [10, 100, 190, 280]) {
        element.projection = projection;
        element.jumpTo({ ...CAMERA, bearing });
        expect(tileAtFloor(element)).to.include({ face: 'top', x: 2, y: 2 });
        expect(pickAt(element, { x: 2, y: 2, z: 2.5 })).to.include({ face: 'barrier', x: 2, y: 2 });
      }
    }
  });

  it('follows an entity, and redraws only what it raises or lowers', async () => {
    const map = room();
    const { id } = map.entities.add({ x: 2, y: 2 });
    const element = await show(map, { ...CAMERA, zoom: 0.5 });
    const everything = await redrawn(element, () => (element.grid = true));
    expect(await redrawn(element, () => (element.cutaway = id))).to.be.within(1, everything / 2);
    expect(tileAtFloor(element).face).to.equal('sprite');
    expect(await redrawn(element, () => map.entities.move(id, { x: 2.01, y: 2 }))).to.equal(0);
    map.entities.move(id, { x: 9, y: 9 });
    expect(tileAtFloor(element).face).to.equal('barrier');
    expect(await staleness(element)).to.equal(0);
  });
});

describe('edits to structures', () => {
  it('redraw only their own area', async () => {
    const map = withBarrier({}, 40);
    const element = await show(map, { ...CAMERA, zoom: 0.5 });
    const everything = await redrawn(element, () => (element.grid = true));
    const opened = await redrawn(element, () => map.barriers.update(EDGE, { closure: 'open' }));
    expect(opened).to.be.within(1, everything / 2);
  });

  for (let seed = 0; seed < 6; seed++) {
    it(`leave the same picture as a fresh drawing, on map ${seed}`, async () => {
      const { map, random, width, height, tileSize, elevation } = randomLand(seed + 40);
      const any = (list) => list[Math.floor(random() * list.length)];
      const tile = () => ({ x: Math.floor(random() * width), y: Math.floor(random() * height) });
      const raise = () =>
        map.setBarrier(
          { ...tile(), edge: any(EDGES) },
          {
            ...{ type: any(BARRIER_TYPES), closure: any(CLOSURES), visible: random() < 0.9 },
            ...{ height: random() * 5 * tileSize, strength: 1, damage: any([0, 0, 0.5, 1]) },
          },
        );
      const span = () => {
        const { x, y } = tile();
        const z = elevation[0] + random() * 5 * tileSize;
        if (x > 1) map.bridges.add({ from: { x, y }, to: { x: 0, y }, z });
      };
      const reshape = () => {
        const { x, y } = tile();
        map.setElevation(x, y, any([NaN, elevation[0], elevation[0] + 4 * tileSize]));
      };
      const edits = [
        raise,
        span,
        reshape,
        () => map.setBarrier(any([...map.barriers]), null),
        () => map.bridges.remove(any([...map.bridges])?.id),
        () => (element.cutaway = tile()),
      ];
      for (let count = 0; count < width * height; count++) raise();
      const camera = { x: 0, y: 0, zoom: 0.7, bearing: 170 + seed * 13 };
      const projection = ['isometric', 'perspective', 'top-down'][seed % 3];
      const element = await show(map, camera, `projection="${projection}" show-invisible`);
      for (let round = 0; round < 3; round++) {
        for (const edit of edits) {
          edit();
          if (random() < 0.7) await element.idle();
        }
        expect(await staleness(element)).to.equal(0);
      }
    });
  }

  it('are picked the same from a drawn chunk as from one pixel', async () => {
    const map = flatMap(8, 8, { tileSize: 2 });
    for (let i = 0; i < 64; i++) {
      const barrier = { type: BARRIER_TYPES[i % 15], closure: CLOSURES[i % 4], damage: i % 7 };
      map.setBarrier({ x: i % 8, y: i >> 3, edge: EDGES[i % 3] }, barrier);
    }
    const camera = { x: 4, y: 4, zoom: 1.3, bearing: 17 };
    const [element, fresh] = [await show(map, camera), draw(map, { camera })];
    for (let y = 0; y < 400; y += 7) {
      for (let x = 0; x < 600; x += 11) {
        expect(JSON.stringify(element.pick(x, y))).to.equal(JSON.stringify(fresh.pick(x, y)));
      }
    }
  });
});
