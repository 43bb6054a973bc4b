import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Point } from '../../src/model/grid.js';
import { PALETTE_SIZE, type Palette } from '../../src/model/palette.js';
import { PATTERN_SIDE } from '../../src/model/pattern.js';
import type { TileHit } from '../../src/raster/tile-hit.js';
import { orWarn, readNumber } from '../shared/attributes.js';
import { BoardElement } from '../shared/board-element.js';
import { boardElementStyles } from '../shared/board-element.styles.js';
import { fileQuestions } from '../shared/file-flow-view.js';
import { listenForCursorKeys } from '../shared/key-cursor.js';
import { followNesting, nestedScrollingStyles } from '../shared/nesting.js';
import type { TileEvent } from '../shared/stage-controller.js';
import { renderEditor, renderHeader } from './editor-view.js';
import { Legend } from './legend.js';
import { legendStyles } from './legend.styles.js';
import * as swatches from './swatches.js';
import { nameOfEntry } from './table-files.js';
import { terrainPaletteStyles } from './terrain-palette.styles.js';
import { WORDS } from './words.js';
import { Workbench } from './workbench.js';

const ENTRY = {
  expected: `a whole number from 0 to ${PALETTE_SIZE - 1}`,
  accepts: (index: number) => index === (index & (PALETTE_SIZE - 1)),
};

/**
 * The terrain table and its editor, or a legend. Its swatches are a 16x16 map.
 *
 * @fires change - The user changed the table.
 * @fires selected-change - The user selected another entry.
 * @fires load - The table from `src` is ready.
 * @fires error - It could not be loaded. `detail` has `code`, `url` and `message`.
 */
export class TerrainPalette extends BoardElement {
  static readonly words = WORDS;
  static override styles = [
    boardElementStyles,
    nestedScrollingStyles,
    terrainPaletteStyles,
    legendStyles,
  ];

  private readonly bench: Workbench = new Workbench(this);
  private readonly legend = new Legend(this, this.engine, () =>
    this.readonly ? this.bench.source.link.map : null,
  );
  private url = '';
  private selectedIndex = 0;

  /** Makes it a legend of the terrains that the linked map uses. */
  @property({ type: Boolean, reflect: true }) readonly = false;

  constructor() {
    super();
    followNesting(this);
    this.showBoard(swatches.makeSwatchMap(), PATTERN_SIDE);
    const { element } = this.stage.viewport;
    element.tabIndex = 0;
    listenForCursorKeys(element, this.engine.tracker, swatches.SWATCHES_A_SIDE, {
      where: () => swatches.swatchOf(this.selected),
      move: (swatch) => this.bench.select(swatches.entryAt(swatch)),
    });
    // On the way down, so that the page's listeners find the entry already selected.
    const select = (event: TileEvent) => {
      if (event.composedPath()[0] === this) this.bench.select(event.detail.index);
    };
    this.addEventListener('tile-click', select, { capture: true });
    for (const type of ['tile-hover', 'tile-leave']) {
      this.addEventListener(type, () => this.requestUpdate());
    }
  }

  /** The ID of the `<iso-map>` whose table it shows. Inside a map, it needs none. */
  @property()
  set for(id: string | null) {
    this.bench.source.link.for = id;
  }
  get for(): string {
    return this.bench.source.link.for;
  }

  /** The URL of a palette file. The linked map is given its table, and so is each later map. */
  @property()
  set src(url: string | null) {
    this.url = String(url ?? '');
    this.bench.source.load(this.url);
  }
  get src(): string {
    return this.url;
  }

  /** The table in effect. Setting it gives the linked map that table too. */
  @property({ attribute: false })
  set palette(table: Palette) {
    if (typeof table?.replaceWith !== 'function') {
      throw new TypeError(`palette must be a Palette, got ${String(table)}.`);
    }
    this.bench.source.use(table);
  }
  get palette(): Palette {
    return this.bench.table;
  }

  /** The index of the entry that is being edited. */
  @property()
  set selected(value: number) {
    orWarn(this, () => {
      const index = readNumber('selected', value, ENTRY) ?? 0;
      if (index !== this.selectedIndex) this.bench.fields.reset();
      this.selectedIndex = index;
    });
  }
  get selected(): number {
    return this.selectedIndex;
  }

  /** Puts the focus on the swatches, or on the legend. */
  override focus(options?: FocusOptions): void {
    this.prepare();
    const row = this.renderRoot?.querySelector<HTMLElement>('[data-entry][tabindex="0"]');
    (row ?? this.stage.viewport.element).focus(options);
  }

  override pick(x: number, y: number): TileHit | null {
    if (!this.readonly) return super.pick(x, y);
    this.prepare();
    const origin = this.stageOrigin;
    return this.legend.pick({ x: x - origin.x, y: y - origin.y });
  }

  override project(position: Point & { z?: number }): Point {
    if (!this.readonly) return super.project(position);
    this.prepare();
    const [origin, { x, y }] = [this.stageOrigin, this.legend.project(position)];
    return { x: x + origin.x, y: y + origin.y };
  }

  override async idle(): Promise<void> {
    await this.bench.source.link.element?.idle?.();
    await super.idle();
    await this.renderRoot?.querySelector('pattern-editor')?.idle?.();
    await super.idle();
  }

  protected override get pendingWork(): Promise<unknown> | null {
    return this.bench.tasks.pending ?? this.legend.counting;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { stale, table } = this.bench;
    const entries = changed.has('previewFormat') ? swatches.ALL_ENTRIES : stale;
    swatches.showOnSwatchMap(this.stage.map!, table, entries, this.format);
    stale.clear();
  }

  protected override render(): TemplateResult {
    const { bench, readonly } = this;
    return this.renderPanel(
      readonly ? 'legend' : 'editor',
      html`
        <div class="stack">
          ${readonly ? nothing : renderHeader(bench)} ${bench.tasks.render(WORDS.dismiss)}
          ${fileQuestions(bench.files, WORDS)}
          ${readonly ? this.renderLegend() : this.renderEditor()}
        </div>
      `,
    );
  }

  protected override updated(changed: PropertyValues): void {
    const editor = this.renderRoot.querySelector('pattern-editor');
    // Entries may share a pattern, and text refused for one must not stay for the next.
    if (editor && changed.has('selected')) editor.value = this.palette.get(this.selected).pattern;
    // The legend's ID colours come from the board, which has a size only once it is rendered.
    if (this.readonly && this.showIds && changed.size > 0) {
      this.stage.viewport.measure();
      this.requestUpdate();
    }
  }

  private renderLegend(): TemplateResult {
    const { table, source } = this.bench;
    return html`
      ${this.legend.render(table, !!source.link.element, this.format)}
      <div class="out-of-sight"><div class="board">${this.stage.viewport.element}</div></div>
    `;
  }

  private renderEditor(): TemplateResult {
    const { selected, previewFormat } = this;
    return html`
      ${renderEditor(this.bench, {
        ...{ selected, previewFormat, hovered: this.engine.tracker.hit?.index },
        setPreviewFormat: (name) => (this.previewFormat = name),
        renderBoard: (marks) => this.renderBoard(WORDS.swatches, WORDS.swatchesHelp, marks),
      })}
      <p class="unseen" aria-live="polite">${this.describeSelection()}</p>
    `;
  }

  private describeSelection(): string {
    const isTyping = this.shadowRoot?.activeElement?.id === 'name';
    return isTyping ? '' : `${this.selected}, ${nameOfEntry(this.palette, this.selected)}`;
  }
}
