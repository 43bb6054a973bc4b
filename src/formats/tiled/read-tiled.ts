import { unite } from '../../model/bounds-operations.js';
import { runSliced, type Work } from '../../model/slices.js';
import { Cells } from '../../model/tiled/cells.js';
import {
  ORIENTATIONS,
  RENDER_ORDERS,
  type Layout,
  type TiledGrid,
} from '../../model/tiled/grid.js';
import { LatticeGrid } from '../../model/tiled/lattice-grid.js';
import { StaggeredGrid } from '../../model/tiled/staggered-grid.js';
import { findTile, TiledMap } from '../../model/tiled/tiled-map.js';
import { isBrowserExact } from '../browser-images.js';
import { checkColorKey } from '../images.js';
import { checkMapSize, MAX_IMAGE_SIDE } from '../limits.js';
import { LoadError } from '../load-error.js';
import type { LoadMapOptions } from '../load-map.js';
import type { SourceFile } from '../source.js';
import { readDocument } from './document.js';
import { Files } from './files.js';
import { measurePatches, readPatches } from './layer-data.js';
import { gatherLayers, readLayers } from './layers.js';
import { readLibrary } from './library.js';
import type { Budget } from './limits.js';
import { describe } from './properties.js';
import {
  choiceIn,
  colorIn,
  damaged,
  flagIn,
  listIn,
  numberIn,
  textIn,
  wholeIn,
  type Raw,
} from './raw.js';

function readLayout(raw: Raw): Layout {
  const orientation = choiceIn(raw, 'orientation', ORIENTATIONS);
  const skew = (key: string) => (orientation === 'oblique' ? numberIn(raw, key, 0) : 0);
  const layout: Layout = {
    orientation,
    renderOrder: choiceIn(raw, 'renderorder', RENDER_ORDERS),
    tileWidth: wholeIn(raw, 'tilewidth', 1),
    tileHeight: wholeIn(raw, 'tileheight', 1),
    statedHeight: wholeIn(raw, 'height', 0, 0),
    staggerAxis: choiceIn(raw, 'staggeraxis', ['y', 'x']),
    staggerIndex: choiceIn(raw, 'staggerindex', ['odd', 'even']),
    hexSideLength: orientation === 'hexagonal' ? wholeIn(raw, 'hexsidelength', 0, 0) : 0,
    skewX: skew('skewx'),
    skewY: skew('skewy'),
    tiledVersion: textIn(raw, 'tiledversion').trim(),
  };
  if (Math.max(layout.tileWidth, layout.tileHeight, layout.hexSideLength) > MAX_IMAGE_SIDE) {
    throw new LoadError(
      'too-large',
      `The map's cells are over the limit of ${MAX_IMAGE_SIDE} pixels.`,
    );
  }
  return layout;
}

/** An infinite map reaches as far as its chunks. */
function makeGrid(raw: Raw, layout: Layout, layers: Cells[]): TiledGrid {
  const isInfinite = flagIn(raw, 'infinite');
  let bounds = unite(layers.map((cells) => cells.bounds));
  if (!isInfinite || bounds.minX > bounds.maxX) {
    const side = (key: string) => Math.max(wholeIn(raw, key, isInfinite ? 0 : 1), 1);
    checkMapSize(side('width'), side('height'));
    bounds = { minX: 0, minY: 0, maxX: side('width') - 1, maxY: side('height') - 1 };
  }
  const isStaggered = layout.orientation === 'staggered' || layout.orientation === 'hexagonal';
  const grid = new (isStaggered ? StaggeredGrid : LatticeGrid)(layout, bounds);
  if (!(grid.cellArea > 0)) throw damaged("The map's skew leaves its cells no area.");
  // Sealed, so that Vue does not wrap what is read for every pixel.
  return Object.seal(grid);
}

/** Every layer is measured before any is decoded, so that too much is refused at once. */
function* readCells(map: Raw, layers: Raw[], budget: Budget): Work<Map<Raw, Cells>> {
  const cells = new Map<Raw, Cells>();
  let layer = map;
  try {
    const parts = layers.map((each) => measurePatches((layer = each), map, budget));
    for (layer of layers) cells.set(layer, new Cells(yield* readPatches(layer, parts[cells.size])));
    return cells;
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    const message = `The layer "${textIn(layer, 'name')}" could not be read. ${error.message}`;
    throw new LoadError(error.code, message, { cause: error });
  }
}

/** Reads a Tiled map with all that it refers to. `given` are the files that came with it. */
export async function readMap(
  file: SourceFile,
  options: LoadMapOptions,
  given: readonly File[],
): Promise<TiledMap> {
  checkColorKey(options);
  // Found out while the images download.
  void isBrowserExact();
  const raw = readDocument(file.bytes, 'map');
  const layout = readLayout(raw);
  // The first failure stops every other download.
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])]);
  let progress = 0;
  const onProgress = (done: number) => {
    if (done > progress && !signal.aborted) options.onProgress?.((progress = done));
  };
  const files = new Files(file.url, given, { ...options, signal, onProgress });
  const found = gatherLayers(raw, files.budget);
  const objects = found.objectgroup.flatMap((layer) => listIn(layer, 'objects'));
  const references = new Set(objects.map((object) => textIn(object, 'template')).filter(Boolean));
  const [{ tilesets, templates }, images, cells] = await Promise.all([
    readLibrary({ raw, url: file.url }, [...references], files),
    Promise.all(
      found.imagelayer.map(async (layer) => [layer, await files.image(layer, file.url)] as const),
    ),
    runSliced(readCells(raw, found.tilelayer, files.budget), { signal }),
  ]).finally(() => stop.abort());

  const layers = readLayers(raw, null, {
    budget: files.budget,
    templates,
    cells,
    images: new Map(images),
    isHexagonal: layout.orientation === 'hexagonal',
    tile: (gid) => findTile(tilesets, gid),
  });
  const data = {
    ...describe(raw),
    grid: makeGrid(raw, layout, [...cells.values()]),
    layers,
    tilesets,
    infinite: flagIn(raw, 'infinite'),
    backgroundColor: colorIn(raw, 'backgroundcolor'),
    parallaxOrigin: {
      x: numberIn(raw, 'parallaxoriginx', 0),
      y: numberIn(raw, 'parallaxoriginy', 0),
    },
  };
  return new TiledMap(data, options.tileSize);
}
