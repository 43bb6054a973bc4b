import { rimBottom } from '../../camera/rim.js';
import { NEAREST, type View } from '../../camera/view.js';
import type { TileMap } from '../../model/tile-map.js';
import type { Buffers } from '../buffers.js';

/** Keeps samples off the exact edges of tiles, where rounding would decide who owns them. */
const NUDGE_X = 1.3e-4;
const NUDGE_Y = 0.7e-4;

/** In perspective, ground is drawn in bands of so many rows, each treated as linear. */
export const PIECE_ROWS = 16;

/**
 * The vertical slice of the land that one column of pixels shows, and how much of it is filled.
 * Positions are measured from the map's north-west corner, so tile (0, 0) spans 0 to 1. Rows count
 * down from the buffer's top, and whole numbers are the centres of pixels.
 *
 * The steps of the walk hand each other fractions through these fields, because passing them as
 * arguments makes JavaScript engines allocate.
 */
export class Slice {
  /** The slice's ground line is (x0 + dx * t, y0 + dy * t), and is on the map from `t` to `end`. */
  x0 = 0.5;
  y0 = 0.5;
  dx = 0.5;
  dy = 0.5;
  t = 0.5;
  end = 0.5;
  /** 1 / dx and 1 / dy. */
  perX = 0.5;
  perY = 0.5;
  /** This row and all below it are settled. */
  horizon = 0;
  /** Where the column starts in the buffers. */
  offset = 0;

  /** The cell that it comes to next. */
  level = 0;
  cellX = 0;
  cellY = 0;

  readonly scale: number;
  readonly convergence: number;
  readonly perTileAway: number;
  readonly perMetreUp: number;
  readonly tilesPerMetre: number;
  readonly rimBottom: number;
  /** The row of the view's middle, and the row there of a height of zero if `w` were 1. */
  readonly middleRow: number;
  readonly zeroRow: number;
  private readonly middleHeight: number;
  private readonly highest: number;

  constructor(
    readonly map: TileMap,
    readonly view: View,
    readonly target: Buffers,
  ) {
    this.scale = view.scale;
    this.convergence = view.convergence;
    this.perTileAway = view.perTileAway;
    this.perMetreUp = view.perMetreUp;
    this.tilesPerMetre = view.settings.tilesPerMetre;
    this.rimBottom = rimBottom(map, view);
    this.middleRow = view.settings.height / 2 - target.top - 0.5 - NUDGE_Y;
    this.middleHeight = view.settings.z;
    this.zeroRow = this.middleRow + view.settings.z * view.perMetreUp;
    this.highest = map.pyramid.highest;
  }

  /** Moves to a column of the buffers. */
  start(column: number): void {
    const { settings, right, away } = this.view;
    const { convergence, target } = this;
    const across = (target.left + column + 0.5 + NUDGE_X - settings.width / 2) / this.scale;
    this.x0 = settings.x + 0.5 + across * right.x;
    this.y0 = settings.y + 0.5 + across * right.y;
    // Adding zero turns -0 into 0, so that its reciprocal is +Infinity.
    this.dx = away.x + across * right.x * convergence + 0;
    this.dy = away.y + across * right.y * convergence + 0;
    this.perX = 1 / this.dx;
    this.perY = 1 / this.dy;
    // Whole bands, so that cropping changes no pixel.
    this.horizon = Math.min((target.rows + PIECE_ROWS - 1) & -PIECE_ROWS, target.height);
    this.offset = column * target.height;

    // Nothing nearer than where the map's highest point would reach the bottom row can show.
    const up = this.middleRow - this.horizon;
    const slope = this.perTileAway - up * convergence;
    const lift = (this.highest - this.middleHeight) * this.perMetreUp;
    const reachesView = slope > 0 ? (up - lift) / slope : -Infinity;
    const nearest = convergence ? (NEAREST - 1) / convergence : -Infinity;

    const west = -this.x0 * this.perX;
    const east = (this.map.width - this.x0) * this.perX;
    const north = -this.y0 * this.perY;
    const south = (this.map.height - this.y0) * this.perY;
    this.t = Math.max(reachesView, nearest, Math.min(west, east), Math.min(north, south));
    this.end = Math.min(Math.max(west, east), Math.max(north, south));
  }

  /** The row at which a height, in metres, shows at depth `t`. */
  rowOf(t: number, metres: number): number {
    const up = t * this.perTileAway + (metres - this.middleHeight) * this.perMetreUp;
    return this.middleRow - (this.convergence === 0 ? up : up / (1 + t * this.convergence));
  }
}
