import { fixture } from '@open-wc/testing';
import '../../components/index.js';
import { TileMap } from '../../src/core.js';
import { solidPalette } from './random-maps.js';

/** An `<iso-map>` at the page's top left that has finished drawing `map`. */
export async function showMap(map, attributes = '', style = '') {
  document.body.style.margin = '0';
  const element = await fixture(
    `<iso-map ${attributes} style="width:600px;height:400px;${style}"></iso-map>`,
  );
  if (map) element.map = map;
  await element.idle();
  return element;
}

/** Level ground whose tiles have solid colours that differ from their neighbours'. */
export function flatMap(width, height, options = {}) {
  const terrain = Uint8Array.from({ length: width * height }, (_, index) => index % 251);
  return new TileMap({ width, height, terrain, palette: solidPalette(), ...options });
}

export const tileOf = (hit) => hit && { x: hit.x, y: hit.y };

export function pickAt(element, point) {
  const { x, y } = element.project(point);
  return element.pick(x, y);
}

/** An opaque image of one `#rrggbb` colour. */
export function solidImage(width, height, color) {
  const pixel = [...color.match(/\w\w/g).map((hex) => parseInt(hex, 16)), 255];
  return {
    width,
    height,
    data: Uint8Array.from({ length: width * height * 4 }, (_, i) => pixel[i % 4]),
  };
}

export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** How many times a method is called while `action` runs. A filter of its arguments may come first. */
export async function countCalls(object, method, ...rest) {
  const action = rest.pop();
  const [isCounted = () => true] = rest;
  const original = object[method];
  let calls = 0;
  object[method] = function (...args) {
    if (isCounted(...args)) calls++;
    return original.apply(this, args);
  };
  try {
    await action();
  } finally {
    object[method] = original;
  }
  return calls;
}
