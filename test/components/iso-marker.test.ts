import { aTimeout, expect, nextFrame } from '@open-wc/testing';
import { TileMap } from '../../src/core.js';
import { devtools, mouse, press, record } from '../support/input.js';
import { distance, flatMap, showMap } from '../support/maps.js';
import { until } from '../support/until.js';

async function withMarkers(map, attributes, markup) {
  const element = await showMap(map, attributes);
  element.innerHTML = markup;
  await nextFrame();
  await element.idle();
  return [element, ...element.children];
}

function footOf(marker) {
  const { left, width, bottom } = marker.getBoundingClientRect();
  return { x: left + width / 2, y: bottom };
}

describe('<iso-marker>', () => {
  afterEach(() => mouse.reset());

  it('stays on its tile as the camera, the ground and its own position change', async () => {
    const [element, marker] = await withMarkers(
      flatMap(20, 20),
      'zoom="0.7"',
      '<iso-marker x="8" y="11,5" label="Mill"></iso-marker>',
    );
    const tile = { x: 8, y: 11.5 };
    for (const change of [
      () => {},
      () => element.panBy(40, -25),
      () => element.jumpTo({ bearing: 70, zoom: 1.1 }),
      () => element.map.setElevation(8, 11, 2),
      () => (marker.x = tile.x = 10),
      () => (element.projection = 'perspective'),
      () => element.panBy(40, -25),
    ]) {
      change();
      await element.idle();
      expect(distance(footOf(marker), element.project(tile)), `${change}`).to.be.below(0.6);
    }
  });

  it('is occluded behind a crest, and not on it or before it', async () => {
    const elevation = Array.from({ length: 400 }, (_, i) =>
      Math.max(4 - Math.abs((i % 20) + Math.floor(i / 20) - 20), 0),
    );
    const markup = [8, 10, 11].map((n) => `<iso-marker x="${n}" y="${n}"></iso-marker>`).join('');
    const [element, ...markers] = await withMarkers(
      new TileMap({ width: 20, height: 20, elevation }),
      '',
      markup,
    );
    expect(markers.map((marker) => marker.occluded)).to.eql([true, false, false]);
    element.bearing = 180;
    await element.idle();
    expect(markers.map((marker) => marker.hasAttribute('occluded'))).to.eql([false, false, true]);
  });

  describe('under the pointer', () => {
    let element, marker, pin;
    beforeEach(async () => {
      [element, marker] = await withMarkers(
        flatMap(20, 20),
        'zoom="0.7" gesture-handling="greedy"',
        '<iso-marker x="11" y="11"><p slot="popup">An old mill</p></iso-marker>',
      );
      pin = { x: Math.round(footOf(marker).x), y: Math.round(footOf(marker).y) - 20 };
    });

    it('lets a drag and the wheel move the map, and opens only on a click', async () => {
      const { x, y } = footOf(marker);
      await mouse.move(pin);
      await mouse.down();
      await mouse.move({ x: pin.x + 120, y: pin.y + 40 }, 2);
      await aTimeout(150);
      await mouse.up();
      await element.idle();
      expect(distance(footOf(marker), { x: x + 120, y: y + 40 })).to.be.below(1);
      await mouse.wheel(-120);
      await until(() => element.zoom > 0.7);
      await element.idle();
      expect(marker.open).to.equal(false);
      await mouse.click({ x: footOf(marker).x, y: footOf(marker).y - 20 });
      expect(marker.open).to.equal(true);
    });

    it('keeps what starts in its popup', async () => {
      await mouse.click(pin);
      await marker.updateComplete;
      const { camera } = element;
      const box = marker.firstElementChild.getBoundingClientRect();
      const inPopup = { x: box.x + 5, y: box.y + 5 };
      await mouse.move(inPopup);
      await mouse.wheel(-120);
      await mouse.down();
      await mouse.move({ x: inPopup.x + 40, y: inPopup.y }, 2);
      await mouse.up();
      await element.idle();
      expect(element.camera).to.eql(camera);
    });
  });

  it('opens one popup at a time, inside the map, by mouse and keys', async () => {
    const popup =
      '<p slot="popup">A long story about this place, which needs a good deal of room.</p>';
    const [element, corner, middle] = await withMarkers(
      flatMap(40, 40),
      'zoom="1" center="20 20"',
      `<iso-marker x="11" y="19.5" label="<b>Inn</b>">${popup}</iso-marker><iso-marker x="22" y="22">${popup}</iso-marker>`,
    );
    const clicks = record(element, 'tile-click');
    const click = async (marker) => {
      const { x, y } = footOf(marker);
      await mouse.click({ x, y: y - 16 });
      await nextFrame();
    };
    await click(corner);
    const { left, top, right, bottom } = corner.shadowRoot
      .querySelector('.popup')
      .getBoundingClientRect();
    expect([left >= 0, top >= 0, right <= 600, bottom <= 400, right - left > 100]).to.eql(
      Array(5).fill(true),
    );
    expect(corner.shadowRoot.querySelector('.label').textContent).to.equal('<b>Inn</b>');
    await expect(element).to.be.accessible();
    await click(middle);
    expect([corner.open, middle.open, clicks.length]).to.eql([false, true, 0]);
    await press('Escape');
    expect(middle.open).to.equal(false);
    await press('Enter');
    expect(middle.open).to.equal(true);
  });

  it('keeps its pin when only white space is round its popup, and is named by its own text', async () => {
    const popup = '<p slot="popup">More</p>';
    const [, plain, worded] = await withMarkers(
      flatMap(9, 9),
      '',
      `<iso-marker x="2" y="2">\n  ${popup}\n</iso-marker><iso-marker x="6" y="6">Camp${popup}</iso-marker>`,
    );
    const faces = [plain, worded].map(({ shadowRoot }) => [
      !!shadowRoot.querySelector('.pin')?.checkVisibility(),
      shadowRoot.querySelector('button').ariaLabel,
    ]);
    expect(faces).to.eql([
      [true, 'Marker'],
      [false, null],
    ]);
  });

  it('closes on a click beside the land and on Escape from the map, but not on a drag', async () => {
    const [element, marker] = await withMarkers(
      flatMap(4, 4),
      'zoom="1"',
      '<iso-marker x="2" y="2" open><p slot="popup">More</p></iso-marker>',
    );
    await mouse.move({ x: 30, y: 350 });
    await mouse.down();
    await mouse.move({ x: 70, y: 350 }, 3);
    await mouse.up();
    await element.idle();
    expect(marker.open).to.equal(true);
    await press('Escape');
    expect(marker.open).to.equal(false);
    marker.open = true;
    await mouse.click({ x: 20, y: 20 });
    expect(marker.open).to.equal(false);
  });

  it("keeps its popup clear of the map's buttons, and takes it along out of view", async () => {
    const [element, marker] = await withMarkers(
      flatMap(40, 40),
      'zoom="1" center="20 20" controls',
      '<iso-marker x="23" y="16" open><p slot="popup">A line that is long enough to reach them</p></iso-marker>',
    );
    const boxOf = (host, part) => host.shadowRoot.querySelector(part).getBoundingClientRect();
    expect(boxOf(marker, '.popup').right).to.be.below(boxOf(element, '.controls').left);
    element.panBy(-600, 0);
    await element.idle();
    expect(boxOf(marker, '.popup').left).to.be.above(600);
  });

  it('stays on its tile on paper that is narrower than the window', async () => {
    const [element, marker] = await withMarkers(
      flatMap(20, 20),
      'zoom="0.7"',
      '<iso-marker x="14" y="8"></iso-marker>',
    );
    element.panBy(40, -25);
    await element.idle();
    const { x, y } = element.project({ x: 14, y: 8 });
    await devtools('Emulation.setEmulatedMedia', { media: 'print' });
    element.style.width = '300px';
    const printed = footOf(marker);
    const picture = element.shadowRoot.querySelector('.viewport').getBoundingClientRect();
    await devtools('Emulation.setEmulatedMedia', { media: '' });
    expect([picture.left, picture.top, picture.width, picture.height].map(Math.round)).to.eql([
      0, 100, 300, 200,
    ]);
    expect(distance(printed, { x: x / 2, y: 100 + y / 2 })).to.be.below(0.6);
  });

  it('moves no marker by itself during a plain pan', async () => {
    const markup = Array.from(
      { length: 1000 },
      (_, i) => `<iso-marker x="${i % 40}" y="${Math.floor(i / 40)}"></iso-marker>`,
    );
    const [element, first] = await withMarkers(flatMap(40, 40), 'zoom="0.5"', markup.join(''));
    const changes = [];
    new MutationObserver((records) => changes.push(...records)).observe(element, {
      subtree: true,
      attributes: true,
    });
    element.panBy(33, -120);
    await element.idle();
    expect(changes.length).to.equal(0);
    expect(distance(footOf(first), element.project({ x: 0, y: 0 }))).to.be.below(0.6);
  });
});
