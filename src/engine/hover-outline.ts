import type { Point3 } from '../camera/view.js';
import { deckHeight } from '../model/bridge.js';
import type { Point } from '../model/grid.js';
import { clamp, lerp } from '../model/math.js';
import { CORNER_X, CORNER_Y } from '../model/surface.js';
import type { TileMap } from '../model/tile-map.js';
import type { TileHit } from '../raster/tile-hit.js';
import { rimBottom } from '../camera/rim.js';
import type { Stage } from './stage.js';

/** An edge is tested for being hidden in pieces of about this length. */
const PIECE_PIXELS = 3;
const MOST_PIECES = 40;

function create(tag: string, className: string): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  element.setAttribute('class', className);
  return element;
}

const pathOf = (points: Point[]) =>
  `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;

const between = (from: Point3, to: Point3, along: number): Point3 => ({
  x: lerp(from.x, to.x, along),
  y: lerp(from.y, to.y, along),
  z: lerp(from.z, to.z, along),
});

const cornersOf = (map: TileMap, { x, y }: Point): Point3[] =>
  map.cornersAt(x, y).map((z, i) => ({ x: x + CORNER_X[i], y: y + CORNER_Y[i], z }));

/** The corners of the ground that was hit, or of the deck over it. */
const topOf = (map: TileMap, hit: TileHit): Point3[] =>
  cornersOf(map, hit).map((corner) =>
    hit.bridge ? { ...corner, z: deckHeight(map, hit.bridge, corner) } : corner,
  );

/** Outlines the hovered tile along its surface. It lies over the canvas, so no terrain is redrawn. */
export class HoverOutline {
  private readonly svg = create('svg', 'outline');
  private readonly hiddenLine = create('path', 'behind');
  private readonly lines = [create('path', 'halo'), create('path', 'line')];

  constructor(private readonly stage: Stage) {
    this.svg.setAttribute('aria-hidden', 'true');
    this.svg.setAttribute('part', 'outline');
    this.svg.append(this.hiddenLine, ...this.lines);
    stage.viewport.element.append(this.svg);
  }

  show(hit: TileHit | null): void {
    const { map, view } = this.stage;
    let seen = '';
    let hidden = '';
    const corners = hit && map?.plane?.outlineOf(hit, view.settings);
    if (corners) seen = `${pathOf(corners.map((corner) => view.project({ ...corner, z: 0 })))}Z`;
    const loops = hit && map && !corners ? [topOf(map, hit), ...this.cliffOf(map, hit)] : [];
    for (const loop of loops) {
      const centre = between(loop[0], loop[2], 0.5);
      loop.forEach((from, i) => {
        const to = loop[(i + 1) % loop.length];
        const [start, end] = [view.project(from), view.project(to)];
        const length = Math.hypot(end.x - start.x, end.y - start.y);
        const pieces = clamp(Math.round(length / PIECE_PIXELS), 1, MOST_PIECES);
        for (let piece = 0; piece < pieces; piece++) {
          const ends = [piece, piece + 1].map((step) =>
            view.project(between(from, to, step / pieces)),
          );
          const inside = between(between(from, to, (piece + 0.5) / pieces), centre, 0.05);
          if (this.isHidden(inside, hit!)) hidden += pathOf(ends);
          else seen += pathOf(ends);
        }
      });
    }
    this.hiddenLine.setAttribute('d', hidden);
    for (const line of this.lines) line.setAttribute('d', seen);
  }

  /** The face under the pointer, when that is a cliff. */
  private cliffOf(map: TileMap, hit: TileHit): Point3[][] {
    if (hit.face !== 'cliff' || !hit.edge) return [];
    const side = map.grid.edges.indexOf(hit.edge);
    const own = cornersOf(map, hit);
    const { x, y } = map.grid.neighbour(hit, hit.edge);
    const below = map.cornersAt(x, y);
    const footUnder = (top: Point3, corner: number) => {
      const z = Number.isNaN(below[corner]) ? rimBottom(map, this.stage.view) : below[corner];
      return { ...top, z: Math.min(z, top.z) };
    };
    const [one, other] = [own[side], own[(side + 1) % 4]];
    return [[one, other, footUnder(other, (side + 2) % 4), footUnder(one, (side + 3) % 4)]];
  }

  private isHidden(point: Point3, tile: TileHit): boolean {
    const { view } = this.stage;
    const inFront = this.stage.pick(view.project(point));
    if (!inFront || inFront.index === tile.index) return false;
    // A neighbour's own edge may be picked here, a pixel or so nearer.
    const slack = 0.1 + 2 / view.perTileAway;
    return view.depthOf(inFront.point) < view.depthOf(point) - slack;
  }
}
