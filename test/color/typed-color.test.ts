import { expect, fixture } from '@open-wc/testing';
import fc from 'fast-check';
import { formatColor, parseColor } from '../../src/color/rgb.js';
import { parseTypedColor } from '../../src/color/typed-color.js';
import {
  formatWindowsColor,
  fromWindowsColor,
  toWindowsColor,
} from '../../src/color/windows-color.js';

describe('Windows colour numbers', () => {
  it('keep red in the low byte', () => {
    expect(fromWindowsColor(0x00ff0000)).to.equal(0x0000ff);
    expect(toWindowsColor(0x123456)).to.equal(0x563412);
    expect(formatWindowsColor(0x4a7c0f)).to.equal('0x000F7C4A');
  });

  it('refuse system colours and what is no whole number', () => {
    for (const number of [0x8000000f, -16777201, 2 ** 24, 2 ** 32, 0.5, NaN]) {
      expect(() => fromWindowsColor(number)).to.throw('Windows colour number');
    }
  });
});

describe('parseTypedColor', () => {
  const READINGS = {
    '#4a7c3f': ['#4A7C3F', ' 4a7c3f ', '4A7C3FFF', '#4a7c3f;', 'RGB(74, 124, 63)'],
    '#0000ff': ['Blue', '00f', '0x00FF0000', '$00FF0000', '$FF0000', '&HFF0000&', '16711680'],
    '#ff0000': ['0x000000FF', '&hff', '0xFF', '$FF', 'f00', 'red'],
    '#003366': ['003366'],
    '#00ff00': ['65280', '0x00FF00', '0000FF00'],
    '#000000': ['0', '000', '000000'],
  };
  for (const [color, texts] of Object.entries(READINGS)) {
    it(`reads ${texts.join(' ')}`, () => {
      for (const text of texts) expect(formatColor(parseTypedColor(text)), text).to.equal(color);
    });
  }

  it('names both readings of a doubtful text', () => {
    for (const [text, doubt] of [
      ['0xFF0000', '#ff0000 as hex or #0000ff as a Windows number'],
      ['336699', '#336699 as hex or #3b2305 as a Windows number'],
      ['255', '#225555 as hex or #ff0000 as a Windows number'],
      ['00ff00ff', '#00ff00 as hex or #ff00ff as a Windows number'],
    ]) {
      expect(() => parseTypedColor(text)).to.throw(doubt);
    }
  });

  it('says why a text is refused', () => {
    for (const text of ['&H8000000F&', '$FF00000F', '0xFF336699', '-16777201', '99999999']) {
      expect(() => parseTypedColor(text), text).to.throw('outside the Windows colour numbers');
    }
    for (const text of ['', 'grene', '#12', 'transparent', '#ff000080', 'oklch(50% 0 0 / .5)']) {
      expect(() => parseTypedColor(text), text).to.throw('Expected an opaque colour');
    }
  });

  it('reads any colour back from both written forms', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 0xffffff }), (color) => {
        expect(parseTypedColor(formatColor(color))).to.equal(color);
        expect(parseTypedColor(formatWindowsColor(color))).to.equal(color);
      }),
      { seed: 1 },
    );
  });

  it('agrees with the browser on other colour spaces', async () => {
    const probe = await fixture('<p></p>');
    for (const text of [
      'hsl(120 40% 30%)',
      'hwb(200 20% 30%)',
      'lab(50% -20 30)',
      'lch(60% 30 140)',
      'oklab(0.6 -0.05 0.08)',
      'oklch(62% 0.1 140)',
    ]) {
      probe.style.color = `color-mix(in srgb, ${text}, ${text})`;
      const channels = getComputedStyle(probe).color.match(/[\d.]+/g);
      const color = parseTypedColor(text);
      [16, 8, 0].forEach((shift, n) => {
        expect((color >> shift) & 255, text).to.be.closeTo(channels[n] * 255, 1);
      });
    }
  });

  it('leaves what parseColor takes as it was', () => {
    expect(() => parseColor('oklch(62% 0.1 140)')).to.throw();
  });
});
