import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { decodePng } from '../../src/formats/png-inflate.js';
import { toRgba } from '../../src/formats/png-rgba.js';
import { runSliced } from '../../src/model/slices.js';
import { corpusIndex } from '../support/corpus.js';
import { expectRefusal, gridOf, pngOf, rawPng } from './files.js';

const read = (bytes) => runSliced(decodePng(bytes));
const rgbaOf = async (bytes) => [...toRgba(await read(bytes))];

describe('decodePng', () => {
  const kinds = [
    ...[1, 2, 4, 8, 16].map((depth) => ({ type: 0, channels: 1, depth })),
    ...[8, 16].flatMap((depth) => [
      { type: 4, channels: 2, depth },
      { type: 2, channels: 3, depth },
      { type: 6, channels: 4, depth },
    ]),
  ];

  it('gives back the samples of every depth and colour type, interlaced or not', async () => {
    const side = fc.integer({ min: 1, max: 19 });
    const noise = fc.infiniteStream(fc.noBias(fc.nat(65535)));
    const property = fc.asyncProperty(
      ...[fc.constantFrom(...kinds), side, side, fc.nat(1), noise],
      async ({ type, channels, depth }, width, height, interlace, numbers) => {
        const sample = () => numbers.next().value % 2 ** depth;
        const rows = gridOf(width, height, () => Array.from({ length: channels }, sample));
        const png = await read(pngOf(rows, { type, depth, interlace }));
        const scale = depth < 8 ? 255 / (2 ** depth - 1) : 1;
        expect(png).to.include({ width, height, channels });
        expect([...png.samples]).to.deep.equal(rows.flat(2).map((value) => value * scale));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('agrees with another decoder on real files', async function () {
    const files = (await corpusIndex(this, 'elevation')).filter(({ bitDepth }) => bitDepth);
    expect(files).not.to.be.empty;
    for (const { url } of files) {
      const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
      const { samples } = await read(bytes);
      expect(
        decode(bytes).data.findIndex((value, at) => value !== samples[at]),
        url,
      ).to.equal(-1);
    }
  });

  it('expands palettes and their transparency', async () => {
    const chunks = { PLTE: [1, 2, 3, 4, 5, 6], tRNS: [9] };
    for (const depth of [1, 2, 4, 8]) {
      const bytes = pngOf([[1, 0]], { type: 3, depth, chunks, interlace: 1 });
      expect(await rgbaOf(bytes)).to.deep.equal([4, 5, 6, 255, 1, 2, 3, 9]);
    }
  });

  it('makes the one transparent colour clear', async () => {
    const grey = pngOf([[2, 3]], { depth: 2, chunks: { tRNS: [0, 2] } });
    expect(await rgbaOf(grey)).to.deep.equal([170, 170, 170, 0, 255, 255, 255, 255]);
    const pixels = gridOf(2, 1, (x) => [1, 2 + x, 3]);
    const color = pngOf(pixels, { type: 2, chunks: { tRNS: [0, 1, 0, 2, 0, 3] } });
    expect(await rgbaOf(color)).to.deep.equal([1, 2, 3, 0, 1, 3, 3, 255]);
  });

  it('narrows 16 bits to 8 for RGBA', async () => {
    const bytes = pngOf([[[0x1234, 0xffff]]], { type: 4, depth: 16 });
    expect(await rgbaOf(bytes)).to.deep.equal([0x12, 0x12, 0x12, 255]);
  });

  it('refuses sizes past the limit, and data that does not match the size', async () => {
    const sized = (data, width, height) => read(rawPng(data, { width, height }));
    await expectRefusal(sized([0], 9000, 9000), 'too-large', /limit/);
    await expectRefusal(sized([0], 40_000, 1), 'too-large', /32768/);
    await expectRefusal(sized([0], 8000, 8000), 'damaged', /fewer pixels/);
    await expectRefusal(sized([0, 1, 2], 2, 2), 'damaged', /fewer pixels/);
    await expectRefusal(sized(new Uint8Array(1e7), 2, 2), 'damaged', /more pixels/);
  });

  it('notices a file cut at any byte, and a changed byte', async () => {
    const bytes = pngOf(gridOf(5, 5, (x, y) => x * y));
    for (let length = 4; length < bytes.length - 4; length++) {
      await expectRefusal(read(bytes.subarray(0, length)), 'damaged', /cut short/);
    }
    bytes[bytes.length - 25] ^= 1;
    await expectRefusal(read(bytes), 'damaged', /checksum/);
  });
});
