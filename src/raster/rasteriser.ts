import type { View } from '../camera/view.js';
import type { Bounds, Point } from '../model/grid.js';
import type { TileMap } from '../model/tile-map.js';
import { Buffers } from './buffers.js';
import { GroundPass } from './ground/ground-pass.js';
import { ID_CODECS, type PickMode } from './id-codecs.js';
import { Painter, paintIds } from './painter.js';
import type { Pass, Style } from './pass.js';
import { readHit, type TileHit } from './tile-hit.js';

/** Every choice of how a map is drawn, apart from the view. */
export interface Appearance extends Style {
  readonly pickMode: PickMode;
  /** Whether the picture is the ID buffer's own colours. */
  readonly showIds: boolean;
}

export const DEFAULT_APPEARANCE: Appearance = {
  shading: 'full',
  grid: false,
  pickMode: 'id16',
  showIds: false,
};

/** Light changes no ID, so a pick does without it. */
const BARE: Style = { shading: 'none', grid: false };

const PROBES = {
  id16: new Buffers(1, 1, ID_CODECS.id16),
  direct: new Buffers(1, 1, ID_CODECS.direct),
};

/** Draws any rectangle of any view of one map. It must be told when the map changes. */
export class Rasteriser {
  private readonly ground: GroundPass;
  private readonly passes: Pass[];
  private painter?: Painter;

  constructor(
    readonly map: TileMap,
    public appearance = DEFAULT_APPEARANCE,
  ) {
    this.ground = new GroundPass(map);
    this.passes = [this.ground];
  }

  /** Fills `target` with the part of `view` that starts at (left, top). */
  draw(
    target: Buffers,
    view: View,
    left: number,
    top: number,
    style: Style = this.appearance,
  ): void {
    target.reset(left, top, this.map.grid);
    for (const pass of this.passes) pass.draw(target, view, style);
  }

  /** Colours what was drawn into `pixels`, row by row. */
  paint(source: Buffers, pixels: Int32Array): void {
    const { shading, showIds } = this.appearance;
    if (showIds) return paintIds(source, pixels);
    if (this.painter?.palette !== this.map.palette || this.painter.shading !== shading) {
      this.painter = new Painter(this.map.palette, shading);
    }
    this.painter.paint(source, pixels);
  }

  /** Draws the one pixel that holds a point of `view`, and decodes it. */
  probe(view: View, point: Point): TileHit | null {
    const pixel = { x: Math.floor(point.x), y: Math.floor(point.y) };
    const buffers = PROBES[this.appearance.pickMode];
    this.draw(buffers, view, pixel.x, pixel.y, BARE);
    return readHit(this.map, view, buffers, pixel);
  }

  /** Drops what was derived from some tiles, or from all. */
  forgetTiles(area?: Bounds): void {
    if (area) this.ground.cells.forget(area);
    else this.ground.cells.clear();
  }

  /** Drops what was derived from one entry of the terrain table, or from all. */
  forgetColors(terrain?: number): void {
    this.painter?.forget(terrain);
  }
}
