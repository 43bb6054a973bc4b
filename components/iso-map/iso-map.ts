import { html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { PROJECTIONS, type Camera, type Projection } from '../../src/camera/view.js';
import { readBounds, type BoundsLike } from '../../src/model/bounds.js';
import type { Point } from '../../src/model/grid.js';
import type { WorkOptions } from '../../src/model/slices.js';
import { SHADINGS, type Shading } from '../../src/raster/pass.js';
import {
  ABOVE_ZERO,
  orWarn,
  readChoice,
  readNumber,
  readPair,
  ZERO_OR_MORE,
} from '../shared/attributes.js';
import { followColorScheme } from '../shared/color-scheme.js';
import { OnDemand } from '../shared/on-demand.js';
import { tileElementStyles } from '../shared/tile-element.styles.js';
import { isoMapStyles } from './iso-map.styles.js';
import { MapOverlayElement } from './map-overlay-element.js';
import {
  GESTURE_HANDLINGS,
  NavigationController,
  type GestureHandling,
} from './navigation-controller.js';
import { renderStatus } from './status.js';
import { WORDS } from './words.js';

export interface PictureOptions extends WorkOptions {
  area?: 'view' | 'map';
  scale?: number;
}

/**
 * A map with real hills and cliffs, where the tile you point at is the tile you get.
 *
 * @slot - Companion elements. Anything else shows only without JavaScript.
 * @slot attribution - Credit for the map, in a corner.
 * @fires load - A map from `src` or `generate` is ready.
 * @fires progress - Loading has reached `detail.fraction`, from 0 to 1.
 * @fires error - A map could not be loaded. `detail` has `code`, `url` and `message`.
 * @fires map-change - `map` is now another map.
 * @fires entity-drop - A dragged entity was let go. Cancel it to send the entity back.
 * @fires selection-change - A person changed `selection`.
 * @fires camera-change - The view moved. `detail` is the camera.
 */
export class IsoMap extends MapOverlayElement {
  static override styles = [tileElementStyles, isoMapStyles];
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static readonly words = WORDS;

  /** @internal */
  readonly navigation = new NavigationController(this, this.engine);
  private readonly address = new OnDemand(
    async () => new (await import('./hash.js')).HashController(this),
  );

  constructor() {
    super();
    followColorScheme(this);
  }

  /** Keeps the view in the page's address, under this name or, when it has none, the element's ID. */
  @property({ converter: (text) => text === '' || (text ?? false) }) hash: string | boolean = false;

  /** Shows buttons to zoom, turn and tilt. */
  @property({ type: Boolean }) controls = false;

  /** Describes the map to those who cannot see it. */
  @property() alt = '';

  /** `isometric`, `top-down` or `perspective`. */
  @property()
  set projection(value: Projection | null) {
    orWarn(this, () => {
      this.navigation.rig.choose({
        projection: readChoice('projection', value, PROJECTIONS) ?? 'isometric',
      });
    });
  }
  get projection(): Projection {
    return this.navigation.rig.projection;
  }

  /** The position in the middle of the view. Unset, the whole map is centred. */
  @property()
  set center(value: Point | [x: number, y: number] | string | null) {
    orWarn(this, () => {
      const [x, y] = readPair('center', value) ?? [];
      this.navigation.rig.declare({ x, y });
    });
  }
  get center(): Point {
    const { x, y } = this.navigation.rig.camera;
    return { x, y };
  }

  /** At 1, an isometric tile is 64 px wide. Unset, the whole map fits. */
  @property()
  set zoom(value: number | null) {
    orWarn(this, () =>
      this.navigation.rig.declare({ zoom: readNumber('zoom', value, ABOVE_ZERO) }),
    );
  }
  get zoom(): number {
    return this.navigation.rig.camera.zoom;
  }

  /** Degrees that the view is turned clockwise. */
  @property()
  set bearing(value: number | null) {
    orWarn(this, () => this.navigation.rig.declare({ bearing: readNumber('bearing', value) }));
  }
  get bearing(): number {
    return this.navigation.rig.camera.bearing;
  }

  /** Degrees down from the horizon, 30 unless set. */
  @property()
  set pitch(value: number | null) {
    orWarn(this, () => this.navigation.rig.declare({ pitch: readNumber('pitch', value) }));
  }
  get pitch(): number {
    return this.navigation.rig.camera.pitch;
  }

  /** How many times taller the land is drawn. Unset, it is 1 unless a file's scale chose it. */
  @property()
  set exaggeration(value: number | null) {
    orWarn(this, () => {
      this.navigation.rig.choose({
        exaggeration: readNumber('exaggeration', value, ZERO_OR_MORE) ?? null,
      });
    });
  }
  get exaggeration(): number {
    return this.navigation.rig.exaggeration;
  }

  /** `none` gives exact palette colours, with no lighting, shadows or shorelines. */
  @property()
  set shading(value: Shading | null) {
    orWarn(this, () => this.restyle({ shading: readChoice('shading', value, SHADINGS) ?? 'full' }));
  }
  get shading(): Shading {
    return this.stage.appearance.shading;
  }

  /** Outlines every tile. */
  @property({ type: Boolean })
  set grid(value: boolean) {
    this.restyle({ grid: Boolean(value) });
  }
  get grid(): boolean {
    return this.stage.appearance.grid;
  }

  /** Which gestures move the map: `auto`, `cooperative`, `greedy` or `none`. */
  @property({ attribute: 'gesture-handling' })
  set gestureHandling(value: GestureHandling | null) {
    orWarn(this, () => {
      this.navigation.handling = readChoice('gesture-handling', value, GESTURE_HANDLINGS) ?? 'auto';
    });
  }
  get gestureHandling(): GestureHandling {
    return this.navigation.handling;
  }

  /** Where the view looks now. */
  get camera(): Camera {
    this.prepare();
    return this.navigation.rig.camera;
  }

  /** Changes any part of the camera at once. A position puts the surface there in the middle. */
  jumpTo(camera: Partial<Camera>): void {
    this.prepare();
    this.navigation.rig.jumpTo({ ...camera });
  }

  /** Like `jumpTo`, but flies there. Resolves on arrival or when the flight is interrupted. */
  flyTo(camera: Partial<Camera>, { duration }: { duration?: number } = {}): Promise<void> {
    this.prepare();
    return this.navigation.rig.flyTo({ ...camera }, duration);
  }

  /** Shows some tiles, or the whole map, as large as fits with `padding` pixels round them. */
  fitBounds(bounds?: BoundsLike | null, { padding }: { padding?: number } = {}): void {
    this.prepare();
    this.stage.viewport.measure();
    const pixels = readNumber('padding', padding);
    this.navigation.rig.fitBounds(bounds ? readBounds(bounds) : undefined, pixels);
  }

  /** Moves the view right and down by CSS pixels. */
  panBy(dx: number, dy: number): void {
    this.prepare();
    if (Math.abs(dx) + Math.abs(dy) < 1e9) this.navigation.rig.panBy(dx, dy);
  }

  /** A PNG of the view, or of the whole map, with `scale` pixels for each CSS pixel. */
  async toBlob({ area, scale, ...work }: PictureOptions = {}): Promise<Blob> {
    const chosen = readChoice('area', area, ['view', 'map']) ?? 'view';
    const [{ snapshot }] = await Promise.all([import('../../src/engine/snapshot.js'), this.idle()]);
    return snapshot(this.stage, chosen, readNumber('scale', scale, ABOVE_ZERO), work);
  }

  protected override get pendingWork(): Promise<unknown> | null {
    const { gestures, rig } = this.navigation;
    return super.pendingWork ?? this.address.loading ?? gestures.loading ?? rig.animator.running;
  }

  protected override expectMap(isExpected: boolean): void {
    this.navigation.rig.expectMap(isExpected);
  }

  protected override render(): TemplateResult {
    return html`
      <div class="frame">
        ${this.stage.viewport.element}
        <slot class="markers" name="markers"></slot>
        ${this.navigation.gestures.part?.render(this.controls)} ${this.dashboard.part?.element}
        <slot></slot>
        <slot name="attribution"></slot>
        ${renderStatus(this.source)}
      </div>
    `;
  }

  protected override updated(): void {
    const { element } = this.stage.viewport;
    element.tabIndex = 0;
    element.setAttribute('role', 'application');
    element.setAttribute('aria-label', this.alt || WORDS.map);
    element.setAttribute('aria-description', WORDS.keys);
    if (this.hash) void this.address.get();
  }
}
