import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { gzipSync, zlibSync } from 'fflate';
import { findTiledMaps, loadMap, TiledMap } from '../../../src/core.js';
import {
  RED,
  failureOf,
  jsonFile,
  makeMap,
  mapJson,
  objectLayer,
  pngFile,
  renderPixels,
  tileLayer,
} from '../../support/tiled.js';

const tmx = (body, attributes = 'width="2" height="2"') =>
  new File(
    [
      `<?xml version="1.0"?>\n<map orientation="orthogonal" tilewidth="16" tileheight="16" ${attributes}>${body}</map>`,
    ],
    'map.tmx',
  );
const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
const packed = (compression, bytes) =>
  `<layer name="ground"><data encoding="base64" compression="${compression}">\n ${base64(bytes)}\n</data></layer>`;
const art = (name) => pngFile(name, 16, 16, () => RED);
const sheet = (image) => ({ type: 'tileset', tilewidth: 16, tileheight: 16, image });
const usesSet = (source) => mapJson({ tilesets: [{ firstgid: 1, source }] });

/** A zstd frame of blocks that each repeat one byte. It does not say how long it is. */
const zstdRuns = (blocks, length, windowByte = 0x38) => {
  const block = (isLast) => [
    ((length << 3) & 255) | 2 | +isLast,
    (length >> 5) & 255,
    length >> 13,
    0,
  ];
  return [
    0x28,
    0xb5,
    0x2f,
    0xfd,
    0,
    windowByte,
    ...Array.from({ length: blocks }, (_, at) => block(at === blocks - 1)).flat(),
  ];
};

async function expectFailure(source, code, message, options?) {
  const error = await failureOf(loadMap(source, options));
  expect([error.code, error.message]).to.satisfy(
    () => error.code === code && message.test(error.message),
  );
  return error;
}

