import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { LoadError } from '../../../src/formats/load-error.js';
import { loadPatterns } from '../../../src/formats/patterns/load-patterns.js';
import { savePatterns } from '../../../src/formats/patterns/save-patterns.js';
import { corpusIndex } from '../../support/corpus.js';
import { anyPattern } from '../../support/patterns.js';
import { makeBmp, rowsOf } from './make-bmp.js';

/** Unlike any of its turns, mirror images or its inverse. Every fixture holds it. */
const HOOK = 'e080c1830710005a';
const [EMPTY, FULL] = ['0'.repeat(16), 'f'.repeat(16)];
const FIXTURES = [
  ...['os2', 'two-colours', 'run-length', '565', '24-bit', 'white-on-clear'].map((n) => `${n}.bmp`),
  ...['1-bit', 'indexed-interlaced', '16-bit', 'grey-alpha', 'white-on-clear'].map(
    (n) => `${n}.png`,
  ),
  'hook.xbm',
].map((name) => `/test/fixtures/patterns/${name}`);

const load = (...parts) => loadPatterns(new Blob(parts));
const bmp = (fields = {}) =>
  makeBmp({ colors: [0, 0xffffff], pixels: rowsOf(HOOK, 1, 0, 1), ...fields });
const xbm = (width, height, values, type = 'char') =>
  `#define a_width ${width}\n#define a_height ${height}\nstatic ${type} a_bits[] = {${values}};\n`;

function greyPng(width, height, greyAt) {
  const at = (_, n) => greyAt(n % width, Math.floor(n / width));
  return encode({ width, height, channels: 1, data: Uint8Array.from(Array(width * height), at) });
}

async function expectRefusal(loading, message) {
  const error = await loading.catch((reason) => reason);
  expect(error, message).to.be.instanceOf(LoadError);
  expect(error.message).to.contain(message);
}

