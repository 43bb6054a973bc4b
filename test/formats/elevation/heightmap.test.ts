import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { expectHeights, expectRefusal, load, pngOf } from '../files.js';

const threeBytes = (number) => [number >> 16, (number >> 8) & 255, number & 255];
const colorPng = (pixels) => pngOf([pixels], { type: 2 });

describe('PNG heightmaps', () => {
  it('keeps greys 0, 1, 5 and 255 apart, with only 0 as sea at sea level 0', async () => {
    const greys = [0, 1, 5, 255];
    const PLTE = greys.flatMap((grey) => [grey, grey, grey]);
    for (const file of [
      pngOf([greys]),
      pngOf([greys], { depth: 16 }),
      colorPng(greys.map((grey) => [grey, grey, grey])),
      pngOf([[0, 1, 2, 3]], { type: 3, depth: 2, chunks: { PLTE } }),
    ]) {
      const map = await load(file, { seaLevel: 0 });
      expect([...map.elevation]).to.deep.equal(greys);
      const isWater = [...map.terrain].map((terrain) => map.palette.get(terrain).water);
      expect(isWater).to.deep.equal([true, false, false, false]);
    }
  });

  it('spreads heightRange over all possible samples, not those present', async () => {
    await expectHeights(pngOf([[51, 102]]), [[100, 300]], { heightRange: [-100, 900] });
    const deep = pngOf([[0, 13107, 65535]], { depth: 16 });
    await expectHeights(deep, [[0, 268.8, 1344]], { heightRange: [0, 1344] });
  });

  it('makes holes of fully transparent pixels only', async () => {
    const pixels = [0, 1, 255].map((alpha) => [9, alpha]);
    await expectHeights(pngOf([pixels], { type: 4 }), [[NaN, 9, 9]]);
    const tile = [0, 255].map((alpha) => [alpha && 128, 10, 0, alpha]);
    await expectHeights(pngOf([tile], { type: 6 }), [[NaN, 10]]);
  });

  for (const [encoding, perMetre, offset] of [
    ['terrarium', 256, 32768],
    ['terrain-rgb', 10, 10000],
  ]) {
    it(`reads ${encoding} exactly, whether told or not`, async () => {
      const steps = fc.array(fc.integer({ min: -9999 * perMetre, max: 8848 * perMetre }));
      const property = fc.asyncProperty(steps, async (others) => {
        const counts = [0, ...others];
        const file = colorPng(counts.map((count) => threeBytes(count + offset * perMetre)));
        const metres = [counts.map((count) => count / perMetre)];
        await expectHeights(file, metres, { encoding });
        await expectHeights(file, metres);
      });
      await fc.assert(property, { seed: 4, numRuns: 40 });
    });
  }

  it('asks for the encoding of other colours', async () => {
    const picture = colorPng([threeBytes(0xff0000), threeBytes(0x2060c0)]);
    await expectRefusal(load(picture), 'ambiguous', /Set encoding/);
    await expectRefusal(load(colorPng([[130, 128, 127]])), 'ambiguous', /Set encoding/);
    await expectHeights(picture, [[76.245, 87.808]], { encoding: ' Gray' });
    await expectRefusal(load(pngOf([[1]]), { encoding: 'terrarium' }), 'bad-option', /is grey/);
  });
});
