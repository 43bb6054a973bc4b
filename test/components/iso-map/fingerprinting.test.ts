import { expect } from '@open-wc/testing';
import { renderMap } from '../../../src/core.js';
import { need } from '../../support/capabilities.js';
import { mouse, record } from '../../support/input.js';
import { flatMap, showMap, tileOf } from '../../support/maps.js';
import { claimedPixelRatio, colorAt, screenshot } from '../../support/pictures.js';

describe('<iso-map> in a browser that resists fingerprinting', () => {
  const screenRatio = devicePixelRatio;
  afterEach(() => {
    window.devicePixelRatio = screenRatio;
  });

  it('shows and picks the right tiles, though canvas reads and the pixel ratio are false', async () => {
    await need('fingerprinting defences');
    const blank = document.createElement('canvas').getContext('2d').getImageData(0, 0, 8, 8);
    expect(blank.data.some(Boolean), 'junk in a blank canvas').to.equal(true);
    expect(claimedPixelRatio).not.to.equal(screenRatio);

    const map = flatMap(6, 6);
    window.devicePixelRatio = claimedPixelRatio;
    const element = await showMap(map, 'zoom="1"');
    const clicks = record(element, 'tile-click');
    const shown = await screenshot(element, screenRatio);
    const fresh = renderMap(map, { width: 600, height: 400, camera: element.camera });
    for (let index = 0; index < 36; index++) {
      const tile = { x: index % 6, y: Math.floor(index / 6) };
      const at = element.project(tile);
      expect(colorAt(shown, at.x, at.y)).to.equal(colorAt(fresh, at.x, at.y));
      await mouse.click(at);
      expect(tileOf(clicks[index])).to.eql(tile);
    }
  });
});
