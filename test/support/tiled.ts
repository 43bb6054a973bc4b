// Small Tiled maps, made in memory as files that are given together.
import { encode } from 'fast-png';
import { loadMap, renderMap } from '../../src/core.js';

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 160, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const CLEAR = [0, 0, 0, 0];

export function pngFile(name, width, height, paint) {
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++)
    data.set(paint(at % width, Math.floor(at / width)), at * 4);
  return new File([encode({ width, height, data })], name);
}

export const jsonFile = (name, content) => new File([JSON.stringify(content)], name);

/** Paints a diamond that fills its box and meets its neighbours exactly. */
export const diamond = (width, height, color) => (x, y) =>
  Math.abs(x + 0.5 - width / 2) / width + Math.abs(y + 0.5 - height / 2) / height <= 0.5
    ? color
    : CLEAR;

export const tileLayer = (data, fields = {}) => ({
  type: 'tilelayer',
  name: 'ground',
  data,
  ...fields,
});
export const objectLayer = (objects, fields = {}) => ({
  type: 'objectgroup',
  name: 'things',
  objects,
  ...fields,
});

export const mapJson = (fields) => ({
  ...{ type: 'map', orientation: 'orthogonal', width: 1, height: 1, tilewidth: 16, tileheight: 16 },
  ...{ layers: [], tilesets: [], ...fields },
});

/** A map whose tiles, from gid 1 on, are `[width, height, paint, other fields]`. */
export function makeMap(fields, tiles = [], tileset = {}, options = {}) {
  const entries = tiles.map(([, , , more], id) => ({ id, image: `${id}.png`, ...more }));
  const json = mapJson({ tilesets: [{ firstgid: 1, tiles: entries, ...tileset }], ...fields });
  const images = tiles.map(([width, height, paint], id) =>
    pngFile(`${id}.png`, width, height, paint),
  );
  return loadMap([jsonFile('map.tmj', json), ...images], options);
}

/** The camera that shows Tiled's pixel (left, top) at the top left of a view. */
export const cameraAt = (map, [left, top], { width, height }, zoom = 1) => ({
  ...map.grid.fromPixel({ x: left + width / 2 / zoom, y: top + height / 2 / zoom }),
  zoom,
});

/** A rectangle of Tiled's pixels, at zoom 1. */
export const renderPixels = (map, width, height, origin = [0, 0], options = {}) =>
  renderMap(map, { width, height, camera: cameraAt(map, origin, { width, height }), ...options });

export function rgbaAt({ width, data }, x, y) {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [...data.subarray(at, at + 4)];
}

/** The share of `expected`'s opaque pixels that `actual` has too, up to `slack` pixels away. */
export function shareMatching(actual, expected, slack = 0) {
  const { width, data } = expected;
  const isAlike = (at, other) => {
    for (let i = 0; i < 4; i++)
      if (!(Math.abs(data[at + i] - actual.data[other + i]) <= 2)) return false;
    return true;
  };
  let [opaque, matching] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 255) continue;
    let isFound = false;
    for (let dy = -slack; dy <= slack; dy++) {
      for (let dx = -slack; dx <= slack; dx++) isFound ||= isAlike(at, at + (dy * width + dx) * 4);
    }
    opaque++;
    matching += +isFound;
  }
  return matching / opaque;
}

/** The error that a load rejects with. */
export const failureOf = (loading) =>
  loading.then(
    () => Promise.reject(new Error('It loaded.')),
    (error) => error,
  );

/** Runs `work` as in a browser that gives no image's bytes. */
export async function withoutWebCodecs(work) {
  const { VideoFrame } = globalThis;
  delete globalThis.VideoFrame;
  return work().finally(() => VideoFrame && Object.assign(globalThis, { VideoFrame }));
}
