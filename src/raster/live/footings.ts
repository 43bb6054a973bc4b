import { standingHeight } from '../../model/entity.js';
import { acrossFacets, VERTICES } from '../../model/surface.js';
import type { TileMap } from '../../model/tile-map.js';
import { tileOf, type Figure } from './figure.js';

/** The heights at which some figures stand. Each keeps its tile's shape, since most steps stay on one tile. */
export class Footings {
  /** In metres. `NaN` where there is nothing to stand on. */
  readonly heights: Float64Array;
  /** The index of the tile that each is in. */
  readonly tiles: Float64Array;
  private readonly vertices: Float32Array;

  constructor(
    private readonly map: TileMap,
    private readonly figures: readonly Figure[],
  ) {
    this.heights = new Float64Array(figures.length);
    this.tiles = new Float64Array(figures.length).fill(-1);
    this.vertices = new Float32Array(figures.length * VERTICES);
  }

  /** Follows the figures' moves. It serves only while the ground stays as it is. */
  measure(): void {
    const { map, figures, heights, tiles, vertices } = this;
    const { maxX, maxY } = map.grid.bounds;
    for (let i = 0; i < figures.length; i++) {
      const { entity } = figures[i];
      const x = tileOf(entity.x, maxX);
      const y = tileOf(entity.y, maxY);
      const tile = map.grid.indexOf(x, y);
      if (tile !== tiles[i] && !map.plane) map.readVertices(x, y, vertices, i * VERTICES);
      tiles[i] = tile;
      if (map.plane || entity.z !== null || entity.bridge !== null) {
        heights[i] = standingHeight(map, entity);
      } else heights[i] = acrossFacets(vertices, i * VERTICES, entity.x - x, entity.y - y);
    }
  }
}
