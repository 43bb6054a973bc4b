import { html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { formatColor, parseColor } from '../../src/color/rgb.js';
import { parseTypedColor } from '../../src/color/typed-color.js';
import { getPatternCell } from '../../src/model/pattern-operations.js';
import { parsePattern } from '../../src/model/pattern.js';
import type { Look } from '../../src/model/terrain-entry.js';
import { orWarn } from '../shared/attributes.js';
import { boardElementStyles } from '../shared/board-element.styles.js';
import { Fields } from '../shared/fields.js';
import { lookIn, patternPicture } from '../shared/pattern-picture.js';
import { listenForUndoKeys, undoButtons } from '../shared/undo.js';
import { Brush } from './brush.js';
import { BLANK, Design, makeCellMap, showOnCellMap, type Cause } from './design.js';
import { FormElement } from './form-element.js';
import { renderGallery } from './gallery.js';
import { Imports } from './imports.js';
import { patternEditorStyles } from './pattern-editor.styles.js';
import { renderColors, renderTools } from './tools.js';
import { WORDS } from './words.js';

/** Whether light lines show better on a look than dark ones. Green carries most of the brightness. */
const isDark = ({ background }: Look) => ((parseColor(background) >> 8) & 255) < 140;

/**
 * A form control for an 8x8 pattern in two colours. Its cells are an 8x8 map.
 *
 * @fires input - The user is changing the pattern or a colour.
 * @fires change - The user has finished doing so.
 */
export class PatternEditor extends FormElement {
  static readonly words = WORDS;
  static override styles = [boardElementStyles, patternEditorStyles];
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  private readonly design = new Design((cause) => this.changed(cause));
  private readonly brush = new Brush(this.engine, this.design, () => this.requestUpdate());
  private readonly imports = new Imports(this, this.design, () => !this.isDisabled);
  private readonly fields = new Fields(this, () => {
    this.tellForm();
    this.design.finish();
  });

  constructor() {
    super();
    this.showBoard(makeCellMap());
    listenForUndoKeys(this, this.design, () => !this.isDisabled);
    this.changed('page');
  }

  /** The pattern, as 16 hex characters. Other text makes the control invalid, and the pattern stays. */
  @property()
  set value(text: string | null) {
    try {
      this.load({ pattern: parsePattern(text ?? BLANK.pattern) });
      this.fields.forgetProblems();
    } catch (error) {
      const problem = (error as Error).message;
      this.fields.refuse('hex', { text: String(text), before: this.value, problem });
    }
    this.tellForm();
  }
  get value(): string {
    return this.design.look.pattern;
  }

  /** The colour of the cells that are set: CSS or a Windows number, read as `#rrggbb`. */
  @property()
  set foreground(color: string | null) {
    this.loadColor('foreground', color);
  }
  get foreground(): string {
    return this.design.look.foreground;
  }

  /** The colour of the other cells. */
  @property()
  set background(color: string | null) {
    this.loadColor('background', color);
  }
  get background(): string {
    return this.design.look.background;
  }

  formResetCallback(): void {
    this.fields.reset();
    this.design.load(BLANK);
    for (const name of ['foreground', 'background', 'value'] as const) {
      this[name] = this.getAttribute(name);
    }
  }

  formStateRestoreCallback(value: string): void {
    this.value = value;
  }

  protected override get formState() {
    const field = this.renderRoot?.querySelector<HTMLElement>('#hex') ?? undefined;
    return { value: this.value, problem: this.fields.problemOf('hex'), field };
  }

  protected override get pendingWork(): Promise<unknown> | null {
    return this.imports.tasks.pending;
  }

  protected override willUpdate(): void {
    const { element } = this.stage.viewport;
    element.ariaDisabled = String(this.isDisabled);
    if (this.isDisabled) {
      element.removeAttribute('tabindex');
      this.brush.lift();
    } else element.tabIndex = 0;
    showOnCellMap(this.stage.map!, lookIn(this.design.look, this.format));
  }

  protected override render(): TemplateResult {
    const { design, fields, imports } = this;
    const look = lookIn(design.look, this.format);
    const { x, y } = this.brush.cursor;
    const hex = fields.text({
      ...{ id: 'hex', label: WORDS.hex, value: this.value, isCode: true, isLive: true },
      apply: (text) => design.adjust({ pattern: parsePattern(text) }),
    });
    return this.renderPanel(
      '',
      html`
        <fieldset class="editor" ?disabled=${this.isDisabled}>
          <div class="stack drawing">
            <div class="displays ${isDark(look) ? 'dark' : ''}">
              ${this.renderBoard(WORDS.cells, WORDS.cellsHelp, null)}
              <div class="previews caption">
                <div part="clustered">${patternPicture(look, 5, 2)} ${WORDS.clustered}</div>
                <div part="isolated">${patternPicture(look, 1, 4)} ${WORDS.isolated}</div>
              </div>
            </div>
            ${renderTools(design)}
          </div>
          <div class="stack">
            ${renderColors(design, fields)}
            <div class="code-row">${hex} ${undoButtons(design, WORDS)}</div>
            ${guard([imports.patterns, this.value, WORDS.gallery, WORDS.imported], () => renderGallery(imports.patterns, this.value, (pattern) => design.edit({ pattern })))}
            ${imports.renderButtons()} ${imports.tasks.render(WORDS.dismiss)}
          </div>
        </fieldset>
        <p class="unseen" aria-live="polite">${this.describeCell(x, y)}</p>
      `,
    );
  }

  protected override updated(): void {
    this.tellForm();
  }

  private describeCell(x: number, y: number): string {
    const hasFocus = this.shadowRoot?.activeElement === this.stage.viewport.element;
    return hasFocus ? WORDS.cell(x, y, getPatternCell(this.value, x, y)) : '';
  }

  private load(changes: Partial<Look>): void {
    if (this.design.load(changes)) this.fields.reset();
  }

  private loadColor(name: 'foreground' | 'background', color: string | null): void {
    const text = String(color ?? '').trim() || BLANK[name];
    orWarn(this, () => this.load({ [name]: formatColor(parseTypedColor(text)) }));
  }

  private changed(cause: Cause): void {
    if (cause === 'input') this.fields.forgetProblems();
    // At once, because the tile events that follow a press say what the cell has become.
    showOnCellMap(this.stage.map!, lookIn(this.design.look, this.format));
    this.tellForm();
    this.requestUpdate();
    if (cause === 'page') return;
    this.dispatchEvent(new Event(cause, { bubbles: true, composed: cause === 'input' }));
  }
}
