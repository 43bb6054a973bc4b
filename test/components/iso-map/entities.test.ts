import { expect, nextFrame, waitUntil } from '@open-wc/testing';
import { Fog, planResize, renderMap, TileMap } from '../../../src/core.js';
import { Rasteriser } from '../../../src/raster/rasteriser.js';
import { Painter } from '../../../src/raster/painter.js';
import { hash } from '../../../src/model/math.js';
import { mouse, press, record } from '../../support/input.js';
import { countCalls, flatMap, pickAt, showMap, solidImage, tileOf } from '../../support/maps.js';
import { colorAt, screenshot, staleness } from '../../support/pictures.js';

const RED = '#ff0000';
const token = { image: solidImage(16, 40, RED) };

/** A point on a token's sprite, `up` pixels above its foot. */
function onToken(view, entity, up) {
  const { x, y } = view.project(entity);
  return view.pick(x, y - up);
}

/** The places, a tenth of a tile apart, along a closed loop of corners. */
const stroll = (...corners) =>
  corners.flatMap(([x, y], i) => {
    const [toX, toY] = corners[(i + 1) % corners.length];
    const steps = Math.round(Math.hypot(toX - x, toY - y) * 10);
    return Array.from({ length: steps }, (_, n) => ({
      x: x + ((toX - x) * n) / steps,
      y: y + ((toY - y) * n) / steps,
    }));
  });

