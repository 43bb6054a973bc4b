import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PageElement } from './page-element.js';
import './story-controls.js';
import './story-events.js';
import './story-html.js';
import type { Story } from './story.js';

const TABS = ['Controls', 'Events', 'HTML'];

/** The tabs beside the stage. */
@customElement('story-inspector')
export class StoryInspector extends PageElement {
  @property({ attribute: false }) story?: Story;
  @property({ attribute: false }) stage?: HTMLElement;
  @state() private selected = 0;

  protected override render() {
    const panels = [
      html`<story-controls .stage=${this.stage}></story-controls>`,
      html`<story-events .stage=${this.stage}></story-events>`,
      html`<story-html .stage=${this.stage} .script=${this.story?.script}></story-html>`,
    ];
    return html`
      <aside aria-label="Inspector">
        <div role="tablist" @keydown=${this.moveByKey}>
          ${TABS.map(
            (name, index) => html`
              <button
                role="tab"
                id="tab-${name}"
                aria-controls="panel-${name}"
                aria-selected=${index === this.selected}
                tabindex=${index === this.selected ? 0 : -1}
                @click=${() => (this.selected = index)}
              >
                ${name}
              </button>
            `,
          )}
        </div>
        ${TABS.map(
          (name, index) => html`
            <div
              role="tabpanel"
              id="panel-${name}"
              aria-labelledby="tab-${name}"
              ?hidden=${index !== this.selected}
            >
              ${panels[index]}
            </div>
          `,
        )}
      </aside>
    `;
  }

  private moveByKey(event: KeyboardEvent): void {
    const { selected } = this;
    const index = { ArrowLeft: selected - 1, ArrowRight: selected + 1, Home: 0, End: -1 }[
      event.key
    ];
    if (index === undefined) return;
    event.preventDefault();
    this.selected = (index + TABS.length) % TABS.length;
    this.querySelectorAll<HTMLElement>('[role=tab]')[this.selected].focus();
  }
}
