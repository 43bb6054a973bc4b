import { standingHeight } from '../../model/entity.js';
import { acrossFacets, VERTICES } from '../../model/surface.js';
import type { TileMap } from '../../model/tile-map.js';
import type { Figure } from './figure.js';

/** The heights at which some figures stand. Each keeps its tile's shape, since most steps stay on one tile. */
export class Footings {
  /** In metres. `NaN` where there is nothing to stand on. */
  readonly heights: Float64Array;
  private readonly tiles: Int32Array;
  private readonly vertices: Float32Array;

  constructor(
    private readonly map: TileMap,
    private readonly figures: readonly Figure[],
  ) {
    this.heights = new Float64Array(figures.length);
    this.tiles = new Int32Array(figures.length).fill(-1);
    this.vertices = new Float32Array(figures.length * VERTICES);
  }

  /** Follows the figures' moves. It serves only while the ground stays as it is. */
  measure(): void {
    const { map, figures, heights, tiles, vertices } = this;
    for (let i = 0; i < figures.length; i++) {
      const { entity } = figures[i];
      const x = Math.floor(entity.x + 0.5) | 0;
      const y = Math.floor(entity.y + 0.5) | 0;
      const tile =
        map.plane || entity.z !== null || entity.bridge !== null ? -1 : map.grid.indexOf(x, y);
      if (tile < 0) {
        heights[i] = standingHeight(map, entity);
        continue;
      }
      if (tile !== tiles[i]) {
        tiles[i] = tile;
        map.readVertices(x, y, vertices, i * VERTICES);
      }
      heights[i] = acrossFacets(vertices, i * VERTICES, entity.x - x, entity.y - y);
    }
  }
}
