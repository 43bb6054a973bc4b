import { Terrain, TileMap, type Corners } from '../../components/index.js';

export interface Shape {
  name: string;
  x: number;
  y: number;
  /** Heights in metres. */
  corners: Corners;
  centre: number;
}

/** Each shape's corners in steps: north-west, north-east, south-east, south-west. */
const STEPS = {
  Flat: '0000',
  'NW up': '1000',
  'NE up': '0100',
  'SE up': '0010',
  'SW up': '0001',
  'North up': '1100',
  'East up': '0110',
  'South up': '0011',
  'West up': '1001',
  'NW and SE up': '1010',
  'NE and SW up': '0101',
  'NW down': '0111',
  'NE down': '1011',
  'SE down': '1101',
  'SW down': '1110',
  'Steep to NW': '2101',
  'Steep to NE': '1210',
  'Steep to SE': '0121',
  'Steep to SW': '1012',
};

const STEP = 0.25;
const PLINTH = 0.25;
const COLUMNS = 5;
const SPACING = 2;

/** A classic tile folds along a level diagonal, so its centre is at that diagonal's height. */
function centreOf([nw, ne, se, sw]: Corners): number {
  const level = [...(nw === se ? [nw] : []), ...(ne === sw ? [ne] : [])];
  return level.length > 0 ? Math.min(...level) : (nw + se) / 2;
}

export const SHAPES: Shape[] = Object.entries(STEPS).map(([name, steps], index) => {
  const corners = [...steps].map((step) => PLINTH + Number(step) * STEP) as Corners;
  const x = 1 + (index % COLUMNS) * SPACING;
  const y = 1 + Math.floor(index / COLUMNS) * SPACING;
  return { name, x, y, corners, centre: centreOf(corners) };
});

export const YARD = { width: 11, height: 9, cliffHeight: 0 };

/** A paved yard with each shape on a plinth of its own. */
export function makeYard(): TileMap {
  const terrain = new Uint8Array(YARD.width * YARD.height).fill(Terrain.paving);
  const map = new TileMap({ ...YARD, terrain });
  for (const { x, y, centre, corners } of SHAPES) {
    map.setTerrain(x, y, Terrain.grass);
    map.setElevation(x, y, centre);
    map.setCorners(x, y, corners);
  }
  return map;
}
