import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Point } from '../../src/model/grid.js';
import { clamp } from '../../src/model/math.js';
import type { IsoMap } from '../iso-map/iso-map.js';
import { orWarn, readNumber } from '../shared/attributes.js';
import { followWords } from '../shared/words.js';
import { listenForDismissal } from './dismissal.js';
import { isoMarkerStyles } from './iso-marker.styles.js';
import { MarkerLayer, type Pinned } from './marker-layer.js';

const WORDS = { marker: 'Marker' };

/** Pixels that a popup keeps from the map's edges and from its marker. */
const GAP = 6;
const WIDEST_POPUP = 300;

const PIN = html`
  <svg class="pin" part="pin" viewBox="0 0 24 32" width="24" height="32" aria-hidden="true">
    <path d="M12 31C8 23 2 18.5 2 11.5a10 10 0 0 1 20 0C22 18.5 16 23 12 31z" />
    <circle cx="12" cy="11.5" r="3" fill="#fff" />
  </svg>
`;

/**
 * Pins page content to a tile of the `<iso-map>` that it is a child of.
 *
 * @slot - Shows in place of the pin. The middle of its bottom edge is on the tile.
 * @slot popup - Opens when the marker is clicked.
 * @fires toggle - A person opened or closed the popup.
 */
export class IsoMarker extends LitElement {
  static override styles = isoMarkerStyles;
  static readonly words = WORDS;

  /** The position in tiles. */
  @property() x: number | string = NaN;
  /** The position in tiles. */
  @property() y: number | string = NaN;
  /** A height in metres, in place of the ground's. */
  @property() z: number | string | null = null;
  /** Written above the pin, and the marker's name for screen readers. */
  @property() label = '';
  /** Whether the popup shows. */
  @property({ type: Boolean, reflect: true }) open = false;

  @state() private hasPopup = false;
  @state() private hasFace = false;
  @state() private hasText = false;
  private layer: MarkerLayer | null = null;
  private whileOpen: AbortController | null = null;
  private readonly pinned: { -readonly [Key in keyof Pinned]: Pinned[Key] } = {
    position: { x: NaN, y: NaN },
    follow: null,
    placeAt: (at, isOccluded) => {
      this.style.visibility = at ? '' : 'hidden';
      if (at) this.style.translate = `${at.x.toFixed(2)}px ${at.y.toFixed(2)}px`;
      this.toggleAttribute('occluded', isOccluded);
    },
  };

  constructor() {
    super();
    followWords(this);
    this.addEventListener('focusin', () => this.bringIntoView());
  }

  /** Whether a hill stands between the marker's tile and the viewer. Also set as an attribute. */
  get occluded(): boolean {
    return this.hasAttribute('occluded');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.slot = 'markers';
    this.noticeContent();
    this.pinned.placeAt(null, false);
    this.requestUpdate();
    if (!this.map?.engine)
      void customElements.whenDefined('iso-map').then(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.layer?.remove(this.pinned);
    this.layer = null;
    this.whileOpen?.abort();
  }

  protected override willUpdate(changes: PropertyValues): void {
    for (const axis of ['x', 'y', 'z'] as const) {
      const value = this[axis];
      if (!changes.has(axis) || Number.isNaN(value)) continue;
      orWarn(this, () => (this[axis] = this.pinned.position[axis] = readNumber(axis, value)!));
    }
  }

  protected override render(): TemplateResult {
    const face = html`
      ${this.label ? html`<span class="label" part="label">${this.label}</span>` : nothing}
      <slot ?hidden=${!this.hasFace} @slotchange=${this.noticeContent}></slot>
      ${this.hasFace ? nothing : PIN}
    `;
    const button = html`
      <button
        class="face"
        part="face"
        type="button"
        aria-label=${this.label || (this.hasText ? nothing : WORDS.marker)}
        aria-expanded=${this.open}
        @click=${this.toggle}
      >
        ${face}
      </button>
    `;
    return html`
      ${this.hasPopup ? button : html`<div class="face" part="face">${face}</div>`}
      <div class="popup" part="popup" ?hidden=${!(this.open && this.hasPopup)}>
        <slot name="popup" @slotchange=${this.noticeContent}></slot>
      </div>
    `;
  }

  protected override updated(): void {
    const { map } = this;
    this.whileOpen?.abort();
    if (!this.isConnected || !map?.engine) return;
    this.layer = MarkerLayer.of(map);
    this.layer.put(this.pinned);
    this.pinned.follow = this.open ? () => this.fitPopup() : null;
    if (!this.open) return;
    const { signal } = (this.whileOpen = new AbortController());
    listenForDismissal(this, map, signal, () => this.open && this.toggle());
  }

  private get map(): IsoMap | null {
    return this.parentElement?.localName === 'iso-map' ? (this.parentElement as IsoMap) : null;
  }

  private noticeContent(): void {
    this.hasPopup = !!this.querySelector(':scope > [slot=popup]');
    // The white space round a popup is slotted too, and must not take the place of the pin.
    const face = [...this.childNodes].filter((node) =>
      node instanceof Element ? !node.slot : node instanceof Text && node.data.trim(),
    );
    this.hasFace = face.length > 0;
    this.hasText = face.some((node) => node.textContent!.trim());
  }

  private toggle(): void {
    this.open = !this.open;
    this.dispatchEvent(new Event('toggle'));
  }

  private get foot(): Point {
    return this.layer!.stage.project(this.pinned.position);
  }

  private bringIntoView(): void {
    // A click focuses it too, and must not pull it from under the pointer.
    if (!this.layer || this.matches(':active, :hover')) return;
    const { x, y } = this.foot;
    const { width, height } = this.layer.stage.viewport;
    if (x < 0 || x > width || y < this.offsetHeight || y > height)
      this.map!.jumpTo(this.pinned.position);
  }

  /** Above the marker where there is room, else below it, and always inside the map. */
  private fitPopup(): void {
    const popup = this.renderRoot.querySelector<HTMLElement>('.popup')!;
    const { width, height } = this.layer!.stage.viewport;
    // Once the marker has left the view, its popup goes with it.
    const { foot } = this;
    const [x, y] = [clamp(foot.x, 0, width), clamp(foot.y, 0, height)];
    popup.style.maxWidth = `${Math.min(WIDEST_POPUP, width - 2 * GAP)}px`;
    popup.style.maxHeight = `${height - 2 * GAP}px`;
    const { offsetWidth, offsetHeight } = popup;
    const above = y - this.offsetHeight - GAP - offsetHeight;
    const top = clamp(above < GAP ? y + GAP : above, GAP, height - offsetHeight - GAP);
    const [start, end] = this.roomBesideControls(top, width);
    const left = clamp(
      clamp(x - offsetWidth / 2, start, end - offsetWidth),
      GAP,
      width - offsetWidth - GAP,
    );
    popup.style.translate = `${left - x}px ${top - above}px`;
  }

  /** From where to where a popup whose top is at `top` stays clear of the map's buttons. */
  private roomBesideControls(top: number, width: number): [start: number, end: number] {
    const controls = this.map!.renderRoot.querySelector<HTMLElement>('.controls');
    if (!controls || top > controls.offsetTop + controls.offsetHeight) return [0, width];
    const { offsetLeft: left, offsetWidth } = controls;
    return left + offsetWidth / 2 > width / 2 ? [0, left - GAP] : [left + offsetWidth + GAP, width];
  }
}
