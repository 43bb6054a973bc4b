import type { View } from '../camera/view.js';
import type { Point } from '../model/grid.js';
import { clamp } from '../model/math.js';
import type { Area, Need } from '../raster/pass.js';
import type { Rasteriser } from '../raster/rasteriser.js';
import { readHit, type TileHit } from '../raster/tile-hit.js';
import { trimSpares, type Chunk } from './chunk.js';
import { ChunkCache, isExact, isSameSize, rounded, type Placement } from './chunk-cache.js';
import { FRAME_BUDGET_MS } from './scheduler.js';
import { Sheet } from './sheet.js';

/** Two steps of coarseness halve a draft's pixels. */
const COARSEST = 16;
/** A draft that only fills a wait for the sharp picture is at least this coarse. */
const HASTY = 6;
/** A picture is stretched only so far during a zoom before a new one is drawn. */
const MOST_STRETCH = 2;
/** A draft for a zoom outwards shows this many times the view's width and height. */
const ZOOM_ROOM = 1.4;
/** A frame may run this much over its budget to spare or replace a draft, or to finish a change. */
const GRACE_MS = 25;
/** For so long after a frame has run over its budget, drawing counts as being behind. */
const BEHIND_MS = 50;

/** While panning, the canvas is this many pixels larger than the view, so that it need only slide. */
const APRON = 192;
/** The chunks for the next canvas are drawn ahead of time, for so long in each frame. */
const LOOKAHEAD_MS = 1.5;

const ORIGIN: Placement = { scale: 1, x: 0, y: 0 };

const isBlank = (chunk: Chunk) => !chunk.updatedAt;
const isStale = (chunk: Chunk) => chunk.needs !== 'nothing';

/**
 * Keeps a canvas showing a view, within a time budget. Until the sharp picture is ready it shows a
 * stand-in: the last picture, stretched, or a draft at lower resolution.
 * Every view here is measured in the screen's own pixels.
 */
export class Compositor {
  /** The scene's time at which an animation in the last sharp picture moves on. */
  expires = Infinity;
  readonly sheet: Sheet;
  private sharp: ChunkCache | null = null;
  /** How many of the view's pixels one of the sheet's was drawn to cover. */
  private drawnScale = 1;
  private coarseness = 2;
  private lateAt = -Infinity;
  /** Whether the scene has changed since the last frame, and since the sheet was filled. */
  private wasChanged = false;
  private isSheetStale = false;
  /** The last frame's view, and where the sharp chunks lay in it. */
  private lastView: View | null = null;
  private lastPlace = ORIGIN;
  /** The chunks that a pan will soon need, the nearest last. */
  private ahead: Chunk[] = [];

  constructor(canvas: HTMLCanvasElement) {
    this.sheet = new Sheet(canvas);
    canvas.addEventListener('contextrestored', () => this.clear());
  }

  /** Marks an area, or everything, to be drawn or only coloured again. */
  invalidate(needs: Need, area?: Area): void {
    this.wasChanged = this.isSheetStale = true;
    this.sharp?.invalidate(needs, area?.(this.sharp.view));
  }

  /** Frees every chunk. The canvas keeps its picture. */
  clear(): void {
    this.replaceSharp(null);
    this.sheet.source = this.lastView = null;
    trimSpares();
  }

  /** Decodes the ID buffer at a point. Undefined when the buffer is missing, scaled or stale. */
  read(rasteriser: Rasteriser, view: View, point: Point): TileHit | null | undefined {
    const place = this.sharp && this.sharp.placeIn(view);
    if (!this.sharp || !isExact(place) || rasteriser.passes.live.length > 0) return undefined;
    const { x, y } = rounded(place!);
    const pixel = { x: Math.floor(point.x) - x, y: Math.floor(point.y) - y };
    const chunk = this.sharp.chunkAt(pixel);
    if (!chunk || chunk.needs === 'drawing') return undefined;
    return chunk.buffers ? readHit(rasteriser.map, this.sharp.view, chunk.buffers, pixel) : null;
  }

  /** Draws one frame. Returns whether the picture is now sharp and current. */
  draw(rasteriser: Rasteriser, view: View, deadline: number, isMoving: boolean): boolean {
    const { sheet } = this;
    const isSceneStill = !this.wasChanged && this.expires > rasteriser.time;
    const hasMoved = isMoving && view !== this.lastView;
    this.wasChanged = false;
    this.lastView = view;
    let graceMs = GRACE_MS;
    // A pan by a part of a pixel is rounded while it lasts, and drawn exactly at rest.
    let place = this.sharp && this.sharp.placeIn(view);
    if (!(isMoving ? isSameSize(place) : isExact(place))) {
      this.replaceSharp(hasMoved ? null : new ChunkCache(view));
      place = ORIGIN;
    } else if (!isMoving && sheet.source !== this.sharp) {
      deadline += graceMs;
      graceMs = 0;
    }
    const { sharp } = this;
    if (!sharp) return this.showStandIn(rasteriser, view, 0);

    // In a pause of a turn or a zoom, sharpening starts, but keeps to the budget.
    const isPause = isMoving && !hasMoved && sheet.source !== sharp;
    const isPan = isMoving && !isPause && isSceneStill && !view.convergence;
    const whole = rounded(place!);
    const isShown = isPan
      ? this.pan(rasteriser, view, whole, deadline)
      : this.showSharp(rasteriser, view, whole, deadline, isPause ? 0 : graceMs);
    this.lastPlace = whole;
    if (!isShown) return this.showStandIn(rasteriser, view, HASTY);
    const isDone = !isPan && !this.isSheetStale && isExact(place);
    if (isDone) trimSpares();
    return isDone;
  }

