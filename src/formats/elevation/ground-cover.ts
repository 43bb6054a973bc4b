import { lerp, smoothstep } from '../../model/math.js';
import { Terrain } from '../../model/natural-terrains.js';
import { fillPatches } from './patches.js';
import { usualRange, type Survey } from './survey.js';

export interface Setting {
  /** The ground above the sea. */
  land: Survey;
  seaLevel: number;
  deepest: number;
  isInMetres: boolean;
  /** The slope, in the picture, of a rise of one metre from a tile to the next. */
  steepness: number;
}

/** From the valley floor (0) to eternal snow (1): where each belt ends, and what grows in it. */
const BELTS = [
  { upTo: 0.1, open: Terrain.meadow, dense: Terrain.grass },
  { upTo: 0.22, open: Terrain.grass, dense: Terrain.pasture },
  { upTo: 0.33, open: Terrain.pasture, dense: Terrain.woodland },
  { upTo: 0.45, open: Terrain.woodland, dense: Terrain.forest },
  { upTo: 0.56, open: Terrain.forest, dense: Terrain.conifers },
  { upTo: 0.66, open: Terrain.heath, dense: Terrain.scrub },
  { upTo: 0.75, open: Terrain.tundra, dense: Terrain.heath },
  { upTo: 0.85, open: Terrain.scree, dense: Terrain.rock },
  { upTo: Infinity, open: Terrain.snow, dense: Terrain.snow },
];
const SNOW_LINE = BELTS.at(-2)!.upTo;
const WOBBLE = 0.06;

/** From the shore to the deepest water. */
const WATERS = [Terrain.shallows, Terrain.sea, Terrain.deepSea, Terrain.ocean];

/** Chooses each tile's terrain by its height and slope. */
export class GroundCover {
  private readonly low: number;
  /** How far up the belts one metre climbs, and how far the land reaches. */
  private readonly climb: number;
  private readonly reach: number;
  private readonly rockRise: number;
  private readonly beachTop: number;
  private readonly patchSize: number;
  private readonly wobble: Float32Array;
  private readonly density: Float32Array;

  constructor(
    private readonly rows: Float32Array[],
    private readonly setting: Setting,
  ) {
    const { land, seaLevel, isInMetres, steepness } = setting;
    const [low, high] = usualRange(land);
    this.low = low;
    this.reach = isInMetres ? reachOf(low, high) : 1;
    this.climb = high > low ? this.reach / (high - low) : 0;
    this.rockRise = Math.max(1.15 / steepness, land.rise(lerp(0.99, 0.86, this.reach)));
    this.beachTop = seaLevel + (high - seaLevel) * 0.012;
    this.patchSize = Math.max(Math.sqrt(rows.length * rows[0].length) / 12, 12);
    this.wobble = new Float32Array(rows[0].length);
    this.density = new Float32Array(rows[0].length);
  }

  paintRow(y: number, terrain: Uint8Array): void {
    const { rows, wobble, density } = this;
    const { seaLevel } = this.setting;
    const row = rows[y];
    const [above, below] = [rows[y - 1] ?? row, rows[y + 1] ?? row];
    fillPatches(wobble, y, this.patchSize, 0);
    fillPatches(density, y, this.patchSize * 0.7, 1);
    for (let x = 0, last = row.length - 1; x <= last; x++) {
      const here = row[x];
      if (Number.isNaN(here)) continue;
      const west = row[x > 0 ? x - 1 : x];
      const east = row[x < last ? x + 1 : x];
      const north = above[x];
      const south = below[x];
      if (here <= seaLevel) {
        terrain[x] = this.water(here);
        continue;
      }
      const across = (east - west) / 2 || 0;
      const down = (south - north) / 2 || 0;
      const slope = Math.sqrt(across * across + down * down) / this.rockRise;
      const isShore =
        west <= seaLevel || east <= seaLevel || north <= seaLevel || south <= seaLevel;
      if (isShore || here <= this.beachTop) terrain[x] = slope > 1 ? Terrain.shingle : Terrain.sand;
      else terrain[x] = this.ground(here, slope, wobble[x], density[x]);
    }
  }

  private water(metres: number): number {
    const { seaLevel, deepest } = this.setting;
    // A file that has no depths gives open sea.
    if (deepest >= seaLevel) return Terrain.sea;
    const depth = ((seaLevel - metres) / (seaLevel - deepest)) ** 0.75;
    return WATERS[Math.min(Math.floor(depth * WATERS.length), WATERS.length - 1)];
  }

  /** `slope` is 1 where soil no longer holds. */
  private ground(metres: number, slope: number, wobble: number, density: number): number {
    const level = Math.min((metres - this.low) * this.climb, this.reach) + wobble * WOBBLE;
    if (slope > (level > SNOW_LINE ? 1.25 : 1)) return Terrain.rock;
    let belt = 0;
    while (level > BELTS[belt].upTo) belt++;
    // Woods keep to the slopes, and leave level ground open.
    return density + 1.5 * (slope - 0.4) > 0 ? BELTS[belt].dense : BELTS[belt].open;
  }
}

/** A hill ends in woods or heath. Snow takes both altitude and a great rise. */
function reachOf(low: number, high: number): number {
  const byRelief = lerp(0.56, 1, smoothstep(1.5, 3.3, Math.log10(high - low)));
  return Math.min(byRelief, high < 2600 ? SNOW_LINE - 2 * WOBBLE : 1);
}
