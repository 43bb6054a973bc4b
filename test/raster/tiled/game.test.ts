import { expect } from '@open-wc/testing';
import { edgesAround, edgesBetween, loadMap, renderMap, saveMap } from '../../../src/core.js';
import { lengthOf } from '../../../src/engine/entities/walks.js';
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
      for (const place of CELLS.flatMap((cell) =>
        map.grid.edges.map((edge) => ({ ...cell, edge })),
      )) {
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

    if (hexsidelength) {
      it('closes the corners of a wall, with no notch and no spur', async () => {
        const map = await makeMap({ ...layout, ...sizes, tilewidth: 44, tileheight: 36 });
        for (const place of edgesAround(map, [MIDDLE]))
          map.setBarrier(place, { type: 'stone-wall' });
        const camera = { ...MIDDLE, zoom: 6 };
        const { pick, project } = renderMap(map, { width: 520, height: 320, camera });
        const corners = map.grid
          .outlineOf(MIDDLE)
          .map((at) => project({ ...map.grid.fromPixel(at), z: 0 }));
        // The wall's outside is the hexagon with each side moved out by half of its coping.
        const outside = (x, y) =>
          Math.max(
            ...corners.map((from, i) => {
              const [dx, dy] = ['x', 'y'].map((axis) => corners[(i + 1) % 6][axis] - from[axis]);
              return ((x - from.x) * dy - (y - from.y) * dx) / Math.hypot(dx, dy);
            }),
          ) /
          (6 * map.plane.tileEdge);
        const wrong = [];
        for (let y = 0.5; y < 320; y += 2) {
          for (let x = 0.5; x < 520; x += 2) {
            const out = outside(x, y);
            if (out < 0 || Math.abs(out - 0.14) < 0.004) continue;
            if (out < 0.14 !== (pick(x, y).face === 'barrier')) wrong.push([x, y]);
          }
        }
        expect(wrong.length).to.equal(0);
      });
    }

    it('walks at one pace in every direction', async () => {
      const map = await emptyMap();
      const squash = Math.sin((map.plane.angles.pitch * Math.PI) / 180);
      const start = map.grid.toPixel(MIDDLE);
      for (const next of map.grid.neighbours(MIDDLE)) {
        const { x, y } = map.grid.toPixel(next);
        const pixels = Math.hypot(x - start.x, (y - start.y) / squash);
        const tiles = layout.staggeraxis && !hexsidelength ? 1 : pixels / map.plane.tileEdge;
        expect(lengthOf(map, MIDDLE, next)).to.be.closeTo(tiles, 1e-6);
      }
    });

    it('saves a barrier on every side, and refuses a side that its cells lack', async () => {
      const map = await emptyMap();
      const places = edgesAround(map, CELLS);
      places.forEach((place, i) => map.setBarrier(place, { height: i + 1 }));
      const copy = await loadMap(await saveMap(map));
      expect(places.map((place) => copy.barrierAt(place).height)).to.eql(
        places.map((_, i) => i + 1),
      );
      expect(copy.barriers.size).to.equal(CELLS.length * (hexsidelength ? 6 : 4));
      const edge = layout.staggeraxis === 'x' ? 'north-east' : 'north-west';
      expect(() => map.setBarrier({ ...MIDDLE, edge }, {})).to.throw('one of north, east');
    });

    it('finds an unbroken run of edges between any two corners', async () => {
      const map = await emptyMap();
      const { grid } = map;
      const cornersOf = (cell) => grid.outlineOf(cell).map(nameOf);
      for (let i = 0; i < 49; i++) {
        const cells = [MIDDLE, { x: 3 + 2 * (i % 7), y: 5 + Math.floor(i / 7) }];
        const ends = cells.map((cell, end) => grid.outlineOf(cell)[(i * (end + 1)) % 4]);
        // Each edge takes the run from one of its corners to the other.
        let at = nameOf(ends[0]);
        for (const place of edgesBetween(map, ...ends.map((end) => grid.fromPixel(end)))) {
          const beyond = cornersOf(grid.neighbour(place, place.edge));
          const shared = cornersOf(place).filter((corner) => beyond.includes(corner));
          expect(shared).to.include(at);
          at = shared.find((corner) => corner !== at);
        }
        expect(at).to.equal(nameOf(ends[1]));
      }
    });

    it('takes a bridge only on square cells', async () => {
      const map = await emptyMap();
      for (const x of [4, 5]) {
        const add = () => map.bridges.add({ from: { x, y: x }, to: { x: 9, y: x } });
        if (layout.staggeraxis) expect(add).to.throw('square tiles');
        else expect(add).not.to.throw();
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
