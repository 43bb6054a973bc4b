import { Palette, TileMap } from '../../src/core.js';

/** Numbers from 0 to 1 that depend only on the seed. */
export function seededRandom(seed) {
  let state = (seed * 2654435761 + 12345) % 2147483647 || 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** The one solid colour of a terrain in `solidPalette`. */
export const colorOf = (terrain) =>
  `#${((terrain << 16) | (((terrain * 97) % 256) << 8) | (255 - terrain)).toString(16).padStart(6, '0')}`;

export const solidPalette = () =>
  new Palette({
    entries: Array.from({ length: 256 }, (_, i) => ({
      foreground: colorOf(i),
      background: colorOf(i),
    })),
  });

/** A small rough map with cliffs, holes and a few exact corners, and the numbers that made it. */
export function randomLand(seed, { side = 14, palette = solidPalette() } = {}) {
  const random = seededRandom(seed);
  const whole = (below) => Math.floor(random() * below);
  const width = 2 + whole(side);
  const height = 2 + whole(side);
  const tileSize = [1, 2.5, 30][whole(3)];
  const cliffHeight = [0, 0.75, 1.5, Infinity][whole(4)] * tileSize;
  const base = (random() - 0.5) * 200;
  const tiles = Array.from({ length: width * height }, (_, index) => index);
  const elevation = tiles.map(() =>
    random() < 0.08 ? NaN : Math.fround(base + (random() < 0.06 ? 6 : 2.2) * random() * tileSize),
  );
  elevation[0] = Math.fround(base);
  const terrain = tiles.map((index) => index % 256);
  const map = new TileMap({ width, height, elevation, terrain, tileSize, cliffHeight, palette });
  const exact = new Map();
  for (const index of tiles.filter((index) => random() < 0.05 && !Number.isNaN(elevation[index]))) {
    exact.set(
      index,
      [0, 1, 2, 3].map(() => elevation[index] + random() * tileSize),
    );
    map.setCorners(index % width, Math.floor(index / width), exact.get(index));
  }
  return { map, random, width, height, tileSize, cliffHeight, elevation, exact };
}

/** Rolling hills with a plateau, a few spikes and a few holes, over more than one block of cells. */
export function rollingLand(seed) {
  const random = seededRandom(seed);
  const [width, height] = [random(), random()].map((share) => 30 + Math.floor(share * 12));
  const [across, down, tall] = [0.15 + random() / 3, 0.15 + random() / 3, 0.5 + 2 * random()];
  const elevation = Array.from({ length: width * height }, (_, index) => {
    const z = tall * Math.sin((index % width) * across) * Math.cos((index / width) * down);
    const flaw = random();
    return flaw < 0.004 ? NaN : Math.fround(z + (z > 0.8 * tall || flaw > 0.995 ? 2 : 0));
  });
  const shape = { width, height, tileSize: 1, cliffHeight: 1.5, elevation };
  const map = new TileMap({ ...shape, palette: solidPalette() });
  // On a block's last column, so that the next block must know of it.
  const index = 5 * width + Math.min(31, width - 1);
  const exact = new Map(
    Number.isNaN(elevation[index])
      ? []
      : [[index, Array(4).fill(Math.fround(elevation[index] + 1))]],
  );
  for (const corners of exact.values()) map.setCorners(index % width, 5, corners);
  return { ...shape, map, random, exact };
}
