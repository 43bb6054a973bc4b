import type { Point3, View } from '../camera/view.js';
import type { Barrier } from '../model/barrier.js';
import type { Bridge } from '../model/bridge.js';
import type { Entity } from '../model/entity.js';
import type { Edge, Point } from '../model/grid.js';
import { clamp } from '../model/math.js';
import type { TileMap } from '../model/tile-map.js';
import type { Flip } from '../model/tiled/gid.js';
import type { Properties, TiledObject } from '../model/tiled/types.js';
import type { Buffers } from './buffers.js';
import type { PickMode } from './id-codecs.js';
import { FACE_CLIFF, FACE_SHIFT } from './look.js';

/** What is at a point of the screen. */
export interface TileHit {
  x: number;
  y: number;
  index: number;
  terrain: number;
  /** Metres at the tile's centre. */
  elevation: number;
  face: 'top' | 'cliff' | 'barrier' | 'bridge' | 'sprite';
  /** Where on the tile. */
  point: Point3;
  mode: PickMode;
  /** The value read from the ID buffer. */
  pixel: number;
  /** Which side of the tile a cliff or a barrier is on. */
  edge?: Edge;
  barrier?: Barrier;
  bridge?: Bridge;
  /** The entity whose sprite was hit. */
  entity?: Entity;
  /** On a Tiled map's art: the layer's name, and its place in `map.layers`. */
  layer?: string;
  layerIndex?: number;
  /** The global ID of the tile, without its flags. */
  gid?: number;
  flip?: Flip;
  /** Those of the tile, the object or the image layer. */
  class?: string;
  properties?: Properties;
  object?: TiledObject;
}

/** Keeps a point on its own tile, and off the edge that it shares with the next. */
export const INSIDE = 0.5 - 1e-6;

function edgeAt(east: number, south: number): Edge {
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? 'east' : 'west';
  return south > 0 ? 'south' : 'north';
}

/** False from straight above and with no exaggeration, where a pixel says nothing of a height. */
export const showsHeights = ({ perMetreUp, scale }: View): boolean => perMetreUp > scale * 1e-11;

/** Decodes one pixel, given in the coordinates of the view that `buffers` were drawn for. */
export function readHit(map: TileMap, view: View, buffers: Buffers, at: Point): TileHit | null {
  const offset = (at.x - buffers.left) * buffers.height + at.y - buffers.top;
  const pixel = buffers.ids[offset];
  const index = buffers.page.decode(pixel);
  if (index < 0) return null;

  const { x, y } = map.grid.cellAt(index);
  const screen = { x: at.x + 0.5, y: at.y + 0.5 };
  const seen = view.unproject(screen, buffers.depths[offset]);
  const east = clamp(seen.x - x, -INSIDE, INSIDE);
  const south = clamp(seen.y - y, -INSIDE, INSIDE);
  const isCliff = buffers.looks[offset] >>> FACE_SHIFT === FACE_CLIFF;
  const item = buffers.hasArt ? buffers.itemList[buffers.items[offset] - 1] : undefined;
  const z = (isCliff || item) && showsHeights(view) ? seen.z : map.heightAt(x + east, y + south);
  const hit: TileHit = {
    x,
    y,
    index,
    terrain: map.terrainAt(x, y),
    elevation: map.elevationAt(x, y),
    face: isCliff ? 'cliff' : 'top',
    point: { x: x + east, y: y + south, z },
    mode: buffers.page.codec.mode,
    pixel,
  };
  if (item) return { ...hit, ...item.describe(hit, view, screen) };
  return isCliff ? { ...hit, edge: edgeAt(east, south) } : hit;
}
