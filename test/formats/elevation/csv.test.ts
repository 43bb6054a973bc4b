import fc from 'fast-check';
import { csvOf, expectHeights, expectRefusal, gridOf, load } from '../files.js';

const names = (rows, name) => rows[0].map((_, x) => name(x));
const labelled = (rows, label) => rows.map((row, y) => [label(y), ...row]);
const rNames = (rows) => names(rows, (x) => `"V${x + 1}"`);
const rRows = (rows) => labelled(rows, (y) => `"${y + 1}"`);
const european = (text) => text.replaceAll(',', ';').replaceAll('.', ',');
const pandas = (rows) => csvOf([['', ...names(rows, String)], ...labelled(rows, String)]);

const WRITERS = {
  plain: csvOf,
  'R write.csv': (rows) => csvOf([['""', ...rNames(rows)], ...rRows(rows)]),
  'R write.csv2': (rows) => european(WRITERS['R write.csv'](rows)),
  'R without row names': (rows) => csvOf([rNames(rows), ...rows]),
  'R without column names': (rows) => csvOf(rRows(rows)),
  'R write.table': (rows) => csvOf([rNames(rows), ...rRows(rows)], ' '),
  pandas,
  'pandas without an index': (rows) => csvOf([names(rows, String), ...rows]),
  'pandas without a header': (rows) => csvOf(labelled(rows, String)),
  'pandas with tabs': (rows) => pandas(rows).replaceAll(',', '\t'),
  'pandas with spaces': (rows) => pandas(rows).replaceAll(',', '  '),
  'pandas with a named index': (rows) => `row${pandas(rows)}`,
  'pandas below a title': (rows) => `Hill, north side\n\n${pandas(rows)}`,
  'coordinates on both axes': (rows) =>
    csvOf([
      ['y\\x', ...names(rows, (x) => 5000 + 10 * x)],
      ...labelled(rows, (y) => 9000 - 10 * y),
    ]),
  'named rows and columns': (rows) =>
    csvOf([['name', ...names(rows, (x) => `c${x}`)], ...labelled(rows, (y) => `r${y}`)]),
  'named rows': (rows) => csvOf(labelled(rows, (y) => `r${y}`)),
  numpy: (rows) =>
    `# heights\n${csvOf(
      rows.map((row) => row.map((z) => z.toExponential(18))),
      ' ',
    )}`,
  'a European spreadsheet': (rows) =>
    `\ufeffsep=;\r\nHöhen 2024;;\r\n;;\r\n${european(csvOf(rows)).replaceAll('\n', ';\r\n')};\r\n`,
  'tabs and decimal commas': (rows) => csvOf(rows, '\t').replaceAll('.', ','),
  'spaces and decimal commas': (rows) => `Site 12\n${csvOf(rows, '  ').replaceAll('.', ',')}`,
  'quoted decimal commas': (rows) =>
    csvOf(rows.map((row) => row.map((z) => `"${z}"`.replace('.', ',')))),
  'padding, blank lines and old Mac line ends': (rows) =>
    csvOf(rows, ' , ').replaceAll('\n', '\r \r'),
  'a title and a footer': (rows) =>
    `"Survey, 3 May"\nScale,10\n${csvOf(rows)}\n\nSource: our own\n`,
};

