import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import '../../src/engine/late-parts.js';
import { DEFAULT_VIEW } from '../../src/camera/camera.js';
import { TILE_EDGE } from '../../src/camera/view.js';
import { PIXEL_FORMATS } from '../../src/color/named-formats.js';
import type { PixelFormat } from '../../src/color/pixel-format.js';
import type { Point } from '../../src/model/grid.js';
import type { TileMap } from '../../src/model/tile-map.js';
import { orWarn, readChoice } from './attributes.js';
import { followColorScheme } from './color-scheme.js';
import { keepInside } from './events.js';
import { TileElement } from './tile-element.js';

export type FormatName = keyof typeof PIXEL_FORMATS;
const FORMAT_NAMES = Object.keys(PIXEL_FORMATS) as FormatName[];

/** A panel that holds a board: a small square map, seen from above, in its exact colours. */
export abstract class BoardElement extends TileElement {
  private formatName: FormatName | null = null;
  private pixelRatio = 0;
  /** A tile's side is kept to a multiple of this many device pixels. */
  private grain = 1;

  constructor() {
    super();
    followColorScheme(this);
    this.restyle({ shading: 'none' });
    this.stage.events.add((event) => {
      if (event === 'layout' || this.stage.viewport.ratio !== this.pixelRatio) this.fitBoard();
    });
  }

  /** Shows colours as a pixel format such as `RGB565` would store them. The colours are not changed. */
  @property({ attribute: 'preview-format' })
  set previewFormat(name: FormatName | null) {
    orWarn(
      this,
      () => (this.formatName = readChoice('preview-format', name, FORMAT_NAMES) ?? null),
    );
  }
  get previewFormat(): FormatName | null {
    return this.formatName;
  }

  protected get format(): PixelFormat | undefined {
    return this.formatName ? PIXEL_FORMATS[this.formatName] : undefined;
  }

  protected override get stageOrigin(): Point {
    const corner = this.renderRoot?.querySelector('.corner');
    if (!corner || !this.stage.viewport.width) return { x: 0, y: 0 };
    const { x, y } = this.stage.viewport.locateMiddleOf(corner);
    return { x: -x - this.scrollLeft, y: -y - this.scrollTop };
  }

  /** The panel's layout can change with any property, so it is brought up to date first. */
  protected override prepare(): void {
    if (!this.isConnected) return;
    if (this.isUpdatePending) this.performUpdate();
    this.stage.viewport.measure();
  }

  protected showBoard(map: TileMap, grain = 1): void {
    this.grain = grain;
    this.stage.map = map;
  }

  protected renderPanel(className: string, content: TemplateResult): TemplateResult {
    return html`
      <div class="corner"></div>
      <div class="panel ${className}" part="panel" @input=${keepInside} @change=${keepInside}>
        ${content}
      </div>
    `;
  }

  /** The board, with `marks` over it. Those are SVG, in which a tile is 1 by 1. */
  protected renderBoard(label: string, help: string, marks: unknown): TemplateResult {
    const { element } = this.stage.viewport;
    element.role = 'application';
    element.ariaLabel = label;
    element.setAttribute('aria-describedby', 'board-help');
    const side = this.stage.map!.width;
    let lines = '';
    for (let at = 1; at < side; at++) lines += `M${at} 0v${side}M0 ${at}h${side}`;
    return html`
      <div class="board ${this.showIds ? 'ids' : ''}" part="board">
        ${element}
        <svg class="marks" viewBox="0 0 ${side} ${side}" aria-hidden="true">
          <path class="lines" d=${lines} />
          ${marks}
        </svg>
        <span id="board-help" hidden>${help}</span>
      </div>
    `;
  }

  /** Sizes the board before the page first shows it. */
  protected override firstUpdated(): void {
    this.stage.viewport.measure();
  }

  private fitBoard(): void {
    const { map, viewport } = this.stage;
    if (!map || !viewport.width) return;
    if (viewport.ratio !== this.pixelRatio) {
      this.pixelRatio = viewport.ratio;
      const panel = this.renderRoot.querySelector<HTMLElement>('.panel')!;
      panel.style.setProperty('--step', `${(map.width * this.grain) / viewport.ratio}px`);
      viewport.measure();
    }
    const { width, height, ratio } = viewport;
    const tile = Math.max(Math.round((width * ratio) / map.width), 1) / ratio;
    this.stage.view = DEFAULT_VIEW.with({
      ...{ projection: 'top-down', width, height, zoom: tile / TILE_EDGE },
      ...{ x: width / 2 / tile - 0.5, y: height / 2 / tile - 0.5 },
    });
  }
}