  /** Slides the sheet, and fills it again, reaching the way that the pan goes, when it runs out. */
  private pan(rasteriser: Rasteriser, view: View, place: Placement, deadline: number): boolean {
    const { sheet, lastPlace } = this;
    const sharp = this.sharp!;
    if (sheet.source === sharp && !this.isSheetStale && sheet.placeIn(view)) {
      const until = Math.min(performance.now() + LOOKAHEAD_MS, deadline);
      while (this.ahead.length > 0 && performance.now() < until) {
        const chunk = this.ahead.pop()!;
        if (isStale(chunk)) chunk.update(rasteriser, sharp.view);
      }
      return true;
    }
    const step = { x: place.x - lastPlace.x, y: place.y - lastPlace.y };
    const speed = Math.max(Math.abs(step.x), Math.abs(step.y), 1);
    const wide = view.with({
      width: view.settings.width + APRON,
      height: view.settings.height + APRON,
    });
    const leading = (share: number) =>
      rounded({
        x: place.x + APRON * (0.5 + (share * step.x) / speed),
        y: place.y + APRON * (0.5 + (share * step.y) / speed),
      });
    const next = sharp.covering(wide, leading(1.4));
    const isShown =
      this.showSharp(rasteriser, wide, leading(0.45), deadline, 0) ||
      this.showSharp(rasteriser, view, place, deadline);
    this.ahead = next.reverse();
    return isShown && sheet.placeIn(view);
  }

  /** Works on the sharp chunks that fill `frame`, and shows them once they all have a picture. */
  private showSharp(
    rasteriser: Rasteriser,
    frame: View,
    place: Placement,
    deadline: number,
    graceMs = GRACE_MS,
  ): boolean {
    const sharp = this.sharp!;
    const chunks = sharp.covering(frame, place);
    const start = performance.now();
    // A change is shown whole where it can be. Chunks take turns only when frame after frame is late.
    const isBehind = start < this.lateAt + BEHIND_MS;
    // Live data and fog can touch every chunk in every frame, so then their colouring waits too.
    const { colorBy, fog } = rasteriser.overlays.values;
    const takesTurns = isBehind && (colorBy || fog);
    const isUrgent = isBehind ? isBlank : isStale;
    let urgent = chunks.filter(isUrgent).length;
    let updates = 0;
    // Those that have waited longest go first, or endless edits in the middle would starve the edges.
    for (const chunk of chunks.toSorted((one, other) => one.updatedAt - other.updatedAt)) {
      if (chunk.needs === 'nothing' && chunk.expires <= rasteriser.time) chunk.needs = 'painting';
      if (chunk.needs === 'nothing') continue;
      const now = performance.now();
      const isLate = updates > 0 && now > deadline;
      const isNearlyDone =
        urgent > 0 && now + (urgent * (now - start)) / updates < deadline + graceMs;
      const canWait = chunk.needs === 'drawing' || (takesTurns && chunk.needs === 'painting');
      if (isLate) this.lateAt = now;
      if (isLate && !isNearlyDone && canWait) {
        chunk.moveFigures(rasteriser, sharp.view);
        continue;
      }
      urgent -= +isUrgent(chunk);
      updates++;
      chunk.update(rasteriser, sharp.view);
    }
    if (chunks.some(isBlank)) return false;
    this.expires = Math.min(...chunks.map((chunk) => chunk.expires));
    this.sheet.fill(sharp, chunks, frame, place);
    this.sheet.placement = ORIGIN;
    this.drawnScale = 1;
    this.isSheetStale = chunks.some(isStale);
    return true;
  }

  private showStandIn(rasteriser: Rasteriser, view: View, leastCoarseness: number): false {
    const { sheet } = this;
    const isCovered = sheet.placeIn(view);
    const isFresh = !this.isSheetStale && sheet.placement.scale < this.drawnScale * MOST_STRETCH;
    if (isCovered && isFresh) return false;
    const room = isFresh && !view.convergence && sheet.source?.placeIn(view) ? ZOOM_ROOM : 1;
    const scale = (this.drawnScale = room * 2 ** (Math.max(this.coarseness, leastCoarseness) / 4));
    const { width, height } = view.settings;
    const frame = view.with({ width: width * room, height: height * room }).magnified(1 / scale);
    const start = performance.now();
    const draft = new ChunkCache(frame);
    const chunks = draft.covering(frame, ORIGIN);
    for (const chunk of chunks) chunk.update(rasteriser, frame, scale > 1);
    sheet.fill(draft, chunks, frame, ORIGIN);
    sheet.placeIn(view);
    this.isSheetStale = false;
    if (this.coarseness >= leastCoarseness) this.adaptCoarseness(performance.now() - start);
    // A draft at full resolution is the sharp picture, if the view now stops.
    if (scale === 1) this.replaceSharp(draft);
    else draft.keepOnly(0);
    return false;
  }

  private adaptCoarseness(draftMs: number): void {
    const steps = 2 * Math.log2(draftMs / (FRAME_BUDGET_MS * 0.85));
    this.coarseness = clamp(this.coarseness + clamp(Math.trunc(steps), -1, 2), 0, COARSEST);
  }

  private replaceSharp(cache: ChunkCache | null): void {
    this.sharp?.keepOnly(0);
    this.sharp = cache;
    this.ahead = [];
  }
}
