import type { View } from '../camera/view.js';
import type { Point } from '../model/grid.js';
import { clamp } from '../model/math.js';
import { CHUNK_HEIGHT, CHUNK_WIDTH } from '../raster/buffers.js';
import type { Area } from '../raster/pass.js';
import type { Rasteriser } from '../raster/rasteriser.js';
import { readHit, type TileHit } from '../raster/tile-hit.js';
import { CONTEXT_OPTIONS, type Chunk } from './chunk.js';
import { ChunkCache, type Placement } from './chunk-cache.js';
import { FRAME_BUDGET_MS } from './scheduler.js';

/** Each step of coarseness halves a draft's pixels. */
const COARSEST = 7;
/** A picture is stretched only so far during a zoom before a new one is drawn. */
const LEAST_STRETCH = 0.7;
const MOST_STRETCH = 2;

/** While panning, the canvas reaches this many pixels past the view, so that it need only slide. */
const APRON = 112;
/** The chunks this much further out are drawn ahead of time, for so long in each frame. */
const LOOKAHEAD = 40;
const LOOKAHEAD_MS = 1.5;

const widened = (view: View, by: number) =>
  view.with({ width: view.settings.width + 2 * by, height: view.settings.height + 2 * by });
const shifted = ({ x, y }: Point, by: number): Placement => ({ scale: 1, x: x + by, y: y + by });

const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-4;
const isSameSize = (place: Placement | null): place is Placement =>
  !!place && Math.abs(place.scale - 1) < 1e-9;
const isExact = (place: Placement | null): place is Placement =>
  isSameSize(place) && isWhole(place.x) && isWhole(place.y);
const rounded = ({ x, y }: Point): Placement => ({ scale: 1, x: Math.round(x), y: Math.round(y) });

/**
 * Keeps a canvas showing a view, within a time budget. Sharp chunks are used wherever they are ready.
 * The rest comes from a stand-in: the last picture, stretched, or a draft at lower resolution.
 * Every view here is measured in the canvas's own pixels.
 */
