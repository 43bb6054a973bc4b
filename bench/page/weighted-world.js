import { createNoise2D } from 'simplex-noise';

const COSTS = [1, 2, 3, 5, Infinity];

/** Numbers from 0 to 1, the same every time. */
export function seeded(seed = 1) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Flat ground that costs 1 to 5, tile by tile or in patches, with a tenth of it impassable. */
export function makeWeightedWorld(size, isPatchy) {
  const random = seeded();
  const noise = createNoise2D(random);
  const terrain = new Uint8Array(size * size).map((_, index) => {
    const [x, y] = [index % size, Math.floor(index / size)];
    const isRim = Math.min(x, y) === 0 || Math.max(x, y) === size - 1;
    if (random() < 0.1 && !isRim) return 4;
    return Math.floor(4 * (isPatchy ? (noise(x / 24, y / 24) + 1) / 2 : random()));
  });
  return { size, terrain, costs: COSTS };
}

/** What a path costs by our rule, whoever found it. */
export function costOf({ size, terrain, costs }, tiles) {
  return tiles
    .slice(1)
    .reduce(
      (sum, { x, y }, step) =>
        sum + costs[terrain[y * size + x]] * Math.hypot(x - tiles[step].x, y - tiles[step].y),
      0,
    );
}
