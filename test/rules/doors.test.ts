import { expect } from '@open-wc/testing';
import * as core from '../../src/core.js';

const { TileMap, destroyBarrier, rebuildBarrier, strikeBarrier, weatherBarriers } = core;
const EDGE = { x: 0, y: 0, edge: 'east' };
const KEY = { keys: ['iron'] };

function withDoor(fields) {
  const map = new TileMap({ width: 2, height: 1 });
  map.setBarrier(EDGE, { type: 'door', key: 'iron', lockDifficulty: 3, ...fields });
  return map;
}
const canPass = (map) => core.findPath(map, { x: 0, y: 0 }, { x: 1, y: 0 }) !== null;

describe('working a door', () => {
  // What it becomes from open, shut, locked and barred. A dash is a failure that changes nothing.
  for (const [verb, argument, outcomes] of [
    ['openBarrier', undefined, 'open open - -'],
    ['openBarrier', KEY, 'open open open -'],
    ['shutBarrier', undefined, 'shut shut locked barred'],
    ['lockBarrier', KEY, 'locked locked locked -'],
    ['lockBarrier', { keys: ['brass'] }, '- - locked -'],
    ['unlockBarrier', KEY, 'open shut shut -'],
    ['unlockBarrier', {}, 'open shut - -'],
    ['pickLock', 3, 'open shut shut -'],
    ['pickLock', 2, 'open shut - -'],
  ]) {
    it(`${verb} with ${JSON.stringify(argument)} gives ${outcomes}`, () => {
      core.CLOSURES.forEach((closure, index) => {
        const map = withDoor({ closure });
        const outcome = outcomes.split(' ')[index];
        expect(core[verb](map, EDGE, argument)).to.equal(outcome !== '-');
        expect(map.barrierAt(EDGE).closure).to.equal(outcome === '-' ? closure : outcome);
      });
      expect(core[verb](withDoor({ damage: 99 }), EDGE, argument)).to.be.false;
      expect(core[verb](withDoor(), { ...EDGE, edge: 'west' }, argument)).to.be.false;
    });
  }
});

describe('damage', () => {
  it('adds up until a barrier gives way, and is undone by rebuilding', () => {
    const map = withDoor({ closure: 'barred', strength: 1 });
    const blows = Array.from({ length: 10 }, () => strikeBarrier(map, EDGE, 0.1));
    expect(blows.indexOf(true)).to.equal(9);
    expect(canPass(map)).to.be.true;
    rebuildBarrier(map, EDGE, 0.25);
    expect([map.barrierAt(EDGE).damage, canPass(map)]).to.deep.equal([0.75, false]);
    expect(() => strikeBarrier(map, EDGE, -1)).to.throw('force');
  });

  it('never breaks endless strength, which can still be destroyed and rebuilt', () => {
    const map = withDoor({ strength: Infinity });
    expect(strikeBarrier(map, EDGE, 1e30)).to.be.false;
    destroyBarrier(map, EDGE);
    expect(canPass(map)).to.be.true;
    rebuildBarrier(map, EDGE);
    expect(map.barrierAt(EDGE).damage).to.equal(0);
  });

  it('comes with time to barriers that weather', () => {
    const map = withDoor({ strength: 10, weathering: 2 });
    map.setBarrier({ ...EDGE, edge: 'south' }, {});
    expect(weatherBarriers(map, 3)).to.be.empty;
    expect(map.barrierAt(EDGE).damage).to.equal(6);
    expect(weatherBarriers(map, 3).map(({ barrier }) => barrier.damage)).to.deep.equal([10]);
    expect(weatherBarriers(map, 3)).to.be.empty;
    expect(map.barrierAt({ ...EDGE, edge: 'south' }).damage).to.equal(0);
  });
});
