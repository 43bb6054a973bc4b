import { DEFAULT_VIEW, groundLevel } from '../camera/camera.js';
import type { View } from '../camera/view.js';
import type { Point } from '../model/grid.js';
import type { Land } from '../model/land.js';
import { Listeners } from '../model/listeners.js';
import type { TileMap } from '../model/tile-map.js';
import { Overlays } from '../raster/overlays.js';
import { DEFAULT_APPEARANCE, Rasteriser, type Appearance } from '../raster/rasteriser.js';
import type { TileHit } from '../raster/tile-hit.js';
import { ArtClock } from './art-clock.js';
import { Compositor } from './compositor.js';
import { fetchLateParts, late } from './late.js';
import { Motion } from './motion.js';
import type { SceneWatcher } from './scene-watcher.js';
import { requestFrame } from './scheduler.js';
import { Viewport } from './viewport.js';

/** A first picture of art may take this much longer: a draft needs mip-maps, which cost as much. */
const FIRST_ART_MS = 200;
/** Live data can outrun drawing. Whoever has waited this long then gets the picture in one frame. */
const OUTRUN_MS = 1000;
/** `probeFinely` looks through a lens of this power. */
const FINE = 256;

/**
 * - `layout`: the size, the map or the map's scale changed, so the view needs working out again.
 * - `frame`: what is under a point may have changed.
 */
export type StageEvent = 'layout' | 'frame';

/** Shows one view of one map in a viewport, and says what is at any point of it. */
export class Stage {
  readonly viewport = new Viewport(() => this.viewportChanged());
  readonly overlays = new Overlays();
  readonly events = new Listeners<StageEvent>();
  /** Whether an editing tool is in hand. Selecting tiles and dragging entities give way to it. */
  hasTool = false;

  private readonly compositor = new Compositor(this.viewport.canvas);
  private readonly clock = new ArtClock(() => this.invalidate());
  private readonly motion = new Motion();
  private rasteriser: Rasteriser | null = null;
  private watcher: SceneWatcher | null = null;
  private looks = DEFAULT_APPEARANCE;
  private currentView = DEFAULT_VIEW;
  /** The view in the canvas's pixels. */
  private pixelView = DEFAULT_VIEW;
  private isAttached = false;
  private isSharp = false;
  private waiting: (() => void)[] = [];
  private waitingSince = 0;
  private isOutrun = false;
  /** During a preview, what is told of each frame in place of `events`. */
  private onPreviewFrame: (() => void) | null = null;

  constructor() {
    this.viewport.prints.add(() => this.drawAtOnce());
  }

  get map(): TileMap | null {
    return this.rasteriser?.map ?? null;
  }

  set map(map: TileMap | null) {
    if (map !== this.map) {
      this.rasteriser = map && new Rasteriser(map, this.looks, this.overlays);
      this.viewport.element.style.backgroundColor = map?.plane?.background ?? '';
      this.restart();
    } else if (this.isPreview) this.watch();
    else return;
    this.onPreviewFrame = null;
    this.events.notify('layout');
  }

  get isPreview(): boolean {
    return !!this.onPreviewFrame;
  }

  /** Shows bare land, on which nothing can be picked, until `map` is set. Resolves once it shows. */
  preview(land: Land): Promise<void> {
    this.map = land as TileMap;
    return new Promise((resolve) => {
      this.onPreviewFrame = resolve;
      void this.settle().then(resolve);
    });
  }

  get view(): View {
    return this.currentView;
  }

  set view(view: View) {
    this.currentView = view;
    this.pixelView = view.magnified(this.viewport.ratio);
    this.invalidate();
  }

  get appearance(): Appearance {
    return this.looks;
  }

  set appearance(next: Appearance) {
    const differs = (key: keyof Appearance) => next[key] !== this.looks[key];
    const mustDraw = differs('shading') || differs('grid') || differs('pickMode');
    if (!mustDraw && !differs('showIds')) return;
    this.looks = next;
    if (this.rasteriser) this.rasteriser.appearance = next;
    this.compositor.invalidate(mustDraw ? 'drawing' : 'painting');
    this.invalidate();
  }

  attach(): void {
    this.isAttached = true;
    this.viewport.watch();
    this.restart();
  }

  /** Lets go of the map and of the chunks, so that a removed element can be collected. */
  detach(): void {
    this.isAttached = false;
    this.viewport.unwatch();
    this.restart();
  }

  /** The tile at a point, in CSS pixels, whether or not that part has been drawn yet. */
  pick({ x, y }: Point): TileHit | null {
    const { rasteriser, viewport } = this;
    if (this.isPreview) return null;
    if (!rasteriser || !(x >= 0 && y >= 0 && x < viewport.width && y < viewport.height))
      return null;
    this.applyChanges();
    const point = { x: x * viewport.ratio, y: y * viewport.ratio };
    const hit = this.compositor.read(rasteriser, this.pixelView, point);
    return hit === undefined ? rasteriser.probe(this.pixelView, point) : hit;
  }

