import { property, state } from 'lit/decorators.js';
import { BoardElement } from '../shared/board-element.js';

/** The part of `<pattern-editor>` that makes it a form control like the browser's own. */
export abstract class FormElement extends BoardElement {
  static formAssociated = true;

  protected readonly internals = this.attachInternals();
  /** By its own attribute, or by a fieldset round it. */
  @state() protected isDisabled = false;
  private customProblem = '';

  constructor() {
    super();
    // With a role, the element takes its name from its labels.
    this.internals.role = 'group';
  }

  /** The name that the value is submitted under. */
  @property()
  set name(name: string | null) {
    if (name === this.getAttribute('name')) return;
    if (name === null || name === undefined) this.removeAttribute('name');
    else this.setAttribute('name', name);
  }
  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  /** Stops all editing, and leaves the value out of the form. */
  @property({ type: Boolean })
  set disabled(isDisabled: boolean) {
    this.toggleAttribute('disabled', Boolean(isDisabled));
  }
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }

  /** The form that it belongs to. */
  get form(): HTMLFormElement | null {
    return this.internals.form;
  }

  /** The labels that name it. */
  get labels(): NodeList {
    return this.internals.labels;
  }

  /** Has `patternMismatch` while the last value given or typed is not a pattern. */
  get validity(): ValidityState {
    return this.internals.validity;
  }

  /** Why it is not valid, or empty text. */
  get validationMessage(): string {
    return this.internals.validationMessage;
  }

  /** Whether its form checks it before submitting. */
  get willValidate(): boolean {
    return this.internals.willValidate;
  }

  /** Whether it is valid. Fires `invalid` if not. */
  checkValidity(): boolean {
    return this.internals.checkValidity();
  }

  /** Like `checkValidity`, and shows the user why not. */
  reportValidity(): boolean {
    return this.internals.reportValidity();
  }

  /** Makes it invalid with a message of your own, until that is set to empty text. */
  setCustomValidity(message: string): void {
    this.customProblem = message;
    this.tellForm();
  }

  formDisabledCallback(isDisabled: boolean): void {
    this.isDisabled = isDisabled;
  }

  /** The value to submit, why the last one given was refused, and the field that shows that. */
  protected abstract get formState(): { value: string; problem: string; field?: HTMLElement };

  protected tellForm(): void {
    const { value, problem, field } = this.formState;
    const flags = { patternMismatch: !!problem, customError: !!this.customProblem };
    this.internals.setFormValue(value);
    this.internals.setValidity(flags, this.customProblem || problem, field);
  }
}
