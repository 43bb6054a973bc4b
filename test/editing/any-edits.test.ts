import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { applyPatch, loadMap, saveMap, TileMap, watchEdits } from '../../src/core.js';
import { dice } from '../rules/random-map.js';
import { editAtRandom, stateOf } from '../support/random-edits.js';

const blank = () => new TileMap({ width: 9, height: 7, suggestedExaggeration: 2 });

async function check(seed) {
  const [map, copy, rolls, events] = [blank(), blank(), dice(seed), []];
  watchEdits(map, (event) => events.push([event, stateOf(map)]));
  const states = [stateOf(map)];
  for (let count = 0; count < 30; count++) {
    const steps = events.length;
    editAtRandom(map, rolls);
    if (events.length > steps) states.push(stateOf(map));
    else expect(stateOf(map), 'no step').to.deep.equal(states.at(-1));
  }
  for (const state of states.toReversed().slice(1)) {
    map.undo();
    expect(stateOf(map), 'undone').to.deep.equal(state);
  }
  expect(map.canUndo).to.be.false;
  for (const state of states.slice(1)) {
    map.redo();
    expect(stateOf(map), 'redone').to.deep.equal(state);
  }
  // The patches are read only now, long after their edits.
  for (const [{ patch }, state] of events) {
    applyPatch(copy, JSON.parse(JSON.stringify(patch)));
    expect(stateOf(copy), 'patched').to.deep.equal(state);
  }
  expect(stateOf(await loadMap(await saveMap(map))), 'loaded').to.deep.equal(states.at(-1));
}

describe('any edits', () => {
  it('are undone, redone, sent as patches, and saved and loaded exactly', async () => {
    const seeds = fc.noShrink(fc.integer({ min: 1, max: 1e9 }));
    await fc.assert(fc.asyncProperty(seeds, check), { seed: 6, numRuns: 60 });
  });

  it('name an area that holds every tile that they change', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const [map, rolls] = [blank(), dice(seed)];
      let area;
      watchEdits(map, (event) => (area = event.area));
      for (let count = 0; count < 30; count++) {
        const [terrain, elevation] = [map.terrain.slice(), map.elevation.slice()];
        editAtRandom(map, rolls);
        map.terrain.forEach((now, index) => {
          if (now === terrain[index] && Object.is(map.elevation[index], elevation[index])) return;
          const { x, y } = map.grid.cellAt(index);
          expect(x).to.be.within(area.minX, area.maxX);
          expect(y).to.be.within(area.minY, area.maxY);
        });
      }
    }
  });
});
