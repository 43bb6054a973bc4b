import { html } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { markupOf } from './markup.js';
import { StagePanel } from './page-element.js';

/** Splitting by this leaves tags and quoted text at the odd positions. */
const TOKENS = /(<\/?[a-z][\w-]*|(?<!=)>|"[^"\n]*"|'[^'\n]*')/;

const highlight = (code: string) =>
  code
    .split(TOKENS)
    .map((text, index) =>
      index % 2 ? html`<span class=${/^["']/.test(text) ? 'text' : 'tag'}>${text}</span>` : text,
    );

/** The story's HTML as it stands, to copy. */
@customElement('story-html')
export class StoryHtml extends StagePanel {
  @property({ attribute: false }) script?: string;
  @state() private withCamera = false;
  @state() private lastCopy = { code: '', outcome: '' };
  @query('pre') private listing!: HTMLElement;

  protected override render() {
    const code = this.stage ? markupOf(this.stage, this.script, this.withCamera) : '';
    return html`
      <div class="toolbar">
        <label>
          <input
            type="checkbox"
            role="switch"
            @change=${() => (this.withCamera = !this.withCamera)}
          />
          With this view
        </label>
        <span class="hint" role="status">
          ${code === this.lastCopy.code ? this.lastCopy.outcome : ''}
        </span>
        <button class="primary" @click=${() => this.copy(code)}>Copy</button>
      </div>
      <pre tabindex="0" role="group" aria-label="HTML"><code>${highlight(code)}</code></pre>
    `;
  }

  private async copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      this.lastCopy = { code, outcome: 'Copied' };
    } catch {
      // Pages served over plain HTTP have no clipboard, so leave the text ready for the keyboard.
      getSelection()?.selectAllChildren(this.listing);
      this.lastCopy = { code, outcome: 'Selected' };
    }
  }
}
