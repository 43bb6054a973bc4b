import type { Stage } from '../stage.js';
import { listenForEntityDrags, type EntityDropDetail } from './dragging.js';
import { EntityLabels } from './labels.js';
import { Walks } from './walks.js';

/** All that a stage does with entities besides drawing them: labels, dragging and walking. */
export function attachEntityTools(
  stage: Stage,
  acceptDrop: (drop: EntityDropDetail) => boolean,
): { walks: Walks; labels: EntityLabels } {
  const labels = new EntityLabels(stage);
  stage.events.add((event) => event === 'frame' && labels.update());
  labels.update();
  listenForEntityDrags(stage, acceptDrop);
  return { walks: new Walks(), labels };
}
