import { expect } from '@open-wc/testing';
import { csvOf, expectHeights, expectRefusal, gridOf, load } from '../files.js';

const CLEAN = `ncols 3
nrows 2
xllcorner 500000
yllcorner 4100000
cellsize 12.5
NODATA_value -9999
1.5 2 -9999
40 -5.25 60
`;

describe('ESRI ASCII grids', () => {
  for (const [name, text] of Object.entries({
    'a clean file': CLEAN,
    'capitals and centres': CLEAN.toUpperCase().replaceAll('CORNER', 'CENTER'),
    'another order': `cellsize 12.5\n${CLEAN.replace('cellsize 12.5\n', '')}`,
    'dx and dy': CLEAN.replace('cellsize 12.5', 'dx 6.25\ndy 25'),
    'wrapped rows': CLEAN.replace('2 -9999\n40', '2\n-9999 40'),
    'nan for no data': CLEAN.replaceAll('-9999', 'nan'),
    'the lowest float for no data': CLEAN.replace('-9999', '-3.4028234663852886e+38').replace(
      '-9999',
      '-3.40282e+38',
    ),
    'another number for no data': CLEAN.replaceAll('-9999', '0.1'),
    'no NODATA line': CLEAN.replace('NODATA_value -9999\n', ''),
    'decimal commas': CLEAN.replaceAll('.', ','),
    'commas between values': CLEAN.replaceAll(' ', ','),
    'semicolons and decimal commas': CLEAN.replaceAll('.', ',').replaceAll(' ', ';'),
    'a byte-order mark, CRLF and blank lines': `\ufeff${CLEAN.replaceAll('\n', ' \r\n\r\n')}`,
    'a title and comments': `Survey 2\n${CLEAN.replace('40 -', '# row 2\n40 -')}# end`,
  })) {
    it(`reads ${name}`, async () => {
      await expectHeights(text, [
        [1.5, 2, NaN],
        [40, -5.25, 60],
      ]);
      expect((await load(text)).tileSize).to.equal(12.5);
    });
  }

  const hill = (corner, cellSize, rise) =>
    load(
      `ncols 60\nnrows 60\nxllcorner ${corner}\nyllcorner ${corner}\ncellsize ${cellSize}\n` +
        csvOf(
          gridOf(60, 60, (x, y) => rise * (2 + Math.sin(x / 9) * Math.cos(y / 7))),
          ' ',
        ),
    );

  it('shows a cell size in degrees as a landscape, not needles', async () => {
    const alpine = await hill(46, 0.000833, 400);
    expect(alpine.tileSize).to.be.closeTo(77, 1);
    expect(alpine.suggestedExaggeration).to.equal(1);
    expect((await hill(0, 0.000833, 400)).tileSize).to.be.closeTo(92.6, 0.1);
    expect((await hill(10, 0.25, 900)).tileSize).to.be.closeTo(27_150, 100);
  });

  it('leaves small cells in metres alone', async () => {
    expect((await hill(10, 0.5, 2)).tileSize).to.equal(0.5);
    expect((await hill(0, 0.02, 0.1)).tileSize).to.equal(0.02);
    expect((await hill(0, 1, 400)).tileSize).to.equal(1);
  });

  it('names what is wrong', async () => {
    for (const [text, message] of [
      [CLEAN.slice(0, -4), /cut short: it has 5 values/],
      [`${CLEAN}7`, /too many values, from line 9/],
      [CLEAN.replace('60', '6o'), /Line 8 has "6o"/],
      [CLEAN.replace('nrows 2\n', ''), /no nrows/],
      [CLEAN.replace('nrows 2', 'nrows 2.5'), /2.5 for nrows/],
      [CLEAN.replace('12.5', '0'), /cell size/],
    ]) {
      await expectRefusal(load(text), 'damaged', message);
    }
  });
});