describe('<iso-map> entities', () => {
  afterEach(() => mouse.reset());

  // The building covers x 4 to 5 and y 4 to 6.
  const buildings = {
    'raised tiles': (map) =>
      [4, 5].forEach((x) => [4, 5, 6].forEach((y) => map.setElevation(x, y, 4))),
    'an entity': (map) =>
      map.entities.add({
        x: 4.5,
        y: 5,
        footprint: { width: 2, height: 3 },
        sprite: { image: solidImage(160, 260, '#0000ff') },
      }),
  };
  for (const [kind, build] of Object.entries(buildings)) {
    it(`hides a token exactly when it is behind a 2x3 building made of ${kind}`, async () => {
      const map = flatMap(10, 11, { cliffHeight: 0 });
      build(map);
      const walker = map.entities.add({ x: 3, y: 3, sprite: token });
      const element = await showMap(map, 'zoom="1" center="3 3"');
      let hidden = 0;
      for (const place of stroll([3, 3], [6, 3], [6, 7], [3, 7])) {
        map.entities.move(walker.id, place);
        // Towards the viewer, x and y grow together. Does that line meet the building?
        const enters = Math.max(3.5 - place.x, 3.5 - place.y);
        const leaves = Math.min(5.5 - place.x, 6.5 - place.y);
        if (Math.abs(leaves - enters) < 0.05) continue;
        const isBehind = enters < leaves && enters > 0;
        hidden += +isBehind;
        for (const up of [2, 20, 38]) {
          expect(
            onToken(element, walker, up)?.entity === walker,
            `${place.x}, ${place.y}`,
          ).to.equal(!isBehind);
        }
      }
      expect(hidden).to.be.above(40);
    });
  }

  it('never lets its own floor cover a token that crosses a raised tile or a slope', () => {
    for (const cliffHeight of [0, Infinity]) {
      const map = flatMap(7, 7, { cliffHeight });
      map.setElevation(3, 3, 0.6);
      const walker = map.entities.add({ x: 3, y: 3, sprite: token });
      const view = renderMap(map, { width: 300, height: 300, camera: { x: 3, y: 3, zoom: 1 } });
      for (const place of stroll([2.6, 3], [3.4, 3], [3, 3.4], [3, 2.6])) {
        map.entities.move(walker.id, place);
        const { pick } = renderMap(map, {
          width: 300,
          height: 300,
          camera: { x: 3, y: 3, zoom: 1 },
        });
        const { x, y } = view.project(place);
        for (const across of [-6, 0, 6]) expect(pick(x + across, y - 1.5).entity).to.equal(walker);
      }
    }
  });

  it('picks opaque pixels only, and hovers an entity apart from its tile', async () => {
    const image = solidImage(30, 60, RED);
    for (let y = 10; y < 20; y++) image.data.fill(0, (y * 30 + 10) * 4, (y * 30 + 20) * 4);
    const map = flatMap(9, 9);
    const entity = map.entities.add({ x: 4, y: 4, sprite: image, data: { hp: 3 } });
    const element = await showMap(map, 'zoom="1" center="4 4"');
    expect(onToken(element, entity, 55)).to.include({ x: 4, y: 4, face: 'sprite', entity });
    expect(onToken(element, entity, 45)).to.include({ x: 3, y: 3, face: 'top' });
    const hovers = record(element, 'tile-hover');
    await mouse.move({ x: 300, y: 206 });
    await mouse.move({ x: 300, y: 195 });
    expect(hovers.map((hit) => hit.entity?.data)).to.eql([undefined, { hp: 3 }]);
  });

  it('moves, changes and removes entities with no new walk, leaving no trace', async () => {
    const map = flatMap(30, 30);
    const entities = [10, 15, 20].map((x) => map.entities.add({ x, y: 15 }));
    const element = await showMap(map, 'zoom="0.8"');
    for (const change of [
      () => map.entities.move(entities[0].id, { x: 12.3, y: 17.1 }),
      () => map.entities.update(entities[1].id, { sprite: token }),
      () => map.entities.remove(entities[2].id),
    ]) {
      const walks = await countCalls(
        Rasteriser.prototype,
        'draw',
        (target) => target.width > 1,
        async () => {
          change();
          await element.idle();
        },
      );
      expect(walks).to.equal(0);
      expect(await staleness(element)).to.equal(0);
    }
    map.setElevation(15, 15, 2);
    expect(await staleness(element)).to.equal(0);
  });

  for (const projection of ['isometric', 'perspective', 'top-down']) {
    it(`shows in each pixel the entity that is picked there, in ${projection}`, () => {
      const elevation = Array.from({ length: 100 }, (_, i) => (i % 23 ? hash(i, 1) * 1.6 : NaN));
      const map = new TileMap({ width: 10, height: 10, elevation, cliffHeight: 0.9 });
      for (let i = 0; i < 60; i++) {
        const [x, y] = [hash(i, 2) * 9, hash(i, 3) * 9];
        const color = `#ff00${(i * 4).toString(16).padStart(2, '0')}`;
        const side = i % 20 ? 1 : 2;
        const sprite = {
          image: solidImage(20 * side, 36, color),
          anchor: i % 3 ? undefined : [0.5, 0.8],
        };
        map.entities.add({ x, y, sprite, data: color, footprint: { width: side, height: side } });
        if (i % 2) map.setBarrier({ x: i % 10, y: Math.round(y), edge: 'north' }, { height: 0.6 });
      }
      const view = renderMap(map, { width: 330, height: 290, projection });
      let shown = 0;
      for (let y = 0; y < view.height; y += 2) {
        for (let x = y % 3; x < view.width; x += 3) {
          const color = colorAt(view, x, y);
          const own = color?.startsWith('#ff00') ? color : undefined;
          if (view.pick(x, y)?.entity?.data !== own) expect.fail(`${color} at ${x}, ${y}`);
          shown += +!!own;
        }
      }
      expect(shown).to.be.above(1000);
    });
  }

  it('moves a crowd without colouring the ground again, under fog and marks too', async () => {
    const map = flatMap(30, 30);
    const place = (i, step) => ({ x: hash(i, step) * 29, y: hash(i, step + 1) * 29 });
    const ids = Array.from({ length: 300 }, (_, i) => map.entities.add(place(i, 0)).id);
    const element = await showMap(map, 'zoom="0.8"');
    const seen = Array.from({ length: 450 }, (_, i) => map.grid.cellAt(i));
    element.fog = new Fog(map);
    element.fog.reveal(seen);
    element.showRange(seen.slice(400));
    await element.idle();
    const move = async () => {
      ids.forEach((id, i) => map.entities.move(id, place(i, 2)));
      await element.idle();
    };
    expect(await countCalls(Painter.prototype, 'paint', () => true, move)).to.equal(0);
    expect(await staleness(element)).to.equal(0);
    map.entities.move(ids[0], { x: 14, y: 14 });
    map.palette.set(map.terrainAt(0, 0), { background: 'teal' });
    expect(await staleness(element)).to.equal(0);
  });

  it('gives the height at which an entity stands where the view shows no heights', () => {
    const map = new TileMap({ width: 3, height: 3, elevation: Array(9).fill(7) });
    const entity = map.entities.add({ x: 1, y: 1, z: 9, sprite: token });
    for (const options of [{ exaggeration: 0 }, { projection: 'top-down' }]) {
      const view = renderMap(map, { width: 200, height: 200, ...options });
      const { x, y } = view.project(entity);
      expect(view.pick(x, y - 20).point.z).to.equal(9);
    }
  });

  it('keeps the fog and the selection on their tiles when the map is resized', async () => {
    const map = flatMap(9, 9);
    const element = await showMap(map, 'zoom="0.7"');
    element.fog = new Fog(map);
    element.fog.reveal([{ x: 4, y: 4 }]);
    element.selection = [{ x: 4, y: 4 }];
    await element.idle();
    planResize(map, { width: 11, height: 10, x: 1, y: 0 }).apply();
    expect(await staleness(element)).to.equal(0);
    expect(pickAt(element, { x: 5, y: 4 })).to.include({ x: 5, y: 4 });
    expect(pickAt(element, { x: 4, y: 4 })).to.equal(null);
    expect([...element.selection]).to.eql([{ x: 5, y: 4 }]);
  });

  it('walks an entity along a path, and idle() waits for it', async () => {
    const map = flatMap(9, 9);
    const entity = map.entities.add({ x: 1, y: 1 });
    const element = await showMap(map);
    const places = [];
    map.subscribe(({ to }) => places.push(to));
    element.animateEntity(
      entity,
      [
        { x: 1, y: 1 },
        { x: 5, y: 1 },
        { x: 5, y: 4 },
      ],
      { speed: 10 },
    );
    await element.idle();
    expect(tileOf(entity)).to.eql({ x: 5, y: 4 });
    expect(places.length).to.be.above(3);
    expect(places.every(({ x, y }) => y === 1 || x === 5)).to.equal(true);
  });

  it('walks an entity over a wall, and through a door', async () => {
    const map = flatMap(4, 1);
    const { id } = map.entities.add({ x: 0, y: 0 });
    map.setBarrier({ x: 0, y: 0, edge: 'east' }, { height: 4 });
    map.setBarrier({ x: 2, y: 0, edge: 'east' }, { type: 'door' });
    const element = await showMap(map);
    const places = [];
    map.subscribe(({ to }) => places.push(to));
    await element.animateEntity(
      id,
      [1, 2, 3].map((x) => ({ x, y: 0 })),
      { speed: 8 },
    );
    expect(places.some(({ z }) => z > 2)).to.equal(true);
    expect(places.filter(({ x, z }) => x > 0.7 && z !== null)).to.eql([]);
  });

  it('drags an entity to a tile as one undo step, unless that is refused or cancelled', async () => {
    const map = flatMap(9, 9);
    const entity = map.entities.add({ x: 4, y: 4, sprite: token, draggable: true });
    const element = await showMap(map, 'zoom="1" center="4 4"');
    const { camera } = element;
    const drag = async (beforeLift = () => {}) => {
      await mouse.move({ x: 300, y: 180 });
      await mouse.down();
      await mouse.move({ x: 368, y: 210 }, 4);
      expect(entity.x).to.be.closeTo(6, 0.2);
      await beforeLift();
      await mouse.up();
      return tileOf(entity);
    };
    expect(await drag()).to.eql({ x: 6, y: 4 });
    map.undo();
    expect(await drag(() => press('Escape'))).to.eql({ x: 4, y: 4 });
    element.addEventListener('entity-drop', (event) => event.preventDefault());
    expect(await drag()).to.eql({ x: 4, y: 4 });
    expect(element.camera).to.eql(camera);
  });

  it('ends a walk when something else moves the entity', async () => {
    const map = flatMap(9, 9);
    const entity = map.entities.add({ x: 1, y: 1 });
    const element = await showMap(map);
    const walk = element.animateEntity(entity, [{ x: 8, y: 1 }], { speed: 1 });
    await nextFrame();
    map.entities.move(entity.id, { x: 2, y: 7 });
    await walk;
    expect(tileOf(entity)).to.eql({ x: 2, y: 7 });
  });

  it('drops the whole of a large entity on the map', async () => {
    const map = flatMap(5, 5);
    const element = await showMap(map, 'zoom="1" center="2 2"');
    for (const [side, near, far] of [
      [1, 0, 4],
      [2, 0.5, 3.5],
      [3, 1, 3],
      [6, 2, 2],
    ]) {
      const footprint = { width: side, height: side };
      const sprite = { ...token, anchor: [0.5, 0.5] };
      const entity = map.entities.add({ x: 2, y: 2, footprint, sprite, draggable: true });
      await element.idle();
      await mouse.move(element.project(entity));
      await mouse.down();
      await mouse.move(element.project({ x: -0.3, y: 4.3 }), 3);
      await mouse.up();
      expect(tileOf(entity)).to.eql({ x: near, y: far });
      map.entities.remove(entity.id);
    }
  });

  const labelsOf = ({ shadowRoot }) => [...shadowRoot.querySelectorAll('[part=label]')];

  it('puts a label just over a building, or a sprite that is anchored at its side', async () => {
    const map = flatMap(9, 9);
    const element = await showMap(map, 'zoom="1" center="4 4"');
    const image = solidImage(100, 40, RED);
    for (const fields of [
      { sprite: { image }, footprint: { width: 4, height: 4 } },
      { sprite: { image, anchor: [0, 1] } },
    ]) {
      const entity = map.entities.add({ x: 4, y: 4, label: 'Barn', ...fields });
      await element.idle();
      const { left, right, bottom } = labelsOf(element)[0].getBoundingClientRect();
      const isHit = (dx, dy) =>
        element.pick((left + right) / 2 + dx, bottom + dy).entity === entity;
      expect([isHit(0, 0), isHit(-47, 6), isHit(47, 6)]).to.eql([false, true, true]);
      map.entities.remove(entity.id);
    }
  });

  it('keeps labels in wide letters apart', async () => {
    const map = flatMap(9, 9);
    for (const x of [4, 5]) map.entities.add({ x, y: 8 - x, label: '東の国の勇者' });
    expect(labelsOf(await showMap(map, 'zoom="1" center="4 4"'))).to.have.length(1);
  });

  it('hides the labels of a crowd that is hidden, at idle() or by itself', async () => {
    const map = flatMap(12, 12, { cliffHeight: 0 });
    for (let i = 0; i < 36; i++) map.entities.add({ x: i % 6, y: Math.floor(i / 6), label: 'a' });
    const element = await showMap(map, 'zoom="0.8" center="3 3"');
    const raise = (z) => {
      for (let i = 0; i < 12; i++)
        [
          [i, 8],
          [8, i],
        ].forEach(([x, y]) => map.setElevation(x, y, z));
    };
    expect(labelsOf(element)).to.have.length(36);
    raise(30);
    await element.idle();
    expect(labelsOf(element)).to.have.length(0);
    raise(0);
    await waitUntil(() => labelsOf(element).length === 36, '', { timeout: 5000 });
  });

  it('writes a label as text, only while its entity shows', async () => {
    const map = flatMap(9, 9, { cliffHeight: 0 });
    map.entities.add({ x: 4, y: 4, label: '<i>Scout</i>' });
    const element = await showMap(map, 'zoom="1"');
    const labels = async () => {
      await element.idle();
      return [...element.shadowRoot.querySelectorAll('[part=label]')].map(
        (label) => label.textContent,
      );
    };
    expect(await labels()).to.eql(['<i>Scout</i>']);
    element.fog = new Fog(map);
    expect(await labels()).to.eql([]);
    element.fog = null;
    map.setElevation(5, 5, 5);
    expect(await labels()).to.eql([]);
  });
});

