import type { Land } from '../../model/land.js';
import { asPart, runSliced, type Work } from '../../model/slices.js';
import { checkMapSize } from '../limits.js';
import { LoadError } from '../load-error.js';
import type { LoadMapOptions, MapReader } from '../load-map.js';
import { pngSize, type Png } from '../png.js';
import { readPng } from '../read-png.js';
import type { HeightEncoding } from './encodings.js';
import { buildLandscape } from './landscape.js';

type Decoder = (red: number, green: number, blue: number) => number;

const terrarium: Decoder = (red, green, blue) => red * 256 + green + blue / 256 - 32768;
const terrainRgb: Decoder = (red, green, blue) => (red * 65536 + green * 256 + blue - 1e5) / 10;
const brightness: Decoder = (red, green, blue) => (red * 299 + green * 587 + blue * 114) / 1000;

const isOnEarth = (metres: number) => metres > -11_500 && metres < 9000;

/** Reads a PNG whose pixels are heights. */
export const readMap: MapReader = async ({ bytes }, options) => {
  const { width, height } = pngSize(bytes);
  checkMapSize(width, height);
  const { signal, onProgress } = options;
  const png = await readPng(bytes, { signal, onProgress: (done) => onProgress?.(done / 2) });
  return runSliced(read(png, options), options);
};

function* read(png: Png, options: LoadMapOptions): Work<Land> {
  const encoding = options.encoding ?? (yield* asPart(inferEncoding(png), 0.5, 0.55));
  if (encoding !== 'grey' && png.channels < 3) {
    throw new LoadError(
      'bad-option',
      `The image is grey, but encoding="${encoding}" needs colour. Remove the encoding.`,
    );
  }
  const rows = yield* asPart(decodeRows(png, decoderFor(encoding, png, options)), 0.55, 0.65);
  const isInMetres = encoding !== 'grey' || !!options.heightRange;
  return yield* asPart(buildLandscape({ rows, isInMetres }, options), 0.65, 1);
}

function decoderFor(encoding: HeightEncoding, png: Png, options: LoadMapOptions): Decoder {
  const { maxSample } = png;
  if (encoding === 'grey') {
    if (!options.heightRange) return brightness;
    const [low, high] = options.heightRange;
    return (red, green, blue) => low + (brightness(red, green, blue) * (high - low)) / maxSample;
  }
  const decode = encoding === 'terrarium' ? terrarium : terrainRgb;
  return maxSample === 255 ? decode : (red, green, blue) => decode(red >> 8, green >> 8, blue >> 8);
}

function* decodeRows(png: Png, decode: Decoder): Work<Float32Array[]> {
  const rows = [];
  for (let y = 0; y < png.height; y++) {
    rows.push(decodeRow(png, y, decode, new Float32Array(png.width)));
    yield y / png.height;
  }
  return rows;
}

function decodeRow(png: Png, y: number, decode: Decoder, row: Float32Array): Float32Array {
  const { width, channels, samples } = png;
  const next = channels < 3 ? 0 : 1;
  const hasAlpha = channels % 2 === 0;
  for (let x = 0, at = y * width * channels; x < width; x++, at += channels) {
    const isClear = hasAlpha && samples[at + channels - 1] === 0;
    row[x] = isClear ? NaN : decode(samples[at], samples[at + next], samples[at + 2 * next]);
  }
  return row;
}

/** The two colour encodings put the Earth's heights in reds far apart, so at most one fits. */
function* inferEncoding(png: Png): Work<HeightEncoding> {
  if (png.channels < 3) return 'grey';
  const shift = png.maxSample === 255 ? 0 : 8;
  const tally = { pixels: 0, tint: 0, terrarium: 0, terrainRgb: 0 };
  const count: Decoder = (red, green, blue) => {
    tally.pixels++;
    tally.tint = Math.max(tally.tint, Math.abs(red - green), Math.abs(green - blue));
    if (isOnEarth(terrarium(red >> shift, green >> shift, blue >> shift))) tally.terrarium++;
    if (isOnEarth(terrainRgb(red >> shift, green >> shift, blue >> shift))) tally.terrainRgb++;
    return 0;
  };
  const unused = new Float32Array(png.width);
  for (let y = 0; y < png.height; y++) {
    decodeRow(png, y, count, unused);
    yield y / png.height;
  }
  if (tally.tint === 0) return 'grey';
  // A faintly tinted grey picture can pass for either, and real tiles have a few stray pixels.
  const enough = tally.tint >> shift < 8 ? Infinity : tally.pixels * 0.99;
  if (tally.terrarium >= enough) return 'terrarium';
  if (tally.terrainRgb >= enough) return 'terrain-rgb';
  throw new LoadError(
    'ambiguous',
    'The PNG is in colour and does not say how its colours hold heights. ' +
      'Set encoding to "terrarium", "terrain-rgb" or, to use its brightness, "grey".',
  );
}
