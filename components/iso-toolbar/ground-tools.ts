import * as ground from '../../src/editing/ground.js';
import type { Plan } from '../../src/editing/plan.js';
import { brushTiles, floodTiles, lineTiles } from '../../src/editing/shapes.js';
import { rectangleTiles, walkLine } from '../../src/editing/shapes.js';
import { Tiles } from '../../src/editing/tiles.js';
import { bandsOf } from '../../src/model/area.js';
import type { Point } from '../../src/model/grid.js';
import { isSameTile, type Job, type Tool } from './tool.js';
import { WORDS } from './words.js';

export const sweep = ({ map, last, to, settings }: Job): Tiles =>
  lineTiles(map, last, to, settings);

function* paint({ map, settings: { terrain } }: Job, { runs }: Tiles): Iterable<Plan> {
  for (const [band] of bandsOf(runs)) yield ground.planPaint(map, new Tiles(band), terrain);
}

/** A moving brush leaves a ridge about one step high, however fast it goes. */
function* lift({ map, last, to, settings }: Job, tiles: Tiles, metres: number): Iterable<Plan> {
  if (isSameTile(last, to)) return yield ground.planRaise(map, tiles, metres, settings);
  if (!settings.soft) {
    const done = brushTiles(map, last, settings);
    const fresh = tiles.filter((x, y) => !done.has(x, y));
    return yield ground.planRaise(map, fresh, metres);
  }
  const dabs: Point[] = [];
  walkLine(last, to, true, (x, y) => dabs.push({ x, y }));
  const share = (2 * metres) / (settings.size + 1);
  for (const dab of dabs.slice(1)) {
    yield ground.planRaise(map, brushTiles(map, dab, settings), share, settings);
  }
}

const PAINTS = { needs: 'terrain', plans: paint } satisfies Partial<Tool>;

export const PAINT_TOOLS = {
  brush: { ...PAINTS, key: 'b', gesture: 'brush', options: ['terrain', 'brush'], cover: sweep },
  line: { ...PAINTS, key: 'l', gesture: 'span', options: ['terrain', 'brush'], cover: sweep },
  rectangle: {
    ...PAINTS,
    key: 'r',
    gesture: 'span',
    options: ['terrain', 'outline'],
    cover: ({ map, from, to, settings }) => rectangleTiles(map, from, to, settings),
  },
  fill: {
    ...PAINTS,
    key: 'f',
    gesture: 'click',
    options: ['terrain'],
    search: ({ map, to }) => floodTiles(map, to),
  },
  eyedropper: {
    key: 'i',
    gesture: 'click',
    needs: 'terrain',
    options: ['terrain'],
    cover: ({ map, to }) => brushTiles(map, to),
    finish({ map, to, settings }, _, bench) {
      if (Number.isNaN(map.elevationAt(to.x, to.y))) return;
      const index = (settings.terrain = map.terrainAt(to.x, to.y));
      bench.say(WORDS.picked(map.palette.get(index).name || WORDS.unnamed(index)));
    },
  },
} satisfies Record<string, Tool>;

const SCULPTS = {
  gesture: 'brush',
  needs: 'heights',
  options: ['brush'],
  sculpts: true,
  cover: sweep,
} satisfies Partial<Tool>;

const lifting = (key: string, sign: number): Tool => ({
  ...SCULPTS,
  key,
  repeats: true,
  options: ['brush', 'step', 'soft'],
  plans: (job, tiles) => lift(job, tiles, sign * job.settings.step),
});

export const SCULPT_TOOLS = {
  raise: lifting('u', 1),
  lower: lifting('d', -1),
  level: {
    ...SCULPTS,
    key: 't',
    plans({ map, from }, tiles) {
      const metres = map.elevationAt(from.x, from.y);
      return Number.isNaN(metres) ? [] : [ground.planLevel(map, tiles, metres)];
    },
  },
  smooth: {
    ...SCULPTS,
    key: 's',
    repeats: true,
    plans: ({ map }, tiles) => [ground.planSmooth(map, tiles, 0.5)],
  },
  ramp: {
    key: 'a',
    gesture: 'span',
    needs: 'heights',
    options: ['brush'],
    cover: ({ map, from, to, settings: { size, shape } }) =>
      lineTiles(map, from, to, { size, shape, diagonals: false }),
    plans: ({ map, from, to, settings }) => [ground.planRamp(map, from, to, settings)],
  },
  hole: {
    ...SCULPTS,
    key: 'o',
    options: ['brush', 'mends'],
    plans: ({ map, settings }, tiles) => [
      (settings.mends ? ground.planFillHole : ground.planCutHole)(map, tiles),
    ],
  },
} satisfies Record<string, Tool>;