describe('<iso-map> paths, ranges and fog', () => {
  const colorOn = (picture, element, point) => {
    const { x, y } = element.project(point);
    return colorAt(picture, x, y);
  };

  it('drapes a path over a hill, and hides it behind a tower', async () => {
    const map = new TileMap({ width: 11, height: 11, cliffHeight: 2 });
    map.setElevation(4, 5, 0.4);
    map.setElevation(9, 7, 6);
    const element = await showMap(map, 'zoom="0.8"');
    element.showPath(
      [
        { x: 1, y: 5 },
        { x: 10, y: 5 },
      ],
      { color: 'red' },
    );
    await element.idle();
    const picture = await screenshot(element);
    for (const x of [1, 3.3, 3.7, 4, 4.5, 5, 10])
      expect(colorOn(picture, element, { x, y: 5 }), `${x}`).to.equal(RED);
    expect(colorOn(picture, element, { x: 7, y: 5 })).not.to.equal(RED);
    element.showPath(null);
    expect(await staleness(element)).to.equal(0);
  });

  it('hides an outline behind a wall, and shows it on the side that faces its tiles', async () => {
    const map = flatMap(9, 9);
    for (const y of [3, 4, 5]) map.setBarrier({ x: 4, y, edge: 'east' }, { height: 2 });
    const element = await showMap(map, 'zoom="2" center="4 4"');
    const shows = async (x) => {
      element.highlight('room', [{ x, y: 4 }], { color: RED, fill: 0 });
      await element.idle();
      return colorOn(await screenshot(element), element, { x: 4.5, y: 4 }) === RED;
    };
    expect([await shows(4), await shows(5)]).to.eql([false, true]);
  });

  it('tints a ramp and a pier with their tiles, and a deck apart from them', async () => {
    const map = flatMap(9, 9, { cliffHeight: 0 });
    for (const x of [2, 5]) map.setElevation(x, 4, 2);
    const { id } = map.bridges.add({ from: { x: 2, y: 4 }, to: { x: 5, y: 4 }, z: 2.2 });
    const element = await showMap(map, 'zoom="1.5" center="4 4" shading="none"');
    const [deck, ramp, pier] = [
      { x: 3.8, y: 4, z: 2.2 },
      { x: 2.25, y: 4, z: 2.1 },
      { x: 3.5, y: 4.38, z: 0.5 },
    ];
    const tinted = async (tiles) => {
      element.highlight('range', tiles, { color: RED, fill: 1, outline: false });
      await element.idle();
      const picture = await screenshot(element);
      return [deck, ramp, pier].map((point) => colorOn(picture, element, point) === RED);
    };
    expect(await tinted([{ x: 4, y: 4, bridge: id }])).to.eql([true, false, false]);
    expect(await tinted([2, 4].map((x) => ({ x, y: 4 })))).to.eql([false, true, true]);
  });

  it('tints just the tiles of a range or a highlight, and takes them away by name', async () => {
    const element = await showMap(flatMap(40, 40), 'zoom="0.5" shading="none"');
    const plain = await screenshot(element);
    element.showRange([
      { x: 20, y: 20 },
      { x: 21, y: 20 },
    ]);
    element.highlight('alarm', [{ x: 15, y: 22 }], { color: RED, fill: 1 });
    await element.idle();
    const marked = await screenshot(element);
    const differs = (tile) => colorOn(marked, element, tile) !== colorOn(plain, element, tile);
    expect([19, 20, 21, 22].map((x) => differs({ x, y: 20 }))).to.eql([false, true, true, false]);
    expect(colorOn(marked, element, { x: 15, y: 22 })).to.equal(RED);
    element.highlight('alarm', null);
    element.showRange([{ x: 24, y: 18 }]);
    expect(await staleness(element)).to.equal(0);
  });

  it('gives away nothing that fog hides', async () => {
    const map = flatMap(9, 9);
    map.palette.set(map.terrainAt(6, 6), { sprite: solidImage(20, 120, RED) });
    const [seen, lurking] = [5, 2].map((x) => map.entities.add({ x, y: 5, sprite: token }));
    const element = await showMap(map, 'zoom="1" center="4 4"');
    const fog = (element.fog = new Fog(map));
    fog.reveal([
      { x: 2, y: 5 },
      { x: 1, y: 4 },
    ]);
    fog.reveal([
      { x: 5, y: 5 },
      { x: 4, y: 4 },
    ]);
    const hovers = record(element, 'tile-hover', 'tile-click');
    await mouse.click(element.project({ x: 7, y: 2 }));
    await element.idle();

    expect(hovers).to.eql([]);
    expect(pickAt(element, { x: 7, y: 2 })).to.equal(null);
    expect(onToken(element, seen, 20).entity).to.equal(seen);
    expect(onToken(element, lurking, 2)).to.include({ x: 2, y: 5, face: 'top' });
    const picture = await screenshot(element);
    expect(colorOn(picture, element, { x: 7, y: 2 })).to.equal(
      colorOn(picture, element, { x: 1, y: 1 }),
    );
    const [dark, bright] = [
      colorOn(picture, element, { x: 1, y: 1 }),
      map.palette.get(map.terrainAt(1, 4)).background,
    ];
    expect(colorOn(picture, element, { x: 1, y: 4 })).not.to.be.oneOf([dark, bright]);

    fog.reveal([{ x: 6, y: 6 }]);
    await mouse.reset();
    expect(await staleness(element)).to.equal(0);
    expect(pickAt(element, { x: 5, y: 5 })).to.include({ x: 6, y: 6, face: 'sprite' });
  });
});
