// A contender that draws nothing, or stands still, is very fast. Screenshots rule both out.
import { decode } from 'fast-png';
import { saveOutput } from './report.js';

const SHIFT = { x: 64, y: 32 };
const PAGE_COLOR = [255, 0, 255];
const STEP = 7;

const isAlike = (one, other) => one.every((value, at) => Math.abs(value - other[at]) < 24);

function colorAt({ data, width, channels }, x, y) {
  const at = (y * width + x) * channels;
  return data.subarray(at, at + 3);
}

/** Throws unless the tab's `view` shows a map, and a pan moves it by just that much. */
export async function checkPicture(tab, name) {
  const screenshot = await tab.page.screenshot({ optimizeForSpeed: true });
  saveOutput(`${name}.png`, screenshot);
  await tab.run(async ({ x, y }) => {
    globalThis.view.panBy(x, y);
    await globalThis.view.idle();
  }, SHIFT);
  const before = decode(screenshot);
  const after = decode(await tab.page.screenshot({ optimizeForSpeed: true }));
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
  // A whole map is a diamond, which covers less than half of the view.
  if (count.drawn < count.samples * 0.3) throw new Error('drew too little');
  if (count.moved < count.drawn * 0.8 || count.stayed >= count.moved) {
    throw new Error('did not move with the pan');
  }
}
