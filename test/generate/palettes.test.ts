import { expect } from '@open-wc/testing';
import { PARCHMENT } from '../../src/generate/palettes/parchment.js';
import { PRINT } from '../../src/generate/palettes/print.js';
import { Terrain } from '../../src/model/natural-terrains.js';
import { Palette } from '../../src/model/palette.js';
import { patternCells } from '../../src/model/pattern.js';
import { contentOf } from '../support/patterns.js';

const meanings = (palette) =>
  contentOf(palette).entries.map((e) => [e.name, e.aliases, e.water, e.movementCost]);

describe('the finished tables', () => {
  for (const data of [PARCHMENT, PRINT]) {
    it(`${data.name} has the default terrains at the same indices, each with its own look`, () => {
      const palette = new Palette(data);
      expect(meanings(palette)).to.eql(meanings(new Palette()));
      const entries = Object.values(Terrain).map((index) => palette.get(index));
      const looks = entries.map((e) => e.pattern + e.foreground + e.background);
      expect(new Set(looks).size).to.equal(looks.length);
    });
  }

  it('Print is black on white throughout', () => {
    for (const entry of contentOf(new Palette(PRINT)).entries) {
      expect(entry).to.include({ foreground: '#000000', background: '#ffffff' });
    }
  });

  it('Print tells terrains apart by their share of ink', () => {
    const palette = new Palette(PRINT);
    const ink = (key) => patternCells(palette.get(Terrain[key]).pattern).reduce((a, b) => a + b);
    for (const lightToDark of [
      ['sand', 'ocean', 'deepSea', 'sea', 'shallows', 'lagoon'],
      ['grass', 'pasture', 'woodland', 'forest', 'river'],
      ['snow', 'tundra', 'scree', 'rock', 'conifers'],
    ]) {
      for (let n = 1; n < lightToDark.length; n++) {
        expect(ink(lightToDark[n]) - ink(lightToDark[n - 1]), lightToDark[n]).to.be.at.least(3);
      }
    }
  });
});
