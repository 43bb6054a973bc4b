import { planClear } from '../../src/editing/contents.js';
import { edgesBetween, nearestEdge, planBarriers } from '../../src/editing/edges.js';
import { makePlan, type Plan } from '../../src/editing/plan.js';
import { brushTiles, lineTiles, rectangleTiles } from '../../src/editing/shapes.js';
import { tilesOf, type Tiles } from '../../src/editing/tiles.js';
import { otherSide, type TileEdge } from '../../src/model/barriers.js';
import { bridgeLength, bridgeTiles } from '../../src/model/bridge.js';
import { clampTo, type Point } from '../../src/model/grid.js';
import { edgesAround } from '../../src/rules/edges-around.js';
import { sweep } from './ground-tools.js';
import type { Job, Spot, Tool } from './tool.js';
import { WORDS } from './words.js';

const barrierUnder = ({ hit }: Spot): TileEdge | undefined =>
  hit?.barrier && { x: hit.x, y: hit.y, edge: hit.edge! };

/** Found from the rectangle's rim alone, so that a vast room costs no more than its walls. */
function roomEdges({ map, from, to }: Job): TileEdge[] {
  const room = rectangleTiles(map, from, to);
  const { minX, minY, maxX, maxY } = room.bounds!;
  const rim = rectangleTiles(map, { x: minX, y: minY }, { x: maxX, y: maxY }, { outline: true });
  return edgesAround(map, rim).filter((edge) => {
    const { x, y } = otherSide(map, edge);
    return !room.has(x, y);
  });
}

function edgesOf(job: Job): TileEdge[] {
  const { map, from, to, settings } = job;
  if (settings.room) return roomEdges(job);
  const run = edgesBetween(map, from.point, to.point);
  return run.length ? run : [barrierUnder(from) ?? nearestEdge(map, from, from.point)];
}

/** The tile in the row or the column of the start that is nearest the pointer. */
function farBank({ map, from, to }: Job): Point {
  const { x, y } = clampTo(map.grid.bounds, to);
  return Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? { x, y: from.y } : { x: from.x, y };
}

function planBridge(job: Job, tiles: Tiles): Plan {
  const ends = { from: job.from, to: farBank(job) };
  return makePlan(job.map, WORDS.tools.bridge[0], { tiles }, () => {
    if (bridgeLength(ends) < 2) throw new RangeError(WORDS.shortBridge);
    job.map.bridges.add(ends);
  });
}

/** On a deck, an entity goes on the deck and not on the ground behind it. */
function placeOf({ x, y, hit }: Spot) {
  return hit?.bridge ? { x: hit.x, y: hit.y, bridge: hit.bridge.id } : { x, y };
}

function planEntity({ map, from, to, settings: { label, color } }: Job, tiles: Tiles): Plan {
  const held = from.hit?.entity;
  const place = placeOf(to);
  const isGround = map.plane || !Number.isNaN(map.elevationAt(place.x, place.y));
  return makePlan(map, WORDS.tools.entity[0], { tiles }, () => {
    if (!tiles.size || !(isGround || place.bridge !== undefined)) return;
    if (!held) map.entities.add({ ...place, label, color });
    else if (to !== from) map.entities.move(held.id, place);
  });
}

/** A press on one thing takes only that. Otherwise all under the brush goes. */
function planErase({ map, from, to }: Job, tiles: Tiles): Plan {
  const edge = barrierUnder(from);
  const { entity, bridge } = from.hit ?? {};
  if (to !== from || !(edge || entity || bridge)) return planClear(map, tiles);
  if (edge) return planBarriers(map, [edge], null);
  const under = tilesOf(map, entity ? [entity] : bridgeTiles(bridge!));
  return makePlan(map, WORDS.tools.erase[0], { tiles: under }, () =>
    entity ? map.entities.remove(entity.id) : map.bridges.remove(bridge!.id),
  );
}

export const BUILD_TOOLS = {
  barrier: {
    key: 'w',
    gesture: 'span',
    needs: 'barriers',
    options: ['barrier', 'room', 'erases'],
    plans(job) {
      const { erases, barrier } = job.settings;
      return [planBarriers(job.map, edgesOf(job), erases ? null : barrier)];
    },
  },
  bridge: {
    key: 'g',
    gesture: 'span',
    needs: 'bridges',
    cover: (job) => lineTiles(job.map, job.from, farBank(job)),
    plans: (job, tiles) => [planBridge(job, tiles)],
  },
  entity: {
    key: 'n',
    gesture: 'click',
    needs: 'entities',
    options: ['entity'],
    cover: ({ map, from, to }) => brushTiles(map, (to === from && to.hit?.entity) || placeOf(to)),
    plans: (job, tiles) => [planEntity(job, tiles)],
  },
  erase: {
    key: 'e',
    gesture: 'brush',
    needs: 'entities',
    options: ['brush'],
    cover: sweep,
    plans: (job, tiles) => [planErase(job, tiles)],
  },
} satisfies Record<string, Tool>;
