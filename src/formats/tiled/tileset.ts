import {
  ALIGNMENTS,
  type TiledImage,
  type TiledTile,
  type Tileset,
  type WangSet,
} from '../../model/tiled/types.js';
import { isObject } from '../is-object.js';
import type { Files, TiledDocument } from './files.js';
import { readObject } from './objects.js';
import { classIn, describe, propertiesIn } from './properties.js';
import { choiceIn, listIn, numberIn, partIn, textIn, wholeIn, type Raw } from './raw.js';

/** A tileset, and the gid after its last tile. */
export type MeasuredTileset = Tileset & {
  readonly endGid: number;
  /** What it takes to write the tileset again: its sheet, and the tiles that the file describes. */
  readonly source: {
    image?: TiledImage;
    margin: number;
    spacing: number;
    tiles: { id: number; hasImage: boolean }[];
  };
};

/** Before Tiled 1.2, JSON held tiles and their properties in objects keyed by ID. */
function tilesIn(raw: Raw): Raw[] {
  if (!isObject(raw.tiles) && !isObject(raw.tileproperties)) return listIn(raw, 'tiles');
  const [tiles, properties] = [partIn(raw, 'tiles'), partIn(raw, 'tileproperties')];
  return Object.keys({ ...tiles, ...properties }).map((id) => {
    return { properties: properties[id], ...partIn(tiles, id), id };
  });
}

function readWangSet(raw: Raw): WangSet {
  return {
    name: textIn(raw, 'name'),
    type: textIn(raw, 'type'),
    properties: propertiesIn(raw),
    colors: listIn(raw, 'colors').map((color) => ({
      ...describe(color),
      color: textIn(color, 'color'),
      probability: numberIn(color, 'probability', 1),
    })),
    tiles: listIn(raw, 'wangtiles').map((tile) => ({
      id: numberIn(tile, 'tileid'),
      wangId: (Array.isArray(tile.wangid) ? tile.wangid : textIn(tile, 'wangid').split(',')).map(
        Number,
      ),
    })),
  };
}

/** Where each tile is in a tileset's one image. The `columns` in the file may be stale. */
function cutSheet(raw: Raw, image: TiledImage) {
  const [width, height] = ['tilewidth', 'tileheight'].map((key) => wholeIn(raw, key, 1));
  const [margin, spacing] = ['margin', 'spacing'].map((key) => wholeIn(raw, key, 0, 0));
  const fitting = (room: number, side: number) =>
    Math.max(Math.floor((room - margin + spacing) / (side + spacing)), 0);
  const columns = fitting(image.width, width);
  const partOf = (id: number) => {
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    return { image, x, y, width, height };
  };
  return { count: columns * fitting(image.height, height), partOf };
}

function ownPart(raw: Raw, image?: TiledImage) {
  const [x, y] = ['x', 'y'].map((key) => wholeIn(raw, key, 0, 0));
  const side = (key: 'width' | 'height', start: number) =>
    Math.max(Math.min(wholeIn(raw, key, 0, 0) || Infinity, (image?.[key] ?? 0) - start), 0);
  return { image, x, y, width: side('width', x), height: side('height', y) };
}

export async function readTileset(
  { raw, url }: TiledDocument,
  firstGid: number,
  files: Files,
): Promise<MeasuredTileset> {
  const readEntry = async (entry: Raw) => {
    const objects = listIn(partIn(entry, 'objectgroup'), 'objects').map(async (object) => {
      const path = textIn(object, 'template');
      const template = path && (await files.document('template', files.resolve(path, url)));
      return readObject(object, template ? partIn(template.raw, 'object') : {});
    });
    const [image, ...shapes] = await Promise.all([files.image(entry, url), ...objects]);
    return { entry, image, shapes };
  };
  const [image, ...entries] = await Promise.all([
    files.image(raw, url),
    ...tilesIn(raw).map(readEntry),
  ]);
  const sheet = image && cutSheet(raw, image);
  const tiles = new Map<number, TiledTile>();
  const addTile = (id: number, { entry, image, shapes }: (typeof entries)[number]) =>
    tiles.set(id, {
      id,
      gid: firstGid + id,
      tileset,
      class: classIn(entry),
      properties: propertiesIn(entry),
      ...(sheet && !image && id < sheet.count ? sheet.partOf(id) : ownPart(entry, image)),
      animation: listIn(entry, 'animation').map((frame) => ({
        id: wholeIn(frame, 'tileid', 0),
        duration: wholeIn(frame, 'duration', 0, 0),
      })),
      objects: shapes,
    });
  const ids = entries.map(({ entry }) => wholeIn(entry, 'id', 0));
  const offset = partIn(raw, 'tileoffset');
  const tileset: MeasuredTileset = {
    ...describe(raw),
    firstGid,
    endGid: firstGid + ids.reduce((end, id) => Math.max(end, id + 1), sheet?.count ?? 0),
    source: {
      image,
      margin: numberIn(raw, 'margin', 0),
      spacing: numberIn(raw, 'spacing', 0),
      tiles: entries.map(({ image }, at) => ({ id: ids[at], hasImage: !!image })),
    },
    tileWidth: numberIn(raw, 'tilewidth', 0),
    tileHeight: numberIn(raw, 'tileheight', 0),
    tileOffset: { x: numberIn(offset, 'x', 0), y: numberIn(offset, 'y', 0) },
    objectAlignment: choiceIn(raw, 'objectalignment', ['unspecified', ...ALIGNMENTS]),
    tileRenderSize: choiceIn(raw, 'tilerendersize', ['tile', 'grid']),
    fillMode: choiceIn(raw, 'fillmode', ['stretch', 'preserve-aspect-fit']),
    wangSets: listIn(raw, 'wangsets').map(readWangSet),
    // A sheet can hold millions of tiles, so the plain ones are made when they are asked for.
    tile(id) {
      const isPlain = !tiles.has(id) && id >>> 0 === id && id < (sheet?.count ?? 0);
      if (isPlain) addTile(id, { entry: {}, image: undefined, shapes: [] });
      return tiles.get(id);
    },
  };
  entries.forEach((entry, at) => addTile(ids[at], entry));
  return tileset;
}
