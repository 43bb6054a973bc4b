import { tilesUnder, type Entity } from '../../model/entity.js';
import { VISIBLE } from '../../model/fog.js';
import type { Scene } from '../pass.js';

type Shown = Pick<Scene, 'map' | 'overlays'>;

const NOTHING_SEEN = new Uint8Array(0);

/** The state of each tile, or null with no fog. Fog made for a map of another size hides all. */
export function fogStates({ map, overlays }: Shown): Uint8Array | null {
  const { fog } = overlays.values;
  if (!fog) return null;
  return fog.grid.width === map.width && fog.grid.height === map.height ? fog.states : NOTHING_SEEN;
}

/** The index of the tile that an entity's pixels name, or -1 when fog hides all of it. */
export function tileShowing(scene: Shown, entity: Entity): number {
  const { grid } = scene.map;
  const states = fogStates(scene);
  const { maxX, maxY } = grid.bounds;
  const own = grid.indexOf(
    Math.min(Math.round(entity.x), maxX),
    Math.min(Math.round(entity.y), maxY),
  );
  if (!states || states[own] === VISIBLE) return own;
  const under = tilesUnder(entity);
  for (let y = under.minY; y <= under.maxY; y++) {
    for (let x = under.minX; x <= under.maxX; x++) {
      if (states[grid.indexOf(x, y)] === VISIBLE) return grid.indexOf(x, y);
    }
  }
  return -1;
}
