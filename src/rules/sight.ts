import { checkAmount } from '../model/check.js';
import type { Point } from '../model/grid.js';
import type { TileMap } from '../model/tile-map.js';
import { AGENTS, readAgent, type Agent, type AgentName } from './agents.js';
import { distanceOn, latticeOf, SQUARE } from './lattice.js';
import { PERSON } from './mover.js';
import { levelOf, placeOf, type PathTile, type Spot } from './place.js';
import { Ray } from './ray.js';
import { Relief } from './relief.js';
import { HexRay } from './tiled/hex-ray.js';
import { blockedCells, type TiledBlocking } from './tiled/sources.js';

export interface SightOptions extends TiledBlocking {
  /** Metres above the ground or deck at `from`. Default 1.7. */
  eyeHeight?: number;
  /** Metres above the ground or deck at `to`. Default 1.7. */
  targetHeight?: number;
}

export interface FieldOfViewOptions extends SightOptions {
  /** Tiles, in a straight line from centre to centre. By default there is no limit. */
  radius?: number;
}

/** The default height of fire and fluids, which keep near the ground. */
const KNEE = 0.5;

/** A position's tile, and the elevation `height` above its feet. `z` is `NaN` with nothing to stand on. */
function raise(map: TileMap, position: Spot, height: number): Point & { z: number } {
  const place = placeOf(map, position);
  const isOnMap = map.grid.indexOf(place.x, place.y) >= 0;
  const feet = isOnMap ? (position.z ?? levelOf(map, place)) : NaN;
  return { x: place.x, y: place.y, z: feet + height };
}

function readHeights(options: SightOptions, usual: number): [eye: number, target: number] {
  const { eyeHeight = usual, targetHeight = usual } = options;
  return [checkAmount('eyeHeight', eyeHeight), checkAmount('targetHeight', targetHeight)];
}

function rayFrom(relief: Relief, eye: Point & { z: number }): Ray | HexRay {
  const { lattice } = relief;
  return new (lattice.isHexagonal ? HexRay : Ray)(relief, lattice.locate(eye), eye.z);
}

/** The share of an agent, from 0 to 1, that gets in a straight line from one tile to another. */
export function transmission(
  map: TileMap,
  from: Spot,
  to: Spot,
  agent: Agent | AgentName,
  options: SightOptions = {},
): number {
  const sent = readAgent(agent);
  const isLow = sent.type === 'fire' || sent.type === 'fluid';
  const [eyeHeight, targetHeight] = readHeights(options, isLow ? KNEE : PERSON);
  const relief = new Relief(map, latticeOf(map), sent, blockedCells(map, options), 2);
  const eye = raise(map, from, eyeHeight);
  const target = raise(map, to, targetHeight);
  if (Number.isNaN(eye.z + target.z)) return 0;
  if (sent.type === 'fluid' && target.z - targetHeight > eye.z) return 0;
  // Shares are always multiplied in the same order, so that they round alike in both directions.
  const [first, last] = (eye.y - target.y || eye.x - target.x) < 0 ? [eye, target] : [target, eye];
  const { x: u, y: v } = relief.lattice.locate(last);
  return rayFrom(relief, first).shareTo(u, v, last.z);
}

/** Whether any light gets from an eye at one tile to a target at another. The same both ways. */
export function lineOfSight(map: TileMap, from: Spot, to: Spot, options?: SightOptions): boolean {
  return transmission(map, from, to, AGENTS.light, options) > 0;
}

/** The tiles within a radius to which `lineOfSight` is true, in rows. One has `bridge` if only that deck shows. */
export function fieldOfView(
  map: TileMap,
  from: Spot,
  options: FieldOfViewOptions = {},
): PathTile[] {
  const radius = checkAmount('radius', options.radius ?? Infinity, Infinity);
  const [eyeHeight, targetHeight] = readHeights(options, PERSON);
  const eye = raise(map, from, eyeHeight);
  if (Number.isNaN(eye.z)) return [];
  const { minX, minY, maxX, maxY } = map.grid.bounds;
  const lattice = latticeOf(map);
  const origin = lattice.locate(eye);
  // Staggered rows are closer together than the cells in them.
  const reach = Math.floor(lattice === SQUARE ? radius : 2 * radius);
  const width = Math.min(2 * Math.floor(radius) + 1, Math.max(map.width, map.height));
  const ray = rayFrom(
    new Relief(map, lattice, AGENTS.light, blockedCells(map, options), width),
    eye,
  );
  const seen: PathTile[] = [];
  for (let y = Math.max(eye.y - reach, minY); y <= Math.min(eye.y + reach, maxY); y++) {
    for (let x = Math.max(eye.x - reach, minX); x <= Math.min(eye.x + reach, maxX); x++) {
      const { x: u, y: v } = lattice.locate({ x, y });
      if (distanceOn(lattice, u - origin.x, v - origin.y) > radius) continue;
      const z = levelOf(map, placeOf(map, { x, y })) + targetHeight;
      if (!Number.isNaN(z) && ray.shareTo(u, v, z) > 0) seen.push({ x, y });
      else if (map.bridges.size > 0) {
        const deck = map.bridges
          .over(x, y)
          .find(({ z }) => ray.shareTo(u, v, z + targetHeight) > 0);
        if (deck) seen.push({ x, y, bridge: deck.id });
      }
    }
  }
  return seen;
}
