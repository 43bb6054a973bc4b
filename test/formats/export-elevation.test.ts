import { expect } from '@open-wc/testing';
import { decode } from 'fast-png';
import { exportElevation, loadMap, TileMap } from '../../src/core.js';
import { dice } from '../rules/random-map.js';

const { random } = dice(3);
const GROUNDS = {
  rough: () => (random() < 0.1 ? NaN : (random() - 0.4) * 10 ** Math.floor(random() * 6 - 2)),
  flat: () => 7,
  counting: (x, y) => (y ? 500 + x : x),
  'counting down': (x, y) => (x ? 500 + y : y),
  'like points': (x, y) => [y % 4, y >> 2, 90][x % 3],
  'holed at the corner': (x, y) => (x || y ? x * y + x + y : NaN),
};

describe('exportElevation', () => {
  for (const [name, heightAt] of Object.entries(GROUNDS)) {
    it(`writes ${name} ground so that loadMap reads it back`, async () => {
      for (const [width, height] of [
        [20, 17],
        [3, 16],
        [1, 5],
        [5, 1],
        [2, 2],
      ]) {
        const elevation = Array.from({ length: width * height }, (_, at) =>
          heightAt(at % width, Math.floor(at / width)),
        );
        const map = new TileMap({ width, height, elevation, tileSize: 30 });
        for (const format of ['png', 'asc', 'csv']) {
          const { blob, heightRange } = await exportElevation(map, format);
          const copy = await loadMap(blob, { heightRange });
          const what = `${format}, ${width} by ${height}`;
          expect([copy.width, copy.height], what).to.deep.equal([width, height]);
          if (format === 'asc') expect(copy.tileSize).to.equal(30);
          const slack = format === 'png' ? (heightRange[1] - heightRange[0]) / 65535 : 0;
          map.elevation.forEach((metres, at) => {
            if (Number.isNaN(metres)) expect(copy.elevation[at], what).to.be.NaN;
            else expect(copy.elevation[at], what).to.be.closeTo(metres, slack);
          });
        }
      }
    });
  }

  it('writes files that other programs read', async () => {
    const map = new TileMap({ width: 2, height: 2, elevation: [-9999, 0.1, 5, 10001] });
    const { blob, heightRange } = await exportElevation(map, 'png');
    const { depth, channels, data } = decode(await blob.arrayBuffer(), { checkCrc: true });
    expect([depth, channels, data[0], data[3], heightRange]).to.deep.equal([
      16,
      1,
      0,
      65535,
      [-9999, 10001],
    ]);
    const text = async (format) => (await exportElevation(map, format)).blob.text();
    expect(await text('csv')).to.equal('-9999,0.1\n5,10001\n');
    expect(await text('asc')).to.match(/^ncols 2\nnrows 2\n[^]*NODATA_value -99999\n-9999 0.1\n/);
  });
});
