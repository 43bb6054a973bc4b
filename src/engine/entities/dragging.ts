import { isDrag } from '../../input/intents.js';
import { listenForStrokes } from '../../input/stroke.js';
import type { Entity, Position } from '../../model/entity.js';
import { UNSEEN } from '../../model/fog.js';
import type { Point } from '../../model/grid.js';
import { clamp } from '../../model/math.js';
import { fogStates } from '../../raster/live/fog-states.js';
import { standing } from '../../raster/live/mark-shapes.js';
import type { Stage } from '../stage.js';

/** The `detail` of an `entity-drop` event. */
export interface EntityDropDetail {
  entity: Entity;
  from: Position;
  to: Position;
}

/** The middle of a footprint that lies squarely on the tiles `first` to `last`, near `position`. */
const snap = (position: number, side: number, first: number, last: number) => {
  const reach = clamp(Math.round(side) - 1, 0, last - first) / 2;
  return clamp(Math.round(position - reach), first, last - 2 * reach) + reach;
};

/** Lets draggable entities be dragged over the ground. `accept` says whether one may be dropped. */
export function listenForEntityDrags(
  stage: Stage,
  accept: (drop: EntityDropDetail) => boolean,
): void {
  listenForStrokes(stage.viewport, (start, down) => {
    const entity = stage.pick(start)?.entity;
    const { map } = stage;
    if (!map || stage.hasTool || !entity?.draggable) return null;
    const { id, x, y, z, bridge, footprint } = entity;
    const from = { x, y, z, bridge };
    const foot = stage.view.project(standing(map, entity));
    let to: Position | null = null;
    // The entity may be removed by other code while it is held.
    const put = (place: Position) => map.entities.get(id) && map.entities.move(id, place);
    const groundAt = (at: Point) => {
      const point = { x: at.x + foot.x - start.x, y: at.y + foot.y - start.y };
      const fixture = stage.probeFinely(stage.view, point, true);
      const hit = fixture?.bridge ? fixture : stage.probeFinely(stage.view, point);
      const states = fogStates({ map, overlays: stage.overlays });
      if (!hit || (states && (states[hit.index] ?? UNSEEN) === UNSEEN)) return null;
      return { x: hit.point.x, y: hit.point.y, bridge: hit.bridge?.id ?? null };
    };
    return {
      move(at, event) {
        if (!to && !isDrag(down, event)) return;
        to = groundAt(at) ?? to ?? from;
        put(to);
      },
      end() {
        if (!to || !map.entities.get(id)) return;
        const { minX, minY, maxX, maxY } = map.grid.bounds;
        const place = {
          ...to,
          x: snap(to.x, footprint.width, minX, maxX),
          y: snap(to.y, footprint.height, minY, maxY),
        };
        // Seen from outside, the whole drag is one move from where it began.
        put(from);
        if (accept({ entity, from, to: place })) map.edit('Move', () => put(place));
      },
      cancel: () => put(from),
    };
  });
}
