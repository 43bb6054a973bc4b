import type { Bounds } from '../../model/grid.js';
import { reachOf } from '../ground/reach.js';
import type { Area, Scene } from '../pass.js';

/** Where some tiles can show, with their cliffs. On a Tiled map, whose art can lie anywhere, undefined. */
export function areaOfTiles(scene: Scene, bounds: Bounds): Area | undefined {
  const tiles = { ...bounds, isReshaped: false, oldLow: Infinity, oldHigh: -Infinity };
  return scene.map.plane ? undefined : (view) => reachOf(tiles, scene, view);
}
