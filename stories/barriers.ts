import { css } from 'lit';
import { BARRIER_TYPES, Terrain, TileMap, type BarrierOptions } from '../components/index.js';
import type { Story } from './app/story.js';
import { mapsOn } from './parts/maps.js';

const STATES: BarrierOptions[] = [
  {},
  { closure: 'open' },
  { closure: 'locked', key: 'brass' },
  { closure: 'barred' },
  { strength: 100, damage: 60 },
  { strength: 100, damage: 100 },
];
const WIDTH = 17;
const HEIGHT = 24;
const RIVER = [20, 21];
const ROAD = 10;

/** A row of all the types for each state, on a hillside above a river. */
function makeShowground(): TileMap {
  const map = new TileMap({ width: WIDTH, height: HEIGHT, tileSize: 2, cliffHeight: 1.5 });
  const rowOf = (state: number) => 17 - state * 3;
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const isRiver = RIVER.includes(y);
      map.setTerrain(x, y, isRiver ? Terrain.river : x === ROAD ? Terrain.paving : Terrain.grass);
      map.setElevation(x, y, isRiver ? -2.5 : Math.max(18 - y, 0) * 0.22);
    }
  }
  STATES.forEach((fields, state) =>
    BARRIER_TYPES.forEach((type, column) =>
      map.setBarrier({ x: column + 1, y: rowOf(state), edge: 'south' }, { type, ...fields }),
    ),
  );
  map.setBarrier({ x: 3, y: 22, edge: 'south' }, { height: 2, visible: false });
  map.bridges.add({ from: { x: ROAD, y: 19 }, to: { x: ROAD, y: 22 }, z: 0.3 });
  return map;
}

export const barriers: Story = {
  title: 'Barriers',
  summary:
    'The 15 types, in rows from the front: shut, open, locked, barred, damaged and destroyed. Click one to edit it. The ghost is an invisible wall.',
  keywords: 'wall door gate fence hedge window bridge editor permeability damage cutaway',
  html: `
    <iso-map id="grounds" bearing="36" pitch="44" gesture-handling="greedy" controls
      alt="Six rows of walls, fences and doors on a hillside"></iso-map>
    <barrier-editor for="grounds"></barrier-editor>`,
  script: `
const { BARRIER_TYPES, Terrain, TileMap } = IsoMapElements;
const map = new TileMap({ width: 17, height: 5, tileSize: 2, terrain: Array(85).fill(Terrain.grass) });
BARRIER_TYPES.forEach((type, i) => map.setBarrier({ x: i + 1, y: 2, edge: 'south' }, { type }));
grounds.map = map;`,
  styles: css`
    .stage {
      grid-template-columns: minmax(0, 1fr) 17.5rem;
    }
    .stage barrier-editor {
      width: auto;
      contain: size;
    }
    @media (width < 48rem) {
      .stage {
        grid-template: 20rem auto / minmax(0, 1fr);
        height: auto;
      }
      .stage barrier-editor {
        contain: none;
      }
    }
  `,

  setup({ stage }) {
    mapsOn(stage)[0].map = makeShowground();
    stage.querySelector('barrier-editor')!.edge = { x: 9, y: 17, edge: 'south' };
  },
};
