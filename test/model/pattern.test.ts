import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  flipPattern,
  getPatternCell,
  invertPattern,
  rotatePattern,
  setPatternCell,
  shiftPattern,
} from '../../src/model/pattern-operations.js';
import { parsePattern } from '../../src/model/pattern.js';
import { anyPattern } from '../support/patterns.js';

describe('parsePattern', () => {
  it('takes upper case, spaces and 0x', () => {
    for (const text of [
      'A055AA00AA55AA5F',
      ' a055 aa00\naa55\taa5f ',
      '0Xa055aa00aa55aa5f',
      '0xA0 0x55 0xAA 0x00 0xAA 0x55 0xAA 0x5F',
      '0xa00x550xaa0x000xaa0x550xaa0x5f',
    ]) {
      expect(parsePattern(text), text).to.equal('a055aa00aa55aa5f');
    }
  });

  it('takes nothing else', () => {
    for (const text of [
      '',
      'aa55aa55aa55aa5',
      'aa55aa55aa55aa555',
      'ga55aa55aa55aa55',
      '#aa55aa55aa55aa55',
      'aa,55,aa,55,aa,55,aa,55',
      'aa55aa55aa55aa55 0x',
      '0x0xaa55aa55aa55aa55',
      '0xa 0xa55 aa55aa55aa55',
      1234567890123456,
      null,
    ]) {
      expect(() => parsePattern(text), String(text)).to.throw('16 hex characters');
    }
  });
});

describe('pattern operations', () => {
  // Three cells along the top from the left, and one below the first.
  const HOOK = 'e080000000000000';

  it('move a lopsided shape the right way', () => {
    expect(invertPattern(HOOK)).to.equal('1f7fffffffffffff');
    expect(shiftPattern(HOOK, 1, 2)).to.equal('0000704000000000');
    expect(shiftPattern(HOOK, -1, -1)).to.equal('01000000000000c1');
    expect(flipPattern(HOOK, 'horizontal')).to.equal('0701000000000000');
    expect(flipPattern(HOOK, 'vertical')).to.equal('00000000000080e0');
    expect(rotatePattern(HOOK)).to.equal('0301010000000000');
    expect(rotatePattern(HOOK, -1)).to.equal('00000000008080c0');
  });

  it('get and set the bit that a 64-bit number has there', () => {
    fc.assert(
      fc.property(anyPattern, fc.nat(7), fc.nat(7), (pattern, x, y) => {
        const bits = BigInt(`0x${pattern}`);
        const bit = 1n << BigInt(63 - 8 * y - x);
        expect(getPatternCell(pattern, x, y)).to.equal((bits & bit) > 0);
        expect(BigInt(`0x${setPatternCell(pattern, x, y, true)}`)).to.equal(bits | bit);
        expect(BigInt(`0x${setPatternCell(pattern, x, y, false)}`)).to.equal(bits & ~bit);
      }),
      { seed: 1 },
    );
  });

  it('lose no cell', () => {
    fc.assert(
      fc.property(anyPattern, fc.integer(), fc.integer(), (pattern, dx, dy) => {
        expect(shiftPattern(shiftPattern(pattern, dx, dy), -dx, -dy)).to.equal(pattern);
        expect(rotatePattern(rotatePattern(pattern, dx), -dx)).to.equal(pattern);
        const flipped = flipPattern(flipPattern(pattern, 'horizontal'), 'vertical');
        expect(rotatePattern(pattern, 2)).to.equal(flipped);
      }),
      { seed: 1 },
    );
  });

  it('refuse bad arguments', () => {
    expect(() => getPatternCell(HOOK, 8, 0)).to.throw('(8, 0)');
    expect(() => setPatternCell(HOOK, 0, 0.5, true)).to.throw('(0, 0.5)');
    expect(() => shiftPattern(HOOK, 1)).to.throw('whole cells');
    expect(() => flipPattern(HOOK, 'x')).to.throw('horizontal or vertical');
    expect(() => rotatePattern(HOOK, 0.5)).to.throw('quarter turns');
    expect(() => invertPattern('e0')).to.throw('16 hex characters');
  });
});
