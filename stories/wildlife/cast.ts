import type { Entity, Point, Sprite } from '../../components/index.js';
import type { IsoMap } from '../parts/maps.js';
import { spriteOfCreature, spriteOfPlant } from './art.js';
import type { Creature } from './creature.js';
import type { Plant } from './plants.js';
import type { World } from './world.js';

/** Metres above the ground at which a flyer cruises, and to which a rabbit hops. */
const [SOARING, HOP] = [5, 0.5];

/** An entity, and the way that it goes in the course of today. */
interface Role {
  entity: Entity;
  /** Its own spot within any tile, so that two on one tile both show. */
  offset: Point;
  from: Point & { height: number };
  to: Point & { height: number };
  isMirrored: boolean;
}

const heightOf = ({ species, activity }: Creature) =>
  species.mode !== 'fly' ? 0 : activity === 'hunting' ? SOARING / 3 : SOARING;

/** Keeps one entity on the map for each plant and creature of a world. */
export class Cast {
  private readonly plants = new Map<Plant, Entity>();
  private readonly creatures = new Map<Creature, Role>();
  private count = 0;

  constructor(
    private readonly view: IsoMap,
    private readonly world: World,
  ) {
    for (const { id } of [...world.map.entities]) world.map.entities.remove(id);
    this.catchUp();
  }

  entityOf(creature: Creature): Entity | undefined {
    return this.creatures.get(creature)?.entity;
  }

  /** Takes in what has happened since the last call. */
  catchUp(): void {
    const { map, plants, creatures } = this.world;
    for (const [plant, { id }] of this.plants) {
      if (plants.at(plant) !== plant && this.plants.delete(plant)) map.entities.remove(id);
    }
    for (const [creature, { entity }] of this.creatures) {
      if (creature.fate && this.creatures.delete(creature)) map.entities.remove(entity.id);
    }
    for (const plant of plants) {
      if (!this.plants.has(plant)) this.plants.set(plant, this.add(plant).entity);
      this.dress(this.plants.get(plant)!, spriteOfPlant(plant));
    }
    for (const creature of creatures) this.direct(creature);
  }

  /** Puts each creature part of the way along today's step. */
  pose(along: number): void {
    const { map } = this.world;
    for (const [{ name }, { entity, offset, from, to }] of this.creatures) {
      const between = (axis: keyof Role['to']) => from[axis] + (to[axis] - from[axis]) * along;
      const [x, y] = [between('x') + offset.x, between('y') + offset.y];
      const isHopping = name === 'rabbit' && (from.x !== to.x || from.y !== to.y);
      const height = isHopping ? 4 * HOP * along * (1 - along) : between('height');
      map.entities.move(entity.id, { x, y, z: height ? map.heightAt(x, y) + height : null });
    }
  }

  private direct(creature: Creature): void {
    const to = { x: creature.x, y: creature.y, height: heightOf(creature) };
    const role = this.creatures.get(creature) ?? { ...this.add(creature), to, isMirrored: false };
    const from = role.to;
    const across = this.view.project(to).x - this.view.project(from).x;
    const isMirrored = Math.abs(across) < 1 ? role.isMirrored : across < 0;
    this.creatures.set(creature, { ...role, from, to, isMirrored });
    this.dress(role.entity, spriteOfCreature(creature, isMirrored));
  }

  private add(data: Plant | Creature): Pick<Role, 'entity' | 'offset'> {
    const turn = 2.4 * this.count++;
    const offset = { x: 0.22 * Math.cos(turn), y: 0.22 * Math.sin(turn) };
    const position = { x: data.x + offset.x, y: data.y + offset.y };
    return { entity: this.world.map.entities.add({ ...position, data }), offset };
  }

  private dress({ id, sprite: worn }: Entity, sprite: Sprite): void {
    if (worn?.image !== sprite.image) this.world.map.entities.update(id, { sprite });
  }
}
