import { expect } from '@open-wc/testing';
import { applyChange, BARRIER_TYPES, invertChange, TileMap } from '../../src/core.js';
import { dice, EDGES, tilesOf } from '../rules/random-map.js';

const blank = () => new TileMap({ width: 6, height: 5 });
const sorted = (items) => [...items].map((item) => JSON.stringify(item)).sort();
const stateOf = (map) => [
  [map.terrain.join(), map.elevation.join(), map.tileSize],
  ...[map.exactCorners, map.barriers, map.bridges, map.entities].map(sorted),
  tilesOf(map).map(({ x, y }) => sorted([...map.bridges.over(x, y), ...map.entities.at(x, y)])),
];

function editAtRandom(map, { random, below, pick, tile }) {
  const { x, y } = tile(map);
  const entity = pick([...map.entities])?.id;
  const bridge = pick([...map.bridges])?.id;
  pick([
    () => map.setTerrain(x, y, below(9)),
    () => map.setElevation(x, y, random()),
    () => map.setCorners(x, y, pick([null, [1, 2, 3, below(9)]])),
    () => (map.tileSize = 1 + below(3)),
    () => map.setBarrier({ x, y, edge: pick(EDGES) }, pick([null, { type: pick(BARRIER_TYPES) }])),
    () => map.bridges.add({ from: { x: 0, y }, to: { x: 5, y } }),
    () => bridge && map.bridges.update(bridge, { from: { x, y: 4 }, to: { x, y: 1 }, z: random() }),
    () => map.bridges.remove(bridge),
    () => map.entities.add({ x, y, data: { luck: random() } }),
    () => entity && map.entities.move(entity, { x, y, bridge }),
    () => entity && map.entities.update(entity, { x, label: `${y}`, z: pick([null, 2]) }),
    () => map.entities.remove(entity),
  ])();
}

describe('change records', () => {
  it('undo and redo any edits, and make an equal copy by way of JSON', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const [map, copy, rolls, changes] = [blank(), blank(), dice(seed), []];
      const stop = map.subscribe((change) => changes.push(change));
      for (let count = 0; count < 120; count++) editAtRandom(map, rolls);
      stop();
      const last = stateOf(map);
      for (const change of JSON.parse(JSON.stringify(changes))) applyChange(copy, change);
      expect(stateOf(copy)).to.deep.equal(last);
      for (const change of changes.toReversed()) applyChange(map, invertChange(change));
      expect(stateOf(map)).to.deep.equal(stateOf(blank()));
      for (const change of changes) applyChange(map, change);
      expect(stateOf(map)).to.deep.equal(last);
    }
  });

  it('are not sent for what changes nothing', () => {
    const map = blank();
    const edge = { x: 0, y: 0, edge: 'east' };
    const { id } = map.entities.add({ x: 1, y: 1 });
    const bridge = map.bridges.add({ from: { x: 0, y: 0 }, to: { x: 2, y: 0 } });
    map.setBarrier(edge, { height: 2 });
    const changes = [];
    map.subscribe((change) => changes.push(change));
    map.setBarrier(edge, { height: 2 });
    map.entities.move(id, { x: 1, y: 1 });
    map.entities.update(id, { label: '' });
    map.bridges.update(bridge.id, { z: 0 });
    expect(changes).to.be.empty;
  });

  it('are refused when their type is unknown', () => {
    expect(() => applyChange(blank(), { type: 'weather' })).to.throw('weather');
  });
});
