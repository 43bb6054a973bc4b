import type { CursorStep } from '../../src/engine/key-cursor.js';
import type { Stage } from '../../src/engine/stage.js';
import { isDestroyed } from '../../src/model/barrier.js';
import { UNSEEN, VISIBLE } from '../../src/model/fog.js';
import { fogStates } from '../../src/raster/live/fog-states.js';
import { factsOf } from './tile-facts.js';
import { WORDS } from './words.js';

/** What a screen reader is told of the key cursor's tile. It says nothing that fog hides. */
export function announcementOf(stage: Stage, { tile, hit }: CursorStep): string {
  const { overlays } = stage;
  const map = stage.map!;
  const { x, y } = tile;
  const states = fogStates({ map, overlays });
  const state = states ? (states[map.grid.indexOf(x, y)] ?? UNSEEN) : VISIBLE;
  if (!hit) return `${state === UNSEEN ? WORDS.unseen : WORDS.hole} ${WORDS.tile(tile)}`;

  const { name, place, rows } = factsOf(map, { ...hit, entity: undefined });
  const barriers = map.grid.edges.flatMap((edge) => {
    const barrier = map.barrierAt({ x, y, edge });
    if (!barrier || !(barrier.visible || overlays.values.showsInvisible)) return [];
    return WORDS.barrier(barrier.type, isDestroyed(barrier) ? 'destroyed' : barrier.closure, edge);
  });
  const entities = state === VISIBLE ? map.entities.at(x, y) : [];
  return [
    `${name} ${place}`,
    ...rows.map((row) => row.join(' ')),
    ...barriers,
    ...(map.bridges.over(x, y).length ? [WORDS.bridge] : []),
    ...entities.map(({ label }) => label || WORDS.token),
  ].join('. ');
}
