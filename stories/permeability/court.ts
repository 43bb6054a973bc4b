import {
  BARRIER_TYPES,
  TileMap,
  transmission,
  type Agent,
  type BarrierType,
  type Point,
  type TileEdge,
} from '../../components/index.js';

const SIDE = 28;
/** The court's first and last row and column. Each of its sides has four panels of three edges. */
const [FIRST, LAST, PANEL] = [8, 19, 3];
/** Low enough that nothing passes over even the railing. */
const HEIGHTS = { eyeHeight: 0.8, targetHeight: 0.8 };

export const MIDDLE = { x: 14, y: 14 };
/** A square that takes up as much of the view as the round floor does. */
export const IN_VIEW = { minX: 3, minY: 3, maxX: SIDE - 4, maxY: SIDE - 4 };

/** Clockwise from the far corner, so that the tall ones are at the back. `null` is a gap. */
// prettier-ignore
const ORDER: (BarrierType | null)[] = [
  'arrow-slit', 'wall', 'portcullis', 'palisade', 'curtain', 'door', 'railing', 'battlement',
  null, 'hedge', 'fence', 'brick-wall', 'force-field', 'gate', 'window', 'stone-wall',
];

const RING: TileEdge[] = [
  (along: number) => ({ x: FIRST + along, y: FIRST, edge: 'north' }) as const,
  (along: number) => ({ x: LAST, y: FIRST + along, edge: 'east' }) as const,
  (along: number) => ({ x: LAST - along, y: LAST, edge: 'south' }) as const,
  (along: number) => ({ x: FIRST, y: LAST - along, edge: 'west' }) as const,
].flatMap((side) => Array.from({ length: 4 * PANEL }, (_, along) => side(along)));

/** The edges on which one type of barrier stands. */
export const panelOf = (type: BarrierType): TileEdge[] =>
  RING.filter((_, at) => ORDER[Math.floor(at / PANEL)] === type);

/** A dark round floor, and on it a court that is walled with every type of barrier. */
export function makeCourt(): TileMap {
  const map = new TileMap({ width: SIDE, height: SIDE, tileSize: 2 });
  const slate = { foreground: '#232532', background: '#2d3040' };
  map.palette.set(0, { name: 'Slate', pattern: 'ff80808080808080', ...slate });
  for (let index = 0; index < SIDE * SIDE; index++) {
    const { x, y } = map.grid.cellAt(index);
    const middle = (SIDE - 1) / 2;
    if (Math.hypot(x - middle, y - middle) > SIDE / 2) map.setElevation(x, y, NaN);
  }
  for (const type of BARRIER_TYPES)
    for (const edge of panelOf(type)) map.setBarrier(edge, { type });
  return map;
}

export const shareAt = (map: TileMap, source: Point, tile: Point, agent: Agent): number =>
  transmission(map, source, tile, agent, HEIGHTS);

/** The share that gets from one side of a type's panel to the other. */
export function shareThrough(map: TileMap, type: BarrierType, agent: Agent): number {
  const [inside] = panelOf(type);
  return shareAt(map, inside, map.grid.neighbour(inside, inside.edge), agent);
}

/** Every tile that some of an agent reaches. */
export const spreadFrom = (map: TileMap, source: Point, agent: Agent) =>
  Array.from(map.terrain, (_, index) => map.grid.cellAt(index))
    .map((tile) => ({ ...tile, share: shareAt(map, source, tile, agent) }))
    .filter(({ share }) => share > 0);
