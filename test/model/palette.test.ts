import '../../src/color/css-color.js';
import { expect } from '@open-wc/testing';
import { searchPalette } from '../../src/model/palette-search.js';
import { Palette } from '../../src/model/palette.js';
import { contentOf } from '../support/patterns.js';

function listenTo(palette) {
  const heard = [];
  palette.subscribe((change) => heard.push(change));
  return heard;
}

describe('Palette', () => {
  it('has unsaved changes only while it differs from the saved state', () => {
    const palette = new Palette();
    expect(palette.hasUnsavedChanges).to.be.false;
    for (const index of [0, 200]) {
      const before = palette.get(index);
      palette.set(index, { movementCost: Infinity });
      expect(palette.hasUnsavedChanges).to.be.true;
      palette.set(index, before);
      expect(palette.hasUnsavedChanges).to.be.false;
    }
    palette.setDetails({ name: 'Mine' });
    expect(palette.hasUnsavedChanges).to.be.true;
    const heard = listenTo(palette);
    palette.markSaved();
    expect(palette.hasUnsavedChanges).to.be.false;
    expect(heard).to.eql([{ type: 'saved' }]);
    palette.setDetails({ name: 'Natural' });
    expect(palette.hasUnsavedChanges).to.be.true;
  });

  it('keeps an edit made during a save unsaved', () => {
    const palette = new Palette();
    const written = palette.clone();
    palette.set(1, { name: 'Late' });
    palette.markSaved(written);
    expect(palette.hasUnsavedChanges).to.be.true;
  });

  it('says nothing of a set that changes nothing, or that is refused', () => {
    const palette = new Palette({ name: 'A', entries: [{ foreground: 'red', aliases: ['a'] }] });
    const before = contentOf(palette);
    const heard = listenTo(palette);
    palette.set(0, { foreground: '#F00', aliases: ['a'] });
    palette.setDetails({ name: 'A' });
    expect(() => palette.set(0, { name: 'B', movementCost: 0 })).to.throw('above zero');
    expect(() => palette.set(256, {})).to.throw('0 to 255');
    expect(heard).to.be.empty;
    expect(contentOf(palette)).to.eql(before);
  });

  it('clones into a separate table', () => {
    const palette = new Palette();
    palette.set(255, { name: 'Last' });
    const heard = listenTo(palette);
    const copy = palette.clone();
    expect(contentOf(copy)).to.eql(contentOf(palette));
    expect(copy.hasUnsavedChanges).to.be.true;
    copy.set(255, { name: 'Other' });
    expect(palette.get(255).name).to.equal('Last');
    expect(heard).to.be.empty;
  });

  it('takes on another table whole before telling subscribers what differs', () => {
    const palette = new Palette({ entries: [{ name: 'Same' }, { name: 'Old' }] });
    palette.set(9, { name: 'Unsaved' });
    const other = new Palette({ name: 'New', entries: [{ name: 'Same' }] });
    const heard = listenTo(palette);
    palette.subscribe(() => expect(contentOf(palette)).to.eql(contentOf(other)));
    palette.replaceWith(other);
    expect(heard.map((change) => change.index ?? change.type)).to.eql([1, 9, 'details', 'saved']);
    expect(heard[0].from.name).to.equal('Old');
    expect(palette.hasUnsavedChanges).to.be.false;
  });
});

describe('searchPalette', () => {
  const palette = new Palette({
    entries: [
      { name: 'Forêt noire', aliases: ['Woods'] },
      { name: 'FORET' },
      { name: 'Straße', aliases: ['Łąka', 'Sjø'] },
      { name: 'ЛЕС', aliases: ['森林', 'a (b)'] },
    ],
  });

  it('finds names and aliases whatever their case and accents', () => {
    const found = { WOOD: [0], strasse: [2], laka: [2], sjo: [2], лес: [3], 森: [3], '(': [3] };
    for (const [query, indices] of Object.entries(found)) {
      expect(searchPalette(palette, query), query).to.eql(indices);
    }
  });

  it('needs every word, and puts exact matches first', () => {
    expect(searchPalette(palette, ' fôret ')).to.eql([1, 0]);
    expect(searchPalette(palette, 'noire foret')).to.eql([0]);
    expect(searchPalette(palette, 'foret blanche')).to.eql([]);
    expect(searchPalette(palette, ' ')).to.eql([...Array(256).keys()]);
  });
});
