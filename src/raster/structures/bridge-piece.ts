import { bridgeBounds, deckHeight, type Bridge } from '../../model/bridge.js';
import type { Point } from '../../model/grid.js';
import { clamp } from '../../model/math.js';
import type { TileMap } from '../../model/tile-map.js';
import type { Item } from '../buffers.js';
import { showsHeights } from '../tile-hit.js';
import { DETAIL_PIXELS } from './barrier-piece.js';
import { BEAM, RAIL, PLANKS, STONE } from './materials.js';
import type { Painting } from './painting.js';
import { around, box, inDrawingOrder, rod, WHOLE, type Part, type Span } from './part.js';
import type { Piece } from './piece.js';

const RAIL_METRES = 1;
const LEAST_THICKNESS = 0.02;
const SHADOW = 60;

const bridgeItem = (map: TileMap, bridge: Bridge, isDeck: boolean): Item => ({
  isDeck,
  describe: ({ point }, view) => ({
    face: 'bridge',
    bridge,
    point: showsHeights(view) ? point : { ...point, z: deckHeight(map, bridge, point) },
  }),
});

/** Ramps and piers stand on their tiles, and are tinted with them. The deck is a place of its own. */
export const bridgeItems = (map: TileMap, bridge: Bridge): Item[] =>
  [true, false].map((isDeck) => bridgeItem(map, bridge, isDeck));

/** The part of a bridge that is over one tile: a length of deck, or at an end half as much ramp. */
export class BridgePiece implements Piece {
  readonly x: number;
  readonly y: number;
  readonly runsSouth: boolean;
  readonly end?: Point;
  readonly base: number;
  readonly rise: number;
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
  readonly low: number;
  readonly high: number;

  private readonly tile: number;
  private readonly span: Span;
  /** Metres at the middle of the tile beneath, and at the foot of its pier. `NaN` for none. */
  private readonly ground: number;
  private readonly pierFoot: number;
  private parts: readonly Part[] = [];
  private pier: readonly Part[] = [];
  private tilesPerMetre = 0;

  constructor(
    map: TileMap,
    { x, y }: Point,
    private readonly bridge: Bridge,
    private readonly items: Item[],
  ) {
    const { minX, minY, maxX, maxY } = bridgeBounds(bridge);
    const runsSouth = (this.runsSouth = minX === maxX);
    const step = x - minX + y - minY;
    const stepsLeft = maxX - x + maxY - y;
    this.x = runsSouth ? x : x - 0.5;
    this.y = runsSouth ? y - 0.5 : y;
    if (map.plane) this.end = { x: this.x + +!runsSouth, y: this.y + +runsSouth };
    this.minX = x - 0.5;
    this.minY = y - 0.5;
    this.maxX = x + 0.5;
    this.maxY = y + 0.5;
    this.tile = map.grid.indexOf(x, y);
    this.span = step === 0 ? [0.5, 1] : stepsLeft === 0 ? [0, 0.5] : WHOLE;

    const middle = deckHeight(map, bridge, { x, y });
    this.rise = (bridge.z - middle) * (step === 0 ? 2 : -2);
    this.base = middle - this.rise / 2;
    this.ground = map.elevationAt(x, y);
    // Piers stand between tiles, out of the way of those who pass beneath, and alike from both ends.
    const hasPier = step > 1 && stepsLeft > 0 && Math.min(step, stepsLeft + 1) % 2 === 0;
    const before = map.cornersAt(x - +!runsSouth, y - +runsSouth);
    this.pierFoot = hasPier ? Math.min(...map.cornersAt(x, y), ...before) : NaN;
    const underside = Math.min(middle, bridge.z) - bridge.thickness;
    this.low = Math.min(...[underside, this.ground, this.pierFoot].filter(Number.isFinite));
    this.high = Math.max(middle, bridge.z);
  }

  shade({ frame, shade, view }: Painting): void {
    if (this.span !== WHOLE || !(this.ground < this.base)) return;
    frame.place(this);
    shade.strength = SHADOW;
    shade.ground = (this.ground - this.base) * view.settings.tilesPerMetre;
    shade.length = Math.min(-shade.ground * 0.35, 0.5);
    if (frame.scale >= DETAIL_PIXELS) shade.add(0.45);
  }

  draw({ frame, boxes, view }: Painting): void {
    const { tilesPerMetre } = view.settings;
    const isBuried = this.span === WHOLE && this.ground > this.base + 0.01 / tilesPerMetre;
    if (isBuried && view.perMetreUp === 0) return;
    if (tilesPerMetre !== this.tilesPerMetre) this.assemble(tilesPerMetre);
    this.tilesPerMetre = tilesPerMetre;
    frame.place(this);
    const [deck, grounded] = this.items;
    boxes.begin(this.tile, grounded);
    boxes.draw(this.pier);
    if (this.span === WHOLE) boxes.begin(this.tile, deck);
    boxes.draw(this.parts);
  }

  private assemble(tilesPerMetre: number): void {
    const { span } = this;
    const underside = -Math.max(this.bridge.thickness * tilesPerMetre, LEAST_THICKNESS);
    const rail = clamp(RAIL_METRES * tilesPerMetre, 0.12, 0.45);
    const foot = (this.pierFoot - this.base) * tilesPerMetre - 0.1;
    const parts = [box(PLANKS, span, 0.44, [underside, 0])];
    for (const side of [-0.47, 0.47]) {
      parts.push(
        box(BEAM, span, around(side, 0.03), [underside, rail * 0.1]),
        rod(RAIL, span, around(side, 0.025), [rail * 0.86, rail]),
        rod(RAIL, span, around(side, 0.012), [rail * 0.44, rail * 0.52]),
      );
      for (const at of span === WHOLE ? [0, 0.5, 1] : [0.5]) {
        parts.push(rod(BEAM, around(at, 0.03), around(side, 0.032), [0, rail * 1.1]));
      }
    }
    this.parts = inDrawingOrder(parts);
    const neck = Math.max(underside - 0.14, foot);
    const shaft = box(STONE, around(0, 0.12), 0.38, [foot, neck]);
    const cap = box(STONE, around(0, 0.17), 0.46, [neck, underside]);
    this.pier = foot < underside - 0.1 ? [shaft, cap] : [];
  }
}
