import { clampTo, roundToTile, type Point } from '../model/grid.js';
import { clamp } from '../model/math.js';
import type { TileMap } from '../model/tile-map.js';
import { View, type Camera } from './view.js';

export const MIN_ZOOM = 1e-5;
export const MAX_ZOOM = 1000;
const MIN_PITCH = 1;

/** How far from the origin, in tiles, a camera can be. */
const REACH = 1e6;

export const DEFAULT_VIEW = new View({
  ...{ x: 0, y: 0, z: 0, zoom: 1, bearing: 0, pitch: 30 },
  ...{ projection: 'isometric', width: 0, height: 0, tilesPerMetre: 1 },
});

/** The parts of `camera` that are real numbers, each brought into its range. */
export function cleanCamera({ x, y, zoom, bearing, pitch }: Partial<Camera>): Partial<Camera> {
  const isReal = (value?: number): value is number => Number.isFinite(value);
  return {
    ...(isReal(x) && { x: clamp(x, -REACH, REACH) }),
    ...(isReal(y) && { y: clamp(y, -REACH, REACH) }),
    ...(isReal(zoom) && zoom > 0 && { zoom: clamp(zoom, MIN_ZOOM, MAX_ZOOM) }),
    ...(isReal(bearing) && { bearing: bearing - 360 * Math.floor(bearing / 360) }),
    ...(isReal(pitch) && { pitch: clamp(pitch, MIN_PITCH, 90) }),
  };
}

/** A view's `tilesPerMetre`. Never quite zero, since heights are divided by it. */
export const verticalScale = (exaggeration: number, tileSize: number): number =>
  clamp(exaggeration / tileSize, 1e-12, 1e6);

export function cameraOf({ settings }: View): Camera {
  const { x, y, zoom, bearing, pitch, projection } = settings;
  return { x, y, zoom, bearing, pitch: projection === 'top-down' ? 90 : pitch };
}

/** The tile nearest to a position. Null when the map has only holes. */
export function nearestTile(map: TileMap, position: Point): Point | null {
  return map.plane
    ? clampTo(map.grid.bounds, roundToTile(position))
    : map.pyramid.nearestTile(position);
}

/** The surface's height at a position or, off the map and over holes, at the nearest tile. */
export function groundLevel(map: TileMap, x: number, y: number): number {
  const height = map.heightAt(x, y);
  if (!Number.isNaN(height)) return height;
  const tile = nearestTile(map, { x, y });
  return tile ? map.elevationAt(tile.x, tile.y) : 0;
}

/** `view` with parts of its camera replaced. A new position puts the surface there in the middle. */
export function aim(view: View, map: TileMap, camera: Partial<Camera>): View {
  const changes = cleanCamera(camera);
  const aimed = view.with(changes);
  if (changes.x === undefined && changes.y === undefined) return aimed;
  return aimed.with({ z: groundLevel(map, aimed.settings.x, aimed.settings.y) });
}
