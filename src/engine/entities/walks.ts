import { check } from '../../model/check.js';
import type { Position } from '../../model/entity.js';
import type { Id } from '../../model/id-collection.js';
import type { TileMap } from '../../model/tile-map.js';
import { alongStep, withClimbs } from '../../raster/live/mark-shapes.js';
import { Animator } from '../animator.js';

/** Tiles a second. */
const DEFAULT_SPEED = 5;

/** In tile edges. Staggered lines zigzag, so on a Tiled map a step is measured in the picture. */
export function lengthOf({ plane, tileSize }: TileMap, from: Position, to: Position): number {
  const rise = from.z != null && to.z != null ? (to.z - from.z) / tileSize : 0;
  if (!plane) return Math.hypot(to.x - from.x, to.y - from.y, rise);
  const [start, end] = [plane.toPixel(from), plane.toPixel(to)];
  const away = (end.y - start.y) / Math.sin((plane.angles.pitch * Math.PI) / 180);
  return Math.hypot(Math.hypot(end.x - start.x, away) / plane.tileEdge, rise);
}

/** Moves entities along paths, each in its own time. */
export class Walks {
  private readonly animators = new Map<Id, Animator>();

  /** Resolves when every entity has arrived. Null when none is walking. */
  get running(): Promise<unknown> | null {
    const walks = [...this.animators.values()].flatMap(({ running }) => running ?? []);
    return walks.length ? Promise.all(walks) : null;
  }

  /** Resolves on arrival, or when the entity is removed, moved elsewhere or sent on another walk. */
  async start(
    map: TileMap,
    id: Id,
    path: readonly Position[],
    speed = DEFAULT_SPEED,
  ): Promise<void> {
    const entity = map.entities.get(id);
    check(entity !== null, 'the id of an entity on this map', id);
    check(speed > 0, 'a speed above zero, in tiles a second', speed);
    const isOnMap = ({ x, y }: Position) => map.grid.indexOf(Math.round(x), Math.round(y)) >= 0;
    check(
      path.every(isOnMap),
      'a path that stays on the map',
      path.find((place) => !isOnMap(place)),
    );

    const places = withClimbs(map, [{ ...entity! }, ...path]);
    const reached = [0];
    places.slice(1).forEach((to, i) => reached.push(reached[i] + lengthOf(map, places[i], to)));
    const length = reached.at(-1)!;
    const animator = this.animators.get(id) ?? new Animator();
    this.animators.set(id, animator);
    let step = 0;
    let [last] = places;
    await animator.run((length / speed) * 1000, (fraction) => {
      const now = map.entities.get(id);
      // A drag, an undo or the page's own code has put it somewhere else.
      if (now?.x !== last.x || now.y !== last.y) return animator.stop();
      if (fraction === 1) return map.entities.move(id, places.at(-1)!);
      while (reached[step + 1] <= length * fraction) step++;
      const along = (length * fraction - reached[step]) / (reached[step + 1] - reached[step]);
      map.entities.move(id, (last = alongStep(map, places[step], places[step + 1], along)));
    });
    if (!animator.running) this.animators.delete(id);
  }
}
