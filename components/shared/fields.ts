import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatColor } from '../../src/color/rgb.js';
import { parseTypedColor } from '../../src/color/typed-color.js';

export interface Field {
  /** Unique in the element. */
  id: string;
  label: string;
  value: string;
  /** Takes the text, or throws a `RangeError` whose message is then shown. */
  apply(text: string): void;
  /** Applies at every key. Otherwise that waits for Enter, or for the focus to leave. */
  isLive?: boolean;
  isCode?: boolean;
  isLong?: boolean;
  placeholder?: string;
}

/** Text that is being typed, or that was refused. */
interface Draft {
  text: string;
  /** The field's value when the typing began. */
  before: string;
  problem?: string;
}

export const isTextField = (target: unknown): boolean =>
  target instanceof Element && target.matches('textarea, [type=text], [type=search]');

const textOf = (event: Event) => (event.target as HTMLInputElement).value;

/** An element's text fields. What people type stays as typed until it is accepted. */
export class Fields {
  private readonly drafts = new Map<string, Draft>();

  /** `onFinish` is called when a run of typing, or a drag in a colour picker, is over. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onFinish: () => void,
  ) {}

  problemOf(id: string): string {
    return this.drafts.get(id)?.problem ?? '';
  }

  /** Shows refused text in a field, with the reason. */
  refuse(id: string, draft: Required<Draft>): void {
    this.drafts.set(id, draft);
    this.host.requestUpdate();
  }

  /** Shows the true values again in place of refused text. */
  forgetProblems(): void {
    for (const [id, { problem }] of this.drafts) if (problem) this.drafts.delete(id);
    this.host.requestUpdate();
  }

  /** Shows the true values again in every field. */
  reset(): void {
    this.drafts.clear();
    this.host.requestUpdate();
  }

  text(field: Field, prefix: unknown = nothing): TemplateResult {
    const { id, label, value } = field;
    const { text = value, problem } = this.drafts.get(id) ?? {};
    const control = field.isLong
      ? html`<textarea id=${id} class="text" rows="2" dir="auto" .value=${live(text)}></textarea>`
      : html`<input
          id=${id}
          type="text"
          class="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          placeholder=${field.placeholder ?? nothing}
          aria-invalid=${problem ? 'true' : nothing}
          aria-describedby=${problem ? `${id}-problem` : nothing}
          .value=${live(text)}
        />`;
    return html`
      <div class="field ${id} ${field.isCode ? 'code' : ''}">
        <label class="caption" for=${id}>${label}</label>
        <div
          class="box"
          part="field"
          @input=${(event: Event) => isTextField(event.target) && this.type(field, textOf(event))}
          @change=${(event: Event) => isTextField(event.target) && this.finish(field, textOf(event))}
          @focusout=${() => this.leave(field)}
          @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && this.abandon(field)}
        >
          ${prefix}${control}
        </div>
        ${problem ? html`<p id="${id}-problem" class="problem" role="alert">${problem}</p>` : nothing}
      </div>
    `;
  }

  /** A picker and a text field that takes any notation. `apply` is given `#rrggbb`. */
  color(field: Field, pickerLabel: string): TemplateResult {
    const pick = (event: Event) => {
      this.drafts.delete(field.id);
      field.apply(textOf(event));
    };
    const picker = html`<input
      type="color"
      aria-label=${pickerLabel}
      .value=${live(field.value)}
      @input=${pick}
      @change=${(event: Event) => {
        pick(event);
        this.onFinish();
      }}
    />`;
    const apply = (text: string) => field.apply(formatColor(parseTypedColor(text)));
    return this.text({ ...field, isCode: true, apply }, picker);
  }

  private type(field: Field, text: string): void {
    const { before = field.value } = this.drafts.get(field.id) ?? {};
    this.drafts.set(field.id, { text, before });
    // Text that was right on the way to being wrong must leave no trace.
    if (field.isLive && this.attempt(field, text)) field.apply(before);
    this.host.requestUpdate();
  }

  private finish(field: Field, text: string): void {
    const problem = this.attempt(field, text);
    if (problem) this.refuse(field.id, { text, before: field.value, problem });
    else this.drafts.delete(field.id);
    this.host.requestUpdate();
    this.onFinish();
  }

  /** Text that was typed back to what it had been fires no `change`. */
  private leave(field: Field): void {
    const draft = this.drafts.get(field.id);
    if (draft && !draft.problem) this.finish(field, draft.text);
  }

  private abandon(field: Field): void {
    const draft = this.drafts.get(field.id);
    if (draft) this.finish(field, draft.before);
  }

  /** Applies text, and gives the reason if it is refused. */
  private attempt(field: Field, text: string): string | undefined {
    try {
      field.apply(text);
      return undefined;
    } catch (error) {
      if (error instanceof RangeError) return error.message;
      throw error;
    }
  }
}
