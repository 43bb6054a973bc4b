import type { Point } from '../grid.js';
import type { Cells } from './cells.js';
import type { Flip } from './gid.js';

export type PropertyValue = string | number | boolean | Properties | PropertyValue[];

/** Custom properties by name, each with the type that it has in Tiled. */
export interface Properties {
  readonly [name: string]: PropertyValue;
}

/** What Tiled lets most things have. */
export interface Described {
  readonly name: string;
  /** Called `type` in some versions of Tiled. */
  readonly class: string;
  readonly properties: Properties;
}

/** An image. It has neither `data` nor `drawable` when it needs a browser and there is none. */
export interface TiledImage {
  readonly width: number;
  readonly height: number;
  /** Straight RGBA bytes. */
  readonly data?: Uint8Array | Uint8ClampedArray;
  /** For an image that this browser can draw, but not give as bytes. */
  readonly drawable?: ImageBitmap;
}

/** In rows of three. */
export const ALIGNMENTS = [
  'topleft',
  'top',
  'topright',
  'left',
  'center',
  'right',
  'bottomleft',
  'bottom',
  'bottomright',
] as const;

/** A tile as its tileset defines it. `x`, `y`, `width` and `height` are its part of `image`. */
export interface TiledTile extends Omit<Described, 'name'> {
  readonly id: number;
  readonly gid: number;
  readonly tileset: Tileset;
  readonly image?: TiledImage;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Each frame's tile in the same tileset, and its milliseconds. */
  readonly animation: readonly { readonly id: number; readonly duration: number }[];
  /** The shapes drawn in Tiled's collision editor. */
  readonly objects: readonly TiledObject[];
}

export interface Tileset extends Described {
  readonly firstGid: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly tileOffset: Point;
  readonly objectAlignment: (typeof ALIGNMENTS)[number] | 'unspecified';
  readonly tileRenderSize: 'tile' | 'grid';
  readonly fillMode: 'stretch' | 'preserve-aspect-fit';

  readonly wangSets: readonly WangSet[];
  /** The tile with an ID local to this tileset. */
  tile(id: number): TiledTile | undefined;
}

/** A terrain set. Each tile's `wangId` lists its colours, counted from 1, clockwise from the top. */
export interface WangSet extends Omit<Described, 'class'> {
  readonly type: string;
  readonly colors: readonly (Described & { color: string; probability: number })[];
  readonly tiles: readonly { id: number; wangId: number[] }[];
}

export interface TiledText {
  readonly text: string;
  readonly fontFamily: string;
  readonly pixelSize: number;
  /** A CSS colour. */
  readonly color: string;
  readonly wrap: boolean;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikeout: boolean;
  readonly kerning: boolean;
  readonly horizontalAlign: 'left' | 'center' | 'right' | 'justify';
  readonly verticalAlign: 'top' | 'center' | 'bottom';
}

/** An object, with its template applied and its tile's class and properties inherited. */
export interface TiledObject extends Described {
  readonly id: number;
  readonly shape:
    'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';
  /** As stored. `grid.objectToPixel` gives the place in the picture. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Degrees clockwise about (x, y). */
  readonly rotation: number;
  readonly visible: boolean;
  readonly opacity: number;
  /** A polygon's or polyline's corners, from (x, y). */
  readonly points?: readonly Point[];
  readonly text?: TiledText;
  /** A tile object's tile, with no flags. */
  readonly gid?: number;
  readonly flip?: Flip;
}

export const BLEND_MODES = [
  ...(['normal', 'add', 'multiply', 'screen', 'overlay', 'darken', 'lighten'] as const),
  ...([
    'color-dodge',
    'color-burn',
    'hard-light',
    'soft-light',
    'difference',
    'exclusion',
  ] as const),
];
export type BlendMode = (typeof BLEND_MODES)[number];

/** What every layer has. The values are its own, before those of its groups are applied. */
export interface LayerBase extends Described {
  readonly id: number;
  readonly parent: GroupLayer | null;
  /** Setting it redraws every view of the map. */
  visible: boolean;
  readonly opacity: number;
  /** `#rrggbbaa`, or null. */
  readonly tint: string | null;
  readonly offset: Point;
  readonly parallax: Point;
  readonly blendMode: BlendMode;
}

export interface TileLayer extends LayerBase {
  readonly type: 'tile';
  readonly cells: Cells;
}

export interface ObjectLayer extends LayerBase {
  readonly type: 'object';
  readonly objects: readonly TiledObject[];
  readonly drawOrder: 'topdown' | 'index';
  /** The colour of its shapes as `#rrggbbaa`, or null. */
  readonly color: string | null;
}

export interface ImageLayer extends LayerBase {
  readonly type: 'image';
  readonly image?: TiledImage;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

export interface GroupLayer extends LayerBase {
  readonly type: 'group';
  readonly layers: readonly TiledLayer[];
}

export type TiledLayer = TileLayer | ObjectLayer | ImageLayer | GroupLayer;
