import { cleanCamera, nearestTile } from '../camera/camera.js';
import type { Point3, View } from '../camera/view.js';
import type { CameraIntents } from '../input/intents.js';
import type { Point } from '../model/grid.js';
import { clamp, lerp } from '../model/math.js';
import { prefersReducedMotion } from './animator.js';
import type { CameraRig } from './camera-rig.js';
import type { Stage } from './stage.js';

const EASE_MS = 180;
/** A flung map loses speed with this time constant. */
const GLIDE_MS = 260;
/** Pixels a millisecond. */
const SLOWEST_FLING = 0.15;
const FASTEST_FLING = 4;
/** Gestures stop here, though a program can go further. */
const CLOSEST_ZOOM = 16;
const LOWEST_PITCH = 10;
/** Gestures keep some land at least this share of the view from its edges. */
const EDGE_SHARE = 0.12;

const NO_MOVE = { zoom: 1, dx: 0, dy: 0, bearing: 0, pitch: 0 };

const easeOut = (fraction: number) => 1 - (1 - fraction) ** 3;

/** A point of the ground and where on the screen it is held. */
interface Hold {
  ground: Point3;
  screen: Point;
}

/** Moves the camera as gestures ask, keeping it within reach of the map. */
export class Navigator implements CameraIntents {
  private hold: Hold | null = null;
  /** What is left of the current smooth move, which a quick second one adds to. */
  private remaining = NO_MOVE;
  private easing: Promise<void> | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly rig: CameraRig,
  ) {
    // On a new map, or at a new scale, other ground is under the hand.
    stage.events.add((event) => event === 'layout' && this.hold && this.grab(this.hold.screen));
  }

  grab(at: Point): void {
    this.rig.animator.stop();
    this.hold = this.rig.isReady ? this.holdAt(at) : null;
  }

  dragTo(to: Point, zoomFactor = 1): void {
    if (!this.hold) return;
    this.rig.animator.stop();
    this.move(this.hold, to, zoomFactor);
  }

  release(velocity: Point): void {
    const { hold } = this;
    this.hold = null;
    const speed = Math.hypot(velocity.x, velocity.y);
    if (!hold || speed < SLOWEST_FLING || prefersReducedMotion()) return;
    const reach = GLIDE_MS * Math.min(FASTEST_FLING / speed, 1);
    this.ease({ dx: -velocity.x * reach, dy: -velocity.y * reach }, undefined, GLIDE_MS * 3);
  }

  turnBy(bearing: number, pitch: number): void {
    if (!this.rig.isReady) return;
    this.rig.animator.stop();
    this.turn(bearing, pitch);
  }

  zoomBy(factor: number, about?: Point): void {
    this.ease({ zoom: factor }, about);
  }

  slideBy(dx: number, dy: number): void {
    this.ease({ dx, dy });
  }

  swingBy(bearing: number, pitch: number): void {
    this.ease({ bearing, pitch });
  }

  showAll(): void {
    if (this.rig.isReady) void this.rig.flyToView(this.rig.fitted());
  }

  private holdAt(screen: Point): Hold {
    const { view } = this.stage;
    const hit = this.stage.probeFinely(view, screen);
    const ground = view.onPlane(screen, hit?.point.z);
    // Land above the eye has no level plane to slide on.
    const isBelowEye = view.shrinkAt(view.depthOf(ground)) > 0.1;
    return { ground: isBelowEye ? ground : view.onPlane(screen), screen };
  }

  private move(hold: Hold, to: Point, zoomFactor: number): void {
    let { view } = this.stage;
    if (zoomFactor === 1) {
      // Whole pixels let the chunks that are already drawn stay exact.
      const { ratio } = this.stage.viewport;
      const snap = (from: number, to: number) => from + Math.round((to - from) * ratio) / ratio;
      hold.screen = { x: snap(hold.screen.x, to.x), y: snap(hold.screen.y, to.y) };
    } else {
      hold.screen = to;
      view = view.refocused(hold.ground.z);
      view = view.with({ zoom: this.limitZoom(view.settings.zoom, zoomFactor) });
    }
    this.rig.place(this.keepMapInView(view.holding(hold.ground, hold.screen)));
  }

  private turn(bearing: number, pitch: number): void {
    const { hold } = this;
    const view = this.rig.focused;
    const now = view.settings;
    const tilt = now.projection === 'top-down' ? 0 : pitch;
    const lowest = Math.min(LOWEST_PITCH, now.pitch);
    const turned = view.with(
      cleanCamera({ bearing: now.bearing + bearing, pitch: Math.max(now.pitch + tilt, lowest) }),
    );
    // The pivot must stay the same point even when a hill swings in front of it.
    if (hold) this.rig.place(turned.holding(hold.ground, hold.screen));
    else this.rig.place(turned, true);
  }

  private ease(change: Partial<typeof NO_MOVE>, about?: Point, duration = EASE_MS): void {
    const { rig, stage } = this;
    if (!rig.isReady) return;
    const isContinued = this.easing !== null && this.easing === rig.animator.running;
    const left = isContinued ? this.remaining : NO_MOVE;
    const zoom = left.zoom * (change.zoom ?? 1);
    // A zoom about the pointer must not drift, so it ends a glide.
    const dx = about ? 0 : left.dx + (change.dx ?? 0);
    const dy = about ? 0 : left.dy + (change.dy ?? 0);
    const bearing = left.bearing + (change.bearing ?? 0);
    const pitch = left.pitch + (change.pitch ?? 0);
    this.remaining = { zoom, dx, dy, bearing, pitch };
    const anchor = about ?? stage.view.middle;
    const hold = this.holdAt(anchor);
    const { ratio } = stage.viewport;
    let done = 0;

    const easing = rig.animator.run(duration, (fraction) => {
      const along = easeOut(fraction);
      const pixels = (total: number) =>
        (Math.round(total * along * ratio) - Math.round(total * done * ratio)) / ratio;
      const step = along - done;
      if (zoom !== 1) this.move(hold, anchor, zoom ** step);
      if (dx || dy) {
        const sliding = { ground: stage.view.onPlane(anchor), screen: anchor };
        this.move(sliding, { x: anchor.x - pixels(dx), y: anchor.y - pixels(dy) }, 1);
      }
      if (bearing || pitch) this.turn(bearing * step, pitch * step);
      if (dx || dy || bearing || pitch) hold.ground = stage.view.onPlane(anchor, hold.ground.z);
      done = along;
      const rest = (total: number) => lerp(total, 0, along);
      this.remaining = {
        zoom: zoom ** (1 - along),
        dx: rest(dx),
        dy: rest(dy),
        bearing: rest(bearing),
        pitch: rest(pitch),
      };
    });
    this.easing = easing;
  }

  /** Limits never pull back a view that a program has put beyond them. */
  private limitZoom(zoom: number, factor: number): number {
    const { width, height } = this.stage.view.settings;
    const { map } = this.stage;
    const wholeMap = map!.plane
      ? this.rig.fitted().settings.zoom
      : Math.min(width, height) / (32 * (map!.width + map!.height));
    const farthest = Math.min(wholeMap / 3, 0.25, zoom);
    return clamp(zoom * factor, farthest, Math.max(CLOSEST_ZOOM, wholeMap * 4, zoom));
  }

  private keepMapInView(view: View): View {
    const map = this.stage.map!;
    const { x, y, width, height } = view.settings;
    const tile = !this.stage.probeFinely(view, view.middle) && nearestTile(map, { x, y });
    if (!tile) return view;
    const nearX = clamp(x, tile.x - 0.49, tile.x + 0.49);
    const nearY = clamp(y, tile.y - 0.49, tile.y + 0.49);
    const land = { x: nearX, y: nearY, z: map.heightAt(nearX, nearY) };
    const at = view.project(land);
    const kept = {
      x: clamp(at.x, width * EDGE_SHARE, width * (1 - EDGE_SHARE)),
      y: clamp(at.y, height * EDGE_SHARE, height * (1 - EDGE_SHARE)),
    };
    return kept.x === at.x && kept.y === at.y ? view : view.holding(land, kept);
  }
}
