import type { Editable, Plan } from '../../src/editing/plan.js';
import type { Tiles } from '../../src/editing/tiles.js';
import type { Point } from '../../src/model/grid.js';
import type { Work } from '../../src/model/slices.js';
import type { TileMap } from '../../src/model/tile-map.js';
import type { TileHit } from '../../src/raster/tile-hit.js';
import type { Settings } from './settings.js';
import type { WORDS } from './words.js';
import type { Workbench } from './workbench.js';

/** A tile that is aimed at. It may be a hole, or off the map. */
export interface Spot extends Point {
  /** Where exactly. */
  point: Point;
  /** What shows there, which may stand in front of the tile. */
  hit?: TileHit | null;
}

/** One use of a tool so far. Before the press, its three spots are the same. */
export interface Job {
  map: TileMap;
  settings: Settings;
  from: Spot;
  /** Where a brush last made a change. */
  last: Spot;
  to: Spot;
}

export type Option =
  'terrain' | 'barrier' | 'brush' | 'step' | 'entity' | 'selection' | keyof typeof WORDS.switches;

export interface Tool {
  /** The letter that chooses it. */
  key: string;
  /** A `brush` changes the map as it goes, a `span` between two ends, and a `click` at one. */
  gesture?: 'brush' | 'span' | 'click';
  needs?: Editable;
  options?: Option[];
  /** Whether it moves the ground, and so follows the pointer at the height where it began. */
  sculpts?: boolean;
  /** Whether it goes on while it is held still. */
  repeats?: boolean;
  /** The tiles that it reaches. */
  cover?(job: Job): Tiles;
  /** In place of `cover`, where finding those tiles can take long. */
  search?(job: Job): Work<Tiles>;
  /** Its changes in turn. Each is planned only when the one before has been applied. */
  plans?(job: Job, tiles: Tiles): Iterable<Plan>;
  /** What it does at the end, if it is not there to change the map. */
  finish?(job: Job, tiles: Tiles, bench: Workbench): void;
}

export const isSameTile = (one: Point, other: Point): boolean =>
  one.x === other.x && one.y === other.y;
