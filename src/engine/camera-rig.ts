import { aim, cameraOf, cleanCamera, DEFAULT_VIEW, verticalScale } from '../camera/camera.js';
import { defaultPadding, fit, frame } from '../camera/fit.js';
import type { Camera, Projection, View } from '../camera/view.js';
import type { Bounds } from '../model/grid.js';
import type { TileMap } from '../model/tile-map.js';
import { Animator } from './animator.js';
import { late } from './late.js';
import type { Stage } from './stage.js';

const outlineOf = ({ grid, plane }: TileMap) => JSON.stringify([grid.bounds, plane?.angles]);

/** Decides a stage's view: the whole map at first, then wherever it is told to go. */
export class CameraRig {
  readonly animator = new Animator();
  private chosen: { projection: Projection; exaggeration: number | null } = {
    projection: 'isometric',
    exaggeration: null,
  };
  /** What the page has set as attributes or properties. Each new map starts from it. */
  private declared: Partial<Camera> = {};
  /** What the view must have. Whatever is missing follows the map and the element's size. */
  private wanted: Partial<Camera> = {};
  /** Once the view has been moved, it stays put when the size changes. */
  hasMoved = false;
  /** A move asked for before the map or the size that it needs. */
  private deferred: (() => void)[] = [];
  private isExpectingMap = false;
  private map: TileMap | null = null;
  /** The stage's view, described from the ground in its middle. Found when first needed. */
  private focusedView: View | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly onMove: () => void,
  ) {
    stage.events.add((event) => event === 'layout' && this.layOut());
  }

  get projection(): Projection {
    return this.stage.map?.plane?.angles.projection ?? this.chosen.projection;
  }

  /** Whether the map's art holds the bearing and pitch. */
  get isHeld(): boolean {
    return !!this.stage.map?.plane;
  }

  get exaggeration(): number {
    return this.chosen.exaggeration ?? this.stage.map?.suggestedExaggeration ?? 1;
  }

  get camera(): Camera {
    return cameraOf(this.focused);
  }

  get focused(): View {
    const { view } = this.stage;
    if (this.focusedView) return this.focusedView;
    const ground = this.stage.probeFinely(view, view.middle);
    return (this.focusedView = ground ? view.refocused(ground.point.z) : view);
  }

  get isReady(): boolean {
    return !!this.map && this.stage.view.settings.width > 0;
  }

  choose(changes: Partial<typeof this.chosen>): void {
    if (this.hasMoved) this.show(this.focused, true);
    Object.assign(this.chosen, changes);
    this.animator.stop();
    this.layOut();
  }

  /** Sets parts of the camera as attributes do. A part given as undefined is automatic again. */
  declare(parts: Partial<Camera>): void {
    this.animator.stop();
    const { bearing, pitch } = DEFAULT_VIEW.settings;
    const isFreed = (['x', 'zoom'] as const).some(
      (part) => part in parts && parts[part] === undefined,
    );
    Object.assign(this.declared, parts);
    if (this.hasMoved) this.wanted = { ...this.camera, pitch: this.stage.view.settings.pitch };
    Object.assign(this.wanted, parts);
    if (this.hasMoved && !isFreed && this.map) {
      const angles = { bearing: this.wanted.bearing ?? bearing, pitch: this.wanted.pitch ?? pitch };
      this.show(aim(this.focused, this.map, { ...parts, ...angles }), true);
      return;
    }
    this.hasMoved = false;
    this.layOut();
  }

  /** Says whether a new map is on its way, so that moves asked for meanwhile apply to it too. */
  expectMap(isExpected: boolean): void {
    this.isExpectingMap = isExpected;
    if (!isExpected && this.isReady) this.deferred = [];
  }

  jumpTo(camera: Partial<Camera>): void {
    this.whenReady(() => this.moveTo(aim(this.focused, this.map!, camera), true));
    if (!this.isReady) this.show(this.stage.view.with(cleanCamera(camera)), true);
  }

  /** Resolves on arrival, or when something else takes over the camera. */
  async flyTo(camera: Partial<Camera>, duration?: number): Promise<void> {
    if (!this.isReady || this.isExpectingMap) return this.jumpTo(camera);
    return this.flyToView(aim(this.focused, this.map!, camera), duration);
  }

  flyToView(target: View, duration?: number): Promise<void> {
    const flight = late.planFlight?.(this.focused, target);
    if (!flight) return Promise.resolve(this.moveTo(target, true));
    const length = Number.isFinite(duration) ? duration! : flight.duration;
    return this.animator.run(length, (fraction) => {
      const { width, height } = this.stage.view.settings;
      this.place(flight.at(fraction).with({ width, height }), fraction === 1);
    });
  }

  fitBounds(bounds?: Bounds, padding?: number): void {
    this.whenReady(() => this.moveTo(this.fitted(bounds, padding)));
  }

  /** The view that shows some tiles, or the whole map. Only when ready. */
  fitted(bounds = this.map!.grid.bounds, padding = defaultPadding(this.stage.view)): View {
    return fit(this.stage.view, this.map!, bounds, padding);
  }

  panBy(dx: number, dy: number): void {
    this.whenReady(() => {
      const view = this.stage.view.convergence ? this.focused : this.stage.view;
      const { x, y } = view.middle;
      this.moveTo(view.holding(view.settings, { x: x - dx, y: y - dy }));
    });
  }

  /** Shows a view, ending any flight. */
  moveTo(view: View, isFocused = false): void {
    this.animator.stop();
    this.place(view, isFocused);
  }

  /** Shows a view as one step of an animation. */
  place(view: View, isFocused = false): void {
    this.hasMoved = true;
    this.show(view, isFocused);
  }

  private whenReady(move: () => void): void {
    if (!this.isReady || this.isExpectingMap) {
      // Only the last few can matter, and a page may ask in every frame.
      this.deferred = [...this.deferred.slice(-15), move];
    }
    if (this.isReady) move();
  }

  private show(view: View, isFocused: boolean): void {
    this.stage.view = view;
    this.focusedView = isFocused ? view : null;
    this.onMove();
  }

  private layOut(): void {
    const { map, viewport } = this.stage;
    const isNewMap = map !== this.map;
    if (isNewMap) this.adopt(map);
    const { width, height } = viewport.width ? viewport : this.stage.view.settings;
    const tilesPerMetre = verticalScale(this.exaggeration, map?.tileSize ?? 1);
    const frameOf = {
      projection: this.projection,
      width,
      height,
      tilesPerMetre,
      plane: map?.plane,
    };
    const parts = cleanCamera(this.wanted);
    if (this.hasMoved)
      this.show(this.stage.view.with(frameOf), this.focusedView === this.stage.view);
    else if (!map || !width) this.show(DEFAULT_VIEW.with({ ...frameOf, ...parts }), true);
    else this.show(frame(DEFAULT_VIEW.with(frameOf), map, parts), 'x' in parts || 'zoom' in parts);
    if (this.isReady && (isNewMap || !this.isExpectingMap)) {
      for (const move of this.deferred.splice(0)) move();
    }
  }

  /** A map of the same size keeps the camera, as when a seed changes. Any other map starts afresh. */
  private adopt(map: TileMap | null): void {
    const isSameSize = map && this.map && outlineOf(map) === outlineOf(this.map);
    const view = this.focusedView ?? this.stage.view;
    this.animator.stop();
    this.map = map;
    this.isExpectingMap = false;
    if (isSameSize && this.hasMoved) {
      this.show(aim(view.with({ plane: map.plane }), map, view.settings), true);
    } else {
      this.hasMoved = false;
      this.wanted = { ...this.declared };
    }
  }
}
