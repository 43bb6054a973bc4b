import { expect } from '@open-wc/testing';
import { Fog, planResize, TileMap } from '../../src/core.js';

const tiles = (...columns) => columns.map((x) => ({ x, y: 0 }));

describe('Fog', () => {
  it('moves with the tiles when the map is resized, and when that is undone', () => {
    const map = new TileMap({ width: 5, height: 1 });
    const fog = new Fog(map);
    fog.reveal(tiles(0, 1));
    fog.reveal(tiles(2, 4));
    planResize(map, { width: 4, height: 2, x: 1, y: 1 }).apply();
    expect([...fog.states]).to.eql([0, 0, 0, 0, 0, 1, 1, 2]);
    map.undo();
    expect([...fog.states]).to.eql([1, 1, 2, 0, 0]);
    fog.reveal(tiles(3));
    expect([...fog.states]).to.eql([1, 1, 1, 2, 0]);
  });

  it('remembers what is no longer in any view', () => {
    const fog = new Fog(new TileMap({ width: 5, height: 1 }));
    fog.reveal(tiles(0, 1));
    fog.reveal(tiles(1), tiles(3, 99));
    expect([...fog.states]).to.deep.equal([1, 2, 0, 2, 0]);
    expect([0, 1.2, 2, -1].map((x) => fog.stateAt(x, 0)).join()).to.equal(
      'remembered,visible,unseen,unseen',
    );
    fog.set(tiles(4), 'visible');
    fog.set(tiles(3), 'unseen');
    fog.reveal();
    expect([...fog.states]).to.deep.equal([1, 1, 0, 0, 1]);
    fog.reset();
    expect([...fog.states]).to.deep.equal([0, 0, 0, 0, 0]);
  });

  it('tells of just the tiles that changed', () => {
    const fog = new Fog(new TileMap({ width: 5, height: 1 }));
    const heard = [];
    fog.reveal(tiles(1, 2));
    fog.subscribe((change) => heard.push(change));
    fog.reveal(tiles(2, 1));
    fog.reveal(tiles(2, 3));
    expect(heard).to.deep.equal([
      { indices: [1, 3], bounds: { minX: 1, minY: 0, maxX: 3, maxY: 0 }, isDiscovery: true },
    ]);
  });
});
