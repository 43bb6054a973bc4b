import { aTimeout, expect, fixture } from '@open-wc/testing';
import { TileMap } from '../../../src/core.js';
import { need } from '../../support/capabilities.js';
import { CTRL, devtools, mouse, press, record, SHIFT, touch } from '../../support/input.js';
import { countCalls, distance, flatMap, showMap, tileOf } from '../../support/maps.js';
import { until } from '../../support/until.js';

const MIDDLE = { x: 300, y: 200 };

function hills(side = 60) {
  const elevation = Array.from(
    { length: side * side },
    (_, i) => 200 + 2 * Math.sin((i % side) / 4) + 1.5 * Math.cos(i / side / 5),
  );
  return new TileMap({ width: side, height: side, elevation });
}

async function drag(from, to, { button = 'left', rest = 120 } = {}) {
  await mouse.move(from);
  await mouse.down(button);
  await mouse.move(to, 8);
  await aTimeout(rest);
  await mouse.up();
}

describe('<iso-map> camera', () => {
  afterEach(() => mouse.reset());

  for (const projection of ['isometric', 'top-down', 'perspective']) {
    describe(projection, () => {
      const show = (attributes = 'zoom="0.5"') =>
        showMap(hills(), `projection="${projection}" ${attributes}`);

      it('fits the whole map at first, and again when resized', async () => {
        const element = await show('bearing="25"');
        for (const [width, height] of [
          [600, 400],
          [300, 500],
        ]) {
          Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
          await element.idle();
          const corners = [0, 59].flatMap((x) => [0, 59].map((y) => element.project({ x, y })));
          for (const { x, y } of corners)
            expect(x > 0 && y > 0 && x < width && y < height).to.equal(true);
          const span = (axis) =>
            Math.max(...corners.map((p) => p[axis])) - Math.min(...corners.map((p) => p[axis]));
          expect(Math.max(span('x') / width, span('y') / height)).to.be.above(0.75);
        }
      });

      it('centres a tile 200 m up, and reads the camera back', async () => {
        const element = await show();
        element.jumpTo({ x: 41, y: 17, zoom: 1.5, bearing: -30 });
        expect(distance(element.project({ x: 41, y: 17 }), MIDDLE)).to.be.below(1e-6);
        expect(element.camera).to.include({ x: 41, y: 17, zoom: 1.5, bearing: 330 });
        element.panBy(70, -40);
        const before = element.project({ x: 40, y: 20 });
        element.jumpTo(element.camera);
        expect(distance(element.project({ x: 40, y: 20 }), before)).to.be.below(0.05);
      });

      it('keeps the grabbed point under the pointer', async () => {
        const element = await show();
        const { point } = element.pick(220, 150);
        await drag({ x: 220, y: 150 }, { x: 410, y: 290 });
        await element.idle();
        expect(distance(element.project(point), { x: 410.5, y: 290.5 })).to.be.below(1.5);
      });

      it('hovers no other tile while the grabbed one is dragged', async () => {
        const element = await show();
        const { x, y } = element.project(element.pick(220, 150));
        await mouse.move({ x, y });
        const events = record(element, 'tile-hover', 'tile-leave');
        await drag({ x, y }, { x: 410, y: 290 });
        await element.idle();
        expect(events).to.eql([]);
      });

      it('takes hold of a map that arrives during a drag', async () => {
        const element = await show('');
        await mouse.move({ x: 250, y: 180 });
        await mouse.down();
        await mouse.move(MIDDLE, 4);
        element.map = flatMap(9, 9);
        await element.idle();
        const { point } = element.pick(MIDDLE.x, MIDDLE.y);
        await mouse.move({ x: 320, y: 210 });
        await element.idle();
        expect(distance(element.project(point), { x: 320.5, y: 210.5 })).to.be.below(1.5);
      });

      it('zooms about the pointer', async () => {
        const element = await show();
        const { point } = element.pick(420, 120);
        await mouse.move({ x: 420.5, y: 120.5 });
        for (let notch = 0; notch < 3; notch++) await mouse.wheel(-100);
        await until(() => element.zoom > 0.75);
        await element.idle();
        expect(distance(element.project(point), { x: 420.5, y: 120.5 })).to.be.below(1.5);
      });

      it('cannot be dragged out of sight', async () => {
        const element = await show();
        for (const [from, to] of [
          [
            { x: 20, y: 20 },
            { x: 790, y: 590 },
          ],
          [
            { x: 580, y: 380 },
            { x: 5, y: 5 },
          ],
        ]) {
          for (let time = 0; time < 3; time++) await drag(from, to, { rest: 0 });
          await element.idle();
          const hits = Array.from({ length: 600 }, (_, i) =>
            element.pick((i % 30) * 20, Math.floor(i / 30) * 20),
          );
          expect(hits.some(Boolean)).to.equal(true);
        }
      });

      it('fits bounds with padding', async () => {
        const element = await show();
        element.fitBounds({ minX: 10, minY: 30, maxX: 19, maxY: 35 }, { padding: 50 });
        for (const { x, y } of [9.5, 19.49].flatMap((x) =>
          [29.5, 35.49].map((y) => element.project({ x, y })),
        )) {
          expect(x).to.be.within(49, 551);
          expect(y).to.be.within(49, 351);
        }
        expect(element.zoom).to.be.above(0.6);
      });
    });
  }

  it('glides on after a fling, and stops', async () => {
    const element = await showMap(flatMap(200, 200), 'zoom="1"');
    const { point } = element.pick(100, 200);
    // The driver is too slow to fling on a busy machine, so the events carry their own times.
    const start = Date.now() / 1000;
    const send = (type, step) =>
      devtools('Input.dispatchMouseEvent', {
        type,
        x: 100 + step * 10,
        y: 200,
        button: 'left',
        timestamp: start + step * 0.01,
      });
    await send('mousePressed', 0);
    for (let step = 1; step <= 10; step++) await send('mouseMoved', step);
    await send('mouseReleased', 10);
    await element.idle();
    expect(element.project(point).x).to.be.within(350, 600);
  });

  it('turns and tilts with the right button and with Shift and arrows, about the middle', async () => {
    const element = await showMap(hills(), 'zoom="0.5" center="30 30"');
    await drag({ x: 100, y: 100 }, { x: 200, y: 140 }, { button: 'right' });
    expect(element.bearing).to.be.closeTo(40, 1e-6);
    expect(element.pitch).to.be.closeTo(40, 1e-6);
    await press('ArrowRight', SHIFT);
    await press('ArrowDown', SHIFT);
    await element.idle();
    expect(element.bearing).to.be.closeTo(55, 1e-6);
    expect(element.pitch).to.be.closeTo(50, 1e-6);
    expect(distance(element.project({ x: 30, y: 30 }), MIDDLE)).to.be.below(0.1);
  });

  it('pinches and twists about the fingers, and tilts', async () => {
    const element = await showMap(hills(), 'zoom="0.5"');
    const { point } = element.pick(250, 150);
    await touch(
      [
        { x: 200, y: 150 },
        { x: 300, y: 150 },
      ],
      [
        { x: 190, y: 70 },
        { x: 310, y: 230 },
      ],
    );
    await element.idle();
    expect(element.zoom).to.be.closeTo(1, 0.02);
    expect(element.bearing).to.be.within(300, 330);
    expect(distance(element.project(point), { x: 250, y: 150 })).to.be.below(3);
    await touch(
      [
        { x: 200, y: 150 },
        { x: 300, y: 150 },
      ],
      [
        { x: 200, y: 230 },
        { x: 300, y: 230 },
      ],
    );
    expect(element.pitch).to.be.above(45);
  });

  it('pans with one finger', async () => {
    const element = await showMap(hills(), 'zoom="0.5"');
    const { point } = element.pick(250, 150);
    await touch([{ x: 250, y: 150 }], [{ x: 350, y: 250 }]);
    await element.idle();
    expect(distance(element.project(point), { x: 350, y: 250 })).to.be.below(2);
  });

  it('has buttons that work and click no tile', async () => {
    const element = await showMap(flatMap(40, 40), 'controls zoom="1"');
    const clicks = record(element, 'tile-click');
    const push = async (label) => {
      const { x, y } = element.shadowRoot
        .querySelector(`[aria-label="${label}"]`)
        .getBoundingClientRect();
      await mouse.click({ x: x + 10, y: y + 10 });
      await element.idle();
      return element.camera;
    };
    expect((await push('Zoom in')).zoom).to.be.closeTo(2, 1e-9);
    expect((await push('Turn left')).bearing).to.be.closeTo(45, 1e-9);
    expect((await push('Look from higher up')).pitch).to.be.closeTo(40, 1e-9);
    expect(await push('Reset turn and tilt')).to.include({ bearing: 0, pitch: 30 });
    expect((await push('Show the whole map')).zoom).to.be.below(0.3);
    expect(clicks).to.eql([]);
  });

  describe('in a page that scrolls', () => {
    let element;
    beforeEach(async () => {
      element = await showMap(hills(), 'zoom="0.5"');
      await fixture('<div style="height:3000px"></div>');
      await mouse.move(MIDDLE);
    });
    afterEach(() => scrollTo(0, 0));

    async function expectThePageToTake(gesture) {
      const { camera } = element;
      await gesture();
      await until(() => scrollY >= 40, 'The page did not scroll');
      expect(element.camera).to.eql(camera);
    }

    it('zooms with Ctrl and the wheel', async () => {
      await mouse.wheel(-100, CTRL);
      await until(() => element.zoom > 0.6);
    });

    it('leaves a plain wheel to the page', () => expectThePageToTake(() => mouse.wheel(60)));

    it('leaves one finger to the page', async () => {
      await need('touch scrolling');
      await expectThePageToTake(() => touch([{ x: 300, y: 250 }], [{ x: 300, y: 170 }]));
    });
  });

  it('ignores gestures with gesture-handling="none", but still clicks', async () => {
    const element = await showMap(hills(), 'gesture-handling="none"');
    const { camera } = element;
    const clicks = record(element, 'tile-click');
    await drag({ x: 200, y: 200 }, MIDDLE);
    await mouse.wheel(-100);
    await press('ArrowLeft');
    await mouse.click();
    await element.idle();
    expect(element.camera).to.eql(camera);
    expect(clicks).to.have.length(1);
  });

  it('flies through the views between, and jumps under reduced motion', async () => {
    const element = await showMap(hills(), 'zoom="1" center="5 5"');
    const changes = record(element, 'camera-change');
    await element.flyTo({ x: 50, y: 40, bearing: 350 });
    await element.idle();
    expect(changes.some(({ x, bearing }) => x > 6 && x < 49 && bearing > 350)).to.equal(true);
    expect(changes.at(-1)).to.include({ x: 50, y: 40, zoom: 1, bearing: 350 });

    const emulate = (value) =>
      devtools('Emulation.setEmulatedMedia', {
        features: [{ name: 'prefers-reduced-motion', value }],
      });
    await emulate('reduce');
    element.flyTo({ x: 7, y: 8 });
    const { center } = element;
    await emulate('');
    expect(center).to.eql({ x: 7, y: 8 });
  });

  it('keeps a move that was asked for while the map was loading', async () => {
    const element = await showMap(hills());
    element.generate = 'island';
    element.jumpTo({ x: 70, y: 90, zoom: 2 });
    await element.idle();
    expect(distance(element.project({ x: 70, y: 90 }), MIDDLE)).to.be.below(1e-6);
    expect(element.zoom).to.equal(2);
  });

  it('reads attributes as people type them, and fits again when they go', async () => {
    const element = await showMap(
      hills(),
      'projection=" Top Down " center="12, 34" zoom="1,5" bearing="90°" pick-mode="DIRECT"',
    );
    expect(element.camera).to.eql({ x: 12, y: 34, zoom: 1.5, bearing: 90, pitch: 90 });
    expect(element.pickMode).to.equal('direct');
    element.panBy(10, 10);
    for (const name of ['center', 'zoom', 'bearing', 'projection']) element.removeAttribute(name);
    expect(element.camera).to.eql((await showMap(hills())).camera);
  });

  it('warns of nonsense, and keeps showing the map', async () => {
    const element = await showMap(hills(), 'zoom="1" center="30 30"');
    const { warn } = console;
    console.warn = () => {};
    const warnings = await countCalls(console, 'warn', () => {
      for (const name of [
        'zoom',
        'center',
        'bearing',
        'pitch',
        'exaggeration',
        'projection',
        'pick-mode',
        'shading',
      ]) {
        element.setAttribute(name, 'banana');
      }
    });
    console.warn = warn;
    element.jumpTo({ x: NaN, zoom: -1, pitch: Infinity });
    element.panBy(NaN, 3);
    await element.idle();
    expect(warnings).to.equal(8);
    expect(tileOf(element.pick(300, 200))).to.eql({ x: 30, y: 30 });
  });
});
