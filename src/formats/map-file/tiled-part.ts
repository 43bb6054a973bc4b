import { check } from '../../model/check.js';
import type { TiledMap } from '../../model/tiled/tiled-map.js';
import { readMap } from '../tiled/read-tiled.js';
import type { ImageReader } from './images.js';
import { objectIn } from './json.js';

/** Reads the Tiled map inside a map file. Its images are that file's, named `0.png` and so on. */
export async function readTiledPart(
  json: unknown,
  images: ImageReader,
  signal?: AbortSignal,
): Promise<TiledMap> {
  const { map: art, showShapes = false, parallax = true } = objectIn(json, 'tiled');
  const text = JSON.stringify(objectIn(art, 'map'), (key, value) => {
    const isReference = key === 'image' || key === 'source' || key === 'template';
    if (isReference) check(/^\d+\.png$/.test(value), 'no reference to another file', value);
    return value;
  });
  const files = images.urls.map((_, place) => new File([images.bytesAt(place)], `${place}.png`));
  const map = await readMap({ bytes: new TextEncoder().encode(text), url: '' }, { signal }, files);
  return Object.assign(map, { showShapes, parallax });
}
