import { aTimeout, expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { loadImage, loadMap, saveMap } from '../../../src/core.js';
import { Easel } from '../../../src/raster/tiled/easel.js';
import { need } from '../../support/capabilities.js';
import { mouse, record } from '../../support/input.js';
import { countCalls, distance, flatMap, pickAt, showMap, solidImage } from '../../support/maps.js';
import { colorAt, readPicture, screenshot } from '../../support/pictures.js';
import {
  BLUE,
  GREEN,
  RED,
  cameraAt,
  diamond,
  jsonFile,
  makeMap,
  mapJson,
  objectLayer,
  pngFile,
  shareMatching,
  renderPixels,
  tileLayer,
  withoutWebCodecs,
} from '../../support/tiled.js';
import { until } from '../../support/until.js';

const FIXTURES = '/test/fixtures/tiled';
const SIZE = { width: 600, height: 400 };
const filled = (count, gid = 1) => new Array(count).fill(gid);
const solid = (color, more?) => [16, 16, () => color, more];
const shownAt = async (element, { x, y }) => colorAt(await screenshot(element), x, y);

/** Shows Tiled's pixel (0, 0) at the top left. */
async function showPixels(map, zoom = 1) {
  const element = await showMap(map);
  element.jumpTo(cameraAt(map, [0, 0], SIZE, zoom));
  await element.idle();
  return element;
}

describe('<iso-map> with a Tiled map', () => {
  afterEach(async () => {
    await mouse.reset();
    await emulateMedia({ reducedMotion: 'no-preference' });
  });

  it("shows Tiled's picture from src, on screen and in a PNG", async () => {
    const element = await showMap(
      null,
      `src="${FIXTURES}/flips.tmx" zoom="1"`,
      'width:256px;height:192px',
    );
    const expected = await loadImage(`${FIXTURES}/flips.png`);
    expect(shareMatching(await screenshot(element), expected)).to.equal(1);
    expect(
      shareMatching(await readPicture(await element.toBlob({ area: 'map' })), expected),
    ).to.equal(1);
  });

  it('joins chunks at (-16, -16) and (0, 0) at a corner, and reports a click on (-1, -1)', async () => {
    const chunks = [-16, 0].map((at) => ({
      x: at,
      y: at,
      width: 16,
      height: 16,
      data: filled(256),
    }));
    const map = await makeMap({ infinite: true, layers: [tileLayer(undefined, { chunks })] }, [
      solid(RED),
    ]);
    const element = await showMap(map, 'center="-0.5 -0.5" zoom="1"');
    const picture = await screenshot(element);
    const round = [
      [299, 199],
      [300, 200],
      [300, 199],
      [299, 200],
    ].map(([x, y]) => colorAt(picture, x, y));
    expect(round).to.eql(['#ff0000', '#ff0000', '#ffffff', '#ffffff']);
    const events = record(element, 'tile-click');
    await mouse.click({ x: 298, y: 198 });
    expect(events[0]).to.include({
      x: -1,
      y: -1,
      index: 15 * 32 + 15,
      pixel: 2048 + 15 * 32 + 15,
      gid: 1,
      layer: 'ground',
    });
  });

  it('agrees in picture, highlight and pick at (99, 99) with 29x29 tiles', async () => {
    const fields = {
      orientation: 'isometric',
      width: 100,
      height: 100,
      tilewidth: 29,
      tileheight: 29,
    };
    const tiles = [GREEN, RED].map((color) => [29, 29, diamond(29, 29, color)]);
    const map = await makeMap(
      { ...fields, layers: [tileLayer(filled(10_000).with(9999, 2))] },
      tiles,
    );
    const element = await showMap(map, 'center="99 99" zoom="1"');
    const picture = await screenshot(element);
    for (const [dx, dy] of [
      [0, 0],
      [-12, 0],
      [12, 0],
      [0, -12],
      [0, 12],
    ]) {
      expect(colorAt(picture, 300 + dx, 200 + dy)).to.equal('#ff0000');
      expect(element.pick(300 + dx, 200 + dy)).to.include({ x: 99, y: 99, gid: 2 });
    }
    await mouse.move({ x: 302, y: 201 });
    const outline = () => element.shadowRoot.querySelector('.outline .line')?.getBBox();
    await until(() => outline()?.width);
    expect(outline()).to.include({ x: 285.5, y: 185.5, width: 29, height: 29 });
  });

  it('holds its angles, disables their buttons, and lets go for the next map', async () => {
    const element = await showMap(
      await loadMap(`${FIXTURES}/isometric-offset.tmx`),
      'controls bearing="40" projection="perspective"',
    );
    const disabled = () => element.shadowRoot.querySelectorAll('.controls button:disabled').length;
    element.jumpTo({ bearing: 90, pitch: 60 });
    await element.idle();
    expect([element.camera.bearing, element.camera.pitch, element.projection]).to.eql([
      0,
      30,
      'isometric',
    ]);
    await until(() => disabled() === 5);
    element.map = flatMap(7, 3);
    await element.idle();
    expect([element.camera.bearing, element.projection, disabled()]).to.eql([40, 'perspective', 0]);
  });

  it("speaks Tiled's coordinates to the camera, and follows a drag, on every grid", async () => {
    for (const name of ['right-down', 'staggered-y-even', 'hexagonal-x-odd']) {
      const element = await showMap(
        await loadMap(`${FIXTURES}/${name}.tmx`),
        'gesture-handling="greedy"',
      );
      for (const layer of element.map.layers) layer.visible = false;
      await element.flyTo({ x: 3, y: 1, zoom: 2 }, { duration: 50 });
      expect(distance(element.camera, { x: 3, y: 1 })).to.be.below(1e-6);
      expect(element.pick(300, 200)).to.include({ x: 3, y: 1 });
      await mouse.move({ x: 300, y: 200 });
      await mouse.down();
      await mouse.move({ x: 337, y: 223 }, 4);
      expect(distance(element.project({ x: 3, y: 1 }), { x: 337, y: 223 }), name).to.be.below(0.01);
      await aTimeout(150);
      await mouse.up();
      element.fitBounds({ x: 2, y: 2, width: 1, height: 1 }, { padding: 0 });
      expect(pickAt(element, { x: 2, y: 2 })).to.include({ x: 2, y: 2 });
      expect(element.pick(300, 60)).to.include({ x: 2, y: 2 });
      element.remove();
    }
  });

  it('redraws when a layer is switched, over the background colour', async () => {
    const element = await showMap(
      await makeMap({ backgroundcolor: '#102030', layers: [tileLayer([1])] }, [solid(RED)]),
    );
    element.map.layer('ground').visible = false;
    expect(element.pick(300, 200).gid).to.equal(undefined);
    await element.idle();
    expect(await shownAt(element, { x: 300, y: 200 })).to.equal('#102030');
  });

  it('keeps the camera for a Tiled map of the same size, but not for land', async () => {
    const element = await showMap(await loadMap(`${FIXTURES}/staggered-y-odd.tmx`));
    const fitted = element.camera;
    element.jumpTo({ x: 1, y: 2, zoom: 3 });
    const moved = element.camera;
    element.map = await loadMap(await saveMap(element.map));
    await element.idle();
    expect(element.camera).to.eql(moved).and.not.eql(fitted);
    element.map = flatMap(element.map.width, element.map.height);
    await element.idle();
    expect(element.camera.zoom).not.to.equal(3);
  });

  it('draws parallax afresh after a pan', async () => {
    const element = await showPixels(
      await makeMap({ layers: [tileLayer([1], { parallaxx: 0, parallaxy: 0 })] }, [solid(RED)]),
    );
    element.panBy(50, 20);
    await element.idle();
    expect(await shownAt(element, { x: 305, y: 205 })).to.equal('#ff0000');
    expect(element.pick(305, 205).gid).to.equal(1);
  });

  it('stands an entity on its cell of a staggered map', async () => {
    const element = await showMap(await loadMap(`${FIXTURES}/staggered-y-odd.tmx`), 'zoom="2"');
    element.map.entities.add({ x: 2, y: 3, sprite: { image: solidImage(8, 16, '#00ffff') } });
    await element.idle();
    const foot = element.project({ x: 2, y: 3 });
    expect(await shownAt(element, { x: foot.x, y: foot.y - 4 })).to.equal('#00ffff');
    expect(element.pick(foot.x, foot.y - 4).entity).to.include({ x: 2, y: 3 });
  });

  describe('animation', () => {
    function blinking() {
      const animation = [1, 2].map((tileid) => ({ tileid, duration: 120 }));
      return makeMap({ width: 30, height: 20, layers: [tileLayer(filled(600, 4).with(33, 1))] }, [
        solid(GREEN, { animation }),
        solid(RED),
        solid(BLUE),
        solid(GREEN),
      ]);
    }
    const BLINK = { x: 56, y: 24 };
    const draws = (filter = () => true) =>
      countCalls(Easel.prototype, 'begin', filter, () => aTimeout(400));

    it('shows each frame, redraws only its own area, and lets idle() resolve', async () => {
      const element = await showPixels(await blinking());
      for (const color of ['#0000ff', '#ff0000']) {
        await until(async () => (await shownAt(element, BLINK)) === color, color);
      }
      await until(draws);
      expect(await draws()).to.be.at.most(5);
      expect(await draws(({ width, height }) => width * height > 18 * 18)).to.equal(0);
      expect(element.pick(BLINK.x, BLINK.y)).to.include({ x: 3, y: 1, gid: 1 });
    });

    it('rests when its tile is out of view, off screen or removed', async () => {
      const element = await showPixels(await blinking());
      element.style.marginTop = '5000px';
      await until(() => !element.engine.stage.viewport.isOnScreen);
      expect(await draws()).to.equal(0);
      element.style.marginTop = '0';
      await until(draws);
      element.panBy(290, 0);
      await element.idle();
      expect(await draws()).to.equal(0);
      element.panBy(-290, 0);
      await element.idle();
      element.remove();
      expect(await draws()).to.equal(0);
    });

    it('rests on the first frame under reduced motion', async () => {
      await emulateMedia({ reducedMotion: 'reduce' });
      const element = await showPixels(await blinking());
      expect(await draws()).to.equal(0);
      expect(await shownAt(element, BLINK)).to.equal('#ff0000');
    });
  });

  describe('what only a canvas can draw', () => {
    it('draws text in its turn, and picks it by its rectangle', async () => {
      const text = { text: '████████', pixelsize: 16, color: '#0000ff' };
      const layers = [
        tileLayer(filled(12)),
        objectLayer([{ name: 'sign', x: 0, y: 0, width: 48, height: 32, text }]),
        tileLayer(filled(12, 0).with(1, 2), { name: 'roof' }),
      ];
      const element = await showPixels(
        await makeMap({ width: 6, height: 2, layers }, [solid(GREEN), solid(RED)]),
        4,
      );
      const picture = await screenshot(element);
      expect(
        [
          [4, 8],
          [24, 8],
          [60, 8],
          [4, 28],
        ].map(([x, y]) => colorAt(picture, x * 4, y * 4)),
      ).to.eql(['#0000ff', '#ff0000', '#00a000', '#00a000']);
      expect(
        [
          [4, 28],
          [24, 8],
          [60, 8],
        ].map(([x, y]) => element.pick(x * 4, y * 4).layer),
      ).to.eql(['things', 'roof', 'ground']);

      // Where a canvas would give junk, the file has all but the text.
      const saved = await loadImage(await element.toBlob());
      expect([24, 60].map((x) => colorAt(saved, x * 4, 32))).to.eql(['#ff0000', '#00a000']);
      await need('true canvas reads');
      expect(shareMatching(picture, saved)).to.be.above(0.99);
      expect(colorAt(saved, 16, 32)).to.equal('#0000ff');
    });

    it('draws a WebP in its turn in a browser that will not give its bytes', async () => {
      const response = await fetch('/test/fixtures/images/blue-quarter.webp');
      const photo = new File([await response.blob()], 'photo');
      const tilesets = ['photo', 'red.png'].map((image, at) => ({
        firstgid: 1 + 2 * at,
        tilewidth: 16,
        tileheight: 16,
        image,
      }));
      const layers = [tileLayer([3, 3]), tileLayer([0x80000001, 0x80000001]), tileLayer([0, 3])];
      const files = [
        jsonFile('map', mapJson({ width: 2, tilesets, layers })),
        photo,
        pngFile('red.png', 16, 16, () => RED),
      ];
      const map = await withoutWebCodecs(() => loadMap(files));
      const element = await showPixels(map);
      const picture = await screenshot(element);
      expect([2, 12, 28].map((x) => colorAt(picture, x, 8))).to.eql([
        '#ff0000',
        '#0000ff',
        '#ff0000',
      ]);
      expect(element.pick(2, 8).gid).to.equal(1);

      const { warn } = console;
      const warnings = [];
      console.warn = (message) => warnings.push(message);
      renderPixels(map, 32, 16).pick(2, 8);
      console.warn = warn;
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(/lacks the map's JPEG/);

      await need('true canvas reads');
      const saved = await loadImage(await element.toBlob({ area: 'map' }));
      expect([2, 12, 28].map((x) => colorAt(saved, x, 8))).to.eql([
        '#ff0000',
        '#0000ff',
        '#ff0000',
      ]);
    });
  });
});
