import { runSliced } from '../../src/model/slices.js';
import { decodePng } from '../../src/formats/png-inflate.js';
import { toRgba } from '../../src/formats/png-rgba.js';
import { devtools } from './input.js';

// Firefox, resisting fingerprinting, claims a ratio of 2 on any screen. Tests that compare pixels
// need the screen's own; all others run with the claim.
export const claimedPixelRatio = devicePixelRatio;
if (claimedPixelRatio !== 1) window.devicePixelRatio = 1;

/** A PNG's pixels, read from its bytes and not through a canvas. */
export async function readPicture(blob) {
  const png = await runSliced(decodePng(new Uint8Array(await blob.arrayBuffer())));
  return { width: png.width, height: png.height, data: toRgba(png) };
}

export async function screenshotPage() {
  const { data } = await devtools('Page.captureScreenshot', { optimizeForSpeed: true });
  return readPicture(await (await fetch(`data:image/png;base64,${data}`)).blob());
}

/** What the screen really shows of an element, in device pixels. */
export const screenshot = async (element, ratio?) => crop(await screenshotPage(), element, ratio);

/** An element's part of a screenshot of the page. */
export function crop(page, element, ratio = devicePixelRatio) {
  const box = element.getBoundingClientRect();
  const [left, top, width, height] = [box.left, box.top, box.width, box.height].map((length) =>
    Math.round(length * ratio),
  );
  const pixels = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    const start = ((top + y) * page.width + left) * 4;
    pixels.set(page.data.subarray(start, start + width * 4), y * width * 4);
  }
  return { width, height, data: pixels };
}

/** A pixel as `#rrggbb`, or null where it is transparent. */
export function colorAt({ width, data }, x, y) {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  const rgb = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
  return data[at + 3] ? `#${rgb.toString(16).padStart(6, '0')}` : null;
}

/** How many pixels differ by more than `tolerance` in a channel. Transparent counts as white. */
export function countDifferences(one, other, tolerance = 0) {
  if (one.width !== other.width || one.height !== other.height) return Infinity;
  const channel = ({ data }, at, i) => 255 - ((255 - data[at + i]) * data[at + 3]) / 255;
  let count = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    for (let i = 0; i < 3; i++) {
      if (Math.abs(channel(one, at, i) - channel(other, at, i)) <= tolerance) continue;
      count++;
      break;
    }
  }
  return count;
}

/** How many pixels of a map on the screen differ from a fresh drawing of the same view. */
export async function staleness(element) {
  await element.idle();
  return countDifferences(await screenshot(element), await readPicture(await element.toBlob()), 2);
}