  /**
   * Like `pick`, but for any view and to a small part of a pixel. It sees only the bare ground, or
   * with `withFixtures` also what is built or grows on it, and is blind to entities and fog.
   */
  probeFinely(view: View, { x, y }: Point, withFixtures = false): TileHit | null {
    this.applyChanges();
    const passes = this.rasteriser?.passes.kept.slice(0, withFixtures ? undefined : 1);
    return (
      this.rasteriser?.probe(view.magnified(FINE), { x: x * FINE, y: y * FINE }, passes) ?? null
    );
  }

  project({ x, y, z }: Point & { z?: number }): Point {
    return this.view.project({ x, y, z: z ?? (this.map ? groundLevel(this.map, x, y) : 0) });
  }

  /** Resolves once the picture is sharp and current, even off screen, or there is none to draw. */
  async settle(): Promise<void> {
    this.viewport.measure();
    // Whoever asks for the picture after a move wants it sharp, not a draft.
    this.motion.stop();
    if (this.waiting.length === 0) this.waitingSince = performance.now();
    const done = new Promise<void>((resolve) => this.waiting.push(resolve));
    this.wake();
    return done;
  }

  /** Whether there is nothing left to draw. */
  get isSettled(): boolean {
    return this.isSharp || !this.canDraw;
  }

  private get canDraw(): boolean {
    return this.isAttached && this.viewport.width > 0;
  }

  private wake(): void {
    // A page in the background gets no frames.
    if (document.hidden) this.drawAtOnce();
    else requestFrame('draw', this.drawFrame);
  }

  /** Finishes the picture now, wherever it is on the page. */
  private drawAtOnce(): void {
    this.viewport.measure();
    this.waiting.push(() => {});
    this.drawFrame(Infinity, Infinity);
  }

  private watch(): void {
    const { rasteriser } = this;
    const { Watcher } = late;
    this.watcher?.stop();
    this.watcher =
      rasteriser && this.isAttached && Watcher ? new Watcher(rasteriser, this.sceneChanged) : null;
  }

  /** What a frame must wait for, if anything. */
  private get loading(): Promise<unknown> | null {
    if (!this.rasteriser || this.isPreview) return null;
    const watcher = this.watcher ? null : fetchLateParts();
    return watcher ?? this.rasteriser.passes.loading;
  }

  private restart(): void {
    this.watch();
    this.compositor.clear();
    this.clock.reset();
    this.motion.view = null;
    this.invalidate();
  }

  private readonly sceneChanged = (isRescaled: boolean): void => {
    this.isOutrun = this.waiting.length > 0 && performance.now() > this.waitingSince + OUTRUN_MS;
    this.invalidate();
    if (isRescaled) this.events.notify('layout');
  };

  private viewportChanged(): void {
    const { width, height } = this.view.settings;
    const { viewport } = this;
    this.view = this.currentView;
    if (viewport.width && (viewport.width !== width || viewport.height !== height)) {
      this.events.notify('layout');
    }
  }

  private invalidate(): void {
    this.isSharp = false;
    if (this.viewport.isOnScreen) requestFrame('draw', this.drawFrame);
  }

  private applyChanges(): void {
    // Nobody tells a stage with no watcher of changes, so it can keep nothing.
    if (this.watcher) this.watcher.applyTo(this.compositor);
    else if (!this.isPreview) this.rasteriser?.passes.restart();
  }

  private readonly drawFrame = (now: number, deadline: number): boolean => {
    if (!this.viewport.isOnScreen && this.waiting.length === 0) return false;
    if (!this.watcher && late.Watcher && this.isAttached && this.map && !this.isPreview) {
      // The class has only now arrived, so a change of scale may have been missed.
      this.watch();
      this.events.notify('layout');
    }
    this.applyChanges();
    const loading = this.isSettled ? null : this.loading;
    if (loading) {
      void loading.then(() => this.wake());
      return false;
    }
    if (!this.isSettled) {
      this.draw(now, this.isOutrun ? Infinity : deadline);
      this.isOutrun = false;
      if (this.onPreviewFrame) this.onPreviewFrame();
      else this.events.notify('frame');
    }
    if (!this.isSettled) return true;
    for (const resolve of this.waiting.splice(0)) resolve();
    return false;
  };

  private draw(now: number, deadline: number): void {
    const { rasteriser, viewport, motion } = this;
    if (!rasteriser) {
      viewport.canvas.width = 0;
      this.isSharp = true;
      return;
    }
    const until = deadline + (!motion.view && rasteriser.map.plane ? FIRST_ART_MS : 0);
    motion.note(this.view, now, this.waiting.length > 0);
    const time = rasteriser.map.plane ? this.clock.read() : 0;
    if (time < rasteriser.time) this.compositor.invalidate('drawing');
    rasteriser.time = time;
    this.isSharp = this.compositor.draw(rasteriser, this.pixelView, until, now < motion.until);
    if (this.isSharp) this.clock.wakeAt(this.compositor.expires);
    viewport.placeCanvas(this.compositor.sheet.placement);
  }
}
