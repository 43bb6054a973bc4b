import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { zlibSync } from 'fflate';
import { applyColorKey, loadImage, RGB555 } from '../../src/core.js';
import { decodeInBrowser, isBrowserExact } from '../../src/formats/browser-images.js';
import { isPlainPng } from '../../src/formats/png-plain.js';
import { decodePng } from '../../src/formats/png-inflate.js';
import { toRgba } from '../../src/formats/png-rgba.js';
import { runNow } from '../../src/model/slices.js';
import { need } from '../support/capabilities.js';
import {
  CLEAR,
  failureOf,
  makeMap,
  pngFile,
  renderPixels,
  rgbaAt,
  tileLayer,
  withoutWebCodecs,
} from '../support/tiled.js';
import { gridOf, pngOf, rawPng } from './files.js';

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
    await need('WebCodecs');
    for (const type of ['jpg', 'webp']) {
      const image = await loadImage(`/test/fixtures/images/orange.${type}`);
      expect([image.width, image.height]).to.eql([33, 17]);
      rgbaAt(image, 32, 16).forEach((value, at) =>
        expect(value, type).to.be.closeTo([200, 100, 30, 255][at], 3),
      );
    }
  });

  it('gives the same pixels of any PNG with and without the browser', async () => {
    const bytesOf = (count) => Array.from({ length: count }, (_, at) => (at * 89) % 256);
    const kinds = [
      ...[1, 2, 4, 8, 16].map((depth) => [0, 1, depth, { tRNS: [0, 1] }]),
      ...[1, 2, 4, 8].map((depth) => [3, 1, depth, { PLTE: bytesOf(3 << depth), tRNS: [7, 0] }]),
      ...[8, 16].flatMap((depth) => [
        [2, 3, depth],
        [4, 2, depth],
        [6, 4, depth],
      ]),
    ];
    const turned = [...'MM\0*\0\0\0\b\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0'].map(
      (letter) => letter.charCodeAt(0),
    );
    const extras = fc.constantFrom({}, { gAMA: [0, 1, 0x86, 0xa0] }, { eXIf: turned });
    const side = fc.integer({ min: 1, max: 19 });
    const noise = fc.infiniteStream(fc.noBias(fc.nat(65535)));
    const property = fc.asyncProperty(
      ...[fc.constantFrom(...kinds), extras, side, side, fc.nat(1), noise],
      async ([type, channels, depth, chunks], extra, width, height, interlace, numbers) => {
        const sample = () => numbers.next().value % 2 ** depth;
        const rows = gridOf(width, height, () => Array.from({ length: channels }, sample));
        const bytes = pngOf(rows, { type, depth, interlace, chunks: { ...extra, ...chunks } });
        const expected = { width, height, data: toRgba(runNow(decodePng(bytes))) };
        expect(await loadImage(bytes)).to.eql(expected);
        // So small an image is not given to the browser unasked.
        if (isPlainPng(bytes) && (await isBrowserExact()))
          expect(await decodeInBrowser(bytes)).to.eql(expected);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('reads a large PNG exactly, and refuses it with pixels missing or changed', async () => {
    const file = pngFile('large.png', 256, 256, (x, y) => [x, y, x ^ y, (x + y) & 255]);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const expected = toRgba(runNow(decodePng(bytes)));
    const { data } = await loadImage(bytes);
    expect(expected.findIndex((value, at) => value !== data[at])).to.equal(-1);
    const short = rawPng(new Uint8Array(257 * 255), { width: 256, height: 256 });
    for (const [damaged, message] of [
      [short, /fewer pixels/],
      [bytes.slice(0, -5), /cut short/],
      [bytes.with(-13, bytes.at(-13) ^ 1), /checksum/],
    ]) {
      expect((await failureOf(loadImage(damaged))).message).to.match(message);
    }
  });

  it('says that a JPEG needs WebCodecs where there is none', async () => {
    const loading = withoutWebCodecs(() => loadImage('/test/fixtures/images/orange.jpg'));
    expect((await failureOf(loading)).message).to.match(/JPEG.*WebCodecs.*Save it as a PNG/);
  });

  it('says what is wrong', async () => {
    const bytes = new Uint8Array(await magentas().arrayBuffer());
    const badJpeg = globalThis.VideoFrame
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
