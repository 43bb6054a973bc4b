import type { TileMap } from '../model/tile-map.js';
import type { View } from './view.js';

/** The height, in metres, down to which the rims of the map and of its holes are drawn. */
export function rimBottom(map: TileMap, view: View): number {
  const thickness = Math.max(0.35, Math.max(map.width, map.height) / 80);
  return map.floor - thickness / view.settings.tilesPerMetre;
}
