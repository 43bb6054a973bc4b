import { aTimeout, expect, nextFrame } from '@open-wc/testing';
import { generateIsland, Palette, renderMap, Terrain, TileMap } from '../../../src/core.js';
import { Chunk } from '../../../src/engine/chunk.js';
import { Rasteriser } from '../../../src/raster/rasteriser.js';
import { devtools } from '../../support/input.js';
import { countCalls, flatMap, showMap, tileOf } from '../../support/maps.js';
import {
  colorAt,
  countDifferences,
  readPicture,
  screenshot,
  staleness,
} from '../../support/pictures.js';
import { until } from '../../support/until.js';
import { randomLand } from '../../support/random-maps.js';

const setPixelRatio = async (deviceScaleFactor) => {
  await devtools('Emulation.setDeviceMetricsOverride', {
    width: 800,
    height: 600,
    deviceScaleFactor,
    mobile: false,
  });
  await nextFrame();
};

const walks = (action) => countCalls(Rasteriser.prototype, 'draw', action);
const chunkUpdates = (element, change) =>
  // A slow machine also draws drafts, which have a smaller zoom.
  countCalls(
    Chunk.prototype,
    'update',
    (_, view) => view.settings.zoom === element.zoom * devicePixelRatio,
    () => {
      change();
      return element.idle();
    },
  );

