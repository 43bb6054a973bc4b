// Each job gets ready for some amount of work, and gives the function that does it.
import { encode } from 'fast-png';
import { FILES } from './files.js';
import * as iso from './library.js';
import { makeWeightedWorld } from './weighted-world.js';
import { makeWorld } from './world.js';

const sideOf = (tiles) => Math.round(Math.sqrt(tiles));
const hills = (tiles) => new iso.TileMap(makeWorld(sideOf(tiles)));
const flat = (side) => new iso.TileMap({ width: side, height: side });
const listOf = (length, make) => Array.from({ length }, (_, at) => make(at));

function reading(...file) {
  return () => iso.loadMap(...file);
}

/** A map with a barrier, an entity and exact corners for each of `count` tiles. */
function furnished(count) {
  const map = flat(512);
  for (let at = 0; at < count; at++) {
    const { x, y } = map.grid.cellAt(at * 7);
    map.setBarrier({ x, y, edge: 'north' }, { height: 1 + (at % 5) });
    map.entities.add({ x, y });
    map.setCorners(x, y, [0, 0, 1, 1]);
  }
  return map;
}

function tmx(side, layer) {
  const png = encode({ width: 16, height: 16, data: new Uint8Array(1024).fill(255) });
  const grid = `tilewidth="8" tileheight="8"`;
  return new Blob([
    `<map orientation="orthogonal" width="${side}" height="${side}" ${grid}>`,
    `<tileset firstgid="1" name="tiles" tilecount="4" columns="2" ${grid}>`,
    `<image width="16" height="16" source="data:image/png;base64,${png.toBase64()}"/></tileset>`,
    `${layer}</map>`,
  ]);
}

function layerFrom(tiles, lineOf) {
  const map = flat(sideOf(tiles));
  const file = new Blob([listOf(map.height, (y) => lineOf(map.width, y)).join('\n')]);
  return () => iso.loadLayer(map, file);
}

function fromMiddle(map, work) {
  return () => work(map, { x: map.width >> 1, y: map.height >> 1 });
}

/** Each is the usual amount, what it counts, and the job. */
export const JOBS = {
  ...Object.fromEntries(
    Object.entries(FILES).map(([name, write]) => [
      name,
      [1e5, 'tiles', (tiles) => reading(...write(makeWorld(sideOf(tiles))))],
    ]),
  ),
  'Map file': [1e5, 'tiles', async (tiles) => reading(await iso.saveMap(hills(tiles)))],
  'Map file of things': [3e3, 'of each', async (n) => reading(await iso.saveMap(furnished(n)))],
  'Saving things': [3e3, 'of each', (count) => iso.saveMap.bind(null, furnished(count), {})],
  'Tiled layer': [
    1e5,
    'tiles',
    (tiles) => {
      const side = sideOf(tiles);
      const data = `<data encoding="csv">${listOf(side ** 2, (at) => 1 + (at % 4))}</data>`;
      return reading(tmx(side, `<layer width="${side}" height="${side}">${data}</layer>`));
    },
  ],
  'Tiled objects': [
    3e3,
    'objects',
    (count) => {
      const object = (id) => `<object id="${id + 1}" gid="1" x="${id % 509}" y="${id % 499}"/>`;
      return reading(tmx(64, `<objectgroup>${listOf(count, object).join('')}</objectgroup>`));
    },
  ],
  'Layer, as a grid': [
    1e5,
    'tiles',
    (tiles) => layerFrom(tiles, (width, y) => listOf(width, (x) => ((x * y) % 97) / 4)),
  ],
  'Layer, as columns': [
    3e4,
    'tiles',
    (tiles) =>
      layerFrom(tiles, (width, y) =>
        [...(y ? [] : ['x,y,value']), ...listOf(width, (x) => [x, y, (x * y) % 97])].join('\n'),
      ),
  ],
  Patterns: [
    25,
    'patterns',
    async (count) => {
      const file = await iso.savePatterns(
        listOf(count, (at) => at.toString(16).padStart(16, 'a')),
        'bmp',
      );
      return () => iso.loadPatterns(file);
    },
  ],
  generateIsland: [1e5, 'tiles', (tiles) => () => iso.generateIsland({ size: sideOf(tiles) })],
  findPath: [
    1e5,
    'tiles',
    (tiles) => {
      const { size, terrain, costs } = makeWeightedWorld(sideOf(tiles), true);
      const map = new iso.TileMap({ width: size, height: size, terrain });
      costs.forEach((movementCost, index) => map.palette.set(index, { movementCost }));
      return () => iso.findPath(map, { x: 0, y: 0 }, { x: size - 1, y: size - 1 });
    },
  ],
  reachable: [
    1e4,
    'tiles in range',
    (tiles) => {
      const map = flat(512);
      map.palette.set(0, { movementCost: 1 });
      return fromMiddle(map, (map, from) => iso.reachable(map, from, Math.sqrt(tiles / 2.83)));
    },
  ],
  fieldOfView: [
    5e3,
    'tiles in range',
    (tiles) =>
      fromMiddle(hills(512 ** 2), (map, from) =>
        iso.fieldOfView(map, from, { radius: Math.sqrt(tiles / Math.PI) }),
      ),
  ],
  'fieldOfView, open ground': [
    5e3,
    'tiles in range',
    (tiles) =>
      fromMiddle(flat(512), (map, from) =>
        iso.fieldOfView(map, from, { radius: Math.sqrt(tiles / Math.PI) }),
      ),
  ],
  lineOfSight: [
    50,
    'tiles long',
    (x) => iso.lineOfSight.bind(null, flat(512), { x: 0, y: 0 }, { x, y: x >> 1 }, {}),
  ],
  weatherBarriers: [3e3, 'barriers', (n) => iso.weatherBarriers.bind(null, furnished(n), 1e-3)],
  fillTiles: [1e5, 'tiles', (tiles) => fromMiddle(flat(sideOf(tiles)), iso.fillTiles)],
};
