import { expect } from '@open-wc/testing';
import { PATTERN_GALLERY } from '../../src/generate/pattern-gallery.js';

describe('PATTERN_GALLERY', () => {
  it('holds 48 valid patterns, no two with the same name or cells', () => {
    for (const { pattern } of PATTERN_GALLERY) expect(pattern).to.match(/^[\da-f]{16}$/);
    expect(new Set(PATTERN_GALLERY.map(({ name }) => name)).size).to.equal(48);
    expect(new Set(PATTERN_GALLERY.map(({ pattern }) => pattern)).size).to.equal(48);
  });
});
