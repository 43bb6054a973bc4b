import { DEFAULT_VIEW, groundLevel, verticalScale } from '../camera/camera.js';
import { frame } from '../camera/fit.js';
import type { Camera, Projection, View } from '../camera/view.js';
import type { Point } from '../model/grid.js';
import { runNow, type Work } from '../model/slices.js';
import type { TileMap } from '../model/tile-map.js';
import { Buffers, CHUNK_HEIGHT, CHUNK_WIDTH, type MakeContext } from './buffers.js';
import { ID_CODECS } from './id-codecs.js';
import { DEFAULT_APPEARANCE, Rasteriser, type Appearance } from './rasteriser.js';
import type { TileHit } from './tile-hit.js';

/** Pixels in rows from the top, four bytes each: red, green, blue, alpha. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

export interface RenderOptions extends Partial<Appearance> {
  /** The view's size. The picture has `pixelRatio` times as many pixels each way. */
  width: number;
  height: number;
  pixelRatio?: number;
  projection?: Projection;
  /** Parts that are left out are chosen to fit the whole map. */
  camera?: Partial<Camera>;
  exaggeration?: number;
}

export interface Rendering extends Picture {
  /** The tile at a point of the view, while the map stays as it was. */
  pick(x: number, y: number): TileHit | null;
  /** The point of the view where a position shows. `z` defaults to the surface. */
  project(point: Point & { z?: number }): Point;
}

/** The most pixels in one picture. */
const MAX_PICTURE_PIXELS = 2 ** 27;

/** For a picture that can go to a canvas: it is told of each chunk that has art for a canvas to draw. */
export interface CanvasHelp {
  makeContext: MakeContext;
  chunks: Pick<Buffers, 'left' | 'top' | 'underlay'>[];
}

/** Draws all of a view into a new picture. */
export function* drawPicture(
  rasteriser: Rasteriser,
  view: View,
  canvas?: CanvasHelp,
): Work<Picture> {
  const width = Math.round(view.settings.width);
  const height = Math.round(view.settings.height);
  if (!(width >= 1 && height >= 1 && width * height <= MAX_PICTURE_PIXELS)) {
    throw new RangeError(
      `A picture must have 1 to ${MAX_PICTURE_PIXELS} pixels, got ${width} by ${height}.`,
    );
  }
  const pixels = new Int32Array(width * height);
  const { pickMode, showIds } = rasteriser.appearance;
  const buffers = new Buffers(CHUNK_WIDTH, CHUNK_HEIGHT, ID_CODECS[pickMode], canvas?.makeContext);
  const chunk = new Int32Array(CHUNK_WIDTH * CHUNK_HEIGHT);
  for (let top = 0; top < height; top += CHUNK_HEIGHT) {
    for (let left = 0; left < width; left += CHUNK_WIDTH) {
      yield top / height;
      rasteriser.draw(buffers, view, left, top, true);
      if (!rasteriser.paint(buffers, view, chunk)) continue;
      const { underlay } = buffers;
      if (underlay && !showIds) canvas!.chunks.push({ left, top, underlay });
      const columns = Math.min(CHUNK_WIDTH, width - left);
      for (let row = 0; row < CHUNK_HEIGHT && top + row < height; row++) {
        const start = row * CHUNK_WIDTH;
        pixels.set(chunk.subarray(start, start + columns), (top + row) * width + left);
      }
    }
  }
  return { width, height, data: new Uint8ClampedArray(pixels.buffer) };
}

/** Draws a map with no DOM, in Node or a worker too. */
export function renderMap(map: TileMap, options: RenderOptions): Rendering {
  const { width, height, pixelRatio = 1, projection = 'isometric', camera = {} } = options;
  const { exaggeration = map.suggestedExaggeration } = options;
  const tilesPerMetre = verticalScale(exaggeration, map.tileSize);
  const view = frame(
    DEFAULT_VIEW.with({ projection, width, height, tilesPerMetre, plane: map.plane }),
    map,
    camera,
  );
  const pixelView = view.magnified(pixelRatio);
  const rasteriser = new Rasteriser(map, { ...DEFAULT_APPEARANCE, ...options });
  return {
    ...runNow(drawPicture(rasteriser, pixelView)),
    pick: (x, y) => rasteriser.probe(pixelView, { x: x * pixelRatio, y: y * pixelRatio }),
    project: ({ x, y, z = groundLevel(map, x, y) }) => view.project({ x, y, z }),
  };
}
