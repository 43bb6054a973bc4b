import { ENCODINGS } from '../../src/formats/elevation/encodings.js';
import { generateLand } from '../../src/generate/generate-island.js';
import {
  ABOVE_ZERO,
  readChoice,
  readNumber,
  readPair,
  ZERO_OR_MORE,
} from '../shared/attributes.js';
import type { MapSource } from './source-controller.js';

/** The attributes that say where a map comes from and how it is read, as they were given. */
export interface SourceAttributes {
  src?: string | null;
  generate?: string | null;
  seed?: unknown;
  size?: unknown;
  encoding?: unknown;
  heightRange?: unknown;
  tileSize?: unknown;
  cliffHeight?: unknown;
  seaLevel?: unknown;
}

export const read = {
  size: (value: unknown) => readNumber('size', value, ABOVE_ZERO),
  encoding: (value: unknown) => readChoice('encoding', value, ENCODINGS),
  heightRange: (value: unknown) => readPair('height-range', value),
  tileSize: (value: unknown) => readNumber('tile-size', value, ABOVE_ZERO),
  cliffHeight: (value: unknown) => readNumber('cliff-height', value, ZERO_OR_MORE),
  seaLevel: (value: unknown) => readNumber('sea-level', value),
};

// The readers and the generator are imported when first used, to keep the first download small.

const loadTiledPass = () => import('../../src/raster/tiled/tiled-pass.js');

export const fromFile =
  (given: SourceAttributes): MapSource =>
  async (work) => {
    const options = {
      encoding: read.encoding(given.encoding),
      heightRange: read.heightRange(given.heightRange),
      tileSize: read.tileSize(given.tileSize),
      cliffHeight: read.cliffHeight(given.cliffHeight),
      seaLevel: read.seaLevel(given.seaLevel),
    };
    // Asked for now, these do not each wait for the download before.
    if (/\.tm[xj]\b/i.test(given.src!))
      void Promise.allSettled([import('../../src/formats/tiled/read-tiled.js'), loadTiledPass()]);
    const { loadLand } = await import('../../src/formats/load-map.js');
    const map = await loadLand(given.src!.trim(), { ...options, ...work });
    // So that `pick` works as soon as `load` has fired.
    if (map.plane) await loadTiledPass();
    return map;
  };

export const fromGenerator =
  (given: SourceAttributes): MapSource =>
  async (work) => {
    readChoice('generate', given.generate, ['island']);
    const seed = String(given.seed ?? '').trim() || undefined;
    const options = { seed, size: read.size(given.size) };
    const tileSize = read.tileSize(given.tileSize);
    const cliffHeight = read.cliffHeight(given.cliffHeight);
    const map = await generateLand({ ...options, ...work });
    map.tileSize = tileSize ?? map.tileSize;
    map.cliffHeight = cliffHeight ?? map.cliffHeight;
    return map;
  };
