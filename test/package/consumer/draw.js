import { encodePng, renderMap, TileMap } from 'iso-map-elements/core';

/** A PNG of a small map. Barriers and entities are drawn by passes that nothing imports by name. */
export function draw({ hasBarrier = false, hasEntity = false } = {}) {
  const map = new TileMap({ width: 4, height: 4 });
  if (hasBarrier) map.setBarrier({ x: 1, y: 1, edge: 'south' }, { type: 'wall' });
  if (hasEntity) map.entities.add({ x: 3, y: 3 });
  return encodePng(renderMap(map, { width: 160, height: 120 }));
}
