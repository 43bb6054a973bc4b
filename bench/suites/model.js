import { progress, repeat } from '../harness/report.js';

export const about = `The model alone, with nothing drawn. Milliseconds for a stroke of 40 dabs of a round brush of 9 and
for its undo, for 10,000 scattered value updates, and for 5,000 calls of heightAt.`;

async function measure(size) {
  const { brushTiles, planRaise, TileMap } = await import('/library.js');
  const map = new TileMap({ width: size, height: size });
  map.data.set('stock', [], { domain: [0, 1] });
  const times = { Stroke: 0, Undo: 0, Updates: 0, heightAt: 0 };
  const rounds = 100;
  const time = (name, round, work) => {
    const start = performance.now();
    work();
    // The first rounds warm up.
    if (round >= 0) times[name] += (performance.now() - start) / rounds;
  };
  const anywhere = () => Math.floor(Math.random() * size);
  let sum = map.pyramid.highest;
  for (let round = -20; round < rounds; round++) {
    time('Stroke', round, () => {
      const stroke = map.beginEdit('Raise');
      for (let x = 10; x < 50; x++) {
        const tiles = brushTiles(map, { x, y: 30 }, { size: 9, shape: 'round' });
        stroke.add(planRaise(map, tiles, 0.1).apply);
        sum += map.pyramid.highest;
      }
      stroke.commit();
    });
    time('heightAt', round, () => {
      for (let at = 0; at < 5000; at++) sum += map.heightAt((at * 0.37) % 60, (at * 0.11) % 60);
    });
    time('Undo', round, () => map.undo());
    time('Updates', round, () => {
      for (let at = 0; at < 1e4; at++)
        map.data.setValue('stock', anywhere(), anywhere(), Math.random());
    });
  }
  if (!(sum > 0)) throw new Error('The strokes raised nothing.');
  return times;
}

export async function run(session, { sizes = [64, 4096], rounds }) {
  const rows = [];
  for (const size of sizes) {
    progress(size);
    const once = () => session.inTab((tab) => tab.run(measure, size));
    rows.push({ Map: size, ...(await repeat(rounds, once)) });
  }
  return [rows];
}
