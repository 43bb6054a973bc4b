import { Palette, TileMap, type Point } from '../../components/index.js';

/** Double rows of racks run north to south, in blocks with a cross aisle between them. */
const DOUBLE_ROWS = 25;
const BLOCKS = 4;
const BAYS = 25;
const AISLE = 2;
const [FLOOR, RACK] = [0, 1];

export interface Rack extends Point {
  /** The level that its stock keeps coming back to. */
  usual: number;
}

function makeRack(block: number, row: number, bay: number): Rack {
  const x = AISLE + Math.floor(row / 2) * (2 + AISLE) + (row % 2);
  const y = AISLE + block * (BAYS + AISLE) + bay;
  const swell = Math.sin(x / 15 + 0.6) * Math.cos(y / 21) + 0.5 * Math.sin((x + 2 * y) / 23);
  return { x, y, usual: 52 + 30 * swell };
}

export const RACKS: Rack[] = Array.from({ length: BLOCKS * 2 * DOUBLE_ROWS * BAYS }, (_, at) =>
  makeRack(at % BLOCKS, Math.floor(at / BLOCKS / BAYS), Math.floor(at / BLOCKS) % BAYS),
);

export const nextLevel = ({ usual }: Rack): number =>
  Math.round(Math.min(Math.max(usual + (Math.random() - 0.5) * 22, 0), 100));

export function makeWarehouse(): TileMap {
  const width = AISLE + DOUBLE_ROWS * (2 + AISLE);
  const height = AISLE + BLOCKS * (BAYS + AISLE);
  const terrain = new Uint8Array(width * height).fill(FLOOR);
  for (const { x, y } of RACKS) terrain[y * width + x] = RACK;
  const palette = new Palette();
  const pattern = '0000000000000000';
  palette.set(FLOOR, { name: 'Aisle', pattern, background: '#d9dde3', water: false });
  palette.set(RACK, { name: 'Rack', pattern, background: '#d98a2b', water: false });
  const map = new TileMap({ width, height, terrain, palette });
  map.data.set(
    'fill',
    RACKS.map((rack) => ({ x: rack.x, y: rack.y, value: nextLevel(rack) })),
    { label: 'Fill level', unit: '%', domain: [0, 100], noValue: '#d9dde3' },
  );
  return map;
}