describe('CSV grids', () => {
  const side = fc.integer({ min: 4, max: 24 });
  const noise = fc.infiniteStream(fc.noBias(fc.nat(1200)));

  for (const [name, write] of Object.entries(WRITERS)) {
    it(`gives the same heights for ${name}`, async () => {
      const level = fc.constantFrom(-400, 100, 1660);
      const property = fc.asyncProperty(
        side,
        side,
        level,
        noise,
        async (width, height, base, bumps) => {
          const rows = gridOf(width, height, () => (base * 100 + bumps.next().value) / 100);
          rows[2][2] = NaN;
          await expectHeights(write(rows), rows);
        },
      );
      await fc.assert(property, { seed: 5, numRuns: 15 });
    });
  }

  for (const [name, text, rows] of [
    ['words for holes', '5,NA,null\n#N/A,nan,7', '5 N N/N N 7'],
    ['failed formulas', '#DIV/0!,5\n#REF!,7', 'N 5/N 7'],
    ['dashes under the names', 'V1,V2\n-,-\n5,7\n8,-', '5 7/8 N'],
    ['decimal commas and single spaces', '104,6 105,3\n109,4 103,5', '104.6 105.3/109.4 103.5'],
    ['empty cells', ',5,7\n8,,\n9,4,3', 'N 5 7/8 N N/9 4 3'],
    ['a row of empty cells among other holes', ',,\n5,,7\n,,\n8,9,4', 'N N N/5 N 7/N N N/8 9 4'],
    ['a blank row in a grid without holes', '5,7\n,\n8,9\n,', '5 7/8 9'],
    ['a row of holes below a title', 'Hill\n,,\n5,,7\n8,9,4', 'N N N/5 N 7/8 9 4'],
    ['a blank row below a title', 'Hill,,\n,,\n5,,7\n8,9,4', '5 N 7/8 9 4'],
    ['a margin', ',,\n,5,7\n,8,9', '5 7/8 9'],
    ['an empty last column that has a name', ',0,1,2\n0,5,7,\n1,8,9,', '5 7 N/8 9 N'],
    ['-9999 as no data', '5,-9999\n8,9', '5 N/8 9'],
    ['-9999 as a depth', '-9990,-9999\n-9980,-9970', '-9990 -9999/-9980 -9970'],
    ['one row', '5,7,9', '5 7 9'],
    ['one column', '5\n7\n9', '5/7/9'],
    ['counting heights', '1,2,3\n4,5,6\n7,8,9', '1 2 3/4 5 6/7 8 9'],
    ['two counting rows', '1,2\n3,4', '1 2/3 4'],
    ['a hand-typed hill', '0,1,2,3\n1,3,4,2\n2,2,1,0', '0 1 2 3/1 3 4 2/2 2 1 0'],
    ['counting heights below names', 'V1,V2,V3\n0,1,2\n1,90,91\n2,92,93', '0 1 2/1 90 91/2 92 93'],
    ['thousands beside decimals', '"1,234",987.5\n"1,002.5",5', '1234 987.5/1002.5 5'],
    ['European thousands', '1.234;987,5\n1.002,5;1\u00a0005', '1234 987.5/1002.5 1005'],
    ['three decimals', '1,234;5,678\n2,000;3,125', '1.234 5.678/2 3.125'],
  ]) {
    const heights = rows.split('/').map((row) => row.split(' ').map(Number));
    it(`reads ${name}`, () => expectHeights(text, heights));
  }

  it('never cuts a ramp', async () => {
    for (const ramp of [
      (x) => x,
      (x, y) => y,
      (x, y) => x + y,
      (x, y) => y * 20 + x,
      (x, y) => 1 + x * y + x,
    ]) {
      const rows = gridOf(20, 20, ramp);
      await expectHeights(csvOf(rows), rows);
    }
  });

  it('names the doubt when a file has two readings', async () => {
    await expectRefusal(load('0,1,2\n9,9,9\n9,8,9'), 'ambiguous', /first row.*header.*delete it/);
    await expectRefusal(load('1,50,52\n2,51,50\n3,55,53'), 'ambiguous', /first column.*index/);
    await expectRefusal(load('1,234\t987\n5\t6'), 'ambiguous', /1234 or 1\.234/);
  });

  it('does not take a list of points for a grid', async () => {
    const lattice = (side) => gridOf(side, side, (x, y) => [x * 10, y * 10, 100 + x * y]).flat();
    const scatter = gridOf(1, 40, (_, y) => [
      5e5 + ((y * 37) % 91),
      4e6 + ((y * 53) % 97),
      y,
    ]).flat();
    for (const text of [
      csvOf(lattice(2)),
      csvOf(lattice(120), ' '),
      csvOf(scatter),
      pandas(lattice(3)),
      'id,Lon,Lat,elev\n1,7.1,46.2,900\n2,7.3,46.1,950',
    ]) {
      await expectRefusal(load(text), 'ambiguous', /x, y, z points/);
    }
  });

  it('names the line of a slip, on the first and last rows too', async () => {
    for (const [text, message] of [
      ['5,x7,9\n5,7,9\n5,7,9', /Line 1 has "x7"/],
      ['V1,V2,V3,Note\n5,7,9,wet\n5,7,9,dry', /Line 2 has "wet"/],
      ['x5,7,9\n5,7,9\n5,7,9', /Line 1 has "x5"/],
      ['5,7,9\n\n5,7,9\n5,7,1e', /Line 4 has "1e"/],
      ['5,7,9\n5,7,9\n5,7', /Line 3 has 2 values.*cut short/],
      ['5,7,9\n5,7,9,4\n5,7,9', /Line 2 has 4 values, but line 1 has 3/],
    ]) {
      await expectRefusal(load(text), 'damaged', message);
    }
  });
});
