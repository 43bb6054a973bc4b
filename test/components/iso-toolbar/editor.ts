// A toolbar with a map above it, and ways to work them by hand.
import { fixture } from '@open-wc/testing';
import '../../../components/index.js';
import { TileMap } from '../../../src/core.js';
import { mouse, onPage, record } from '../../support/input.js';
import { all, textOf } from '../../support/panels.js';

export async function showEditor(
  attributes = '',
  { map = new TileMap({ width: 16, height: 16 }), companions = '' } = {},
) {
  document.body.style.margin = '0';
  const page = await fixture(`<div>
    <iso-map id="land" gesture-handling="greedy" style="max-width:640px;height:400px"></iso-map>
    <iso-toolbar for="land" ${attributes}></iso-toolbar>${companions}
  </div>`);
  const [view, toolbar] = page.children;
  view.map = map;
  await toolbar.idle();
  const at = (x, y, z?) => onPage(view, view.project({ x, y, z }));
  /** Presses on the first tile and jumps to each of the others. */
  const hold = async (first, ...others) => {
    await mouse.move(at(...first));
    const points = others.map((tile) => at(...tile));
    await mouse.down();
    for (const point of points) await mouse.move(point);
  };
  const drag = async (...tiles) => {
    await view.idle();
    await hold(...tiles);
    await mouse.up();
    await toolbar.idle();
  };
  const status = () => textOf(all(toolbar, '.status')[0]);
  return { page, view, toolbar, map, at, hold, drag, status, changes: record(toolbar, 'change') };
}

/** The tiles whose terrain or elevation is not zero, as `x,y` in reading order. */
export const changed = (map, field = 'terrain') =>
  [...map[field].keys()]
    .filter((at) => map[field][at] !== 0)
    .map((at) => `${at % map.width},${Math.floor(at / map.width)}`);

export function block(minX, minY, maxX, maxY) {
  const tiles = [];
  for (let y = minY; y <= maxY; y++) for (let x = minX; x <= maxX; x++) tiles.push(`${x},${y}`);
  return tiles;
}

/** The tiles whose centres lie inside what the preview says will change. */
export function previewed(view) {
  const [path] = all(view, '.preview .changes');
  return block(0, 0, view.map.width - 1, view.map.height - 1).filter((tile) => {
    const [x, y] = tile.split(',').map(Number);
    const point = view.project({ x, y });
    return path.isPointInFill(new DOMPoint(point.x, point.y));
  });
}

export const contentOf = (map) => ({
  terrain: [...map.terrain],
  elevation: [...map.elevation],
  corners: [...map.exactCorners].sort(([one], [other]) => one - other),
  barriers: [...map.barriers].map((each) => JSON.stringify(each)).sort(),
  bridges: [...map.bridges].map((each) => JSON.stringify(each)).sort(),
  entities: [...map.entities].map(({ id, x, y }) => `${id} ${x} ${y}`).sort(),
});

export const PALETTE = {
  companions: '<terrain-palette for="land" selected="5"></terrain-palette>',
};
