import type { ColorKeyOptions } from '../color/color-key.js';
import type { Land } from '../model/land.js';
import { runSliced, type WorkOptions } from '../model/slices.js';
import type { TileMap } from '../model/tile-map.js';
import { ENCODINGS, type HeightEncoding } from './elevation/encodings.js';
import { LoadError } from './load-error.js';
import { SIGNATURE_BYTES } from './signature.js';
import { readSource, type Source, type SourceFile } from './source.js';

export interface LoadMapOptions extends WorkOptions, ColorKeyOptions {
  /** How a PNG's pixels hold heights. Default: whichever the pixels allow. */
  encoding?: HeightEncoding;
  /** The metres of black and of white in a grey PNG. Default: a sample is its own value. */
  heightRange?: readonly [low: number, high: number];
  /** Metres along a tile's edge. Default: what the file says, else 1. */
  tileSize?: number;
  /** Neighbours that differ by more metres than this meet in a cliff. */
  cliffHeight?: number;
  /** Tiles at or below this height are water. Default: 0 if the data plainly has a sea. */
  seaLevel?: number;
  /** The path or name of the map to open, when several are among the files given. */
  main?: string;
}

/** What the module of each format exports as `readMap`. */
export type MapReader = (
  file: SourceFile,
  options: LoadMapOptions,
  given: readonly File[],
) => Promise<Land>;

export const OWN_JSON = /^\s*\{(\s*"barriers"|[^]*"format"\s*:\s*"iso-map")/;
const TILED_XML = /^\s*<(?![^]*<(html|body))([^]*<)?(map|tileset|template)[\s>]/i;
const TILED_JSON = /^\s*\{[^]*"(layers|tilesets?|tiledversion|tilewidth|orientation|infinite)"\s*:/;

/** The first format whose signature matches the start of the file, as text, reads it. */
const FORMATS: [signature: RegExp, load: () => Promise<{ readMap: MapReader }>][] = [
  [/^\ufffdPNG/, () => import('./elevation/heightmap.js')],
  [OWN_JSON, () => import('./map-file/read-map.js')],
  [TILED_XML, () => import('./tiled/read-tiled.js')],
  [TILED_JSON, () => import('./tiled/read-tiled.js')],
  [/^[ \t"]*n(cols|rows)[ \t",;:=]+[-\d]/im, () => import('./elevation/esri-ascii.js')],
  // A grid of numbers has no signature, so it comes last and explains what it cannot read.
  [/^/, () => import('./elevation/csv.js')],
];

const DOWNLOAD_SHARE = 0.4;

/**
 * Reads a map from a file of any supported format, or from a Tiled map and the files that it uses.
 * Rejects with a `LoadError` unless aborted.
 */
export async function loadMap(
  source: Source | readonly File[] | FileList,
  options: LoadMapOptions = {},
): Promise<TileMap> {
  return (await loadLand(source, options)).complete();
}

/** Like `loadMap`, but a file of heights gives bare land. */
export async function loadLand(
  source: Source | readonly File[] | FileList,
  options: LoadMapOptions,
): Promise<Land> {
  const { signal, onProgress } = options;
  const part = (from: number, to: number) => (done: number) =>
    onProgress?.(from + done * (to - from));
  let url = typeof source === 'string' || source instanceof URL ? `${source}` : '';
  try {
    const checked = checkOptions(options);
    const given = isFileList(source) ? Array.from(source) : [];
    const chosen = isFileList(source)
      ? await (await import('./file-list.js')).chooseMap(given, options.main)
      : source;
    const file = await readSource(chosen, { signal, onProgress: part(0, DOWNLOAD_SHARE) });
    url = file.url;
    const start = new TextDecoder().decode(file.bytes.subarray(0, SIGNATURE_BYTES));
    const [, load] = FORMATS.find(([signature]) => signature.test(start))!;
    const { readMap } = await load().catch((cause) => {
      throw new LoadError('network', 'The script that reads this format did not load.', { cause });
    });
    const map = await readMap(file, { ...checked, onProgress: part(DOWNLOAD_SHARE, 1) }, given);
    await runSliced(map.prepare(), { signal });
    onProgress?.(1);
    return map;
  } catch (error) {
    if (error instanceof LoadError) error.url ||= url;
    throw error;
  }
}

const isFileList = (source: unknown): source is readonly File[] | FileList =>
  Array.isArray(source) || Object.prototype.toString.call(source) === '[object FileList]';

const isMetres = (value: unknown) =>
  typeof value === 'number' && Number.isFinite(Math.fround(value));

function checkOptions(options: LoadMapOptions): LoadMapOptions {
  const check = (name: keyof LoadMapOptions, isValid: boolean, expected: string) => {
    if (options[name] == null || isValid) return;
    throw new LoadError('bad-option', `Expected ${expected} for ${name}, got ${options[name]}.`);
  };
  const { heightRange: range, tileSize = 0, cliffHeight, seaLevel } = options;
  const spelling = `${options.encoding}`.trim().toLowerCase().replace('gray', 'grey');
  const encoding = ENCODINGS.find((name) => name === spelling);
  check('encoding', !!encoding, 'grey, terrarium or terrain-rgb');
  check(
    'heightRange',
    Array.isArray(range) && range.length === 2 && range.every(isMetres),
    'the metres of black and of white',
  );
  check('tileSize', isMetres(tileSize) && tileSize > 0, 'metres above zero');
  check('cliffHeight', typeof cliffHeight === 'number' && cliffHeight >= 0, 'zero or more metres');
  check('seaLevel', isMetres(seaLevel) || seaLevel === -Infinity, 'a height in metres');
  return { ...options, encoding };
}
