// The map that everyone draws. It has hills, lakes and cliffs all over, so no view of it is easy.
import { createNoise2D } from 'simplex-noise';
import { Terrain } from '../../src/core.ts';

const CLIFF_HEIGHT = 0.9;
const PLATEAU = { from: 3, rise: 1.5 };
const BANDS = [
  [0, Terrain.sea],
  [0.3, Terrain.sand],
  [1.2, Terrain.grass],
  [2, Terrain.woodland],
  [3, Terrain.forest],
  [5.3, Terrain.heath],
  [6.3, Terrain.rock],
  [Infinity, Terrain.snow],
];

/**
 * The options of a `TileMap` of `size` tiles a side, the same every time. A `spiky` one has a
 * cliff at most edges. A `wide` one has as many tiles, four times as wide as deep, and other hills.
 */
export function makeWorld(size, kind = 'hilly') {
  const [width, height] = kind === 'wide' ? [size * 2, size >> 1] : [size, size];
  let seed = kind === 'wide' ? 77 : 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const noise = createNoise2D(random);
  const terrain = new Uint8Array(width * height);
  const elevation = new Float32Array(width * height);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      let z = 1.7 + 3.4 * noise(x / 56, y / 56) + 0.7 * noise(x / 13, y / 13);
      if (z > PLATEAU.from) z += PLATEAU.rise;
      if (kind === 'spiky') z += 6 * random() ** 3;
      let band = 0;
      while (z > BANDS[band][0]) band++;
      terrain[index] = BANDS[band][1];
      elevation[index] = Math.max(z, 0);
    }
  }
  return { width, height, terrain, elevation, cliffHeight: CLIFF_HEIGHT };
}
