import { createNoise2D } from 'simplex-noise';
import { clamp, smoothstep } from '../../model/math.js';
import type { Work } from '../../model/slices.js';
import { drain, erode } from './drainage.js';
import { Field } from './field.js';

/** An island's broad shape, whatever its size. Heights are shares of the tallest peak. */
export interface Landform {
  /** Above zero on land, and falling with the distance out to sea. */
  height: Field;
  /** How much a cliff lifts the land here, where `mesa` is above zero. */
  cliff: Field;
  mesa: Field;
  /** 1 along rivers, 0 elsewhere. */
  river: Field;
  /** From 0, dry, to 1, wet. */
  moisture: Field;
}

const EROSION_ROUNDS = 4;
/** A stream that drains this share of the map is a river. */
const RIVER_BASIN = 1 / 130;

/** Noise with several octaves, from about -1 to 1. */
export function layeredNoise(random: () => number, octaves: number, frequency: number, keep = 0.5) {
  const noise = createNoise2D(random);
  const shift = random() * 100;
  return (x: number, y: number): number => {
    let sum = 0;
    for (let octave = 0, size = frequency, weight = 1 - keep / 2; octave < octaves; octave++) {
      sum += noise(x * size + shift + octave * 17, y * size - shift) * weight;
      size *= 2.03;
      weight *= keep;
    }
    return sum;
  };
}

export function* shapeIsland(side: number, random: () => number): Work<Landform> {
  const warpX = layeredNoise(random, 2, 1.1);
  const warpY = layeredNoise(random, 2, 1.1);
  const coast = layeredNoise(random, 5, 1.7);
  const hills = layeredNoise(random, 4, 3.2);
  const ridges = layeredNoise(random, 1, 2.4);
  const crags = layeredNoise(random, 2, 5);
  const plateaus = layeredNoise(random, 3, 2.1, 0.4);
  const scarps = layeredNoise(random, 1, 1.3);
  const rain = layeredNoise(random, 4, 3, 0.55);
  // The range lies north-west of the middle, so that from the usual side it hides little.
  const rangeX = -0.06 - random() * 0.16;
  const rangeY = -0.06 - random() * 0.16;
  const cliffSide = random() * 1.6;

  const [height, cliff, mesa, river, moisture] = Array.from({ length: 5 }, () => new Field(side));
  for (let row = 0, node = 0; row < side; row++) {
    yield (row / side) * 0.5;
    for (let column = 0; column < side; column++, node++) {
      const x = (2 * column) / (side - 1) - 1;
      const y = (2 * row) / (side - 1) - 1;
      const bentX = x + 0.17 * warpX(x, y);
      const bentY = y + 0.17 * warpY(x, y);
      const fromMiddle = (Math.abs(bentX) ** 2.6 + Math.abs(bentY) ** 2.6) ** (1 / 2.6);
      const nearRim = smoothstep(0.76, 1, Math.max(Math.abs(x), Math.abs(y)));
      const rough = 0.76 - fromMiddle + 0.2 * coast(x, y);
      const inland = rough - nearRim * (Math.max(rough, 0) + 0.14);
      height.values[node] = inland;
      mesa.values[node] = inland;
      moisture.values[node] = 0.5 + 0.5 * rain(x, y);
      if (inland < -0.05) continue;

      // Cliffs stand at the sea on one side of the island, and round plateaus on the rest of it.
      const facing = x * Math.cos(cliffSide) + y * Math.sin(cliffSide);
      const atSea = smoothstep(0.42, 0.66, facing + 0.3 * scarps(x, y));
      const plateau = plateaus(x, y) * 0.3 + Math.min(inland, 0.42) - 0.34;
      mesa.values[node] = Math.min(inland - 0.004, Math.max(plateau, atSea - 0.25));
      cliff.values[node] = Math.max(
        smoothstep(0.25, 0.8, atSea) * (1 - smoothstep(0.05, 0.3, inland)),
        smoothstep(-0.45, 0.25, scarps(y, x)) *
          smoothstep(0, 0.08, plateau + 0.08) *
          (1 - smoothstep(0.04, 0.22, plateau)),
      );
      if (inland <= 0) continue;

      const toRange = Math.hypot(bentX - rangeX, bentY - rangeY);
      const range = Math.max(1 - toRange / 0.68, 0) ** 1.5 * smoothstep(0, 0.3, inland);
      const ridge = (1 - Math.abs(ridges(bentX, bentY))) ** 2;
      height.values[node] =
        inland * 0.12 +
        smoothstep(0.02, 0.3, inland) * (0.11 + 0.1 * hills(x, y)) +
        range * (0.62 + 0.46 * ridge - 0.3 * Math.abs(crags(x, y)));
    }
  }

  for (let round = 0; round < EROSION_ROUNDS; round++) {
    yield 0.5 + (0.5 * round) / EROSION_ROUNDS;
    erode(height, drain(height));
  }
  const { order, flow, filled } = drain(height);
  const tallest = filled.reduce((a, b) => Math.max(a, b), 1e-4);
  const basin = side * side * RIVER_BASIN;
  for (const node of order) {
    height.values[node] = filled[node] / tallest;
    river.values[node] = +(flow[node] > basin);
    moisture.values[node] += 0.1 * clamp(Math.log(flow[node]) / Math.log(basin) - 0.3, 0, 1);
  }
  return { height, cliff, mesa, river, moisture };
}
