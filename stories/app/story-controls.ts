import { html, noChange, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { keyed } from 'lit/directives/keyed.js';
import { attributesOf, setAttribute, valueInEffect, type Hint } from './attributes.js';
import { StagePanel } from './page-element.js';
import { nameOf, subjectsOn } from './story.js';

const inputOf = (event: Event) => event.target as HTMLInputElement;

/** A control for every attribute of an element on the stage, showing the value in effect. */
@customElement('story-controls')
export class StoryControls extends StagePanel {
  @state() private chosen?: Element;
  /** The attribute whose field has half-typed text, which a moving camera must not overwrite. */
  @state() private typingIn?: string;

  protected override render() {
    const subjects = this.stage ? subjectsOn(this.stage) : [];
    const subject = subjects.find((element) => element === this.chosen) ?? subjects[0];
    if (!subject) return nothing;
    const groups = attributesOf(subject).map(
      ([heading, attributes]) => html`
        <fieldset>
          <legend class="eyebrow">${heading}</legend>
          ${attributes.map(([name, hint]) => this.renderRow(subject, name, hint))}
        </fieldset>
      `,
    );
    return html`${this.renderChooser(subjects, subject)} ${keyed(subject, groups)}`;
  }

  private renderChooser(subjects: Element[], subject: Element) {
    if (subjects.length === 1) return nothing;
    const choose = (event: Event) => (this.chosen = subjects[Number(inputOf(event).value)]);
    return html`
      <select class="subject" aria-label="Element" @change=${choose}>
        ${subjects.map(
          (element, index) =>
            html`<option value=${index} .selected=${live(element === subject)}>
              ${nameOf(element)}
            </option>`,
        )}
      </select>
    `;
  }

  private renderRow(subject: Element, name: string, hint: Hint) {
    const isSet = subject.hasAttribute(name);
    const unset = () => {
      subject.removeAttribute(name);
      this.querySelector<HTMLElement>(`#control-${name}`)?.focus();
    };
    return html`
      <div class="control ${isSet ? 'set' : ''}">
        <label for="control-${name}">${name}</label>
        <div class="field">${this.renderField(subject, name, hint)}</div>
        <button class="unset" aria-label="Remove ${name}" title="Remove ${name}" @click=${unset}>
          ×
        </button>
      </div>
    `;
  }

  private renderField(subject: Element, name: string, { choices, range, placeholder }: Hint) {
    const id = `control-${name}`;
    const value = valueInEffect(subject, name);
    const set = (event: Event) => {
      const { type, checked, value } = inputOf(event);
      this.typingIn = undefined;
      setAttribute(subject, name, type === 'checkbox' ? checked : value.trim());
    };
    if (typeof value === 'boolean') {
      return html`<input
        id=${id}
        type="checkbox"
        role="switch"
        .checked=${live(value)}
        @change=${set}
      />`;
    }
    if (choices) {
      return html`
        <select id=${id} @change=${set}>
          ${[...new Set([...choices, value])].map(
            (choice) =>
              html`<option value=${choice} .selected=${live(choice === value)}>
                ${choice || 'not set'}
              </option>`,
          )}
        </select>
      `;
    }
    const slider = ([min, max, step]: number[]) => html`
      <input
        type="range"
        aria-label="${name} slider"
        min=${min}
        max=${max}
        step=${step}
        .value=${live(value)}
        @input=${set}
      />
    `;
    return html`
      ${range ? slider(range) : nothing}
      <input
        id=${id}
        type="text"
        autocomplete="off"
        spellcheck="false"
        placeholder=${placeholder ?? nothing}
        .value=${this.typingIn === name ? noChange : live(value)}
        @input=${() => (this.typingIn = name)}
        @blur=${() => (this.typingIn = undefined)}
        @change=${set}
      />
    `;
  }
}
