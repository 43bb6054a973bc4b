import { html, LitElement, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { DEFAULT_VIEW } from '../../src/camera/camera.js';
import { fit } from '../../src/camera/fit.js';
import { clipPolygon, viewOutline } from '../../src/engine/view-outline.js';
import type { IsoMap } from '../iso-map/iso-map.js';
import { followColorScheme } from '../shared/color-scheme.js';
import { MapLink } from '../shared/map-link.js';
import { followNesting, nestedStyles } from '../shared/nesting.js';
import { panelStyles } from '../shared/panel.styles.js';
import { TileElement } from '../shared/tile-element.js';
import { tileElementStyles } from '../shared/tile-element.styles.js';
import { isoMinimapStyles } from './iso-minimap.styles.js';
import { listenForSteering } from './steering.js';
import { WORDS } from './words.js';

const PADDING = 6;
/** The outline stays this many pixels inside the element, so that it shows however far out the view is. */
const INSET = 2;

/** The whole of an `<iso-map>`'s map with the outline of its view, which a click or a drag moves. */
export class IsoMinimap extends TileElement {
  static override styles = [panelStyles, nestedStyles, tileElementStyles, isoMinimapStyles];
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
  static readonly words = WORDS;

  private readonly link = new MapLink(this, () => this.follow());
  private following: (() => void)[] = [];
  @state() private outline = '';

  constructor() {
    super();
    followNesting(this);
    followColorScheme(this);
    listenForSteering(this.engine, () => this.target);
    this.stage.events.add((event) => event === 'layout' && this.layOut());
  }

  /** The ID of the `<iso-map>`. Without it, the map is the one that this element is inside. */
  @property()
  set for(id: string | null) {
    this.link.for = id;
  }
  get for(): string {
    return this.link.for;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.follow();
  }

  protected override get stageOrigin() {
    const panel = this.renderRoot?.querySelector('.panel');
    return { x: panel?.clientLeft ?? 0, y: panel?.clientTop ?? 0 };
  }

  protected override render(): TemplateResult {
    const { element } = this.stage.viewport;
    element.tabIndex = 0;
    element.role = 'application';
    element.ariaLabel = WORDS.label;
    element.setAttribute('aria-describedby', 'help');
    return html`
      <div class="panel" part="panel">
        ${element}
        <svg class="view" part="view" aria-hidden="true">
          <polygon class="halo" points=${this.outline} />
          <polygon class="line" points=${this.outline} />
        </svg>
        <span id="help" hidden>${WORDS.help}</span>
      </div>
    `;
  }

  /** The map element, once it has a map. */
  private get target(): IsoMap | null {
    return this.link.map ? (this.link.element as IsoMap) : null;
  }

  private follow(): void {
    for (const stop of this.following.splice(0)) stop();
    if (!this.isConnected) return;
    const { target, copyView } = this;
    this.stage.map = this.link.map;
    copyView();
    if (!target) return;
    const { stage } = target.engine;
    this.copyOverlays();
    target.addEventListener('camera-change', copyView);
    this.following = [
      () => target.removeEventListener('camera-change', copyView),
      stage.events.add((event) => event === 'frame' && copyView()),
      stage.overlays.subscribe(() => this.copyOverlays()),
    ];
  }

  private copyOverlays(): void {
    const { fog, colorBy, selection } = this.target!.engine.stage.overlays.values;
    const own = this.stage.overlays.values;
    if (fog === own.fog && colorBy === own.colorBy && selection === own.selection) return;
    this.stage.overlays.set({ fog, colorBy, selection });
  }

  private readonly copyView = (): void => {
    const followed = this.target?.engine.stage;
    if (followed) this.restyle({ shading: followed.appearance.shading });
    const { tilesPerMetre } = this.stage.view.settings;
    if (followed?.view.settings.tilesPerMetre === tilesPerMetre) this.traceOutline();
    else this.layOut();
  };

  private layOut(): void {
    const { map, viewport } = this.stage;
    const { width, height } = viewport;
    const { tilesPerMetre } = (this.target?.engine.stage.view ?? DEFAULT_VIEW).settings;
    const view = DEFAULT_VIEW.with({
      ...{ projection: 'top-down', width, height, tilesPerMetre },
      ...{ plane: map?.plane, ignoresParallax: true },
    });
    this.stage.view = map && width ? fit(view, map, map.grid.bounds, PADDING) : view;
    this.traceOutline();
  }

  private traceOutline(): void {
    const { view, viewport } = this.stage;
    const positions = this.target && viewport.width ? viewOutline(this.target.engine.stage) : [];
    const points = positions.map((position) => view.project({ ...position, z: 0 }));
    const [right, bottom] = [viewport.width - INSET, viewport.height - INSET];
    this.outline = clipPolygon(points, { left: INSET, top: INSET, right, bottom })
      .map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`)
      .join(' ');
  }
}
