import { expect } from '@open-wc/testing';
import { renderMap } from '../../../src/core.js';
import { showMap } from '../../support/maps.js';
import { isNearBorder, makeOracle, nameOf } from '../../support/oracle.js';
import { colorAt, countDifferences, screenshot } from '../../support/pictures.js';
import { colorOf, randomLand, rollingLand } from '../../support/random-maps.js';

const SIZE = { width: 600, height: 400 };

function randomView(land, projection) {
  const { random, elevation, width } = land;
  const solid = [...elevation.keys()].filter((index) => !Number.isNaN(elevation[index]));
  const middle = solid[Math.floor(random() * solid.length)];
  const camera = {
    x: middle % width,
    y: Math.floor(middle / width),
    zoom: 0.3 + random() * (projection === 'perspective' ? 0.6 : 1.5),
    bearing: random() < 0.4 ? 45 * Math.floor(random() * 8) : random() * 360,
    pitch: 20 + random() * 60,
  };
  return { ...SIZE, projection, camera, exaggeration: random() < 0.5 ? 1 : 0.5 + random() };
}

/** Checks `pick` at random points, and returns how many of them were on each kind of face. */
function compare(land, view, pick, points) {
  const oracle = makeOracle(land, view);
  const seen = { top: 0, cliff: 0, nothing: 0 };
  for (let point = 0; point < points; point++) {
    const [x, y] = [land.random() * SIZE.width, land.random() * SIZE.height];
    const [hit, truth] = [pick(x, y), oracle(x, y)];
    seen[truth?.face ?? 'nothing']++;
    if (nameOf(hit) === nameOf(truth) || isNearBorder(oracle, x, y)) continue;
    expect(nameOf(hit), `at ${x}, ${y} in ${JSON.stringify(view)}`).to.equal(nameOf(truth));
  }
  return seen;
}

describe('picking against a ray and triangles', () => {
  for (const projection of ['isometric', 'top-down', 'perspective']) {
    for (const pickMode of ['id16', 'direct']) {
      it(`agrees in ${projection} and ${pickMode}, through core`, () => {
        const total = { top: 0, cliff: 0, nothing: 0 };
        for (let seed = 1; seed <= 25; seed++) {
          const land = randomLand(seed + (pickMode === 'direct' ? 100 : 0));
          const view = randomView(land, projection);
          const { pick } = renderMap(land.map, { ...view, pickMode });
          const seen = compare(land, view, pick, 300);
          for (const face in total) total[face] += seen[face];
        }
        expect(total.top).to.be.above(500);
        expect(total.nothing).to.be.above(500);
        if (projection !== 'top-down') expect(total.cliff).to.be.above(200);
      });

      it(`agrees in ${projection} and ${pickMode}, drawn or not, and with the screen`, async () => {
        const element = await showMap(
          null,
          `projection="${projection}" pick-mode="${pickMode}" shading="none"`,
        );
        for (let seed = 201; seed <= 203; seed++) {
          const land = randomLand(seed + projection.length * 10 + pickMode.length * 1000);
          const view = randomView(land, projection);
          element.map = land.map;
          element.exaggeration = view.exaggeration;
          element.jumpTo(view.camera);
          const pick = (x, y) => element.pick(x, y);
          compare(land, view, pick, 300);
          await element.idle();
          compare(land, view, pick, 300);

          const picture = await screenshot(element);
          for (let y = 0; y < SIZE.height; y += 3) {
            for (let x = y % 5; x < SIZE.width; x += 5) {
              const hit = pick(x, y);
              const color = hit ? colorOf(hit.terrain) : '#ffffff';
              if (colorAt(picture, x, y) !== color) expect.fail(`${x}, ${y} is not ${color}`);
            }
          }
          expect(
            countDifferences(picture, renderMap(land.map, { ...view, shading: 'none' })),
          ).to.equal(0);
        }
      });
    }
  }

  for (const projection of ['isometric', 'perspective']) {
    it(`agrees on small tiles of rolling land in ${projection}, and its points show where picked`, () => {
      let tops = 0;
      for (let seed = 1; seed <= 8; seed++) {
        const land = rollingLand(seed);
        const view = randomView(land, projection);
        view.camera.zoom = 0.08 + 0.4 * land.random();
        const { pick, project } = renderMap(land.map, view);
        const checkedPick = (x, y) => {
          const hit = pick(x, y);
          const shown = hit?.face === 'top' && project(hit.point);
          if (shown) expect(shown.y).to.be.closeTo(Math.floor(y) + 0.5, 1);
          return hit;
        };
        tops += compare(land, view, checkedPick, 600).top;
      }
      expect(tops).to.be.above(600);
    });
  }

  it('gives the point that was hit', () => {
    for (const projection of ['isometric', 'top-down', 'perspective']) {
      const land = randomLand(7);
      const view = randomView(land, projection);
      const oracle = makeOracle(land, view);
      const { pick } = renderMap(land.map, view);
      let checked = 0;
      for (let y = 100.5; y < 300; y += 13) {
        for (let x = 200.5; x < 400; x += 13) {
          const [hit, truth] = [pick(x, y), oracle(x, y)];
          if (!hit || nameOf(hit) !== nameOf(truth)) continue;
          const found = [hit.point.x, hit.point.y, hit.point.z];
          found.forEach((value, i) =>
            expect(value).to.be.closeTo(truth.point[i], i < 2 ? 0.005 : 0.01 * land.tileSize),
          );
          checked++;
        }
      }
      expect(checked).to.be.above(30);
    }
  });
});
