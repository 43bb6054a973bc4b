import { Terrain, type Point, type TileMap } from '../../components/index.js';
import type { Random } from './random.js';

export type PlantName = 'clover' | 'bramble' | 'lily';

/** The terrains that suit each plant, and the share of its full size that it gains in a day. */
export const PLANTS: Record<PlantName, { terrains: number[]; growth: number }> = {
  clover: { terrains: [Terrain.grass, Terrain.meadow, Terrain.pasture], growth: 0.03 },
  bramble: { terrains: [Terrain.scrub], growth: 0.02 },
  lily: { terrains: [Terrain.lake, Terrain.lagoon], growth: 0.025 },
};

export interface Plant extends Point {
  readonly name: PlantName;
  /** From 0 to 1. At 1 it seeds. */
  growth: number;
}

const SEEDING = { odds: 0.03, reach: 2.5 };
/** The odds that a plant dies on a day when it is fully grown, and when it is eaten. */
const DYING = { ripe: 0.02, eaten: 0.08 };

/** The plants of a map, at most one to a tile. */
export class Plants implements Iterable<Plant> {
  private readonly byTile = new Map<number, Plant>();

  constructor(
    private readonly map: TileMap,
    private readonly random: Random,
  ) {}

  [Symbol.iterator](): Iterator<Plant> {
    return this.byTile.values();
  }

  at({ x, y }: Point): Plant | undefined {
    return this.byTile.get(this.map.grid.indexOf(x, y));
  }

  /** A seed takes only on a free tile of a terrain that suits it. */
  sow(name: PlantName, { x, y }: Point, growth = 0): void {
    const index = this.map.grid.indexOf(x, y);
    const isSuited = PLANTS[name].terrains.includes(this.map.terrain[index]);
    if (isSuited && !this.byTile.has(index)) this.byTile.set(index, { name, x, y, growth });
  }

  /** Eats a plant down to its root, and returns how much there was. */
  graze(plant: Plant): number {
    const { growth } = plant;
    plant.growth = 0;
    if (this.random.chance(DYING.eaten)) this.uproot(plant);
    return growth;
  }

  /** One day's growing and seeding. A `rainfall` of 1 is usual. */
  grow(rainfall: number): void {
    const near = (position: number) => Math.round(position + this.random.spread(SEEDING.reach));
    for (const plant of [...this]) {
      const { name, x, y } = plant;
      plant.growth = Math.min(plant.growth + PLANTS[name].growth * rainfall, 1);
      if (this.random.chance(SEEDING.odds * rainfall * plant.growth)) {
        this.sow(name, { x: near(x), y: near(y) });
      }
      if (plant.growth === 1 && this.random.chance(DYING.ripe)) this.uproot(plant);
    }
  }

  private uproot({ x, y }: Plant): void {
    this.byTile.delete(this.map.grid.indexOf(x, y));
  }
}
