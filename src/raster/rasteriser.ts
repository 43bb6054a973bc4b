import type { View } from '../camera/view.js';
import type { Point } from '../model/grid.js';
import type { TileMap } from '../model/tile-map.js';
import { Buffers, CHUNK_HEIGHT, CHUNK_WIDTH } from './buffers.js';
import { CellCache } from './ground/cell-cache.js';
import { GroundPass } from './ground/ground-pass.js';
import { ID_CODECS, type PickMode } from './id-codecs.js';
import { Overlays } from './overlays.js';
import { Painter, paintIds } from './painter.js';
import type { Pass, Scene, Style } from './pass.js';
import { PassList } from './pass-list.js';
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

const probes: Partial<Record<PickMode, Buffers>> = {};
const copies: Partial<Record<PickMode, Buffers>> = {};

/** Draws any rectangle of any view of one map. It must be told when the map changes. */
export class Rasteriser implements Scene {
  readonly cells: CellCache;
  readonly passes: PassList;
  time = 0;
  private painter?: Painter;

  constructor(
    readonly map: TileMap,
    public appearance = DEFAULT_APPEARANCE,
    readonly overlays = new Overlays(),
  ) {
    this.cells = new CellCache(map);
    this.passes = new PassList(this, map.plane ? [] : [new GroundPass(this)]);
  }

  /** How many tile edges anything that is drawn may stick out from its tile. */
  get overhang(): number {
    const { kept, live } = this.passes;
    return Math.max(0, ...[...kept, ...live].map((pass) => pass.overhang ?? 0));
  }

  /**
   * Fills `target` with what is kept of the part of `view` that starts at (left, top).
   * With `isCropped`, what lies beyond the view's right and bottom may be left out.
   */
  draw(target: Buffers, view: View, left: number, top: number, isCropped = false): void {
    const { width, height } = view.settings;
    target.reset(left, top, this.map.grid, ...(isCropped ? [width, height] : []));
    for (const pass of this.passes.kept) pass.draw(target, view, this.appearance);
  }

  /** Brings the animations in `target` up to `time`. */
  advance(target: Buffers, view: View): void {
    // What other passes drew over an animated area would be lost.
    if (target.advance && this.passes.kept.length === 1) target.advance();
    else this.draw(target, view, target.left, target.top);
  }

  /**
   * Colours a chunk, with its live things, into `pixels` row by row. False when it has nothing.
   * `keepsColors` says that only entities have changed since it was last painted.
   */
  paint(drawn: Buffers, view: View, pixels: Int32Array, keepsColors = false): boolean {
    const { appearance, passes } = this;
    const top = appearance.showIds ? undefined : passes.live.find((pass) => pass.drawOver);
    const beneath = passes.live.filter((pass) => pass !== top);
    if (top && keepsColors && drawn.backdrop) pixels.set(drawn.backdrop);
    else {
      drawn.covers = undefined;
      const hasAny = this.color(drawn, view, pixels, beneath);
      if (top && hasAny) (drawn.backdrop ??= new Int32Array(pixels.length)).set(pixels);
      else drawn.backdrop = undefined;
      if (!top) return hasAny;
      if (!hasAny) pixels.fill(0);
    }
    return top.drawOver!(pixels, drawn, view, appearance) || !!drawn.backdrop;
  }

  /** Draws the one pixel that holds a point of `view`, by every pass or by some, and decodes it. */
  probe(
    view: View,
    point: Point,
    passes = [...this.passes.kept, ...this.passes.live],
  ): TileHit | null {
    const { pickMode } = this.appearance;
    const pixel = { x: Math.floor(point.x), y: Math.floor(point.y) };
    const buffers = (probes[pickMode] ??= new Buffers(1, 1, ID_CODECS[pickMode]));
    buffers.reset(pixel.x, pixel.y, this.map.grid);
    for (const pass of passes) pass.draw(buffers, view, BARE);
    return readHit(this.map, view, buffers, pixel);
  }

  /** Drops what was derived from one entry of the terrain table, or from all. */
  forgetColors(terrain?: number): void {
    this.painter?.forget(terrain);
  }

  private color(drawn: Buffers, view: View, pixels: Int32Array, live: Pass[]): boolean {
    const { appearance } = this;
    let source = drawn;
    if (live.length > 0) {
      const { codec } = drawn.page;
      source = copies[codec.mode] ??= new Buffers(CHUNK_WIDTH, CHUNK_HEIGHT, codec);
      source.copy(drawn);
      for (const pass of live) pass.draw(source, view, appearance);
    }
    if (source.isEmpty) return false;
    if (appearance.showIds) {
      paintIds(source, pixels);
      return true;
    }
    if (this.painter?.palette !== this.map.palette || this.painter.shading !== appearance.shading) {
      this.painter = new Painter(this.map.palette, appearance.shading);
    }
    this.painter.paint(source, pixels);
    return true;
  }
}
