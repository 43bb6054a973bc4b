import { intersect } from '../bounds-operations.js';
import type { Bounds, Point } from '../grid.js';
import { cornersOf, enclose, type Rect } from '../rect.js';
import { Figure, NO_FLIP, Piece } from './figure.js';
import { flipOf } from './gid.js';
import { turnAndMove } from './matrix.js';
import { placeObject, type ObjectArt } from './object-art.js';
import { rowDriftOf } from './row-drift.js';
import type { TiledMap } from './tiled-map.js';
import type { ImageLayer, ObjectLayer, TiledLayer, TileLayer } from './types.js';

const IN_PLACE = turnAndMove(0, 0, 0);

export interface TileLayerArt {
  layer: TileLayer;
  /** By kind of cell. */
  figures: (Figure | null)[];
  /** Round the art of any of its tiles, from the bottom left of the tile's cell. */
  reach: Rect;
  /** The cells that can hold a tile. */
  bounds: Bounds;
  /** How far art is from its cell, by `(x + y) & 1`. */
  drift: [Point, Point];
}

/** Where a layer's art lies, in the layer's own pixels. `box` is round all of it but shapes. */
export type LayerArt = { box: Rect } & (
  TileLayerArt | { layer: ObjectLayer; objects: ObjectArt[] } | { layer: ImageLayer; piece: Piece }
);

/** A layer and the groups that it is in, from the inside out. */
export const lineageOf = (layer: TiledLayer): TiledLayer[] => [
  layer,
  ...(layer.parent ? lineageOf(layer.parent) : []),
];

export const isShown = ({ visible, parent }: TiledLayer): boolean =>
  visible && (!parent || isShown(parent));

/** A layer's offset and parallax, with those of its groups applied. */
export function placeOf({ offset, parallax, parent }: TiledLayer): {
  offset: Point;
  parallax: Point;
} {
  if (!parent) return { offset, parallax };
  const outer = placeOf(parent);
  return {
    offset: { x: offset.x + outer.offset.x, y: offset.y + outer.offset.y },
    parallax: { x: parallax.x * outer.parallax.x, y: parallax.y * outer.parallax.y },
  };
}

function arrangeTiles(layer: TileLayer, map: TiledMap): LayerArt | null {
  const { grid } = map;
  const { tileWidth, tileHeight, orientation } = grid.layout;
  const figures = layer.cells.kinds.map((value) => {
    const tile = map.tile(value);
    if (!tile) return null;
    const { width, height } =
      tile.tileset.tileRenderSize === 'grid' ? { width: tileWidth, height: tileHeight } : tile;
    const figure = new Figure(
      tile,
      flipOf(value, orientation === 'hexagonal'),
      width,
      height,
      IN_PLACE,
    );
    return figure.box.left < figure.box.right ? figure : null;
  });
  const reach = enclose(figures.flatMap((figure) => (figure ? cornersOf(figure.box) : [])));
  const bounds = intersect(layer.cells.bounds, grid.bounds);

  if (reach.left > reach.right || bounds.minX > bounds.maxX || bounds.minY > bounds.maxY)
    return null;
  const cells = grid.boxOf(bounds);
  const box = {
    left: cells.left + Math.min(reach.left, 0),
    top: cells.top + Math.min(reach.top + tileHeight, 0),
    right: cells.right + Math.max(reach.right - tileWidth, 0),
    bottom: cells.bottom + Math.max(reach.bottom, 0),
  };
  const tilesets = layer.cells.kinds.flatMap((value) => map.tile(value)?.tileset ?? []);
  return { layer, figures, reach, bounds, box, drift: rowDriftOf(grid.layout, tilesets) };
}

function arrangeObjects(layer: ObjectLayer, map: TiledMap): LayerArt {
  const objects = layer.objects.flatMap(
    (object) => (object.visible && placeObject(object, map)) || [],
  );
  if (layer.drawOrder === 'topdown') objects.sort((one, other) => one.object.y - other.object.y);
  return {
    layer,
    objects,
    box: enclose(objects.flatMap(({ box, line }) => (line ? [] : cornersOf(box)))),
  };
}

function arrangeImage(layer: ImageLayer): LayerArt | null {
  const { image } = layer;
  if (!image?.width || !image.height) return null;
  const piece = new Piece(
    { image, x: 0, y: 0, width: image.width, height: image.height },
    NO_FLIP,
    IN_PLACE,
  );
  return { layer, piece, box: piece.box };
}

/** Null when the layer has nothing to draw. */
export function arrange(layer: TiledLayer, map: TiledMap): LayerArt | null {
  if (layer.type === 'tile') return arrangeTiles(layer, map);
  if (layer.type === 'object') return arrangeObjects(layer, map);
  return layer.type === 'image' ? arrangeImage(layer) : null;
}