describe('<iso-map> picture', () => {
  afterEach(() => devicePixelRatio === 1 || setPixelRatio(1));

  it('is a block as wide as its parent and 400 px high', async () => {
    const element = await showMap(flatMap(2, 2));
    element.removeAttribute('style');
    expect(element.offsetWidth).to.equal(element.parentElement.offsetWidth);
    expect(element.offsetHeight).to.equal(400);
  });

  it('stays sharp and picks right as the pixel ratio changes with no resize', async () => {
    const { map } = randomLand(11);
    const camera = { x: 1, y: 1, zoom: 0.8, bearing: 20 };
    const element = await showMap(map);
    element.jumpTo(camera);
    for (const pixelRatio of [2, 1.25, 1]) {
      await setPixelRatio(pixelRatio);
      await element.idle();
      const fresh = renderMap(map, { width: 600, height: 400, camera, pixelRatio });
      expect(countDifferences(await screenshot(element), fresh)).to.equal(0);
      for (let x = 100; x < 500; x += 23)
        expect(tileOf(element.pick(x, 210))).to.eql(tileOf(fresh.pick(x, 210)));
    }
  });

  it('shows no page colour inside a map at any zoom, pixel ratio or fractional pan', async () => {
    const elevation = Float32Array.from(
      { length: 1024 * 1024 },
      (_, i) => Math.sin(i * 0.37) + (i % 7 ? 0 : 2),
    );
    const map = new TileMap({ width: 1024, height: 1024, elevation, cliffHeight: 1.5 });
    const element = await showMap(map, '', 'width:300px;height:200px;background:#f0f');
    const expectNoMagenta = async () => {
      const { data } = await screenshot(element);
      expect(data.some((blue, i) => i % 4 === 2 && blue > data[i - 1] + 30)).to.equal(false);
    };
    for (const pixelRatio of [1, 1.25]) {
      await setPixelRatio(pixelRatio);
      for (const zoom of [0.02, 0.07, 0.37, 1, 5.3]) {
        element.jumpTo({ x: 511.3, y: 512.1, zoom });
        await element.idle();
        await expectNoMagenta();
      }
      const flight = element.flyTo({ x: 505, zoom: 0.2, bearing: 0 }, { duration: 700 });
      for (let look = 0; look < 3; look++) await expectNoMagenta();
      await flight;
      element.panBy(0.4, 33.7);
      await nextFrame();
      await expectNoMagenta();
    }
  });

  it('equals a fresh drawing after pans, zooms and turns', async () => {
    const element = await showMap(await generateIsland({ size: 64 }), 'zoom="0.6"');
    for (const move of [
      () => element.panBy(37, -11),
      () => element.panBy(0.3, 0.6),
      () => (element.zoom *= 1.1),
      () => (element.bearing += 5),
    ]) {
      for (let frame = 0; frame < 5; frame++) {
        move();
        await nextFrame();
      }
      expect(await staleness(element)).to.equal(0);
    }
  });

  for (const attributes of [
    'zoom="0.4"',
    'zoom="1.3" bearing="130"',
    'zoom="0.5" projection="perspective" pitch="20"',
    'zoom="0.015" bearing="250"',
  ]) {
    it(`equals a fresh drawing after seeded edits, with ${attributes}`, async () => {
      const { map, random, width, height, tileSize } = randomLand(24, {
        side: 110,
        palette: new Palette(),
      });
      const element = await showMap(map, attributes);
      const near = (side) =>
        Math.min(Math.max(Math.floor(side / 2 + (random() - 0.5) * 24), 0), side - 1);
      const ground = map.floor;
      const edits = [
        (x, y) => map.setElevation(x, y, ground + random() * 14 * tileSize),
        (x, y) => map.setElevation(x, y, NaN),
        (x, y) => map.setElevation(x, y, ground - 2 * tileSize),
        (x, y) => map.setTerrain(x, y, Terrain.lake),
        (x, y) =>
          map.setCorners(
            x,
            y,
            [3, 0, 1, 5].map((z) => ground + z * tileSize),
          ),
      ];
      for (let round = 0; round < 5; round++) {
        const [x, y] = [near(width), near(height)];
        edits[round](x, y);
        expect(await staleness(element), `edit ${round}`).to.equal(0);
        map.setCorners(x, y, null);
        map.setElevation(x, y, ground);
        expect(await staleness(element), `after edit ${round}`).to.equal(0);
      }
    });
  }

  it('draws only new chunks for a pan, and only nearby ones for an edit', async () => {
    const element = await showMap(flatMap(200, 200), 'zoom="0.25"', 'width:780px;height:580px');
    const all = await chunkUpdates(element, () => (element.grid = true));
    expect(all).to.be.at.least(18);
    expect(await chunkUpdates(element, () => element.panBy(144, 0))).to.be.within(1, 4);
    expect(await chunkUpdates(element, () => element.map.setElevation(100, 100, 1))).to.be.within(
      1,
      4,
    );
    expect(await chunkUpdates(element, () => element.map.setElevation(0, 0, 1))).to.equal(0);
  });

  it('recolours with no new walk when the terrain table changes', async () => {
    const element = await showMap(
      new TileMap({ width: 40, height: 40 }),
      'zoom="1" shading="none"',
    );
    const recolor = () => {
      element.map.palette.set(0, { pattern: 'ffffffffffffffff', foreground: '#123456' });
      return nextFrame();
    };
    expect(await walks(recolor)).to.equal(0);
    expect(colorAt(await screenshot(element), 200, 200)).to.equal('#123456');
  });

  it('runs nothing at rest, or off screen', async () => {
    const element = await showMap(flatMap(50, 50));
    const frames = () => countCalls(window, 'requestAnimationFrame', () => aTimeout(200));
    await until(async () => (await frames()) + (await frames()) === 0);
    element.style.marginTop = '3000px';
    await until(() => !element.engine.stage.viewport.isOnScreen);
    const edit = () => {
      element.map.setTerrain(25, 25, 9);
      return aTimeout(200);
    };
    expect(await walks(edit)).to.equal(0);
    expect(await walks(() => element.idle())).to.be.above(0);
  });

  it('does not keep idle() waiting while edits come faster than it can draw', async () => {
    const element = await showMap(flatMap(200, 200));
    // On this clock, every frame's time is up as soon as it begins.
    let time = performance.now();
    performance.now = () => (time += 20);
    let [edits, frame] = [0, 0];
    const edit = () => {
      edits++;
      for (let at = 0; at < 40_000; at += 397)
        element.map.setTerrain(at % 200, Math.floor(at / 200), edits % 2);
      frame = requestAnimationFrame(edit);
    };
    edit();
    let isIdle = false;
    void element.idle().then(() => (isIdle = true));
    await until(() => isIdle || edits > 300);
    cancelAnimationFrame(frame);
    delete performance.now;
    expect(edits).to.be.below(300);
  });

  it('does not keep idle() waiting while hidden, and matches a visible twin once shown', async () => {
    const hidden = await showMap(null, 'generate="island" size="32"', 'display:none');
    const twin = await showMap(null, 'generate="island" size="32"');
    hidden.style.display = '';
    await hidden.idle();
    expect(hidden.camera).to.eql(twin.camera);
  });

  it('saves the whole map, however little of it is in view', async () => {
    const element = await showMap(flatMap(40, 20), 'zoom="0.5" center="0 0" shading="none"');
    const picture = await readPicture(await element.toBlob({ area: 'map' }));
    expect(picture.width).to.equal((40 + 20) * 16);
    const farCorner = element.map.palette.get(element.map.terrainAt(39, 0)).background;
    expect(colorAt(picture, picture.width - 16, 40 * 8)).to.equal(farCorner);
    expect(colorAt(picture, 0, 0)).to.equal(null);
  });
});
