import { expect } from '@open-wc/testing';
import { loadLayer, TileMap } from '../../src/core.js';
import { expectRefusal } from './files.js';

const load = (text, options) =>
  loadLayer(new TileMap({ width: 4, height: 2 }), new Blob([text]), options);
const VALUES = [0.1, NaN, NaN, NaN, NaN, -9999, NaN, 123456789];

describe('loadLayer', () => {
  const files = {
    'a grid': '0.1,,,\n,-9999,NA,123456789',
    'a grid from pandas': ',0,1,2,3\n0,0.1,,,\n1,,-9999,,123456789\n',
    columns: 'x,y,value\n0,0,0.1\n1,1,-9999\n3,1,123456789\n2,0,',
    'columns with no header': '0 0 0.1\n1 1 -9999\n3 1 123456789',
    'columns from NumPy': '# x y value\n0.0 0.0 1e-1\n1.0 1.0 -9999\n3.0 1.0 123456789',
    'a German sheet':
      '\ufeffLager;;\r\n;;\r\nY;X;Menge\r\n0;0;0,1\r\n1;1;-9.999\r\n1;3;123.456.789\r\nSumme;;1',
    'names, shares and money':
      ',rack,Row,Col,fill\n0,A,0,0,0.1%\n1,B,1,1,"-$9,999"\n2,C,1,3,123 456 789',
  };
  for (const [name, text] of Object.entries(files)) {
    it(`reads ${name}`, async () => expect([...(await load(text)).values]).to.deep.equal(VALUES));
  }

  it('names the layer after the column that it is told to read', async () => {
    const text = 'x,y,heat,damp\n0,0,1,2';
    const { name, values } = await load(text, { column: 'DAMP' });
    expect([name, values[0]]).to.deep.equal(['damp', 2]);
    await expectRefusal(load(text), 'ambiguous', /"heat", "damp"/);
    await expectRefusal(load(text, { column: 'wind' }), 'missing', /wind/);
  });

  it('says what is wrong', async () => {
    await expectRefusal(load('1,2\n4,3'), 'damaged', /2 by 2 values, but the map is 4 by 2/);
    await expectRefusal(load('x,y,v\n4,0,1'), 'damaged', /Line 2 names \(4, 0\)/);
    await expectRefusal(load('x,y,v\n0,0,full'), 'damaged', /Line 2 has "full" where a value/);
    await expectRefusal(load('x,y,v\n0,0,1,5'), 'damaged', /Line 2 has more cells/);
    await expectRefusal(load('x,y,v\n0,0,1\n0,0,2'), 'ambiguous', /Lines 2 and 3/);
    await expectRefusal(load('x,y,v\n0,0,"123,456"'), 'ambiguous', /123456 or 123.456/);
    await expectRefusal(load('x,y,v\n'), 'empty', /no values/);
  });
});
