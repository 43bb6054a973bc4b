import { progress, repeat } from '../harness/report.js';

export const about = `Milliseconds for what a game asks on every hover, and to move 5,000 entities in the model, with
nothing drawn. Open ground is the worst case for sight, since no ray ends early.`;

const GROUNDS = ['Open', 'Hills', 'Hills, 20,000 barriers'];

async function measure(size, ground) {
  const { fieldOfView, reachable, TileMap } = await import('/library.js');
  const { makeWorld } = await import('/world.js');
  const { scatterBarriers } = await import('/barriers.js');
  const { seeded } = await import('/weighted-world.js');
  const map = new TileMap(ground === 'Open' ? { width: size, height: size } : makeWorld(size));
  const random = seeded();
  const below = (count) => Math.floor(random() * count);
  const tile = () => ({ x: below(size), y: below(size) });
  if (ground.endsWith('barriers')) scatterBarriers(map);
  const entities = Array.from({ length: 5000 }, () => map.entities.add(tile()));
  map.subscribe(() => {});

  function time(work) {
    const start = performance.now();
    let turns = 0;
    while (performance.now() - start < 300) work(turns++);
    return (performance.now() - start) / turns;
  }
  const near = (turn) => ({ x: (size >> 1) + (turn % 16), y: (size >> 1) + (turn % 15) });
  return {
    'View, radius 40': time((turn) => fieldOfView(map, near(turn), { radius: 40 })),
    'Range of 20': time((turn) => reachable(map, near(turn), 20)),
    '5,000 moves': time(() => {
      for (const { id, x, y } of entities) map.entities.move(id, { x: (x + 0.1) % (size - 1), y });
    }),
  };
}

export async function run(session, { sizes = [256, 4096], rounds }) {
  const rows = [];
  for (const size of sizes) {
    for (const ground of GROUNDS) {
      progress(`${size}, ${ground}`);
      const figures = await session.inTab((tab) =>
        repeat(rounds, () => tab.run(measure, size, ground)),
      );
      rows.push({ Map: size, Ground: ground, ...figures });
    }
  }
  return [rows];
}
