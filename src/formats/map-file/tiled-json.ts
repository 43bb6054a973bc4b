// Writes a Tiled map in Tiled's own JSON, with its tilesets inside and its templates applied.
import { Zlib } from 'fflate';
import type { Bitmap } from '../../model/bitmap.js';
import { asPart, type Work } from '../../model/slices.js';
import type { Cells, Patch } from '../../model/tiled/cells.js';
import type { TiledMap } from '../../model/tiled/tiled-map.js';
import type { TiledImage, TiledLayer, WangSet } from '../../model/tiled/types.js';
import { toBase64 } from '../base64.js';
import { joinBytes } from '../export/png-writer.js';
import type { MeasuredTileset } from '../tiled/tileset.js';
import type { ImageWriter } from './images.js';
import type { Json } from './json.js';
import { colorToJson, describe, lowerKeys, objectToJson } from './tiled-objects.js';

const CELLS_A_STEP = 1 << 16;

/** Reads at once all that can be switched, and returns the work that writes the rest. */
export function tiledToJson(map: TiledMap, images: ImageWriter): Work<Json> {
  const { statedHeight, ...layout } = map.grid.layout;
  const writer = new TiledWriter(images);
  const json = {
    ...{ type: 'map', ...describe(map), ...lowerKeys(layout), infinite: map.infinite },
    ...{ width: map.width, height: statedHeight },
    backgroundcolor: colorToJson(map.backgroundColor),
    parallaxoriginx: map.parallaxOrigin.x,
    parallaxoriginy: map.parallaxOrigin.y,
    tilesets: map.tilesets.map((tileset) => writer.tileset(tileset as MeasuredTileset)),
    layers: map.layers.filter((layer) => !layer.parent).map((layer) => writer.layer(layer)),
  };
  return writer.finish({
    tiled: { showShapes: map.showShapes, parallax: map.parallax, map: json },
  });
}

const wangSetToJson = ({ type, colors, tiles, ...set }: WangSet) => ({
  ...describe(set),
  type,
  colors: colors.map((color) => ({ ...color, ...describe(color) })),
  wangtiles: tiles.map(({ id, wangId }) => ({ tileid: id, wangid: wangId })),
});

function* deflate({ values }: Patch, { kinds }: Cells): Work<string> {
  const parts: Uint8Array[] = [];
  const deflater = new Zlib({ level: 4 }, (part) => void parts.push(part));
  for (let at = 0; at === 0 || at < values.length; at += CELLS_A_STEP) {
    const gids = values.subarray(at, at + CELLS_A_STEP).map((kind) => kinds[kind]);
    deflater.push(new Uint8Array(gids.buffer), at + CELLS_A_STEP >= values.length);
    yield 0;
  }
  return toBase64(joinBytes(parts));
}

class TiledWriter {
  private readonly waiting: [Cells, chunks: Json[]][] = [];

  constructor(private readonly images: ImageWriter) {}

  tileset(tileset: MeasuredTileset): Json {
    const { firstGid, tileWidth, tileHeight, tileOffset, objectAlignment } = tileset;
    const { tileRenderSize, fillMode, wangSets, source } = tileset;
    const tiles = source.tiles.map(({ id, hasImage }) => {
      const { image, x, y, width, height, animation, objects, ...tile } = tileset.tile(id)!;
      return {
        ...{
          id,
          ...describe(tile),
          ...(hasImage && { ...this.image(image), x, y, width, height }),
        },
        animation: animation.map(({ id, duration }) => ({ tileid: id, duration })),
        objectgroup: { objects: objects.map(objectToJson) },
      };
    });
    return {
      ...describe(tileset),
      ...lowerKeys({ firstGid, tileWidth, tileHeight, tileOffset, objectAlignment }),
      ...lowerKeys({ tileRenderSize, fillMode, wangSets: wangSets.map(wangSetToJson) }),
      ...{ ...this.image(source.image), margin: source.margin, spacing: source.spacing, tiles },
    };
  }

  layer(layer: TiledLayer): Json {
    const { id, visible, opacity, offset, parallax } = layer;
    const base = {
      ...{ id, ...describe(layer), visible, opacity, mode: layer.blendMode },
      ...{ offsetx: offset.x, offsety: offset.y, parallaxx: parallax.x, parallaxy: parallax.y },
      tintcolor: colorToJson(layer.tint),
    };
    switch (layer.type) {
      case 'group':
        return { ...base, type: 'group', layers: layer.layers.map((each) => this.layer(each)) };
      case 'image': {
        const repeats = { repeatx: layer.repeatX, repeaty: layer.repeatY };
        return { ...base, type: 'imagelayer', ...this.image(layer.image), ...repeats };
      }
      case 'object': {
        const look = { draworder: layer.drawOrder, color: colorToJson(layer.color) };
        return { ...base, type: 'objectgroup', ...look, objects: layer.objects.map(objectToJson) };
      }
      case 'tile': {
        const chunks: Json[] = [];
        this.waiting.push([layer.cells, chunks]);
        return { ...base, type: 'tilelayer', encoding: 'base64', compression: 'zlib', chunks };
      }
    }
  }

  /** Fills in the cells of the layers, which never change. */
  *finish(json: Json): Work<Json> {
    for (const [place, [cells, chunks]] of this.waiting.entries()) {
      const done = place / this.waiting.length;
      for (const patch of cells.patches) {
        const { x, y, width, height } = patch;
        chunks.push({
          x,
          y,
          width,
          height,
          data: yield* asPart(deflate(patch, cells), done, done),
        });
      }
    }
    return json;
  }

  private image(image?: TiledImage): Json {
    if (!image) return {};
    if (!image.data) {
      throw new TypeError(
        'The map has an image, such as a JPEG, whose pixels cannot be read here. ' +
          'Convert it to PNG and open the map again.',
      );
    }
    const name = `${this.images.placeOf(image as Bitmap)}.png`;
    return { image: name, imagewidth: image.width, imageheight: image.height };
  }
}
