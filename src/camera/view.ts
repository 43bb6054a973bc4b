// One camera serves all three projections. From the view's centre, in tiles, a point lies `u` to the
// right, `t` away along the ground and `z` up. With pitch p and the eye D behind the centre:
//
//   w = 1 + t / D      screen x = u / w      screen y = -(t sin p + z cos p) / w
//
// D is infinite except in perspective. Vertical lines stay vertical, so a column of the screen is a
// vertical slice of the land.
//
// A map of flat art has a `plane`, which says where each position is. `u` and `t` then follow its pixels.

import type { Point } from '../model/grid.js';
import { sine } from '../model/math.js';
import type { Plane } from '../model/plane.js';
import type { Rect } from '../model/rect.js';

export const PROJECTIONS = ['isometric', 'top-down', 'perspective'] as const;
export type Projection = (typeof PROJECTIONS)[number];

/** Where a view looks. Angles are degrees. */
export interface Camera {
  /** The map position in the middle of the view. */
  x: number;
  y: number;
  /** At 1, an isometric tile is 64 px wide, and Tiled art has its own size. */
  zoom: number;
  /** How far the view is turned clockwise. */
  bearing: number;
  /** Measured down from the horizon: 90 looks straight down. */
  pitch: number;
}

/** A position in tiles with a height in metres. */
export interface Point3 extends Point {
  z: number;
}

export interface ViewSettings extends Camera {
  /** The height, in metres, of the point in the middle. */
  z: number;
  projection: Projection;
  width: number;
  height: number;
  /** How many tile edges long one metre of height is drawn. */
  tilesPerMetre: number;
  /** Holds the view at the angles of a map's art, with zoom 1 as the art's own size. */
  plane?: Plane;
  /** Whether the art's layers all stay in their places. */
  ignoresParallax?: boolean;
  /** How many of this view's pixels make a CSS pixel. Default 1. */
  pixelRatio?: number;
}

/** Pixels along a tile's edge at zoom 1. */
export const TILE_EDGE = 32 * Math.SQRT2;
/** In perspective, nothing with a smaller `w` is drawn. */
export const NEAREST = 0.02;

/** The focal length, as a share of the view's diagonal. */
const FOCAL_LENGTH = 0.8;

/** A camera with a size: turns map positions into screen points and back. Never changes. */
export class View {
  /** Pixels along a tile's edge where `w` is 1. */
  readonly scale: number;
  /** The map directions, of length 1, of `u` and `t`. */
  readonly right: Point;
  readonly away: Point;
  /** Pixels up the screen for a tile away and for a metre up, where `w` is 1. */
  readonly perTileAway: number;
  readonly perMetreUp: number;
  /** 1 / D, which is zero in the parallel projections. */
  readonly convergence: number;

  /** The plane's pixel in the middle. */
  private readonly centre?: Point;

  constructor(readonly settings: Readonly<ViewSettings>) {
    const { plane } = settings;
    if (plane) this.settings = settings = { ...settings, ...plane.angles };
    this.centre = plane?.toPixel(settings);
    const { projection, zoom, bearing, width, height, tilesPerMetre } = settings;
    const isTopDown = projection === 'top-down';
    const heading = isTopDown ? bearing : bearing - 45;
    const pitch = isTopDown ? 90 : settings.pitch;
    const cosPitch = sine(90 - pitch);
    this.scale = zoom * (plane?.tileEdge ?? TILE_EDGE);
    this.right = { x: sine(heading + 90), y: sine(heading) };
    this.away = { x: this.right.y, y: -this.right.x };
    this.perTileAway = this.scale * sine(pitch);
    this.perMetreUp = this.scale * cosPitch * tilesPerMetre;
    const focalLength = FOCAL_LENGTH * (Math.hypot(width, height) || 1);
    this.convergence = projection === 'perspective' ? (this.scale * cosPitch) / focalLength : 0;
  }

  get middle(): Point {
    return { x: this.settings.width / 2, y: this.settings.height / 2 };
  }

  with(changes: Partial<ViewSettings>): View {
    return new View({ ...this.settings, ...changes });
  }

