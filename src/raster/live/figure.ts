import type { View } from '../../camera/view.js';
import type { Sprite } from '../../model/bitmap.js';
import { standingHeight, tilesUnder, type Entity } from '../../model/entity.js';
import { VISIBLE } from '../../model/fog.js';
import type { Grid } from '../../model/grid.js';
import type { TileMap } from '../../model/tile-map.js';
import type { Item } from '../buffers.js';
import type { Reductions } from '../sprites/reductions.js';
import { extentOf, widthOf } from '../sprites/sprite-brush.js';
import { showsHeights, type TileHit } from '../tile-hit.js';
import { pawnIn } from './pawn.js';

/** The column or row that a coordinate is in. The far rim belongs to the `last`. */
export const tileOf = (at: number, last: number): number =>
  Math.min(Math.floor(at + 0.5) | 0, last);

/** The index of the tile that an entity's pixels name, or -1 when fog hides all of it. */
export function tileShowing(grid: Grid, states: Uint8Array | null, entity: Entity): number {
  const { maxX, maxY } = grid.bounds;
  const own = grid.indexOf(tileOf(entity.x, maxX), tileOf(entity.y, maxY));
  if (!states || states[own] === VISIBLE) return own;
  const under = tilesUnder(entity);
  for (let y = under.minY; y <= under.maxY; y++) {
    for (let x = under.minX; x <= under.maxX; x++) {
      if (states[grid.indexOf(x, y)] === VISIBLE) return grid.indexOf(x, y);
    }
  }
  return -1;
}

/** What is needed to draw one entity. It lasts until more than the entity's position changes. */
export class Figure implements Item {
  readonly sprite: Sprite;
  /** In tile edges: its width, and how far it can be from its foot. */
  readonly width: number;
  readonly extent: number;
  /** The tiles that it covers, or null for something thin. */
  readonly footprint: Entity['footprint'] | null;
  /** Its sprite at each size, once it has been drawn. */
  reductions: Reductions | null = null;

  constructor(
    private readonly map: TileMap,
    readonly entity: Entity,
  ) {
    const { width, height } = entity.footprint;
    this.sprite = entity.sprite ?? pawnIn(entity.color);
    const growth = entity.sprite ? 1 : Math.min(width, height);
    this.width = widthOf(this.sprite) * growth;
    this.footprint = width > 1 || height > 1 ? entity.footprint : null;
    this.extent = extentOf(this.sprite) * growth + (this.footprint ? (width + height) / 2 : 0);
  }

  describe({ point }: TileHit, view: View): Partial<TileHit> {
    const { entity } = this;
    const z = showsHeights(view) ? point.z : standingHeight(this.map, entity);
    return { face: 'sprite', entity, point: { ...point, z } };
  }
}