export class Compositor {
  /** The scene's time at which an animation in the last sharp picture moves on. */
  expires = Infinity;
  /** Where the canvas's top left must lie in the view. */
  offset: Point = { x: 0, y: 0 };
  private readonly context: CanvasRenderingContext2D;
  private sharp: ChunkCache | null = null;
  private standIn: ChunkCache | null = null;
  /** How many canvas pixels one of the stand-in's was drawn to cover. */
  private standInScale = 1;
  private coarseness = 1;
  /** The view that the canvas shows from sharp chunks alone. */
  private shown: View | null = null;
  /** How the sharp chunks were placed when the canvas was filled with an apron, while that holds. */
  private apron: (Point & { width: number; height: number }) | null = null;
  /** Where the pan was when all the chunks ahead were last found to be ready. */
  private readyAt: Point | null = null;
  private wasChanged = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d', CONTEXT_OPTIONS)!;
    canvas.addEventListener('contextrestored', () => this.clear());
  }

  /** Marks an area, or everything, to be drawn or only coloured again. */
  invalidate(needs: 'drawing' | 'painting', area?: Area): void {
    this.wasChanged = true;
    for (const cache of [this.sharp, this.standIn]) cache?.invalidate(needs, area?.(cache.view));
  }

  /** Frees every chunk. The canvas keeps its picture. */
  clear(): void {
    for (const cache of [this.sharp, this.standIn]) cache?.keepOnly(0);
    this.sharp = this.standIn = this.shown = this.apron = null;
  }

  /** Decodes the ID buffer at a point. Undefined when the buffer is missing, scaled or stale. */
  read(rasteriser: Rasteriser, view: View, point: Point): TileHit | null | undefined {
    const place = this.sharp && this.sharp.placeIn(view);
    if (!this.sharp || !isExact(place) || rasteriser.passes.live.length > 0) return undefined;
    const { x, y } = rounded(place);
    const pixel = { x: Math.floor(point.x) - x, y: Math.floor(point.y) - y };
    const chunk = this.sharp.chunkAt(pixel);
    if (!chunk || chunk.needs === 'drawing') return undefined;
    return chunk.buffers ? readHit(rasteriser.map, this.sharp.view, chunk.buffers, pixel) : null;
  }

  /** Draws one frame. Returns whether the picture is now sharp and current. */
  draw(rasteriser: Rasteriser, view: View, deadline: number, isMoving: boolean): boolean {
    // A pan by a part of a pixel is rounded while it lasts, and drawn exactly at rest.
    let place = this.sharp && this.sharp.placeIn(view);
    const isPlainPan =
      isMoving && !view.convergence && !this.wasChanged && this.expires > rasteriser.time;
    this.wasChanged = false;
    if (isPlainPan && isSameSize(place)) {
      this.pan(rasteriser, view, rounded(place), deadline);
      return false;
    }
    this.apron = this.readyAt = null;
    this.offset = { x: 0, y: 0 };
    this.resizeCanvas(view);
    if (!(isMoving ? isSameSize(place) : isExact(place))) {
      this.retireSharp();
      if (isMoving) {
        this.showStandIn(rasteriser, view, 0);
        return false;
      }
      this.sharp = new ChunkCache(view);
      place = this.sharp.placeIn(view);
    }
    return this.showSharp(rasteriser, view, rounded(place!), deadline) && isExact(place);
  }

  /** Slides the canvas, which costs the page nothing, and fills it again when its apron runs out. */
  private pan(rasteriser: Rasteriser, view: View, place: Placement, deadline: number): void {
    const { apron } = this;
    const { width, height } = view.settings;
    const slid = apron && { x: place.x - apron.x, y: place.y - apron.y };
    const isCovered = slid && Math.abs(slid.x) <= APRON && Math.abs(slid.y) <= APRON;
    if (!isCovered || apron!.width !== width || apron!.height !== height) {
      const wide = widened(view, APRON);
      this.resizeCanvas(wide);
      const isFilled = this.showSharp(rasteriser, wide, shifted(place, APRON), deadline);
      this.apron = isFilled ? { ...place, width, height } : null;
      this.offset = { x: -APRON, y: -APRON };
      return;
    }
    this.offset = shifted(slid, -APRON);
    const { readyAt } = this;
    if (readyAt && Math.hypot(place.x - readyAt.x, place.y - readyAt.y) < LOOKAHEAD) return;
    const until = Math.min(performance.now() + LOOKAHEAD_MS, deadline);
    const reach = APRON + LOOKAHEAD;
    for (const chunk of this.sharp!.covering(widened(view, reach), shifted(place, reach))) {
      if (chunk.needs === 'nothing') continue;
      chunk.update(rasteriser, this.sharp!.view);
      if (performance.now() > until) return;
    }
    this.readyAt = place;
  }

  private showSharp(rasteriser: Rasteriser, view: View, place: Placement, deadline: number) {
    const sharp = this.sharp!;
    const chunks = sharp.covering(view, place);
    const updated: Chunk[] = [];
    // Live data and fog can touch every chunk in every frame, so their colouring keeps to the budget too.
    const takesTurns = rasteriser.overlays.values.colorBy || rasteriser.overlays.values.fog;
    // Those that have waited longest go first, or endless edits in the middle would starve the edges.
    for (const chunk of chunks.toSorted((one, other) => one.updatedAt - other.updatedAt)) {
      if (chunk.needs === 'nothing' && chunk.expires <= rasteriser.time) chunk.needs = 'painting';
      const isLate = updated.length > 0 && performance.now() > deadline;
      const canWait = chunk.needs === 'drawing' || takesTurns;
      if (chunk.needs === 'nothing' || (canWait && isLate)) continue;
      chunk.update(rasteriser, sharp.view);
      updated.push(chunk);
    }
    if (!chunks.every((chunk) => chunk.updatedAt)) {
      this.showStandIn(rasteriser, view, 3);
      this.put(chunks, place, true);
      return false;
    }
    this.expires = Math.min(...chunks.map((chunk) => chunk.expires));
    this.replaceStandIn(null);
    if (this.shown === view) this.put(updated, place, true);
    else this.putAll(chunks, place);
    this.shown = view;
    return chunks.every((chunk) => chunk.needs === 'nothing');
  }

  private showStandIn(rasteriser: Rasteriser, view: View, leastCoarseness: number): void {
    let place = this.standIn && this.standIn.placeIn(view);
    const stretch = place ? place.scale / this.standInScale : 0;
    let chunks =
      stretch > LEAST_STRETCH && stretch < MOST_STRETCH ? this.standIn!.covering(view, place!) : [];
    const missing = chunks.filter((chunk) => chunk.needs === 'drawing').length;
    const isNew = chunks.length === 0 || missing * 3 > chunks.length;
    if (isNew) {
      this.standInScale = 2 ** (Math.max(this.coarseness, leastCoarseness) / 2);
      this.replaceStandIn(new ChunkCache(view.magnified(1 / this.standInScale)));
      place = { scale: this.standInScale, x: 0, y: 0 };
      chunks = this.standIn!.covering(view, place);
    }
    const start = performance.now();
    for (const chunk of chunks) {
      if (chunk.needs !== 'nothing') chunk.update(rasteriser, this.standIn!.view);
    }
    this.putAll(chunks, place!);
    this.shown = null;
    if (isNew && this.coarseness >= leastCoarseness)
      this.adaptCoarseness(performance.now() - start);
    // A draft at full resolution is the sharp picture, if the view now stops.
    if (isNew && this.standInScale === 1) [this.sharp, this.standIn] = [this.standIn, null];
  }

  private adaptCoarseness(draftMs: number): void {
    const change = draftMs > FRAME_BUDGET_MS * 1.1 ? 1 : draftMs < FRAME_BUDGET_MS * 0.4 ? -1 : 0;
    this.coarseness = clamp(this.coarseness + change, 0, COARSEST);
  }

  /** Keeps the sharp picture as the stand-in, unless it was unfinished. */
  private retireSharp(): void {
    if (this.sharp && !this.standIn) [this.standIn, this.standInScale] = [this.sharp, 1];
    else this.sharp?.keepOnly(0);
    this.sharp = this.shown = null;
  }

  private replaceStandIn(cache: ChunkCache | null): void {
    this.standIn?.keepOnly(0);
    this.standIn = cache;
  }

  private resizeCanvas({ settings }: View): void {
    const { canvas } = this;
    const width = Math.ceil(settings.width - 1e-3);
    const height = Math.ceil(settings.height - 1e-3);
    if (canvas.width === width && canvas.height === height) return;
    canvas.width = width;
    canvas.height = height;
    this.shown = null;
  }

  private putAll(chunks: Chunk[], place: Placement): void {
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.put(chunks, place, false);
  }

  private put(chunks: Chunk[], { scale, x, y }: Placement, mustErase: boolean): void {
    for (const chunk of chunks) {
      if (!chunk.updatedAt) continue;
      // Whole-pixel edges leave no seams between stretched chunks.
      const left = Math.round(x + chunk.left * scale);
      const top = Math.round(y + chunk.top * scale);
      const width = Math.round(x + (chunk.left + CHUNK_WIDTH) * scale) - left;
      const height = Math.round(y + (chunk.top + CHUNK_HEIGHT) * scale) - top;
      if (mustErase) this.context.clearRect(left, top, width, height);
      if (chunk.image) this.context.drawImage(chunk.image, left, top, width, height);
    }
  }
}
