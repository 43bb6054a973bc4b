import { check } from '../model/check.js';
import { PALETTE_SIZE, type Palette } from '../model/palette.js';
import type { TileMap } from '../model/tile-map.js';
import { ownCosts, type Abilities, type Mover } from './mover.js';
import { sourcesOf } from './tiled/sources.js';

/** What the ground of a map costs one mover. */
export interface Footing {
  /** The cost of a straight step onto a tile. `Infinity` where there is none, or no way on. */
  costAt(x: number, y: number): number;
  /** Whether there is no ground at a tile of the map. */
  isHole(x: number, y: number): boolean;
  /** No step costs less. The map may be searched for a closer figure if `isWorthLooking`. */
  cheapest(isWorthLooking: boolean): number;
}

function terrainsCalled(palette: Palette, name: string): number[] {
  const wanted = name.trim().toLowerCase();
  const isWanted = (text: string) => text.toLowerCase() === wanted;
  const all = Array.from({ length: PALETTE_SIZE }, (_, index) => index);
  if (/^\d+$/.test(wanted)) return all.filter((index) => index === Number(wanted));
  const named = all.filter((index) => isWanted(palette.get(index).name));
  return named.length ? named : all.filter((index) => palette.get(index).aliases.some(isWanted));
}

/** Costs from the terrain table. */
export class TerrainFooting implements Footing {
  private readonly costs = new Float64Array(PALETTE_SIZE);

  constructor(
    private readonly map: TileMap,
    mode: Abilities['mode'],
    mover: Mover,
  ) {
    if (sourcesOf(mover).length > 0 || mover.costFrom !== undefined) {
      throw new TypeError('Only a Tiled map has layers and properties for blockedBy and costFrom.');
    }
    for (let index = 0; index < PALETTE_SIZE; index++) {
      const { movementCost, water } = map.palette.get(index);
      this.costs[index] = mode === 'walk' ? movementCost : mode === 'fly' || water ? 1 : Infinity;
    }
    for (const [name, cost] of ownCosts(mover)) {
      const terrains = terrainsCalled(map.palette, name);
      check(terrains.length > 0, "a terrain's index, name or alias in costs", name);
      for (const index of terrains) this.costs[index] = cost;
    }
  }

  costAt(x: number, y: number): number {
    const index = this.map.grid.indexOf(x, y);
    if (index < 0 || Number.isNaN(this.map.elevation[index])) return Infinity;
    return this.costs[this.map.terrain[index]];
  }

  isHole(x: number, y: number): boolean {
    return Number.isNaN(this.map.elevationAt(x, y));
  }

  cheapest(isWorthLooking: boolean): number {
    const { terrain } = this.map;
    const isUsed = new Uint8Array(PALETTE_SIZE).fill(+!isWorthLooking);
    for (let index = 0; isWorthLooking && index < terrain.length; index++)
      isUsed[terrain[index]] = 1;
    return this.costs.reduce(
      (least, cost, index) => (isUsed[index] ? Math.min(least, cost) : least),
      Infinity,
    );
  }
}
