import { expect, fixture } from '@open-wc/testing';
import { DEFAULT_VIEW } from '../../src/camera/camera.js';
import { TileMap } from '../../src/core.js';
import { Compositor } from '../../src/engine/compositor.js';
import { Viewport } from '../../src/engine/viewport.js';
import { DEFAULT_APPEARANCE, Rasteriser } from '../../src/raster/rasteriser.js';
import { colorAt, screenshot } from '../support/pictures.js';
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

  for (const [name, move] of Object.entries(MOVES)) {
    it(`fills the view with the right land while ${name}, in time or late`, async () => {
      const box = await fixture('<div style="position:relative;width:500px;height:300px"></div>');
      const viewport = new Viewport(() => {});
      box.append(viewport.element);
      const compositor = new Compositor(viewport.canvas);
      const rasteriser = new Rasteriser(map, { ...DEFAULT_APPEARANCE, shading: 'none' });
      let view = DEFAULT_VIEW.with({ width: 500, height: 300, x: 256, y: 256, zoom: 0.8 });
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
      expect(checked).to.be.above(100);
    });
  }
});
