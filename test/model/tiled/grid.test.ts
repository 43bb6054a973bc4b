import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { loadMap, saveMap } from '../../../src/core.js';
import { makeMap } from '../../support/tiled.js';

const LAYOUTS = [
  { orientation: 'orthogonal' },
  { orientation: 'isometric', tilewidth: 47 },
  { orientation: 'oblique', skewx: 7, skewy: -3 },
  ...['staggered', 'hexagonal'].flatMap((orientation) =>
    ['x', 'y'].flatMap((staggeraxis) =>
      ['odd', 'even'].map((staggerindex) => ({
        orientation,
        staggeraxis,
        staggerindex,
        hexsidelength: 8,
      })),
    ),
  ),
  ...['x', 'y'].map((staggeraxis) => ({
    orientation: 'hexagonal',
    staggeraxis,
    hexsidelength: 7,
    tiledversion: '1.11.0',
  })),
];

const anyCell = fc.record({
  x: fc.integer({ min: -50, max: 50 }),
  y: fc.integer({ min: -50, max: 50 }),
});
const anyPoint = anyCell.map(({ x, y }) => ({ x: x * 3.1371, y: y * 2.7193 + 0.013 }));
const check = (arbitrary, test) =>
  fc.assert(fc.property(arbitrary, test), { seed: 4, numRuns: 200 });

const isInside = (corners, { x, y }) =>
  corners.every((from, at) => {
    const to = corners[(at + 1) % corners.length];
    return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x) >= 0;
  });

for (const layout of LAYOUTS) {
  describe(`the grid of ${Object.values(layout).join(' ')}`, () => {
    let grid;
    before(
      async () =>
        ({ grid } = await makeMap({
          width: 7,
          height: 3,
          tilewidth: 32,
          tileheight: 20,
          ...layout,
        })),
    );

    it('finds the cell whose outline holds a pixel', () =>
      check(anyPoint, (pixel) => isInside(grid.outlineOf(grid.cellAtPixel(pixel)), pixel)));

    it('turns positions into pixels and back', () =>
      check(anyPoint, (position) => {
        const { x, y } = grid.fromPixel(grid.toPixel(position));
        return Math.hypot(x - position.x, y - position.y) < 1e-9;
      }));

    it('has as neighbours just the cells that share a side', () =>
      check(anyCell, (cell) => {
        const corners = (each) => grid.outlineOf(each).map(({ x, y }) => `${x} ${y}`);
        const touching = [];
        for (let x = cell.x - 2; x <= cell.x + 2; x++) {
          for (let y = cell.y - 2; y <= cell.y + 2; y++) {
            if (corners({ x, y }).filter((corner) => corners(cell).includes(corner)).length === 2)
              touching.push(`${x} ${y}`);
          }
        }
        expect(grid.neighbours(cell).map(({ x, y }) => `${x} ${y}`)).to.have.members(touching);
        expect(
          grid.indexOf(grid.neighbour(grid.neighbour({ x: 2, y: 1 }, 'north'), 'south').x, 1),
        ).to.equal(9);
      }));
  });
}

describe('the spacing of hexagons', () => {
  // The version, the cell's size, its side, the step from row to row and the first row's foot.
  const CASES = [
    ['1.8.2', 33, 17, 24, 32],
    ['1.10.0', 33, 17, 24, 32],
    ['2018.06.28', 33, 17, 24, 32],
    [undefined, 33, 17, 24, 32],
    ['1.10.1', 33, 17, 25, 33],
    ['1.12.0', 33, 17, 25, 33],
    ['1.8.2', 32, 17, 24, 32],
    ['1.12.0', 32, 17, 24, 31],
    ['1.12.0', 33, 16, 24, 32],
  ];

  function spacingOf({ grid }) {
    const feet = [];
    grid.paintOrder({ left: 0, top: 0, right: 200, bottom: 200 }, grid.bounds, (x, y, left, foot) =>
      feet.push(foot),
    );
    return [feet[1] - feet[0], feet[0]];
  }

  for (const [tiledversion, tileheight, hexsidelength, ...expected] of CASES) {
    it(`is that of Tiled ${tiledversion} for a size of ${tileheight} and a side of ${hexsidelength}`, async () => {
      const size = { width: 1, height: 2, tilewidth: 28, tileheight };
      const map = await makeMap({ orientation: 'hexagonal', tiledversion, hexsidelength, ...size });
      expect(spacingOf(map)).to.deep.equal(expected);
      expect(spacingOf(await loadMap(await saveMap(map)))).to.deep.equal(expected);
    });
  }
});
