// Painting and sculpting. Each function only plans: `apply` on its result makes the change.
import { checkValue, forEachRun } from '../model/area.js';
import { check, checkAmount } from '../model/check.js';
import { roundToTile, type Point } from '../model/grid.js';
import { clamp, lerp, smoothstep } from '../model/math.js';
import { CORNER_X, CORNER_Y, isGentle, type Corners } from '../model/surface.js';
import type { TileMap } from '../model/tile-map.js';
import { checkEditable, makePlan, type Plan } from './plan.js';
import { lineTiles, type Brush } from './shapes.js';
import { tilesOf, type TilesLike } from './tiles.js';

/** Gives tiles a terrain. Holes are left as they are. */
export function planPaint(map: TileMap, where: TilesLike, terrain: number): Plan {
  checkEditable(map, 'terrain');
  checkValue('terrain', terrain);
  const { width, terrain: old, elevation } = map;
  const tiles = tilesOf(map, where).filter(
    (x, y) => old[y * width + x] !== terrain && !Number.isNaN(elevation[y * width + x]),
  );
  const paint = () => map.setArea({ field: 'terrain' }, tiles.runs, terrain);
  return makePlan(map, 'Paint', { tiles }, paint);
}

interface Sculpting {
  /** A tile's new elevation. It is not asked of holes, unless `fillsHoles`. */
  heightAt(x: number, y: number, old: number): number;
  fillsHoles?: boolean;
  /** A tile's new exact corners. By default any that it has are freed. */
  cornersAt?(x: number, y: number, old: Corners | null, rise: number): Corners | null;
  /** Whether to ask that of the tiles that have none yet, too. */
  addsCorners?: boolean;
}

function sculpt(map: TileMap, label: string, where: TilesLike, how: Sculpting): Plan {
  checkEditable(map, 'heights');
  const { width, elevation, exactCorners } = map;
  const all = tilesOf(map, where);
  const heights = new Float32Array(all.size);
  const corners: [x: number, y: number, corners: Corners | null][] = [];
  let count = 0;
  const tiles = all.filter((x, y) => {
    const old = elevation[y * width + x];
    if (Number.isNaN(old) !== !!how.fillsHoles) return false;
    const metres = (heights[count] = Math.fround(how.heightAt(x, y, old)));
    const exact = (exactCorners.size > 0 && exactCorners.get(y * width + x)) || null;
    if (exact || how.addsCorners) {
      corners.push([x, y, how.cornersAt?.(x, y, exact, metres - old) ?? null]);
    } else if (metres === old) return false;
    return ++count > 0;
  });
  return makePlan(map, label, { tiles }, () => {
    map.setArea({ field: 'elevation' }, tiles.runs, heights.subarray(0, count));
    for (const [x, y, exact] of corners) map.setCorners(x, y, exact);
  });
}

const checkMetres = (metres: number) => check(Number.isFinite(metres), 'metres', metres);

export interface RaiseOptions {
  /** Whether the change fades from the middle of the tiles to their rim, which makes a hill. */
  soft?: boolean;
}

/** Lifts tiles by some metres, exact corners and all. */
export function planRaise(
  map: TileMap,
  where: TilesLike,
  metres: number,
  { soft = false }: RaiseOptions = {},
): Plan {
  checkMetres(metres);
  const tiles = tilesOf(map, where);
  const { minX = 0, minY = 0, maxX = 0, maxY = 0 } = tiles.bounds ?? {};
  const away = (at: number, low: number, high: number) => (2 * at - low - high) / (high - low + 2);
  const share = (x: number, y: number) =>
    soft ? smoothstep(1, 0, Math.hypot(away(x, minX, maxX), away(y, minY, maxY))) : 1;
  return sculpt(map, metres < 0 ? 'Lower' : 'Raise', tiles, {
    heightAt: (x, y, old) => old + metres * share(x, y),
    cornersAt: (_x, _y, old, rise) => old!.map((z) => z + rise) as Corners,
  });
}

/** Sinks tiles by some metres. */
export const planLower = (
  map: TileMap,
  where: TilesLike,
  metres: number,
  options?: RaiseOptions,
): Plan => planRaise(map, where, -metres, options);

/** Brings tiles to one elevation. */
export function planLevel(map: TileMap, where: TilesLike, metres: number): Plan {
  checkMetres(metres);
  return sculpt(map, 'Level', where, { heightAt: () => metres });
}

/** Moves each tile towards the mean of the ground in the 3x3 tiles round it, by a share from 0 to 1. */
export function planSmooth(map: TileMap, where: TilesLike, strength = 1): Plan {
  checkAmount('strength', strength, 1);
  return sculpt(map, 'Smooth', where, {
    heightAt(x, y, old) {
      let [sum, count] = [0, 0];
      for (let near = 0; near < 9; near++) {
        const metres = map.elevationAt(x + (near % 3) - 1, y + Math.floor(near / 3) - 1);
        if (Number.isNaN(metres)) continue;
        sum += metres;
        count++;
      }
      return lerp(old, sum / count, strength);
    },
  });
}

/** An even slope from one tile's elevation to another's, with exact corners where it would be steps. */
export function planRamp(map: TileMap, start: Point, end: Point, brush: Brush = {}): Plan {
  const [from, to] = [start, end].map(roundToTile);
  const [low, high] = [map.elevationAt(from.x, from.y), map.elevationAt(to.x, to.y)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [east, south] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const step = ((high - low) * Math.max(Math.abs(east), Math.abs(south))) / length;
  const addsCorners = !isGentle(0, step, map.cliffHeight);
  // Between blocks the two ends stay flat, if there is room for a slope between them.
  const half = (Math.abs(east) + Math.abs(south)) / 2;
  const flat = addsCorners && length > 2.5 * half ? half : 0;
  const heightAt = (x: number, y: number) => {
    const along = (x - from.x) * east + (y - from.y) * south;
    return lerp(low, high, clamp((along - flat) / (length - 2 * flat), 0, 1));
  };
  const cornersAt = (x: number, y: number) =>
    CORNER_X.map((across, corner) => heightAt(x + across, y + CORNER_Y[corner])) as Corners;
  const tiles = Number.isNaN(step) ? [] : lineTiles(map, from, to, { ...brush, diagonals: false });
  return sculpt(map, 'Ramp', tiles, { heightAt, ...(addsCorners && { addsCorners, cornersAt }) });
}

/** Makes holes of tiles. */
export const planCutHole = (map: TileMap, where: TilesLike): Plan =>
  sculpt(map, 'Cut hole', where, { heightAt: () => NaN });

/** Gives the holes among some tiles an elevation: by default the mean of the ground beside them. */
export function planFillHole(map: TileMap, where: TilesLike, metres?: number): Plan {
  const holes = tilesOf(map, where).filter((x, y) => Number.isNaN(map.elevationAt(x, y)));
  let [sum, count] = [0, 0];
  const sample = (x: number, y: number) => {
    const ground = map.elevationAt(x, y);
    if (!Number.isNaN(ground)) {
      sum += ground;
      count++;
    }
  };
  forEachRun(holes.runs, (x, y, length) => {
    sample(x - 1, y);
    sample(x + length, y);
    for (let at = 0; at < 2 * length; at++) sample(x + (at >> 1), at & 1 ? y + 1 : y - 1);
  });
  const level = metres ?? (count ? sum / count : (map.fixedFloor ?? 0));
  checkMetres(level);
  return sculpt(map, 'Fill hole', holes, { heightAt: () => level, fillsHoles: true });
}
