// Seeded edits of every kind, and all that a map holds in a form that can be compared.
import * as iso from '../../src/core.js';
import { EDGES } from '../rules/random-map.js';

const plain = (value) =>
  JSON.stringify(value, (_, part) => {
    if (typeof part === 'number') return Object.is(part, -0) ? '-0' : `#${part}`;
    if (ArrayBuffer.isView(part)) return Array.from(part);
    if (!part || typeof part !== 'object' || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
const sorted = (items) => Array.from(items, plain).sort();

export function stateOf(map) {
  const { width, height, tileSize, cliffHeight, suggestedExaggeration, palette } = map;
  const entries = Array.from({ length: 8 }, (_, index) => palette.get(index));
  return {
    settings: plain([width, height, tileSize, cliffHeight, suggestedExaggeration]),
    terrain: map.terrain.join(),
    elevation: plain(map.elevation),
    palette: plain([palette.name, palette.rock, entries]),
    corners: sorted(map.exactCorners),
    barriers: sorted(map.barriers),
    bridges: sorted(map.bridges),
    entities: sorted(map.entities),
    data: sorted(map.data),
  };
}

export const dot = (shade) => ({
  width: 2,
  height: 1,
  data: Uint8Array.of(shade, 2, 3, 255, 9, shade, 7, 128),
});

/** Makes one change of any kind, which may do nothing. Call it inside an edit. */
export function changeAtRandom(map, { random, below, pick, tile }) {
  const { x, y } = tile(map);
  const brush = { size: 1 + below(4), shape: pick(['round', 'square']) };
  const tiles = () =>
    pick([
      () => iso.brushTiles(map, { x, y }, brush),
      () => iso.lineTiles(map, { x, y }, tile(map), brush),
      () => iso.rectangleTiles(map, { x, y }, tile(map), { outline: random() < 0.5 }),
      () => iso.fillTiles(map, { x, y }),
    ])();
  const entity = pick([...map.entities])?.id;
  const bridge = pick([...map.bridges])?.id;
  const layer = pick([...map.data])?.name;
  const barrier = pick([...map.barriers]);
  const sprite = pick([null, { image: dot(below(256)), width: 2 }]);
  const wall = { type: pick(iso.BARRIER_TYPES), strength: pick([5, Infinity]), key: 'Infinity' };
  const side = () => 3 + below(10);
  const luck = pick([NaN, -Infinity, random(), 'NaN', { $number: 1 }, [null, true]]);
  const frame = { width: side(), height: side(), x: below(5) - 2, y: below(5) - 2 };
  pick([
    () => map.setTerrain(x, y, below(8)),
    () => map.setElevation(x, y, pick([NaN, -0, random() * 4])),
    () => map.setCorners(x, y, pick([null, [1, 2, random(), below(4)]])),
    () => (map.tileSize = 1 + below(3)),
    () => (map.cliffHeight = pick([0, 0.5, Infinity])),
    () => iso.planPaint(map, tiles(), below(8)).apply(),
    () => iso.planRaise(map, tiles(), random() * 2 - 1, { soft: random() < 0.5 }).apply(),
    () => iso.planLevel(map, tiles(), below(3)).apply(),
    () => iso.planSmooth(map, tiles()).apply(),
    () => iso.planRamp(map, { x, y }, tile(map), brush).apply(),
    () => iso.planCutHole(map, [{ x, y }]).apply(),
    () => iso.planFillHole(map, tiles()).apply(),
    () => iso.planClear(map, [{ x, y }]).apply(),
    () => iso.planBarriers(map, iso.edgesBetween(map, { x, y }, tile(map)), wall).apply(),
    () => iso.planPaste(map, iso.copyArea(map, tiles()), tile(map)).apply(),
    () => iso.planResize(map, frame).apply(),
    () => map.setBarrier({ x, y, edge: pick(EDGES) }, pick([null, wall])),
    () => barrier && iso.strikeBarrier(map, barrier, random() * 4),
    () => map.bridges.add({ from: { x: 0, y }, to: { x: 2, y }, z: 3, movementCost: Infinity }),
    () => bridge && map.bridges.update(bridge, { z: random() }),
    () => map.bridges.remove(bridge),
    () => map.entities.add({ x: x + 0.25, y, sprite, data: { luck } }),
    () => entity && map.entities.move(entity, { x, y, bridge }),
    () => entity && map.entities.update(entity, { label: `${y}`, z: pick([null, 2]), sprite }),
    () => map.entities.remove(entity),
    () => map.palette.set(below(8), { movementCost: pick([2, Infinity]), sprite }),
    () => map.palette.set(below(8), { texture: sprite?.image ?? null, name: `${x}` }),
    () => map.palette.setDetails({ name: `Table ${x}` }),
    () => (map.palette = new iso.Palette(pick([iso.PRINT, iso.NATURAL]))),
    () => map.data.set(pick(['heat', 'stock']), [{ x, y, value: random() }]),
    () => layer && map.data.setValue(layer, x, y, pick([null, random()])),
    () => layer && map.data.setScale(layer, { type: pick(Object.keys(iso.SCHEMES)) }),
    () => map.data.remove(layer),
  ])();
}

/** One undo step of a few changes: an edit, or a stroke. Some throw or are cancelled. */
export function editAtRandom(map, rolls) {
  const change = () => {
    for (let count = rolls.below(4); count >= 0; count--) changeAtRandom(map, rolls);
  };
  const luck = rolls.random();
  if (luck < 0.6) return map.edit('Edit', change);
  if (luck < 0.9) {
    const stroke = map.beginEdit('Stroke');
    stroke.add(change);
    stroke.add(change);
    return luck < 0.8 ? stroke.commit() : stroke.cancel();
  }
  const slip = new Error('Slip');
  try {
    map.edit('Slip', () => {
      change();
      throw slip;
    });
  } catch (error) {
    if (error !== slip) throw error;
  }
}