describe('reading Tiled maps', () => {
  it('gets the same cells from every encoding', async () => {
    const anyCells = fc.uint32Array({ minLength: 4, maxLength: 4 });
    const same = fc.asyncProperty(anyCells, async (gids) => {
      const bytes = new Uint8Array(gids.buffer);
      const sources = [
        tmx(
          `<layer><data encoding="csv">\r\n${gids.slice(0, 2)},\r\n${gids.slice(2)}\r\n</data></layer>`,
        ),
        tmx(
          `<layer><data>${Array.from(gids, (gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n')}</data></layer>`,
        ),
        tmx(packed('', bytes)),
        tmx(packed('zlib', zlibSync(bytes))),
        tmx(packed('gzip', gzipSync(bytes))),
        tmx(packed('zstd', [0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, (16 << 3) | 1, 0, 0, ...bytes])),
        jsonFile('map', mapJson({ width: 2, height: 2, layers: [tileLayer([...gids])] })),
      ];
      for (const source of sources) {
        const [{ cells }] = (await loadMap(source)).layers;
        expect([0, 1, 2, 3].map((at) => cells.kinds[cells.kindAt(at % 2, at >> 1)])).to.eql([
          ...gids,
        ]);
      }
    });
    await fc.assert(same, { seed: 2, numRuns: 20 });
  });

  it('reads blank data as an empty layer', async () => {
    for (const data of ['<data/>', '<data encoding="csv"/>', '<data encoding="base64">\n</data>']) {
      const map = await loadMap(tmx(`<layer name="ground">${data}</layer>`));
      expect([map.layers.length, map.tilesAt(0, 0)], data).to.eql([1, []]);
    }
  });

  it('reads a transparent colour in each way that Tiled spells one', async () => {
    for (const key of ['ff0000', '#ff0000', 'f00', 'ffff0000', '#FFFF0000']) {
      const layer = `<imagelayer><image source="red.png" trans="${key}"/></imagelayer>`;
      const map = await loadMap([tmx(layer), art('red.png')]);
      expect(renderPixels(map, 1, 1).data[3], key).to.equal(0);
    }
  });

  it('reads typed properties alike from XML and JSON, and keeps text as text', async () => {
    const expected = {
      n: -3,
      f: 1.5,
      on: false,
      who: 12,
      note: 'a <b>\n& c',
      tint: '#80ff0000',
      stats: { hp: 7, deep: { ok: true } },
      list: [1, 'two'],
      ['__proto__']: '007',
    };
    const xml = tmx(
      `<properties><property name="n" type="int" value="-3"/><property name="f" type="float" value="1.5"/>
      <property name="on" type="bool" value="false"/><property name="who" type="object" value="12"/>
      <property name="note">a &lt;b&gt;\r\n&amp; c</property><property name="tint" type="color" value="#80ff0000"/>
      <property name="stats" type="class" propertytype="Stats"><properties><property name="hp" type="int" value="7"/>
      <property name="deep" type="class"><properties><property name="ok" type="bool" value="true"/></properties></property></properties></property>
      <property name="list" type="list"><item type="int" value="1"/><item value="two"/></property>
      <property name="__proto__" value="007"/></properties>`,
      'width="1" height="1" class="Level" backgroundcolor="#80102030"',
    );
    const types = {
      n: 'int',
      f: 'float',
      on: 'bool',
      who: 'object',
      tint: 'color',
      stats: 'class',
      list: 'list',
    };
    const items = [
      { type: 'int', value: 1 },
      { type: 'string', value: 'two' },
    ];
    const properties = Object.entries(expected).map(([name, value]) => ({
      name,
      type: Object.hasOwn(types, name) ? types[name] : 'string',
      value: name === 'list' ? items : value,
    }));
    const jsons = [properties, expected].map((each) =>
      jsonFile('map', mapJson({ properties: each, class: 'Level', backgroundcolor: '#80102030' })),
    );
    for (const source of [xml, ...jsons]) {
      const map = await loadMap(source);
      expect(map)
        .to.be.instanceOf(TiledMap)
        .and.to.include({ class: 'Level', backgroundColor: '#10203080' });
      expect(JSON.stringify(map.properties)).to.equal(JSON.stringify(expected));
    }
  });

  it("applies templates, renumbers their tiles and inherits a tile's class", async () => {
    const map = await loadMap('/test/fixtures/tiled/templates.tmj');
    const [plain, small, other] = map.findObjects();
    expect(plain).to.deep.include({
      name: 'banner',
      gid: 12,
      class: 'banner',
      width: 48,
      properties: { side: 'green', hits: 3, lit: true },
    });
    expect(small).to.deep.include({
      name: 'small',
      width: 24,
      properties: { side: 'green', hits: 9, lit: true },
    });
    expect([plain.flip.horizontal, other.gid, other.flip.horizontal]).to.eql([true, 3, false]);
    expect(map.findObjects({ class: 'banner', properties: { hits: 9 }, layer: 'things' })).to.eql([
      small,
    ]);
  });

  it('adds a tileset that only an XML template uses', async () => {
    const map = await loadMap([
      tmx('<objectgroup><object id="1" template="parts/crate.tx" x="0" y="16"/></objectgroup>'),
      new File(
        [
          '<template><tileset firstgid="5" source="../set.tsx"/><object gid="5" type="crate"/></template>',
        ],
        'parts/crate.tx',
      ),
      new File(
        ['<tileset name="set" tilewidth="16" tileheight="16"><image source="a.png"/></tileset>'],
        'set.tsx',
      ),
      art('a.png'),
    ]);
    expect(renderPixels(map, 16, 16).pick(8, 8)).to.include({ gid: 1, class: 'crate' });
  });

  it('lists layers, finds them by name, path or ID, and tells of each switch', async () => {
    const map = await makeMap(
      {
        layers: [
          { type: 'group', name: 'town', id: 4, layers: [tileLayer([1], { id: 9 })] },
          objectLayer([]),
        ],
      },
      [[16, 16, () => RED]],
    );
    expect(map.layers.map(({ name, type }) => `${type} ${name}`)).to.eql([
      'group town',
      'tile ground',
      'object things',
    ]);
    expect([map.layer('ground'), map.layer('town/ground'), map.layer(9)]).to.eql(
      [1, 1, 1].map((at) => map.layers[at]),
    );
    expect(() => map.layer('sky')).to.throw(/no layer "sky".*town\/ground/);
    const changes = [];
    map.subscribe((change) => changes.push(change));
    map.layer(9).visible = false;
    map.layer(9).visible = false;
    expect(changes).to.eql([{ type: 'switch', key: 1, from: true, to: false }]);
    expect(map.tileAt(0, 0, 9).gid).to.equal(1);
    expect(() => map.setElevation(0, 0, 1)).to.throw(/flat art/);
  });

  it('keeps an infinite map as its chunks, however far apart', async () => {
    const chunk = (x, y) => ({ x, y, width: 16, height: 16, data: new Array(256).fill(1) });
    const chunks = [chunk(-900_000, -900_000), chunk(899_995, 900_003)];
    const map = await makeMap({ infinite: true, layers: [tileLayer(undefined, { chunks })] }, [
      [16, 16, () => RED],
    ]);
    expect(map.grid.bounds).to.eql({
      minX: -900_000,
      minY: -900_000,
      maxX: 900_010,
      maxY: 900_018,
    });
    expect([
      map.terrain.length,
      map.elevationAt(5, 5),
      map.tilesAt(5, 5),
      map.tilesAt(899_994, 900_003),
    ]).to.eql([0, 0, [], []]);
    for (const pickMode of ['id16', 'direct']) {
      const { pick } = renderPixels(map, 40, 40, [900_010 * 16, 900_018 * 16], { pickMode });
      expect(pick(3, 3)).to.include({
        x: 900_010,
        y: 900_018,
        gid: 1,
        index: map.width * map.height - 1,
      });
    }
  });

  describe('given together', () => {
    it('follows paths as Windows writes them, and finds files that lost their folders', async () => {
      const json = usesSet('..\\Sets\\Set.tsj');
      const inFolders = [
        jsonFile('game/maps/a', json),
        jsonFile('game/sets/set.tsj', sheet('art/a.png')),
        art('game/sets/art/a.png'),
        pngFile('game/a.png', 1, 1, () => RED),
      ];
      const loose = [
        art('a.png'),
        jsonFile('set.tsj', sheet('C:/Users/art/a.png')),
        jsonFile('a', json),
      ];
      for (const files of [inFolders, loose])
        expect((await loadMap(files)).tile(1).width).to.equal(16);
    });

    it('does not take a namesake from another folder', () =>
      expectFailure(
        [jsonFile('game/a', usesSet('new/set.tsj')), jsonFile('game/old/set.tsj', sheet(''))],
        'missing',
        /tileset game\/new\/set\.tsj could not/,
      ));

    it('asks which of several maps to open', async () => {
      const files = [
        jsonFile('b.json', mapJson({ width: 5 })),
        tmx(''),
        jsonFile('set.json', sheet('')),
        jsonFile('b.json~', mapJson({})),
      ];
      expect((await findTiledMaps(files)).map(({ name }) => name)).to.eql(['b.json', 'map.tmx']);
      await expectFailure(files, 'ambiguous', /2 maps: b\.json, map\.tmx/);
      await expectFailure([art('a.png'), art('b.png')], 'missing', /no Tiled map/);
      expect((await loadMap(files, { main: 'b.json' })).width).to.equal(5);
    });
  });

  describe('from a server', () => {
    const realFetch = fetch;
    afterEach(() => (globalThis.fetch = realFetch));

    function serve(files) {
      const requests = {};
      globalThis.fetch = async ({ url }, { credentials }) => {
        requests[url] = credentials;
        return new Response(files[url], { status: files[url] ? 200 : 404 });
      };
      return requests;
    }

    it('names a missing image, with the address that was tried', async () => {
      serve({
        'https://maps.test/a/map': jsonFile('', usesSet('../sets/set.tsj')),
        'https://maps.test/sets/set.tsj': jsonFile('', sheet('my art #2.png')),
      });
      const error = await expectFailure(
        'https://maps.test/a/map',
        'http',
        /image https:\/\/maps\.test\/sets\/my%20art%20%232\.png could not.*404/,
      );
      expect(error.url).to.equal('https://maps.test/sets/my%20art%20%232.png');
    });

    it("sends no credentials to any origin but the map's", async () => {
      const elsewhere = `${location.origin}/a.png`;
      const requests = serve({
        'https://maps.test/map': jsonFile('', usesSet('set')),
        'https://maps.test/set': jsonFile('', sheet(elsewhere)),
        [elsewhere]: art(''),
      });
      await loadMap('https://maps.test/map');
      expect([requests['https://maps.test/set'], requests[elsewhere]]).to.eql([
        'same-origin',
        'omit',
      ]);
    });
  });

  describe('refuses', () => {
    it('cycles', async () => {
      await expectFailure(
        [jsonFile('map', usesSet('set')), jsonFile('set', { type: 'tileset', source: 'set' })],
        'damaged',
        /tileset set .*cycle/,
      );
      await expectFailure(
        [jsonFile('map', usesSet('map'))],
        'unknown-format',
        /Tiled map, not a tileset/,
      );
      const loop = jsonFile('loop', { type: 'template', object: { template: 'loop' } });
      await expectFailure(
        [jsonFile('map', mapJson({ layers: [objectLayer([{ template: 'loop' }])] })), loop],
        'damaged',
        /template loop .*cycle/,
      );
    });

    it('a file that is cut short anywhere', async () => {
      for (const file of [
        tmx(packed('zlib', zlibSync(new Uint8Array(16)))),
        jsonFile('map', mapJson({})),
      ]) {
        for (let size = 90; size < file.size; size += 3)
          await expectFailure(file.slice(0, size), 'damaged', /cut short/);
      }
    });

    it('data that is shorter or longer than declared', async () => {
      const cells = (count) => new Uint8Array(count * 4).fill(1);
      for (const body of [
        packed('', cells(3)),
        packed('zlib', zlibSync(cells(3))),
        packed('gzip', gzipSync(cells(4)).slice(0, 12)),
        packed('zstd', zstdRuns(1, 12)),
        '<layer name="ground"><data encoding="csv">1,1,1</data></layer>',
      ]) {
        await expectFailure(tmx(body), 'damaged', /layer "ground".*cut short/);
      }
      for (const body of [
        packed('', cells(5)),
        packed('zlib', zlibSync(cells(5e6))),
        packed('gzip', gzipSync(cells(5))),
        packed('zstd', zstdRuns(50_000, 2 ** 17)),
        packed('zstd', zstdRuns(1, 16, 0xa0)),
      ]) {
        await expectFailure(tmx(body), 'damaged', /more cells than it declares/);
      }
    });

    it('what is past a limit, before it is allocated', async () => {
      await expectFailure(tmx('', 'width="9000" height="1"'), 'too-large', /8192/);
      await expectFailure(
        tmx(packed('zlib', [1]).repeat(3), 'width="8192" height="8192"'),
        'too-large',
        /cells/,
      );
      await expectFailure(
        tmx('<group>'.repeat(5000) + '</group>'.repeat(5000)),
        'too-large',
        /nests/,
      );
      await expectFailure(
        tmx(
          '<layer><data encoding="csv"><chunk x="4000000" y="0" width="1" height="1">1</chunk></data></layer>',
          'infinite="1"',
        ),
        'too-large',
        /4000000/,
      );
    });

    it('values and files of the wrong kind, naming them', async () => {
      await expectFailure(
        jsonFile('map', mapJson({ orientation: 'round' })),
        'damaged',
        /"orientation", got "round"/,
      );
      await expectFailure(jsonFile('map', mapJson({ tilewidth: 0 })), 'damaged', /"tilewidth"/);
      await expectFailure(
        jsonFile('map', mapJson({ layers: [tileLayer([1.5])] })),
        'damaged',
        /not a tile ID/,
      );
      await expectFailure(
        jsonFile('set', sheet('a.png')),
        'unknown-format',
        /Tiled tileset, not a map/,
      );
      await expectFailure(
        [jsonFile('map', usesSet('set')), new File(['<!DOCTYPE html><html>'], 'set')],
        'unknown-format',
        /HTML page/,
      );
    });
  });
});
