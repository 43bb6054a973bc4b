import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { loadMap, renderMap } from '../../../src/core.js';
import { need } from '../../support/capabilities.js';
import {
  BLUE,
  CLEAR,
  GREEN,
  RED,
  diamond,
  makeMap,
  objectLayer,
  renderPixels,
  rgbaAt,
  tileLayer,
} from '../../support/tiled.js';

const ISOMETRIC = { orientation: 'isometric', tilewidth: 64, tileheight: 32 };
const filled = (count, gid = 1) => new Array(count).fill(gid);
const solid = (color, width = 16, height = 16, more?) => [width, height, () => color, more];

describe('Tiled art', () => {
  it('keeps flipped tiles in step with the others in a view that starts on a half pixel', async () => {
    const draw = async (gids) => {
      const fields = { ...ISOMETRIC, width: 2, height: 2, layers: [tileLayer(gids)] };
      const map = await makeMap(fields, [[64, 32, diamond(64, 32, GREEN)]]);
      return renderPixels(map, 128, 64, [0.5, 0.5]).data;
    };
    expect(await draw([1, 0x80000001, 0x40000001, 1])).to.eql(await draw(filled(4)));
  });

  it('picks the crown of a tree as its tile, and a gap in it as what is behind, in both modes', async () => {
    const tree = (x, y) =>
      y < 64 && !(x > 40 && y > 20 && y < 30) ? BLUE : y < 64 ? [0, 0, 0, 127] : CLEAR;
    const trees = filled(25, 0).with(18, 2);
    const properties = [{ name: 'age', type: 'int', value: 90 }];
    const map = await makeMap(
      {
        ...ISOMETRIC,
        width: 5,
        height: 5,
        layers: [tileLayer(filled(25).with(0, 0)), tileLayer(trees, { name: 'trees' })],
      },
      [
        [64, 32, diamond(64, 32, GREEN)],
        [64, 112, tree, { type: 'oak', properties }],
      ],
    );
    for (const [pickMode, pixel] of [
      ['id16', 2048 + 18],
      ['direct', 0x800303],
    ]) {
      const { pick } = renderPixels(map, 320, 160, [0, 0], { pickMode });
      expect(pick(160, 50)).to.deep.include({
        x: 3,
        y: 3,
        index: 18,
        pixel,
        face: 'sprite',
        layer: 'trees',
        gid: 2,
        class: 'oak',
        properties: { age: 90 },
      });
      expect(pick(175, 42)).to.include({ x: 1, y: 1, layer: 'ground', gid: 1 });
      expect(pick(160, 8))
        .to.include({ x: 0, y: 0, face: 'top', elevation: 0, terrain: 0 })
        .and.not.to.have.property('gid');
      expect(pick(20, 8)).to.equal(null);
    }
  });

  it('stands an isometric tile object at x=64, y=32 on the top corner of tile (2, 1)', async () => {
    const map = await makeMap(
      {
        ...ISOMETRIC,
        width: 4,
        height: 3,
        layers: [objectLayer([{ id: 7, gid: 1, x: 64, y: 32 }])],
      },
      [solid(RED, 20, 30)],
    );
    const picture = renderMap(map, { width: 300, height: 200, camera: { x: 1, y: 1, zoom: 1 } });
    const { x, y } = picture.project({ x: 1.5, y: 0.5 });
    for (const [dx, dy, color] of [
      [-10, -1, RED],
      [9, -30, RED],
      [-11, -1, CLEAR],
      [10, -1, CLEAR],
      [0, 0, CLEAR],
      [0, -31, CLEAR],
    ]) {
      expect(rgbaAt(picture, x + dx + 0.5, y + dy + 0.5)).to.eql(color);
    }
    expect(picture.pick(x, y - 10).object.id).to.equal(7);
  });

  it('reads gids 0x80000005 and 0x10000005 as tile 5, and mirrors only the first', async () => {
    const halves = [16, 16, (x) => (x < 8 ? RED : BLUE)];
    const map = await makeMap({ width: 2, layers: [tileLayer([0x80000005, 0x10000005])] }, [
      ...filled(4, solid(GREEN)),
      halves,
    ]);
    const picture = renderPixels(map, 32, 16);
    expect([2, 14, 18, 30].map((x) => rgbaAt(picture, x, 8))).to.eql([BLUE, RED, RED, BLUE]);
    expect(
      [2, 18].map((x) => picture.pick(x, 8)).map(({ gid, flip }) => [gid, flip.horizontal]),
    ).to.eql([
      [5, true],
      [5, false],
    ]);
  });

  it('shows the same art in any window, so none pops in at an edge', async () => {
    for (const name of [
      'isometric-offset',
      'left-up',
      'staggered-x-even',
      'hexagonal-turns',
      'alignment-isometric',
    ]) {
      const map = await loadMap(`/test/fixtures/tiled/${name}.tmx`);
      const whole = renderPixels(map, 260, 200, [-40, -40]);
      const inWindow = fc.property(fc.nat(250), fc.nat(190), (x, y) => {
        const part = renderPixels(map, 4, 2, [x - 40, y - 40]);
        expect(rgbaAt(part, 3, 1), name).to.eql(rgbaAt(whole, x + 3, y + 1));
        expect(part.pick(3, 1)?.index).to.equal(whole.pick(x + 3, y + 1)?.index);
      });
      fc.assert(inWindow, { seed: 1, numRuns: 150 });
    }
  });

  it('leaves no seam at any zoom, neither to the page nor to a lower layer', async () => {
    const side = 600;
    const layers = [tileLayer(filled(side * side)), tileLayer(filled(side * side, 2))];
    const tiles = [RED, GREEN].map((color) => [64, 32, diamond(64, 32, color)]);
    for (const orientation of ['isometric', 'staggered']) {
      const map = await makeMap(
        { ...ISOMETRIC, orientation, width: side, height: side, layers },
        tiles,
      );
      for (const zoom of [0.011, 0.04, 0.0625, 0.13, 0.37, 0.5, 0.77, 1, 1.37, 4]) {
        const { data } = renderMap(map, {
          width: 160,
          height: 70,
          camera: { x: 300.13, y: 299.71, zoom },
        });
        expect(new Set(new Uint32Array(data.buffer)), `zoom ${zoom}`).to.eql(new Set([0xff00a000]));
      }
    }
  });

  it('is crisp when enlarged, and calm when reduced', async () => {
    const checks = (dark) => [16, 16, (x, y) => ((x + y) % 2 ? [255, 255, 255, 255] : dark)];
    const fields = { width: 200, height: 200, layers: [tileLayer(filled(40_000))] };
    const shades = (map, zoom, channel) => {
      const { data } = renderMap(map, {
        width: 60,
        height: 60,
        camera: { x: 100.3, y: 100.1, zoom },
      });
      return [...new Set(data.filter((_, at) => at % 4 === channel))].sort((a, b) => a - b);
    };
    const opaque = await makeMap(fields, [checks([0, 0, 0, 255])]);
    const stippled = await makeMap(fields, [checks(CLEAR)]);
    for (const zoom of [1, 2.5, 7]) expect(shades(opaque, zoom, 0)).to.eql([0, 255]);
    for (const zoom of [0.05, 0.11, 0.25, 0.37]) {
      expect(shades(opaque, zoom, 0)).to.eql([128]);
      expect(shades(stippled, zoom, 3)).to.eql([128]);
    }
  });

  it('picks exactly from afar, and on a map with more cells than IDs', async () => {
    const data = Array.from({ length: 90_000 }, (_, index) => 1 + (index % 2));
    const map = await makeMap(
      { width: 300, height: 300, layers: [tileLayer(data, { offsetx: 32 })] },
      [solid(RED), solid(BLUE)],
    );
    for (const pickMode of ['id16', 'direct']) {
      for (const zoom of [1 / 16, 1]) {
        const { pick, project } = renderMap(map, {
          width: 41,
          height: 41,
          pickMode,
          camera: { x: 299, y: 299, zoom },
        });
        const at = project({ x: 299, y: 298 });
        expect(pick(at.x, at.y)).to.include({ x: 297, y: 298, gid: 2, mode: pickMode });
      }
    }
  });

  it('hides layers and groups, and draws shapes only on request', async () => {
    const shapes = objectLayer([{ x: 2, y: 2, width: 12, height: 12 }], { color: '#0000ff' });
    const map = await makeMap(
      { layers: [{ type: 'group', name: 'all', layers: [tileLayer([1])] }, shapes] },
      [solid(RED)],
    );
    const onOutline = () => rgbaAt(renderPixels(map, 16, 16), 2, 8);
    expect(onOutline()).to.eql(RED);
    map.layer('all').visible = false;
    expect(onOutline()).to.eql(CLEAR);
    map.showShapes = true;
    expect(onOutline()).to.eql(BLUE);
    expect(renderPixels(map, 16, 16).pick(2, 8).face).to.equal('top');
  });

  it("moves a layer by the product of its and its group's parallax, from the parallax origin", async () => {
    const layers = [
      { type: 'group', parallaxx: 0.5, layers: [tileLayer([1], { parallaxx: 0.5 })] },
    ];
    const map = await makeMap({ parallaxoriginx: 10, layers }, [solid(RED)]);
    const leftEdge = () => renderPixels(map, 100, 1).data.findIndex(Boolean) / 4;
    expect(leftEdge()).to.equal(0.75 * (50 - 10));
    map.parallax = false;
    expect(leftEdge()).to.equal(0);
  });

  it('repeats an image layer both ways, and hits the cell under it', async () => {
    const layer = { type: 'imagelayer', name: 'sky', image: '0.png', repeatx: true, offsetx: 3 };
    const map = await makeMap({ width: 4, layers: [layer] }, [[8, 8, (x) => (x ? BLUE : RED)]]);
    const picture = renderPixels(map, 64, 16, [-16, 0]);
    expect([3, 4, 51].map((x) => rgbaAt(picture, x, 2))).to.eql([RED, BLUE, RED]);
    expect(rgbaAt(picture, 3, 9)).to.eql(CLEAR);
    expect(picture.pick(51, 2)).to.include({ x: 2, y: 0, layer: 'sky' });
  });

  describe('from versions after 1.8', () => {
    const quarters = (x, y) => (y < 8 ? (x < 8 ? RED : GREEN) : BLUE);

    it('cuts a tile from a part of its image', async () => {
      const map = await makeMap({ layers: [tileLayer([1])] }, [
        [16, 16, quarters, { x: 8, y: 4, width: 8, height: 6 }],
      ]);
      const picture = renderPixels(map, 16, 16);
      expect(
        [
          [0, 9],
          [0, 10],
          [7, 14],
          [8, 14],
        ].map(([x, y]) => rgbaAt(picture, x, y)),
      ).to.eql([CLEAR, GREEN, BLUE, CLEAR]);
    });

    it('stretches tiles to the grid, or fits them in its middle', async () => {
      const draw = async (fillmode) =>
        renderPixels(
          await makeMap(
            { tilewidth: 64, tileheight: 32, layers: [tileLayer([1])] },
            [[16, 16, quarters]],
            { tilerendersize: 'grid', fillmode },
          ),
          64,
          32,
        );
      const topRow = (picture) => [0, 16, 31, 32, 47, 63].map((x) => rgbaAt(picture, x, 0));
      expect(topRow(await draw('stretch'))).to.eql([RED, RED, RED, GREEN, GREEN, GREEN]);
      expect(topRow(await draw('preserve-aspect-fit'))).to.eql([
        CLEAR,
        RED,
        RED,
        GREEN,
        GREEN,
        CLEAR,
      ]);
    });

    it('skews the cells of an oblique map, but not their art', async () => {
      const map = await makeMap(
        { orientation: 'oblique', skewx: 8, height: 2, layers: [tileLayer([0, 1])] },
        [solid(RED)],
      );
      const picture = renderPixels(map, 40, 32);
      expect([15, 16, 31, 32].map((x) => rgbaAt(picture, x, 16))).to.eql([CLEAR, RED, RED, CLEAR]);
      expect([picture.pick(2, 14), picture.pick(20, 14).y]).to.eql([null, 0]);
    });

    it('fades an object by its own opacity, and does not pick it below half', async () => {
      const map = await makeMap(
        { layers: [objectLayer([{ gid: 1, x: 0, y: 16, opacity: 0.25 }])] },
        [solid(RED)],
      );
      const picture = renderPixels(map, 16, 16);
      expect(rgbaAt(picture, 8, 8)[3]).to.be.closeTo(64, 1);
      expect(picture.pick(8, 8).face).to.equal('top');
    });

    it("blends in each mode as the browser's canvas does", async () => {
      await need('true canvas reads');
      const [below, above] = [
        [200, 90, 30, 255],
        [60, 180, 240, 200],
      ];
      const modes =
        'add multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion';
      for (const mode of modes.split(' ')) {
        const map = await makeMap({ layers: [tileLayer([1]), tileLayer([2], { mode })] }, [
          solid(below),
          solid(above),
        ]);
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        for (const [red, green, blue, alpha] of [below, above]) {
          context.fillStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
          context.fillRect(0, 0, 1, 1);
          context.globalCompositeOperation = mode === 'add' ? 'lighter' : mode;
        }
        const expected = context.getImageData(0, 0, 1, 1).data;
        rgbaAt(renderPixels(map, 16, 16), 8, 8).forEach((value, at) =>
          expect(value, mode).to.be.closeTo(expected[at], 2),
        );
      }
    });
  });
});
