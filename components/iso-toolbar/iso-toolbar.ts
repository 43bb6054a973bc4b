import { html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { orWarn, readChoice, readNumber } from '../shared/attributes.js';
import { followColorScheme } from '../shared/color-scheme.js';
import { keepInside } from '../shared/events.js';
import { Fields } from '../shared/fields.js';
import { fileQuestions } from '../shared/file-flow-view.js';
import { followNesting, nestedStyles } from '../shared/nesting.js';
import { panelStyles } from '../shared/panel.styles.js';
import { listenForUndoKeys } from '../shared/undo.js';
import { followWords } from '../shared/words.js';
import { renderButtons } from './bar-view.js';
import { Dialogs } from './dialogs.js';
import { isoToolbarStyles } from './iso-toolbar.styles.js';
import { runShortcut } from './keys.js';
import { MapFiles } from './map-files.js';
import { MapInput } from './map-input.js';
import { renderOptions } from './options-view.js';
import { RovingFocus } from './roving.js';
import { LARGEST_BRUSH } from './settings.js';
import { TOOL_NAMES, type ToolName } from './tools.js';
import { WORDS } from './words.js';
import { Workbench } from './workbench.js';

const BRUSH_SIZE = {
  expected: `a whole number from 1 to ${LARGEST_BRUSH}`,
  accepts: (size: number) => Number.isInteger(size) && size >= 1 && size <= LARGEST_BRUSH,
};

/**
 * Tools to paint, sculpt and build on a map, and to open, save and export it.
 *
 * @fires change - An edit was made, undone or redone. `detail` has `action`, `label`, `area` and `patch`.
 * @fires tool-change - The user took up another tool.
 */
export class IsoToolbar extends LitElement {
  static override styles = [panelStyles, nestedStyles, isoToolbarStyles];
  static readonly words = WORDS;

  private readonly bench = new Workbench(this);
  private readonly files = new MapFiles(this, this.bench);
  private readonly dialogs = new Dialogs(this.bench, this.files);
  private readonly fields = new Fields(this, () => {});
  private readonly roving = new RovingFocus(this);

  constructor() {
    super();
    followNesting(this);
    new MapInput(this, this.bench, this.files);
    followColorScheme(this);
    followWords(this);
    listenForUndoKeys(this, this.bench, () => !this.renderRoot.querySelector('dialog'));
  }

  /** The ID of the `<iso-map>` that it edits. Inside a map, it needs none. */
  @property()
  set for(id: string | null) {
    this.bench.link.for = id;
  }
  get for(): string {
    return this.bench.link.for;
  }

  /** The current tool. With `pan`, the default, the map moves as it does without a toolbar. */
  @property()
  set tool(name: ToolName | null) {
    orWarn(this, () => this.bench.take(readChoice('tool', name, TOOL_NAMES) ?? 'pan'));
  }
  get tool(): ToolName {
    return this.bench.toolName;
  }

  /** Tiles across the brush, from 1 to 64. */
  @property({ attribute: 'brush-size' })
  set brushSize(tiles: number | null) {
    orWarn(
      this,
      () => (this.bench.settings.size = readNumber('brush-size', tiles, BRUSH_SIZE) ?? 3),
    );
  }
  get brushSize(): number {
    return this.bench.settings.size;
  }

  /** `round` or `square`. */
  @property({ attribute: 'brush-shape' })
  set brushShape(shape: 'round' | 'square' | null) {
    orWarn(this, () => {
      this.bench.settings.shape = readChoice('brush-shape', shape, ['round', 'square']) ?? 'round';
    });
  }
  get brushShape(): 'round' | 'square' {
    return this.bench.settings.shape;
  }

  /** Puts the focus on the toolbar's tab stop. */
  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) this.roving.current?.focus(options);
  }

  /** Resolves when slow edits and work on files are over, and the map is idle. */
  async idle(): Promise<void> {
    const { tasks, link } = this.bench;
    do {
      await tasks.pending;
      await link.element?.idle?.();
      if (this.isConnected) await this.updateComplete;
    } while (tasks.pending);
  }

  protected override render(): TemplateResult {
    const { bench, files, dialogs, roving } = this;
    const pressKey = (event: KeyboardEvent) => {
      roving.keyPressed(event);
      runShortcut(bench, event);
    };
    return html`
      <div class="panel" part="panel" @input=${keepInside}>
        <div class="stack">
          <div
            class="row"
            part="toolbar"
            role="toolbar"
            aria-label=${WORDS.toolbar}
            @keydown=${pressKey}
            @focusin=${roving.focused}
          >
            ${renderButtons(bench, files, dialogs)}
          </div>
          ${renderOptions(bench, this.fields)} ${bench.tasks.render(WORDS.dismiss)}
          ${fileQuestions(files.flow, WORDS)} ${dialogs.render()}
        </div>
      </div>
    `;
  }
}
