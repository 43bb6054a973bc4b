import { expect } from '@open-wc/testing';
import { zlibSync } from 'fflate';
import { applyColorKey, loadImage, RGB555 } from '../../src/core.js';
import { need } from '../support/capabilities.js';
import {
  CLEAR,
  failureOf,
  makeMap,
  pngFile,
  renderPixels,
  rgbaAt,
  tileLayer,
} from '../support/tiled.js';

const MAGENTAS = [
  [255, 0, 255, 255],
  [248, 0, 248, 255],
  [248, 4, 248, 255],
  [240, 0, 248, 255],
];
const magentas = () => pngFile('art.png', 4, 1, (x) => MAGENTAS[x]);
const alphas = ({ data }) => [...data.filter((_, at) => at % 4 === 3)];

describe('loadImage', () => {
  it('keys a colour exactly, or in a named format', async () => {
    const keyed = async (options) => alphas(await loadImage(magentas(), options));
    expect(await keyed({})).to.eql([255, 255, 255, 255]);
    for (const colorKey of ['magenta', 'FF00FF', '#f0f', 0xff00ff])
      expect(await keyed({ colorKey })).to.eql([0, 255, 255, 255]);
    expect(await keyed({ colorKey: '#f0f', keyFormat: 'rgb565' })).to.eql([0, 0, 255, 255]);
    expect(await keyed({ colorKey: '#f0f', keyFormat: RGB555 })).to.eql([0, 0, 0, 255]);
  });

  it('keys a copy of any image', async () => {
    const image = await loadImage(magentas());
    expect(alphas(applyColorKey(image, { colorKey: 0xf000f8 }))).to.eql([255, 255, 255, 0]);
    expect(alphas(image)).to.eql([255, 255, 255, 255]);
  });

  it("applies a Tiled image's own key, for drawing and picking", async () => {
    const tile = [16, 16, (x) => MAGENTAS[x >> 2], { transparentcolor: '#ff00ff' }];
    for (const [keyFormat, second] of [
      [undefined, MAGENTAS[1]],
      ['RGB565', CLEAR],
    ]) {
      const picture = renderPixels(
        await makeMap({ layers: [tileLayer([1])] }, [tile], {}, { keyFormat }),
        16,
        16,
      );
      expect([rgbaAt(picture, 1, 1), rgbaAt(picture, 5, 1)]).to.eql([CLEAR, second]);
      expect(picture.pick(5, 1).gid).to.equal(keyFormat ? undefined : 1);
    }
  });

  it('reads BMPs of every kind as it reads the same picture from a PNG', async () => {
    const read = async (name) => [...(await loadImage(`/test/fixtures/patterns/${name}`)).data];
    expect(alphas({ data: await read('white-on-clear.bmp') })).to.eql(
      alphas({ data: await read('white-on-clear.png') }),
    );
    await need('true canvas reads');
    for (const name of ['24-bit.bmp', 'os2.bmp', 'run-length.bmp', 'two-colours.bmp']) {
      const context = new OffscreenCanvas(8, 8).getContext('2d');
      context.drawImage(
        await createImageBitmap(await (await fetch(`/test/fixtures/patterns/${name}`)).blob()),
        0,
        0,
      );
      expect(await read(name), name).to.eql([...context.getImageData(0, 0, 8, 8).data]);
    }
  });

  it('reads JPEG and WebP through the browser', async () => {
    await need('ImageDecoder');
    for (const type of ['jpg', 'webp']) {
      const image = await loadImage(`/test/fixtures/images/orange.${type}`);
      expect([image.width, image.height]).to.eql([33, 17]);
      rgbaAt(image, 32, 16).forEach((value, at) =>
        expect(value, type).to.be.closeTo([200, 100, 30, 255][at], 3),
      );
    }
  });

  it('says what is wrong', async () => {
    const bytes = new Uint8Array(await magentas().arrayBuffer());
    const badJpeg = globalThis.ImageDecoder
      ? ['damaged', /cannot decode/]
      : ['unknown-format', /Save it as a PNG/];
    for (const [source, options, code, message] of [
      [bytes.slice(0, -20), {}, 'damaged', /cut short/],
      [new Uint8Array([0xff, 0xd8, 0xff, 1, 2, 3]), {}, ...badJpeg],
      [zlibSync(bytes), {}, 'unknown-format', /not a PNG, BMP/],
      [bytes, { colorKey: 'pinkish' }, 'bad-option', /pinkish/],
      [bytes, { keyFormat: '565' }, 'bad-option', /RGB565/],
    ]) {
      const error = await failureOf(loadImage(source, options));
      expect(error.code).to.equal(code);
      expect(error.message).to.match(message);
    }
  });
});
