// The maps of the `tiled` suite as Tiled's JSON, which is all that Phaser reads.
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { posix } from 'node:path';
import { encode } from 'fast-png';
import { saveOutput } from './report.js';

const CORPUS = new URL('../../../shared/corpus/tiled/', import.meta.url);
const FLARE = ['flare/averguard_atrium.tmx', 'flare/frontier/frontier_outpost.tmx'];
/** The share of cells that have a tile, in each layer of the large map. */
const DENSITIES = [1, 0.4, 0.2, 0.1];

function attributesOf(xml, tag) {
  const [, text = ''] = xml.match(new RegExp(`<${tag} ([^>]*)>`)) ?? [];
  const pairs = [...text.matchAll(/(\w+)="([^"]*)"/g)];
  return Object.fromEntries(pairs.map(([, name, value]) => [name, isNaN(value) ? value : +value]));
}

function tileset(fields, image, imagewidth, imageheight, tileoffset) {
  const columns = Math.floor(imagewidth / fields.tilewidth);
  const tilecount = columns * Math.floor(imageheight / fields.tileheight);
  return {
    ...fields,
    image,
    imagewidth,
    imageheight,
    columns,
    tilecount,
    margin: 0,
    spacing: 0,
    tileoffset: { x: 0, y: 0, ...tileoffset },
  };
}

const layer = (fields, data) => ({
  ...fields,
  type: 'tilelayer',
  x: 0,
  y: 0,
  opacity: 1,
  visible: fields.visible !== 0,
  data,
});

/** Enough of TMX for the Flare maps: embedded sheets and CSV layers. */
function convert(path) {
  const xml = readFileSync(new URL(path, CORPUS), 'utf8');
  const all = (tag) => xml.match(new RegExp(`<${tag} .*?</${tag}>`, 'gs'));
  const tilesets = all('tileset').map((text) => {
    const { source, width, height } = attributesOf(text, 'image');
    const image = posix.join('/corpus', path, '..', source);
    return tileset(
      attributesOf(text, 'tileset'),
      image,
      width,
      height,
      attributesOf(text, 'tileoffset'),
    );
  });
  const layers = all('layer').map((text) =>
    layer(attributesOf(text, 'layer'), JSON.parse(`[${text.match(/"csv">([^<]*)/)[1]}]`)),
  );
  return { ...attributesOf(xml, 'map'), tilesets, layers };
}

/** Eight tiles for each layer: whole diamonds, smaller ones, and two heights of tree. */
function largeSheet() {
  const [width, height] = [512, 256];
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const [column, row] = [(at % width) >> 6, Math.floor(at / width) >> 6];
    const [x, y] = [Math.abs((at % 64) - 31.5), Math.floor(at / width) % 64];
    const isDrawn =
      row < 2 ? x + 2 * Math.abs(y - 47.5) < 32 - row * 12 : y < 50 && x < (y - (3 - row) * 24) / 3;
    const grain = (Math.imul(at, 0x9e3779b1) >>> 28) + column * 14;
    if (isDrawn)
      data.set([[70, 150, 20, 10][row] + grain, [130, 120, 90, 60][row] + grain, 50, 255], at * 4);
  }
  saveOutput('page/large.png', encode({ width, height, data }));
  return tileset(
    { firstgid: 1, name: 'large', tilewidth: 64, tileheight: 64 },
    '/large.png',
    width,
    height,
  );
}

function largeMap(size) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const layers = DENSITIES.map((density, row) => {
    const data = Array.from({ length: size * size }, (_, at) => {
      // Patches of one kind, so that the map still has features from afar.
      const kind =
        (((at % size) >> 5) * 3 + (Math.floor(at / size) >> 5) * 5 + +(random() < 0.3) * 4) % 8;
      return random() < density ? 1 + row * 8 + kind : 0;
    });
    return layer({ name: `layer ${row}`, width: size, height: size }, data);
  });
  return {
    orientation: 'isometric',
    width: size,
    height: size,
    tilewidth: 64,
    tileheight: 32,
    tilesets: [largeSheet()],
    layers,
  };
}

/** Puts the maps where the page can fetch them. The Flare maps are left out when the corpus is absent. */
export function serveTiledMaps(sizes) {
  const maps = sizes.map((size) => [`${size}x${size}, four layers`, largeMap(size)]);
  if (existsSync(CORPUS)) {
    const link = new URL('../out/page/corpus', import.meta.url);
    rmSync(link, { force: true });
    symlinkSync(CORPUS, link, 'junction');
    maps.unshift(...FLARE.map((path) => [posix.basename(path, '.tmx'), convert(path)]));
  }
  return maps.map(([name, map], at) => {
    saveOutput(`page/tiled-${at}.json`, JSON.stringify({ type: 'map', ...map }));
    return { name, url: `/tiled-${at}.json`, side: Math.min(map.width, map.height) };
  });
}