  /** The same view measured in pixels of which `ratio` make one of this view's. */
  magnified(ratio: number): View {
    const { zoom, width, height, pixelRatio = 1 } = this.settings;
    return this.with({
      zoom: zoom * ratio,
      width: width * ratio,
      height: height * ratio,
      pixelRatio: pixelRatio * ratio,
    });
  }

  /** `u`: how many tiles right of the middle a position lies. */
  acrossOf(point: Point): number {
    const { x, y, plane } = this.settings;
    if (plane) return (plane.toPixel(point).x - this.centre!.x) / plane.tileEdge;
    return (point.x - x) * this.right.x + (point.y - y) * this.right.y;
  }

  /** `t`: how many tiles beyond the middle a position lies. */
  depthOf(point: Point): number {
    const { x, y, zoom, plane } = this.settings;
    if (plane) return ((this.centre!.y - plane.toPixel(point).y) * zoom) / this.perTileAway;
    return (point.x - x) * this.away.x + (point.y - y) * this.away.y;
  }

  /** The position with some `u` and `t`. */
  positionAt(across: number, depth: number): Point {
    const { right, away, centre } = this;
    const { x, y, zoom, plane } = this.settings;
    if (!plane)
      return { x: x + across * right.x + depth * away.x, y: y + across * right.y + depth * away.y };
    return plane.fromPixel({
      x: centre!.x + across * plane.tileEdge,
      y: centre!.y - (depth * this.perTileAway) / zoom,
    });
  }

  /** `w`: how many times smaller things look at a depth than in the middle. */
  shrinkAt(depth: number): number {
    return 1 + depth * this.convergence;
  }

  /** The screen point of a position. What is behind the eye lands far outside the view. */
  project(point: Point3): Point {
    const { z, width, height } = this.settings;
    const across = this.acrossOf(point);
    const depth = this.depthOf(point);
    const shrink = Math.max(this.shrinkAt(depth), NEAREST);
    return {
      x: width / 2 + (across * this.scale) / shrink,
      y: height / 2 - (depth * this.perTileAway + (point.z - z) * this.perMetreUp) / shrink,
    };
  }

  /** The position at a depth that a screen point shows. From straight above, `z` is the middle's. */
  unproject(screen: Point, depth: number): Point3 {
    const { z, width, height } = this.settings;
    const shrink = this.shrinkAt(depth);
    const across = ((screen.x - width / 2) * shrink) / this.scale;
    const up = (height / 2 - screen.y) * shrink - depth * this.perTileAway;
    const { x, y } = this.positionAt(across, depth);
    return { x, y, z: this.perMetreUp ? z + up / this.perMetreUp : z };
  }

  /** The position on the level plane at `z` that a screen point shows. */
  onPlane(screen: Point, z = this.settings.z): Point3 {
    const up = this.settings.height / 2 - screen.y;
    // Near and above the horizon the plane runs away for ever; this keeps it within reach.
    const slope = Math.max(this.perTileAway - up * this.convergence, this.perTileAway / 16);
    const depth = (up - (z - this.settings.z) * this.perMetreUp) / slope;
    return { ...this.unproject(screen, depth), z };
  }

  /** This view, moved level until `point` shows at `screen`. */
  holding(point: Point3, screen: Point): View {
    const shown = this.onPlane(screen, point.z);
    const across = this.acrossOf(point) - this.acrossOf(shown);
    return this.with(this.positionAt(across, this.depthOf(point) - this.depthOf(shown)));
  }

  /** The same picture, described from the point of the plane at `z` that is in the middle. */
  refocused(z: number): View {
    const middle = this.onPlane(this.middle, z);
    const shrink = this.shrinkAt(this.depthOf(middle));
    return shrink > NEAREST ? this.with({ ...middle, zoom: this.settings.zoom / shrink }) : this;
  }

  /** The smallest screen rectangle round some positions. */
  enclose(points: Iterable<Point3>): Rect {
    const rect = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (const point of points) {
      const { x, y } = this.project(point);
      rect.left = Math.min(rect.left, x);
      rect.right = Math.max(rect.right, x);
      rect.top = Math.min(rect.top, y);
      rect.bottom = Math.max(rect.bottom, y);
    }
    return rect;
  }
}
