import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { LoadError } from '../../src/formats/load-error.js';
import { loadPalette, savePalette } from '../../src/formats/palette-file.js';
import { paletteFromJson, paletteToJson } from '../../src/formats/palette-json.js';
import { Palette } from '../../src/model/palette.js';
import { anyPattern, contentOf } from '../support/patterns.js';

const fileOf = (fields) => JSON.stringify({ format: 'iso-map-palette', version: 1, ...fields });
const load = (text) => loadPalette(new File([text], 'mine.json'));

describe('the palette file', () => {
  it('reads the version 1 sample', async () => {
    const palette = await loadPalette('/test/fixtures/palette-v1.json');
    expect(palette.name).to.equal('Île d’été 夏');
    expect(palette.description).to.equal('A "sample" table.\nSecond line.');
    expect(palette.rock).to.equal('#665544');
    expect(palette.hasUnsavedChanges).to.be.false;
    expect(palette.get(1)).to.eql({
      name: 'Море',
      aliases: ['海', 'بحر'],
      pattern: '0060900000060900',
      foreground: '#3f8ab6',
      background: '#2f7bab',
      water: true,
      movementCost: Infinity,
      texture: null,
      sprite: null,
    });
    expect(palette.get(0)).to.include({ name: 'Grass', water: false, movementCost: 1 });
    expect(palette.get(255)).to.include({ name: 'Road 🛣', movementCost: 0.25 });
  });

  it('writes every field of all 256 entries, one entry a line', async () => {
    const text = await savePalette(new Palette({})).text();
    expect(text.match(/^ +\{ "index": \d+, "name".*"movementCost": 1 \},?$/gm)).to.have.length(256);
    for (const entry of JSON.parse(text).entries) expect(Object.keys(entry)).to.have.length(8);
  });

  it('round-trips any table whole', async () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('a, ]', '// /* \\'));
    const color = fc.stringMatching(/^#[0-9a-f]{6}$/);
    const entry = fc.record({
      name: text,
      aliases: fc.array(text, { maxLength: 3 }),
      pattern: anyPattern,
      foreground: color,
      background: color,
      water: fc.boolean(),
      movementCost: fc.double({ min: Number.MIN_VALUE, max: Infinity, noNaN: true }),
    });
    const entries = fc.array(entry, { maxLength: 256, size: 'max' });
    const table = fc.record({ name: text, description: text, rock: color, entries });
    await fc.assert(
      fc.asyncProperty(table, async (data) => {
        const palette = new Palette(data);
        expect(contentOf(await loadPalette(savePalette(palette)))).to.eql(contentOf(palette));
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it('reads what hand editing leaves', async () => {
    const palette = await load(`\ufeff// My table\r
      { "Format": "ISO-Map-Palette", "version": "1", "entries": [
        { "Name": "Bog", "aliases": "marsh, fen,", "movement_cost": "1,5", "water": "Yes" },
        { "index": 9, "pattern": "0xAA55 AA55 AA55 AA55", "movementCost": "Impassable", },
        /* follows 9 */ { "foreground": "Teal", "background": "$00FF0000" },
      ], }`);
    expect(palette.get(0)).to.deep.include({ name: 'Bog', aliases: ['marsh', 'fen'] });
    expect(palette.get(0)).to.include({ movementCost: 1.5, water: true });
    expect(palette.get(9)).to.include({ pattern: 'aa55aa55aa55aa55', movementCost: Infinity });
    expect(palette.get(10)).to.include({ foreground: '#008080', background: '#0000ff' });
  });

  it('gives what is left out a fixed meaning', async () => {
    const palette = await load(fileOf({ entries: [{}] }));
    expect(palette).to.include({ name: '', description: '', rock: '#8d7761' });
    for (const index of [0, 255]) {
      expect(palette.get(index)).to.eql({
        name: '',
        aliases: [],
        pattern: '0000000000000000',
        foreground: '#000000',
        background: '#ffffff',
        water: false,
        movementCost: 1,
        texture: null,
        sprite: null,
      });
    }
  });

  const bog = (fields) => fileOf({ entries: [{ index: 7, name: 'Bog', ...fields }] });
  for (const [text, code, message] of [
    [fileOf({ version: 2, novelty: 1 }), 'unknown-format', 'is version 2'],
    [fileOf({ version: 0 }), 'damaged', '"version" should be 1'],
    [fileOf({ format: 'iso-map' }), 'unknown-format', '"format" is "iso-map"'],
    ['[1, 2]', 'unknown-format', '"format" is missing'],
    ['<!doctype html><title>404</title>', 'unknown-format', 'HTML page'],
    ['GIMP Palette', 'unknown-format', 'not a palette'],
    [bog({}).slice(0, -3), 'damaged', 'not valid JSON'],
    [fileOf({}), 'damaged', 'no list of "entries"'],
    [fileOf({ entries: [], rock: 'grene' }), 'damaged', 'rock: Expected an opaque colour'],
    [fileOf({ entries: [{}, { index: 0 }] }), 'ambiguous', 'Entry 0 is given twice'],
    [fileOf({ entries: Array(257).fill({}) }), 'damaged', 'Entry 256: Expected an index'],
    [fileOf({ entries: [{}, null] }), 'damaged', 'Entry 1: Expected an object'],
    [bog({ movmentCost: 2 }), 'damaged', 'Entry 7: "movmentCost" is not one of the fields'],
    [bog({ NAME: 'Fen' }), 'damaged', 'Entry 7: "name" is given twice'],
    [bog({ movementCost: null }), 'damaged', 'Entry 7 (Bog), movementCost: Expected'],
    [bog({ movementCost: '1,500' }), 'damaged', 'got "1,500"'],
    [bog({ pattern: 'aa55' }), 'damaged', 'Entry 7 (Bog), pattern: Expected a pattern'],
    [bog({ foreground: '336699' }), 'damaged', 'foreground: "336699" could be'],
    [bog({ water: 'damp' }), 'damaged', 'water: Expected true or false'],
  ]) {
    it(`refuses a file, saying: ${message}`, async () => {
      const error = await load(text).catch((reason) => reason);
      expect(error).to.be.instanceOf(LoadError).and.include({ code, url: 'mine.json' });
      expect(error.message).to.contain(message);
    });
  }

  it('stops when aborted', async () => {
    const signal = AbortSignal.abort('stop');
    const result = loadPalette(savePalette(new Palette()), { signal });
    expect(await result.catch((reason) => reason)).to.equal('stop');
  });

  it('gives a table or a LoadError whatever value a field has', () => {
    const valid = paletteToJson(new Palette());
    const keys = fc.constantFrom(...Object.keys(valid), ...Object.keys(valid.entries[0]));
    fc.assert(
      fc.property(keys, fc.jsonValue(), fc.boolean(), (key, value, isInEntry) => {
        const change = { [key]: value };
        try {
          paletteFromJson({
            ...valid,
            entries: [],
            ...(isInEntry ? { entries: [change] } : change),
          });
        } catch (error) {
          expect(error).to.be.instanceOf(LoadError);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
