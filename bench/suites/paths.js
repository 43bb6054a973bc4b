import { median, progress } from '../harness/report.js';

export const about = `Milliseconds for a path from corner to corner, on flat ground that costs 1 to 5 with a tenth
impassable. Only the search is timed: the peers build their grid or graph beforehand, and we need none.
"Cost" is that of the path found. Then microseconds for a path of a few tiles, on maps of each size.`;

const FINDERS = ['us', 'easystarjs', 'ngraph.path A*', 'ngraph.path NBA*'];

async function across(finder, size, isPatchy, rounds) {
  const { FINDERS } = await import('/path-finders.js');
  const { costOf, makeWeightedWorld } = await import('/weighted-world.js');
  const world = makeWeightedWorld(size, isPatchy);
  const find = FINDERS[finder](world);
  const search = () => find({ x: 0, y: 0 }, { x: size - 1, y: size - 1 });
  const cost = costOf(world, search());
  const warm = performance.now() + 300;
  while (performance.now() < warm) search();
  const times = Array.from({ length: rounds }, () => {
    const start = performance.now();
    search();
    return performance.now() - start;
  });
  return { times, cost };
}

async function short(size) {
  const { FINDERS } = await import('/path-finders.js');
  const { makeWeightedWorld } = await import('/weighted-world.js');
  const world = makeWeightedWorld(size, false);
  // The same 64x64 tiles, whatever the map round them.
  const patch = makeWeightedWorld(64, false).terrain;
  patch.forEach((terrain, index) => (world.terrain[(index >> 6) * size + (index & 63)] = terrain));
  const find = FINDERS.us(world);
  const start = performance.now();
  let paths = 0;
  for (; performance.now() - start < 500; paths++) find({ x: 20, y: 0 }, { x: 28, y: 0 });
  return ((performance.now() - start) * 1000) / paths;
}

export async function run(session, { sizes, rounds }) {
  const long = [];
  for (const size of sizes ?? [256, 1024]) {
    for (const Costs of ['tile by tile', 'in patches']) {
      let ours;
      for (const Finder of FINDERS) {
        progress(`${size}, ${Costs}, ${Finder}`);
        const figures = await session
          .inTab((tab) => tab.run(across, Finder, size, Costs === 'in patches', rounds))
          .then(({ times, cost }) => {
            ours ??= median(times);
            return { Time: median(times), 'Times ours': median(times) / ours, Cost: cost };
          })
          .catch((error) => {
            if (Finder === 'us') throw error;
            return { Time: error.message };
          });
        long.push({ Map: size, Costs, Finder, ...figures });
      }
    }
  }
  const near = [];
  for (const size of sizes ?? [256, 1024, 4096]) {
    near.push({ Map: size, 'Short path': await session.inTab((tab) => tab.run(short, size)) });
  }
  return [long, near];
}
