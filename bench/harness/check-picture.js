// A contender that draws nothing, or stands still, is very fast. Screenshots rule both out.
import { decode } from 'fast-png';
import { saveOutput } from './report.js';

const SHIFT = { x: 64, y: 32 };
const PAGE_COLOR = [255, 0, 255];
const STEP = 7;
const BLOCK = 16;
/** A whole map is a diamond, which covers less than half of the view. */
const LEAST_DRAWN = 0.3;

const isAlike = (one, other) => one.every((value, at) => Math.abs(value - other[at]) < 24);

function colorAt({ data, width, channels }, x, y) {
  const at = (y * width + x) * channels;
  return data.subarray(at, at + 3);
}

/** The tab's pixels. With a `name`, they are also kept in bench/out. */
export async function screenshot(tab, name) {
  const file = await tab.page.screenshot({ optimizeForSpeed: true });
  if (name) saveOutput(`${name}.png`, file);
  return decode(file);
}

/** The mean colour of each block of a picture, which leaves out the patterns. */
function blurred(picture) {
  const blocks = [];
  for (let top = 0; top + BLOCK <= picture.height; top += BLOCK) {
    for (let left = 0; left + BLOCK <= picture.width; left += BLOCK) {
      const mean = [0, 0, 0];
      for (let at = 0; at < BLOCK ** 2; at++) {
        const color = colorAt(picture, left + (at % BLOCK), top + Math.floor(at / BLOCK));
        for (let channel = 0; channel < 3; channel++) mean[channel] += color[channel] / BLOCK ** 2;
      }
      blocks.push(mean);
    }
  }
  return blocks;
}

/** How each block's hue differs from the mean. Light and shadow hardly change that. */
function tints(blocks) {
  const hues = blocks.map((color) =>
    color.map((part) => part / (color[0] + color[1] + color[2] + 1)),
  );
  const mean = [0, 1, 2].map((at) => hues.reduce((sum, hue) => sum + hue[at], 0) / hues.length);
  return hues.flatMap((hue) => hue.map((part, at) => part - mean[at]));
}

const dot = (one, other) => one.reduce((sum, value, at) => sum + value * other[at], 0);

/** Throws unless a picture shows a map, whose hues come and go with those of `model`. */
export function checkLikeness(picture, model = picture) {
  const blocks = blurred(picture);
  const drawn = blocks.filter((color) => !isAlike(color, PAGE_COLOR));
  if (drawn.length < blocks.length * LEAST_DRAWN) throw new Error('drew too little');
  const [own, expected] = [tints(blocks), tints(blurred(model))];
  const likeness = dot(own, expected) / Math.sqrt(dot(own, own) * dot(expected, expected));
  if (!(likeness > 0.5))
    throw new Error(`correlates with our picture by only ${likeness.toFixed(2)}`);
}

/** Throws unless the tab's `view` shows a map, and a pan moves it by just that much. */
export async function checkPicture(tab, name) {
  const before = await screenshot(tab, name);
  await tab.run(async ({ x, y }) => {
    globalThis.view.panBy(x, y);
    await globalThis.view.idle();
  }, SHIFT);
  const after = await screenshot(tab);
  const ratio = tab.page.viewport().deviceScaleFactor;
  const [dx, dy] = [Math.round(SHIFT.x * ratio), Math.round(SHIFT.y * ratio)];

  const count = { samples: 0, drawn: 0, moved: 0, stayed: 0 };
  for (let y = 0; y < after.height - dy; y += STEP) {
    for (let x = 0; x < after.width - dx; x += STEP) {
      const color = colorAt(after, x, y);
      count.samples++;
      if (isAlike(color, PAGE_COLOR)) continue;
      count.drawn++;
      if (isAlike(color, colorAt(before, x + dx, y + dy))) count.moved++;
      if (isAlike(color, colorAt(before, x, y))) count.stayed++;
    }
  }
  if (count.drawn < count.samples * LEAST_DRAWN) throw new Error('drew too little');
  if (count.moved < count.drawn * 0.8 || count.stayed >= count.moved) {
    throw new Error('did not move with the pan');
  }
}