describe('loadPatterns', () => {
  it('reads every file of the corpus to its rows', async function () {
    const files = await corpusIndex(this, 'patterns');
    expect(files).to.not.be.empty;
    for (const { url, rows } of files) expect(await loadPatterns(url), url).to.eql([rows]);
  });

  it('reads what ImageMagick writes', async () => {
    for (const url of FIXTURES) expect(await loadPatterns(url), url).to.eql([HOOK]);
  });

  it('names what is not a pattern file', async () => {
    await expectRefusal(load('GIF89a'), 'a GIF image');
    await expectRefusal(load('hello'), 'not a BMP, XBM or PNG');
    await expectRefusal(load(), 'empty');
    await expectRefusal(load(new Uint8Array(4_000_001)), 'limit of 4 MB');
  });

  it('gives patterns or a LoadError however a file is damaged', async () => {
    const files = await Promise.all(FIXTURES.map(async (url) => (await fetch(url)).arrayBuffer()));
    const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(255)), { maxLength: 4 });
    const cut = fc.option(fc.nat(300), { nil: undefined });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...files), edits, cut, async (file, changes, length) => {
        const bytes = new Uint8Array(file).slice(0, length);
        for (const [at, value] of changes) bytes[at % bytes.length] = value;
        const result = await loadPatterns(bytes).catch((reason) => reason);
        if (!(result instanceof LoadError)) expect(`${result}`).to.match(/^[\da-f]{16}$/);
      }),
      { seed: 1, numRuns: 4000 },
    );
  });

  describe('of a BMP', () => {
    it('reads every header version at every depth, either way up', async () => {
      const values = { 16: [0x0013, 0x7fe0], 24: [0x203060, 0xf0e0a0], 32: [0x203060, 0xf0e0a0] };
      for (const header of [12, 16, 40, 52, 56, 64, 108, 124]) {
        for (const depth of [1, 2, 4, 8, 16, 24, 32]) {
          for (const height of header === 12 ? [8] : [8, -8]) {
            const pixels = rowsOf(HOOK, depth, ...(values[depth] ?? [1, 0]), height < 0);
            const colors = depth > 8 ? [] : [0xffff00, 0x0000ff];
            const file = makeBmp({ header, depth, height, colors, pixels });
            expect(await load(file), `${[header, depth, height]}`).to.eql([HOOK]);
          }
        }
      }
    });

    it('reads channel masks and alpha', async () => {
      const masks = [0xff000000, 0xff0000, 0xff00];
      for (const fields of [
        { compression: 3, masks, pixels: rowsOf(HOOK, 32, 0xff000000, 0xff0000) },
        { compression: 6, masks: [...masks, 0xff], pixels: rowsOf(HOOK, 32, 0xff, 0) },
        { pixels: rowsOf(HOOK, 32, 0xff000000, 0) },
      ]) {
        expect(await load(makeBmp({ depth: 32, ...fields }))).to.eql([HOOK]);
      }
    });

    it('reads runs, literals and moves of 4-bit pixels', async () => {
      const pixels = [8, 0x10, 0, 0, 0, 5, 0x11, 0x00, 0x10, 0, 0, 2, 1, 6, 2, 0x11, 0, 1];
      const file = bmp({ depth: 4, compression: 2, colors: [0xffffff, 0], pixels });
      expect(await load(file)).to.eql(['030000000000c8aa']);
    });

    it('goes by the colour table when only one colour is used', async () => {
      const pixels = rowsOf(FULL, 1, 0, 1);
      expect(await load(bmp({ colors: [0xc0c0c0, 0xffffff], pixels }))).to.eql([FULL]);
      expect(await load(bmp({ colors: [0x404040, 0], pixels }))).to.eql([EMPTY]);
    });

    it('repeats a small one', async () => {
      const file = bmp({ width: 2, height: 2, pixels: [0xc0, 0, 0, 0, 0x40, 0, 0, 0] });
      expect(await load(file)).to.eql(['aa00aa00aa00aa00']);
    });

    it('reads a stream past wrong sizes, colour profiles and padding', async () => {
      const files = [0, 62, 188, 9999].map((fileBytes) => bmp({ fileBytes }));
      const stream = [...files, bmp({ extra: [1, 2, 3] }), '\0\0', bmp(), '\x1a'];
      expect(await load(...stream)).to.eql(Array(6).fill(HOOK));
    });

    it('says what is wrong, and in which image', async () => {
      await expectRefusal(
        load(bmp(), bmp().slice(0, 70)),
        'Image 2: The BMP is damaged: it is cut',
      );
      await expectRefusal(load(bmp(), 'junk'), 'Image 2');
      await expectRefusal(load(...Array(257).fill(bmp())), 'limit of 256');
      await expectRefusal(load(bmp({ width: 2e9 })), '2000000000 by 8 pixels');
      await expectRefusal(load(bmp({ compression: 4 })), 'Save it uncompressed');
      await expectRefusal(load(bmp({ depth: 16, compression: 3, masks: [3, 2, 4] })), 'overlap');
    });
  });

  describe('of an XBM', () => {
    it('puts the low bit leftmost, in X11 and X10', async () => {
      expect(await load(xbm(8, 2, '0x07, 0x01'))).to.eql(['e080'.repeat(4)]);
      expect(await load(xbm(8, 2, '0xff07, 0x0001', 'short'))).to.eql(['e080'.repeat(4)]);
    });

    it('takes C as people write it', async () => {
      const text = `\ufeff/* {old} #define a_width 9 */\r\n# define height\t4 // rows\r
        #define width 0x8\r\n#define x_hot 1\r\nconst unsigned char bits[4]={0XF, 8,010, 0b1,\r\n}`;
      expect(await load(text)).to.eql(['f0101080'.repeat(2)]);
    });

    it('repeats any small size, and reads each bitmap of several', async () => {
      expect(await load(xbm(3, 3, '1, 0, 0'), xbm(1, 1, '1'))).to.eql(['9200009200009200', FULL]);
    });

    it('says what is wrong', async () => {
      await expectRefusal(load(xbm(16, 16, '0')), '16 by 16 pixels');
      await expectRefusal(load(xbm(8, 8, '1, 2')), '2 values for 8 rows');
      await expectRefusal(load(xbm(8, 1, '0xzz')), '"0xzz" is not a number');
      await expectRefusal(load(xbm(8, 1, '256')), 'larger than 255');
      await expectRefusal(load(xbm(8, 1, '1').slice(0, -3)), 'cut short');
      await expectRefusal(load('#define a_width 8\n{1}'), 'its height');
    });
  });

  describe('of a PNG', () => {
    it('reads a sheet row by row, each square in its own two colours', async () => {
      const square = (x, y) => (x >> 3) + 2 * (y >> 3);
      const file = greyPng(16, 16, (x, y) => square(x, y) * 50 + (y % 8 === square(x, y) ? 0 : 20));
      const lines = [0, 1, 2, 3].map((row) => `${'00'.repeat(row)}ff`.padEnd(16, '0'));
      expect(await load(file)).to.eql(lines);
    });

    it('takes the darker colour of a two-colour sheet for a solid square', async () => {
      expect(await load(greyPng(16, 8, (x) => (x < 8 ? 200 : 250)))).to.eql([FULL, EMPTY]);
    });

    it('repeats a small one', async () => {
      expect(await load(greyPng(4, 1, (x) => (x ? 255 : 0)))).to.eql(['88'.repeat(8)]);
    });

    it('says what is wrong', async () => {
      await expectRefusal(load(greyPng(12, 8, () => 0)), '12 by 8 pixels');
      await expectRefusal(load(greyPng(136, 128, () => 0)), 'at most 256');
      await expectRefusal(load(greyPng(16, 8, (x) => Math.max(x, 13))), '(8, 0) has 3 colours');
    });
  });
});

describe('savePatterns', () => {
  for (const format of ['bmp', 'png']) {
    it(`round-trips 1 to 256 patterns through ${format}`, async () => {
      const pattern = fc.oneof(anyPattern, fc.constantFrom(EMPTY, FULL));
      const lists = [[EMPTY], [FULL], Array(256).fill(FULL), Array(251).fill(HOOK)];
      await fc.assert(
        fc.asyncProperty(
          fc.array(pattern, { minLength: 1, maxLength: 256, size: 'max' }),
          async (list) => {
            expect(await loadPatterns(savePatterns(list, format))).to.eql(list);
          },
        ),
        { seed: 1, numRuns: 25, examples: lists.map((list) => [list]) },
      );
    });

    it(`writes a ${format} that the browser opens`, async () => {
      const file = savePatterns(HOOK, format);
      expect(file.type).to.equal(`image/${format}`);
      expect(await createImageBitmap(file)).to.include({ width: 8, height: 8 });
    });
  }

  it('refuses what could not be read back', () => {
    expect(() => savePatterns([], 'png')).to.throw('1 to 256');
    expect(() => savePatterns(Array(257).fill(HOOK), 'bmp')).to.throw('1 to 256');
    expect(() => savePatterns('e0', 'bmp')).to.throw('16 hex');
    expect(() => savePatterns(HOOK, 'gif')).to.throw('bmp or png');
  });
});
