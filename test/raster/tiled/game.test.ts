import { expect } from '@open-wc/testing';
import { renderMap } from '../../../src/core.js';
import { EDGES } from '../../../src/model/grid.js';
import { borderOf, drapedLine, TileSet } from '../../../src/raster/live/mark-shapes.js';
import { makeMap } from '../../support/tiled.js';

const LAYOUTS = [
  { orientation: 'orthogonal' },
  { orientation: 'isometric' },
  ...['staggered', 'hexagonal'].flatMap((orientation) =>
    ['x', 'y'].flatMap((staggeraxis) =>
      ['odd', 'even'].map((staggerindex) => ({ orientation, staggeraxis, staggerindex })),
    ),
  ),
];
const MIDDLE = { x: 9, y: 9 };
const CELLS = [MIDDLE, { x: 0, y: 0 }, { x: 19, y: 19 }, { x: 0, y: 19 }, { x: 19, y: 0 }];
const halfway = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
const nameOf = ({ x, y }) => `${Math.round(x)},${Math.round(y)}`;

for (const layout of LAYOUTS) {
  describe(`a game on a Tiled map: ${Object.values(layout).join(' ')}`, () => {
    const hexsidelength = layout.orientation === 'hexagonal' ? 16 : 0;
    const sizes = { width: 20, height: 20, tilewidth: 64, tileheight: 32, hexsidelength };
    const emptyMap = () => makeMap({ ...layout, ...sizes });

    it('stands a barrier between the two cells that it parts', async () => {
      const map = await emptyMap();
      for (const place of CELLS.flatMap((cell) => EDGES.map((edge) => ({ ...cell, edge })))) {
        map.setBarrier(place, { height: 0.3 });
        const camera = { x: place.x, y: place.y, zoom: 2 };
        const { pick, project } = renderMap(map, { width: 200, height: 200, camera });
        const cells = [place, map.grid.neighbour(place, place.edge)];
        const { x, y } = halfway(...cells.map((cell) => project({ ...cell, z: 0.1 })));
        const hit = pick(x, y);
        expect(hit?.face, JSON.stringify(place)).to.equal('barrier');
        expect(hit.barrier).to.equal(map.barrierAt(place));
        map.setBarrier(place, null);
      }
    });

    it('outlines a range along the sides of its cells', async () => {
      const map = await emptyMap();
      const { grid } = map;
      const outline = (cells) => borderOf(map, new TileSet(grid, cells));
      const corners = grid.outlineOf(MIDDLE).map(nameOf);
      const ends = outline([MIDDLE]).map((end) => nameOf(grid.toPixel(end)));
      expect(ends).to.have.members([...corners, ...corners]);
      for (const next of grid.neighbours(MIDDLE)) {
        expect(outline([MIDDLE, next])).to.have.length(4 * corners.length - 4);
      }
    });

    it('draws a step straight', async () => {
      const map = await emptyMap();
      for (const to of [
        { x: 9, y: 11 },
        { x: 11, y: 9 },
      ]) {
        const [start, end] = [MIDDLE, to].map((cell) => map.grid.toPixel(cell));
        for (const point of drapedLine(map, [MIDDLE, to])) {
          const { x, y } = map.grid.toPixel(point);
          const aside = (x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x);
          expect(aside).to.be.closeTo(0, 1e-6);
        }
      }
    });
  });
}
