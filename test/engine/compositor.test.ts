import { expect, fixture } from '@open-wc/testing';
import { DEFAULT_VIEW } from '../../src/camera/camera.js';
import { Fog, TileMap } from '../../src/core.js';
import { Compositor } from '../../src/engine/compositor.js';
import { Viewport } from '../../src/engine/viewport.js';
import { DEFAULT_APPEARANCE, Rasteriser } from '../../src/raster/rasteriser.js';
import { colorAt, countDifferences, screenshot } from '../support/pictures.js';
import { colorOf, solidPalette } from '../support/random-maps.js';

const SIDE = 512;
const SQUARE = 8;

const MOVES = {
  'zooming out': (view) => view.with({ zoom: view.settings.zoom * 0.9 }),
  'zooming in': (view) => view.with({ zoom: view.settings.zoom * 1.15 }),
  turning: (view) => view.with({ bearing: view.settings.bearing + 5 }),
  panning: (view) => view.with({ x: view.settings.x + 1.3 }),
  'panning fast': (view) => view.with({ y: view.settings.y - 19 }),
};

describe('a moving picture', () => {
  const terrain = Array.from(
    { length: SIDE * SIDE },
    (_, index) => ((index % SIDE) / SQUARE + 3 * Math.floor(index / SIDE / SQUARE)) & 7,
  );
  const map = new TileMap({ width: SIDE, height: SIDE, terrain, palette: solidPalette() });
  const isWellInside = (tile) => [2, 3, 4, 5].includes(tile % SQUARE);

  const cases = ['isometric', 'top-down', 'perspective'].flatMap((projection) =>
    Object.entries(MOVES).map(([name, move]) => [projection, name, move]),
  );
  for (const [projection, name, move] of cases) {
    it(`fills the ${projection} view with the right land while ${name}, in time or late`, async () => {
      const box = await fixture('<div style="position:relative;width:500px;height:300px"></div>');
      const viewport = new Viewport(() => {});
      box.append(viewport.element);
      const compositor = new Compositor(viewport.canvas);
      const rasteriser = new Rasteriser(map, { ...DEFAULT_APPEARANCE, shading: 'none' });
      const camera = { x: 256, y: 256, zoom: 0.8, pitch: projection === 'perspective' ? 50 : 30 };
      let view = DEFAULT_VIEW.with({ width: 500, height: 300, projection, ...camera });
      expect(compositor.draw(rasteriser, view, Infinity, false)).to.equal(true);

      let checked = 0;
      for (let frame = 1; frame <= 8; frame++) {
        view = move(view);
        compositor.draw(rasteriser, view, frame % 4 ? Infinity : 0, true);
        viewport.placeCanvas(compositor.sheet.placement);
        if (frame % 2) continue;
        const picture = await screenshot(box);
        for (let y = 0; y < 300; y += 23) {
          for (let x = 0; x < 500; x += 499 / 20) {
            const hit = rasteriser.probe(view, { x, y });
            expect(colorAt(picture, x, y)).not.to.equal('#ffffff');
            if (!isWellInside(hit.x) || !isWellInside(hit.y)) continue;
            expect(colorAt(picture, x, y), `frame ${frame}`).to.equal(colorOf(hit.terrain));
            checked++;
          }
        }
      }
      expect(checked).to.be.above(50);
    });
  }
});

describe('a late frame under fog', () => {
  const view = DEFAULT_VIEW.with({ width: 700, height: 500, x: 10, y: 10, zoom: 0.5 });
  const tiles = Array.from({ length: 400 }, (_, at) => ({ x: at % 20, y: Math.floor(at / 20) }));
  let map, fog, rasteriser, compositor, box;

  beforeEach(async () => {
    box = await fixture('<div style="width:700px;height:500px"><canvas></canvas></div>');
    map = new TileMap({ width: 20, height: 20 });
    for (const tile of tiles.filter((_, at) => at % 7 === 0)) map.entities.add(tile);
    fog = new Fog(map);
    fog.reveal(tiles);
    rasteriser = new Rasteriser(map);
    rasteriser.overlays.set({ fog });
    rasteriser.passes.restart(() => {});
    compositor = new Compositor(box.firstElementChild);
    compositor.draw(rasteriser, view, Infinity, false);
  });

  afterEach(() => delete performance.now);

  /** Draws a change in a frame that has no time left, and gives whether that finished it. */
  function drawLate() {
    compositor.invalidate('painting');
    return compositor.draw(rasteriser, view, -Infinity, false);
  }

  it('shows one change whole, and takes turns only when the next is late too', () => {
    let time = performance.now();
    performance.now = () => time;
    expect(drawLate()).to.equal(true);
    time += 16;
    expect(drawLate()).to.equal(false);
    time += 500;
    expect(drawLate()).to.equal(true);
  });

  it('moves every entity even in the chunks that wait', async () => {
    const time = performance.now();
    performance.now = () => time;
    drawLate();
    const before = await screenshot(box);
    for (const { id, x, y } of map.entities) map.entities.move(id, { x, y: y + 0.3 });
    expect(drawLate()).to.equal(false);
    const late = await screenshot(box);
    expect(compositor.draw(rasteriser, view, Infinity, false)).to.equal(true);
    expect(countDifferences(late, before)).to.be.above(1000);
    expect(countDifferences(late, await screenshot(box))).to.equal(0);
  });
});
