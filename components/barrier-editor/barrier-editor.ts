import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { changeBarrier, isDestroyed, makeBarrier } from '../../src/model/barrier.js';
import type { Barrier, BarrierOptions } from '../../src/model/barrier.js';
import type { TileEdge } from '../../src/model/barriers.js';
import { check, checkChoice } from '../../src/model/check.js';
import { ALL_EDGES, type Edge } from '../../src/model/grid.js';
import { haveSameFields } from '../../src/model/same-fields.js';
import { button, iconButton } from '../shared/buttons.js';
import { followColorScheme } from '../shared/color-scheme.js';
import { keepInside } from '../shared/events.js';
import { Fields } from '../shared/fields.js';
import { followNesting, nestedScrollingStyles } from '../shared/nesting.js';
import { panelStyles } from '../shared/panel.styles.js';
import { followWords } from '../shared/words.js';
import { barrierEditorStyles } from './barrier-editor.styles.js';
import { BarrierForm } from './barrier-form.js';
import { Selection } from './selection.js';
import { WORDS } from './words.js';

const CROSS = 'M5.5 5.5l9 9m0-9-9 9';

function readEdge({ x, y, edge }: TileEdge, edges: readonly Edge[] = ALL_EDGES): TileEdge {
  check(Number.isInteger(x) && Number.isInteger(y), 'whole numbers for x and y', [x, y]);
  return { x, y, edge: checkChoice('edge', edge, edges) };
}

/**
 * Edits every field of the barrier that was last clicked on its map.
 *
 * @fires input - The user changed a field, or destroyed, rebuilt, removed or added the barrier.
 * @fires change - The same, just after `input`.
 * @fires edge-change - The user selected another barrier, or none.
 */
export class BarrierEditor extends LitElement {
  static readonly words = WORDS;
  static override styles = [panelStyles, nestedScrollingStyles, barrierEditorStyles];

  private readonly fields = new Fields(this, () => {});
  private readonly selection = new Selection(this, (isByUser) => {
    this.fields.reset();
    if (isByUser) this.announce('edge-change');
  });
  private readonly form = new BarrierForm(
    this.fields,
    () => this.value,
    (changes) => this.changeFields(WORDS.change, changes),
  );

  constructor() {
    super();
    followNesting(this);
    followColorScheme(this);
    followWords(this);
  }

  /** The ID of the `<iso-map>` whose barriers it edits. Inside a map, it needs none. */
  @property()
  set for(id: string | null) {
    this.selection.link.for = id;
  }
  get for(): string {
    return this.selection.link.for;
  }

  /** The edge whose barrier is being edited, or `null`. */
  @property({ attribute: false })
  set edge(place: TileEdge | null) {
    this.selection.select(
      place ? readEdge(place, this.selection.link.map?.grid.edges) : null,
      false,
    );
  }
  get edge(): TileEdge | null {
    return this.selection.edge;
  }

  /** The fields that are shown, with or without a barrier. Setting it replaces the selected one. */
  @property({ attribute: false })
  set value(options: BarrierOptions) {
    this.selection.fields = makeBarrier(options ?? {});
    this.fields.reset();
  }
  get value(): Barrier {
    return this.selection.fields;
  }

  /** Puts the focus on the first field. */
  override focus(options?: FocusOptions): void {
    this.renderRoot?.querySelector('select')?.focus(options);
  }

  protected override render(): TemplateResult {
    return html`
      <div class="panel" part="panel" role="group" aria-label=${WORDS.editor} @input=${keepInside}>
        <div class="stack">
          ${this.renderHeader()} ${this.form.renderFacts()} ${this.renderActions()}
          ${this.form.renderPermeability()}
        </div>
      </div>
    `;
  }

  private renderHeader(): TemplateResult {
    const { edge, barrier, link } = this.selection;
    const type = barrier ? WORDS.types[barrier.type] : WORDS.fresh;
    const deselect = () => {
      this.selection.select(null, true);
      this.focus();
    };
    return html`
      <div class="header">
        <div role="status">
          <p class="title">${barrier && isDestroyed(barrier) ? WORDS.destroyed(type) : type}</p>
          <p class="caption">${edge ? WORDS.place(edge) : link.map ? WORDS.hint : nothing}</p>
        </div>
        ${edge ? iconButton(WORDS.deselect, CROSS, deselect) : nothing}
      </div>
    `;
  }

  /** Remove and Add are one button, so that the focus stays on it. */
  private renderActions(): TemplateResult | typeof nothing {
    const { edge, barrier, link } = this.selection;
    const { map } = link;
    if (!edge || !map || (!barrier && map.grid.indexOf(edge.x, edge.y) < 0)) return nothing;
    const destroy = () => this.changeFields(WORDS.destroy, { damage: this.value.strength });
    const rebuild = () => this.changeFields(WORDS.rebuild, { damage: 0 });
    const name = barrier ? WORDS.remove : WORDS.add;
    const toggle = () => this.act(name, () => map.setBarrier(edge, barrier ? null : this.value));
    return html`
      <div class="row actions">
        ${barrier ? [button(WORDS.destroy, destroy), button(WORDS.rebuild, rebuild)] : nothing}
        ${button(name, toggle)}
      </div>
    `;
  }

  private changeFields(name: string, changes: BarrierOptions): void {
    const next = changeBarrier(this.value, changes);
    if (!haveSameFields(next, this.value)) this.act(name, () => (this.selection.fields = next));
  }

  /** Does what the user asked for as one undo step, and tells the page. */
  private act(name: string, action: () => void): void {
    const { map } = this.selection.link;
    if (map && this.edge) map.edit(name, action);
    else action();
    this.fields.forgetProblems();
    this.announce('input');
    this.announce('change');
  }

  private announce(type: string): void {
    this.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }
}
