import { expect } from '@open-wc/testing';
import { applyPatch, planLevel, planRaise, TileMap, watchEdits } from '../../src/core.js';
import { stateOf } from '../support/random-edits.js';

/** Two copies, and `deliver`, which hands over the patches that are on their way. */
function pair(side = 4) {
  const maps = [0, 1].map(() => new TileMap({ width: side, height: side }));
  const post = [];
  maps.forEach((map, at) =>
    watchEdits(map, ({ patch }) => post.push([1 - at, JSON.stringify(patch)])),
  );
  const deliver = () =>
    post.splice(0).forEach(([to, text]) => applyPatch(maps[to], JSON.parse(text)));
  return { maps, post, deliver };
}

describe('patches', () => {
  it('do not echo, and are unsaved changes but no undo steps', () => {
    const {
      maps: [one, other],
      post,
      deliver,
    } = pair();
    const heard = [];
    watchEdits(other, ({ action, area }) => heard.push([action, area]), { patches: true });
    one.edit('Paint', () => one.setTerrain(1, 2, 5));
    deliver();
    expect(post).to.be.empty;
    expect(heard).to.deep.equal([['patch', { minX: 1, minY: 2, maxX: 1, maxY: 2 }]]);
    expect([other.terrainAt(1, 2), other.canUndo, other.hasUnsavedChanges]).to.deep.equal([
      5,
      false,
      true,
    ]);
  });

  it('keep both entities that two copies add at once, and drop one that either removes', () => {
    const { maps, deliver } = pair();
    const [first] = maps.map((map, x) => map.edit('Place', () => map.entities.add({ x, y: 0 })));
    deliver();
    expect(maps[0].entities.size).to.equal(2);
    maps[0].edit('Remove', () => maps[0].entities.remove(first.id));
    maps[1].edit('Name', () => maps[1].entities.update(first.id, { label: 'Gone' }));
    deliver();
    expect(maps[1].entities.size).to.equal(1);
    expect(stateOf(maps[0])).to.deep.equal(stateOf(maps[1]));
  });

  for (const [ending, terrain] of [
    ['commit', 1],
    ['cancel', 2],
  ]) {
    it(`may arrive during a stroke that ends in ${ending}`, () => {
      const {
        maps: [one, other],
        deliver,
      } = pair();
      const stroke = one.beginEdit('Stroke');
      stroke.add(() => one.setTerrain(0, 0, 1));
      other.edit('Paint', () => other.setTerrain(0, 0, 2));
      deliver();
      stroke[ending]();
      deliver();
      expect([one.terrain[0], other.terrain[0]]).to.deep.equal([terrain, terrain]);
    });
  }

  it('carry large areas, packed', () => {
    const {
      maps: [one, other],
      post,
      deliver,
    } = pair(300);
    planRaise(one, one.grid.bounds, 40, { soft: true }).apply();
    planLevel(one, one.grid.bounds, 2).apply();
    one.undo();
    expect(post[1][1].length).to.be.below(5000);
    deliver();
    expect(other.elevation.join()).to.equal(one.elevation.join());
    expect(other.elevationAt(150, 150)).to.be.closeTo(40, 0.1);
  });

  it('are refused whole when any part is wrong', () => {
    const map = new TileMap({ width: 4, height: 4 });
    const before = stateOf(map);
    const good = { type: 'terrain', x: 0, y: 0, to: 1 };
    const patch = { format: 'iso-map-patch', version: 1, width: 4, height: 4, changes: [good] };
    const area = { type: 'area', field: 'terrain', runs: [0, 0, 2], to: [1] };
    const size = { x: 0, y: 0, width: 4, height: 4 };
    const wrong = [
      [{ ...good, x: 4 }, 'not a tile'],
      [{ ...good, to: 256 }, 'terrain index'],
      [{ type: 'weather', to: 1 }, 'weather'],
      [{ ...area, runs: [3, 0, 2] }, 'run of tiles'],
      [{ ...area, to: [1, 2, 3] }, '2 values'],
      [{ ...area, field: 'palette' }, 'palette'],
      [{ ...area, to: { count: 1e7, blocks: [] } }, 'blocks'],
      [{ type: 'resize', from: size, to: { ...size, width: 1e5 } }, '8192'],
      [{ type: 'barrier', x: 0, y: 0, edge: 'up', to: {} }, 'edge'],
      [{ type: 'entity', id: 'a', to: { x: 0, y: 0, sprite: { image: 3 } } }, 'image'],
      [{ type: 'entity', id: 'a' }, 'object'],
      [{ type: 'layer', name: 'a', to: { values: [] } }, 'values'],
      [null, 'object'],
    ];
    for (const [change, message] of wrong) {
      expect(() => applyPatch(map, { ...patch, changes: [good, change] })).to.throw(message);
    }
    expect(() => applyPatch(map, { ...patch, version: 2 })).to.throw('newer release');
    expect(() => applyPatch(map, { ...patch, width: 5 })).to.throw('4 by 4');
    expect(() => applyPatch(map, 'patch')).to.throw('not a patch');
    expect([stateOf(map), map.hasUnsavedChanges]).to.deep.equal([before, false]);
    applyPatch(map, patch);
    expect(map.terrain[0]).to.equal(1);
  });
});
