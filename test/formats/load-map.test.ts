import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { LoadError } from '../../src/formats/load-error.js';
import { loadMap } from '../../src/formats/load-map.js';
import { corpusIndex } from '../support/corpus.js';
import { csvOf, expectRefusal, gridOf, load, pngOf, rawPng, rowsOf } from './files.js';

const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

describe('loadMap', () => {
  it('does not spell out bare bytes as a list of numbers', async () => {
    const bytes = bytesOf('1,2\n3,4\n');
    bytes.toString = () => expect.fail('On a large file, this takes seconds.');
    expect((await loadMap(bytes)).elevationAt(1, 1)).to.equal(4);
  });

  it('reads every elevation file of the corpus to its exact values', async function () {
    const entries = await corpusIndex(this, 'elevation');
    expect(entries).not.to.be.empty;
    for (const {
      url,
      width,
      height,
      min,
      max,
      samples,
      nodataCells = 0,
      cellsize = 1,
    } of entries) {
      const map = await loadMap(url);
      expect(map, url).to.include({ width, height, tileSize: cellsize });
      for (const { x, y, value } of samples) {
        expect(map.elevationAt(x, y), url).to.deep.equal(value ?? NaN);
      }
      const sorted = map.elevation.filter((metres) => !Number.isNaN(metres)).sort();
      expect([sorted[0], sorted.at(-1)], url).to.deep.equal([min, max]);
      expect(width * height - sorted.length, url).to.equal(nodataCells);
    }
  });

  it('goes by content, not by name', async () => {
    const file = new File([pngOf([[7, 9]])], 'hill.csv', { type: 'text/csv' });
    expect(rowsOf(await loadMap(file))).to.deep.equal([[7, 9]]);
  });

  it('names what a file is when it is no map', async () => {
    for (const [start, kind] of [
      ['\n<!DOCTYPE html><title>404</title>', /HTML page/],
      ['\xff\xd8\xff\xe0', /JPEG/],
      ['II*\0', /TIFF/],
      ['PK\x03\x04', /ZIP/],
      ['\x1f\x8b\x08', /gzip/],
      ['\xff\xfe1\0,\x002\0', /UTF-16/],
      ['\x01\0\x02', /binary/],
      ['Not Found', /begins "Not Found"/],
      ['Error 404', /not a map/],
      ['404 Not Found', /not a map/],
    ]) {
      const file = new File([bytesOf(start)], 'hill.png');
      const error = await expectRefusal(loadMap(file), 'unknown-format', kind);
      expect(error.url).to.equal('hill.png');
    }
    await expectRefusal(load(' \n\n'), 'empty', /no heights/);
  });

  it('passes on its options and refuses nonsense in them', async () => {
    expect(await load('5,7', { tileSize: 30, cliffHeight: 2 })).to.include({
      tileSize: 30,
      cliffHeight: 2,
    });
    const nonsense = {
      encoding: 'rgb',
      heightRange: [1],
      tileSize: 0,
      cliffHeight: -1,
      seaLevel: NaN,
    };
    for (const [name, value] of Object.entries(nonsense)) {
      await expectRefusal(load('5,7', { [name]: value }), 'bad-option', new RegExp(name));
    }
  });

  it('reports progress that only rises, and can be aborted on the way', async () => {
    const text = `${'101.5,'.repeat(1499)}7\n`.repeat(1500);
    const progress = [];
    await load(text, { onProgress: (done) => progress.push(done) });
    expect(progress).to.deep.equal(progress.toSorted((one, other) => one - other));
    expect(progress.at(-1)).to.equal(1);
    const controller = new AbortController();
    const onProgress = (done) => done >= 0.4 && controller.abort('enough');
    const result = await load(text, { signal: controller.signal, onProgress }).catch((why) => why);
    expect(result).to.equal('enough');
  });

  it('reads the longest side and refuses one more', async () => {
    const files = (width, height) => {
      const rows = gridOf(width, height, () => 7);
      return [pngOf(rows), csvOf(rows), `ncols ${width}\nnrows ${height}\n${csvOf(rows, ' ')}`];
    };
    for (const file of files(8192, 2)) expect((await load(file)).width).to.equal(8192);
    for (const file of files(2, 8192)) expect((await load(file)).height).to.equal(8192);
    for (const file of [...files(8193, 2), ...files(2, 8193), ...files(2, 20_000)]) {
      await expectRefusal(load(file), 'too-large', /8192/);
    }
    await expectRefusal(load('1'.repeat(2e6)), 'too-large', /Line 1 is longer/);
    await expectRefusal(load(`${'title\n'.repeat(1001)}5,7`), 'too-large', /1000 lines/);
  });

  describe('on damaged files', () => {
    const givesMapOrMessage = (file) =>
      load(file).then(
        (map) => expect(map.elevation.some(Number.isFinite)).to.be.true,
        (error) => expect(error, error.stack).to.be.instanceOf(LoadError),
      );

    it('gives a map or a LoadError for any text', async () => {
      const seeds = [
        '"","V1","V2"\n"1",5,6.5\n"2",NA,8\n',
        ',0,1,2\n0,50,,52\n1,53,54,55\n',
        'Title\r\n1,5;2,5;\r\n;;\r\n3;4;\r\n',
        '0 1 2\n70 71 72\n',
        'ncols 2\nnrows 2\nxllcorner 7\nyllcorner 46\ncellsize 0.001\nnodata_value -1\n1 2\n-1 4\n',
      ];
      const piece = fc.constantFrom(
        '',
        ...',;\t \n\r"#.-019ex',
        'NA',
        '1e999',
        '1e-60',
        '99999',
        ',,',
      );
      const edits = fc.array(fc.tuple(fc.noBias(fc.nat(99)), fc.nat(4), piece), { maxLength: 8 });
      const edit = (text, [place, cut, insert]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + insert + text.slice(at + cut);
      };
      const property = fc.asyncProperty(fc.constantFrom(...seeds), edits, async (seed, changes) => {
        await givesMapOrMessage(changes.reduce(edit, seed));
      });
      await fc.assert(property, { seed: 2, numRuns: 2000 });
    });

    it('gives a map or a LoadError for any PNG with sound checksums', async () => {
      const image = fc.record({
        width: fc.nat(3),
        height: fc.nat(2),
        depth: fc.constantFrom(1, 2, 3, 4, 8, 16),
        type: fc.nat(6),
        interlace: fc.nat(1),
        chunks: fc.record({ PLTE: fc.uint8Array(), tRNS: fc.uint8Array({ maxLength: 6 }) }),
      });
      const property = fc.asyncProperty(image, fc.array(fc.nat(5)), async (header, data) => {
        await givesMapOrMessage(rawPng(data, header));
      });
      await fc.assert(property, { seed: 3, numRuns: 1000 });
    });
  });
});
