import type { Mover, Point } from '../../components/index.js';
import type { Gene, Genome } from './genes.js';
import { SPECIES, type Species, type SpeciesName } from './species.js';

export type Activity =
  'resting' | 'roaming' | 'grazing' | 'hunting' | 'drinking' | 'courting' | 'fleeing';
export type Fate = 'starved' | 'died of thirst' | 'died of old age' | 'was eaten';

/** The share of its life span for which a creature is young. */
const YOUTH = 0.12;
const THIRST = 0.006;
/** The health that a day without food or water takes, and that any other day gives back. */
const HEALTH = { lost: 0.03, regained: 0.02 };

/** One animal. Energy, water and health are from 0 to 1, and times are days. */
export class Creature implements Point {
  x: number;
  y: number;
  age = 0;
  energy = 0.7;
  water = 1;
  health = 1;
  generation = 1;
  activity: Activity = 'resting';
  /** The tiles that it means to step on next. */
  route: Point[] = [];
  pregnancy: { father: Creature; daysLeft: number } | null = null;
  /** The genes that it had to draw on. Founders have none. */
  parents: { mother: Genome; father: Genome } | null = null;
  fate: Fate | null = null;

  readonly species: Species;
  readonly size: number;
  readonly pace: number;
  readonly senses: number;
  readonly lifeSpan: number;
  readonly mover: Mover;
  private readonly appetite: number;

  constructor(
    readonly name: SpeciesName,
    readonly sex: 'female' | 'male',
    readonly genome: Genome,
    { x, y }: Point,
  ) {
    const species = (this.species = SPECIES[name]);
    const scale = (gene: Gene) => 0.7 + 0.6 * genome[gene];
    this.x = x;
    this.y = y;
    this.size = species.size * scale('size');
    this.pace = species.pace * scale('speed');
    this.senses = species.senses * scale('senses');
    this.lifeSpan = species.lifeSpan * scale('longevity');
    // Every gift has its price in food, so that no gene is best at its highest.
    const upkeep = scale('size') + scale('speed') + scale('senses') + scale('longevity');
    this.appetite = (species.appetite * upkeep) / 4;
    this.mover = { mode: species.mode, size: this.size };
  }

  get isAdult(): boolean {
    return this.age >= this.lifeSpan * YOUTH;
  }

  get canBreed(): boolean {
    return this.isAdult && !this.pregnancy && this.energy > 0.5;
  }

  eat(energy: number): void {
    this.energy = Math.min(this.energy + energy, 1);
  }

  /** One day's toll on the body. */
  growOlder(): void {
    this.age++;
    this.energy = Math.max(this.energy - this.appetite, 0);
    if (this.species.mode !== 'swim') this.water = Math.max(this.water - THIRST, 0);
    const isFailing = this.energy === 0 || this.water === 0;
    this.health = Math.min(this.health + (isFailing ? -HEALTH.lost : HEALTH.regained), 1);
    if (this.health <= 0) this.fate = this.water === 0 ? 'died of thirst' : 'starved';
    else if (this.age > this.lifeSpan) this.fate = 'died of old age';
  }
}
