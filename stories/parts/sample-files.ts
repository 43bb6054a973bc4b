// Made-up landscapes, written as each kind of elevation file.
import { encode } from 'fast-png';
import { createNoise2D } from 'simplex-noise';

export interface Sample {
  name: string;
  format: string;
  /** What the file cannot say about itself. */
  attributes: Record<string, string>;
  write(): BlobPart;
}

/** Metres at a point. Both coordinates run from -1 to 1. */
type Land = (x: number, y: number) => number;

const SIDE = 192;

let seed = 11;
const noise = createNoise2D(() => (seed = (seed * 48271) % 2147483647) / 2147483647);

/** Noise with finer noise on top, from about -1 to 1. */
function rough(x: number, y: number, shape = (value: number) => value): number {
  let sum = 0;
  for (let scale = 1; scale <= 16; scale *= 2) {
    sum += shape(noise(x * scale + scale, y * scale)) / scale ** 1.15;
  }
  return sum / 1.6;
}

const ridged = (x: number, y: number) => rough(x, y, (value) => 1 - 2 * Math.abs(value));
const bell = (distance: number, width: number) => Math.exp(-((distance / width) ** 2));

/** Keeps the sea bed shallow, so that the water looks level. */
const shoal = (metres: number) => (metres < 0 ? metres / 12 : metres);

const volcano: Land = (x, y) => {
  const out = Math.hypot(x, y) * (1 + 0.16 * rough(x * 1.5, y * 1.5));
  const cone = 3300 * Math.exp(-Math.max(out, 0.13) * 2.9) * (1 + 0.08 * ridged(x * 3, y * 3));
  return Math.max(0, cone - 800 * bell(out, 0.1) - 300);
};

const fjord: Land = (x, y) => {
  const channel = bell(y - 0.3 * Math.sin(x * 3.2) + 0.1 * noise(x * 2, y * 2), 0.26 + 0.1 * x);
  return shoal((900 + 620 * ridged(x * 1.2, y * 1.2)) * (1 - channel) - 330 * channel);
};

const peaks: Land = (x, y) => 500 + 1900 * bell(Math.hypot(x, y), 0.9) * (1 + ridged(x + 4, y));

const canyon: Land = (x, y) => {
  const depth = bell(x - 0.3 * Math.sin(y * 4) + 0.2 * rough(x * 2, y * 2), 0.32) * 4;
  const terraces = depth - Math.sin(depth * 2 * Math.PI) / 7;
  return 1000 - 190 * terraces + 50 * rough(x + 7, y);
};

const atoll: Land = (x, y) => {
  const out = Math.hypot(x, y * 1.15) + 0.13 * rough(x * 1.4 + 2, y * 1.4);
  const ring = bell(out - 0.56, 0.17) * (95 + 80 * rough(x * 2.5, y * 2.5 + 5));
  return shoal(ring - 15 - 60 * out ** 2);
};

const along = (step: number) => (2 * step) / (SIDE - 1) - 1;

const rowsOf = (land: Land) =>
  Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => land(along(x), along(y))),
  );

const text = (land: Land, separator: string) =>
  rowsOf(land)
    .map((row) => `${row.map((metres) => metres.toFixed(1)).join(separator)}\n`)
    .join('');

function greyPng(land: Land, white: number) {
  const data = Uint16Array.from(rowsOf(land).flat(), (metres) => (metres / white) * 0xffff);
  return encode({ width: SIDE, height: SIDE, data, depth: 16, channels: 1 }).slice();
}

function colorPng(land: Land, toColor: (metres: number) => number) {
  const colors = rowsOf(land).flat().map(toColor);
  const data = Uint8Array.from(colors.flatMap((color) => [color >> 16, color >> 8, color]));
  return encode({ width: SIDE, height: SIDE, data, channels: 3 }).slice();
}

export const SAMPLES: Sample[] = [
  {
    name: 'volcano.png',
    format: '16-bit grey',
    attributes: { 'height-range': '0 2500', 'tile-size': '50', 'sea-level': '0' },
    write: () => greyPng(volcano, 2500),
  },
  {
    name: 'fjord.png',
    format: 'Terrarium',
    attributes: { encoding: 'terrarium', 'tile-size': '60' },
    write: () => colorPng(fjord, (metres) => (metres + 32768) * 256),
  },
  {
    name: 'peaks.png',
    format: 'Terrain-RGB',
    attributes: { encoding: 'terrain-rgb', 'tile-size': '90' },
    write: () => colorPng(peaks, (metres) => (metres + 10000) * 10),
  },
  {
    name: 'canyon.asc',
    format: 'ESRI grid',
    attributes: {},
    write: () =>
      `ncols ${SIDE}\nnrows ${SIDE}\nxllcorner 0\nyllcorner 0\ncellsize 40\n${text(canyon, ' ')}`,
  },
  { name: 'atoll.csv', format: 'CSV grid', attributes: {}, write: () => text(atoll, ',') },
];
