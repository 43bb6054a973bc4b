import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { PIXEL_FORMATS, reduceColor } from '../../src/color/named-formats.js';
import { PixelFormat, RGB565 } from '../../src/color/pixel-format.js';

/** The oracle works on strings of binary digits, so no shift or sign can fool it. */
const binary = (value, width) => value.toString(2).padStart(width, '0');
const refit = (digits, width) => digits.repeat(32).slice(0, width);

/** Three separate runs of bits, in any order, anywhere in 32 bits. */
const layouts = fc
  .tuple(
    fc.uniqueArray(fc.integer({ min: 0, max: 34 }), { minLength: 6, maxLength: 6 }),
    fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
  )
  .map(([cuts, order]) => {
    const sorted = cuts.toSorted((a, b) => a - b);
    return order.map((n) => ({
      shift: sorted[2 * n] - n,
      bits: sorted[2 * n + 1] - sorted[2 * n],
    }));
  });

describe('PixelFormat', () => {
  it('keeps all 65,536 words of 565 through unpack and pack', () => {
    const words = Array.from({ length: 65536 }, (_, word) => word);
    for (const format of [RGB565, PIXEL_FORMATS.BGR565]) {
      expect(words.filter((word) => format.pack(format.unpack(word)) !== word)).to.be.empty;
    }
  });

  it('packs orange in each named format, and keeps white white', () => {
    const orange = {
      RGB565: 0xfc00,
      RGB555: 0x7e00,
      RGB888: 0xff8000,
      BGR565: 0x041f,
      BGR555: 0x021f,
      BGR888: 0x0080ff,
    };
    for (const [name, format] of Object.entries(PIXEL_FORMATS)) {
      expect(format.pack(0xff8000), name).to.equal(orange[name]);
      expect(reduceColor(0xffffff, format), name).to.equal(0xffffff);
    }
  });

  it('reduces a colour to what 16 bits can hold', () => {
    expect(reduceColor(0x4a7c3f, RGB565)).to.equal(0x4a7d39);
    expect(reduceColor(0xf800f8, RGB565)).to.equal(0xff00ff);
  });

  it('takes wide masks and bit 31, signed or not', () => {
    for (const red of [0xffc00000, 0xffc00000 | 0]) {
      const format = new PixelFormat(red, 0x003ff000, 0x00000ffc);
      expect(format.red).to.eql({ mask: 0xffc00000, shift: 22, bits: 10 });
      expect(format.pack(0xffffff)).to.equal(0xfffffffc);
      expect(format.unpack(0x80000000)).to.equal(0x800000);
    }
    expect(new PixelFormat(0x80000000, 0x7ffffffe, 1).pack(0xffffff)).to.equal(0xffffffff);
  });

  it('refuses masks that are zero, gapped, overlapping or too wide', () => {
    expect(() => new PixelFormat(0xf800, 0, 0x1f)).to.throw('green mask is zero');
    expect(() => new PixelFormat(0xf800, 0x7e0, 0x1b)).to.throw('blue mask 0x1b has a gap');
    expect(() => new PixelFormat(0x80000001, 2, 4)).to.throw('gap');
    expect(() => new PixelFormat(0xfc00, 0x7e0, 0x1f)).to.throw('overlap at 0x400');
    for (const mask of [2 ** 32, 1.5, NaN, '8']) {
      expect(() => new PixelFormat(mask, 2, 4)).to.throw('at most 32 bits');
    }
  });

  it('agrees with the oracle for any valid masks', () => {
    const words = fc.integer({ min: 0, max: 2 ** 32 - 1 });
    fc.assert(
      fc.property(layouts, words, (layout, word) => {
        const format = new PixelFormat(...layout.map((c) => (2 ** c.bits - 1) * 2 ** c.shift));
        const color = word % 2 ** 24;
        let packed = 0;
        let unpacked = '';
        layout.forEach(({ shift, bits }, channel) => {
          const digits = binary(color, 24).slice(channel * 8, channel * 8 + 8);
          packed += parseInt(refit(digits, bits), 2) * 2 ** shift;
          unpacked += refit(binary(word, 32).slice(32 - shift - bits, 32 - shift), 8);
        });
        expect(format.pack(color)).to.equal(packed);
        expect(format.unpack(word)).to.equal(parseInt(unpacked, 2));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
