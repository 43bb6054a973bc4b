import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { PixelFormat } from '../../src/color/pixel-format.js';
import { formatColor } from '../../src/color/rgb.js';
import { ARROWS, isShortcut } from '../../src/input/keyboard.js';
import { roundToTile, type Point } from '../../src/model/grid.js';
import type { Palette } from '../../src/model/palette.js';
import type { Look } from '../../src/model/terrain-entry.js';
import type { TileMap } from '../../src/model/tile-map.js';
import { ID_CODECS } from '../../src/raster/id-codecs.js';
import type { TileHit } from '../../src/raster/tile-hit.js';
import { lookIn, patternPicture } from '../shared/pattern-picture.js';
import type { StageController } from '../shared/stage-controller.js';
import { Census } from './census.js';
import { ALL_ENTRIES, entryAt, swatchOf } from './swatches.js';
import { nameOfEntry } from './table-files.js';
import { WORDS } from './words.js';

const entryOf = (row: HTMLElement) => Number(row.dataset.entry);

/**
 * The terrains in use, as a list. Each row stands for its swatch on the board, which is kept out of
 * sight, so that a hit is the same here as in the editor. Points are in the stage's coordinates.
 */
export class Legend implements ReactiveController {
  private census: Census | null = null;
  private listed: number[] = [];
  /** The one row that Tab stops at. */
  private tabStop = -1;

  /** `mapToCount` gives the map whose terrains are listed, or null when there is none or no legend. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly engine: StageController,
    private readonly mapToCount: () => TileMap | null,
  ) {
    host.addController(this);
  }

  get counting(): Promise<void> | null {
    return this.census?.counting ?? null;
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    const map = this.host.isConnected ? this.mapToCount() : null;
    if (map === (this.census?.map ?? null)) return;
    this.census?.stop();
    this.census = map && new Census(map, () => this.host.requestUpdate());
  }

  hostUpdated(): void {
    const { tracker } = this.engine;
    // A row that is taken from under the pointer gets no event to say so.
    const isGone = this.census && tracker.hit && !this.listed.includes(tracker.hit.index);
    if (isGone) tracker.dropCursor(new Event('pointerleave'));
  }

  hostDisconnected(): void {
    this.census?.stop();
    this.census = null;
  }

  pick({ x, y }: Point): TileHit | null {
    const row = this.rows.find((row) => {
      const middle = this.middleOf(row);
      return (
        Math.abs(x - middle.x) < row.offsetWidth / 2 &&
        Math.abs(y - middle.y) < row.offsetHeight / 2
      );
    });
    return row ? this.hitOf(entryOf(row)) : null;
  }

  /** The middle of an entry's picture. One that is not listed is nowhere. */
  project(position: Point): Point {
    const index = entryAt(roundToTile(position));
    const picture = this.rows.find((row) => entryOf(row) === index)?.querySelector('svg');
    return picture ? this.middleOf(picture) : { x: NaN, y: NaN };
  }

  /** With no map to count, it lists the entries that have names, unless `isLinked` says one is due. */
  render(table: Palette, isLinked: boolean, format?: PixelFormat): TemplateResult {
    const { census } = this;
    this.listed = ALL_ENTRIES.filter((index) =>
      census ? census.isInUse(index) : !isLinked && table.get(index).name,
    );
    if (!this.listed.includes(this.tabStop)) this.tabStop = this.listed[0];
    const row = (index: number) =>
      this.renderRow(index, nameOfEntry(table, index), lookIn(table.get(index), format));
    return html`
      <ul
        part="legend"
        aria-label=${WORDS.legend}
        @keydown=${(event: KeyboardEvent) => this.step(event)}
      >
        ${repeat(this.listed, (index) => index, row)}
      </ul>
      ${this.listed.length > 0 ? nothing : html`<p class="caption">${WORDS.noTerrains}</p>`}
    `;
  }

  private renderRow(index: number, name: string, look: Look): TemplateResult {
    const { tracker, stage } = this.engine;
    const point = (event: Event) => tracker.moveCursor(swatchOf(index), event);
    const leave = (event: Event) => tracker.hit?.index === index && tracker.dropCursor(event);
    const focus = (event: Event) => {
      this.tabStop = index;
      this.host.requestUpdate();
      point(event);
    };
    const click = (event: Event) => {
      point(event);
      tracker.click(event);
    };
    return html`
      <li>
        <button
          part="legend-item"
          data-entry=${index}
          tabindex=${index === this.tabStop ? 0 : -1}
          @pointerenter=${point}
          @pointerleave=${leave}
          @focus=${focus}
          @blur=${leave}
          @click=${click}
        >
          ${patternPicture(stage.appearance.showIds ? this.idLook(index, look) : look, 1, 3)}
          <bdi>${name}</bdi>
        </button>
      </li>
    `;
  }

  private get rows(): HTMLElement[] {
    return [...this.host.renderRoot.querySelectorAll<HTMLElement>('[data-entry]')];
  }

  private middleOf(element: Element): Point {
    return this.engine.stage.viewport.locateMiddleOf(element);
  }

  private hitOf(index: number): TileHit | null {
    const { stage } = this.engine;
    return stage.pick(stage.project(swatchOf(index)));
  }

  private idLook(index: number, look: Look): Look {
    const hit = this.hitOf(index);
    if (!hit) return look;
    const color = formatColor(ID_CODECS[hit.mode].format.unpack(hit.pixel));
    return { ...look, foreground: color, background: color };
  }

  private step(event: KeyboardEvent): void {
    const { rows } = this;
    const [dx, dy] = ARROWS[event.key] ?? [];
    const end = { Home: 0, End: rows.length - 1 }[event.key];
    const next = dx === undefined ? end : rows.indexOf(event.target as HTMLElement) + dx + dy!;
    if (next === undefined || isShortcut(event)) return;
    event.preventDefault();
    rows[next]?.focus();
  }
}
