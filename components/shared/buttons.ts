import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from './icon.js';

export const button = (label: string, press: () => unknown, isPrimary = false): TemplateResult =>
  html`<button type="button" part="button" class=${isPrimary ? 'primary' : ''} @click=${press}>
    ${label}
  </button>`;

/** One that is not available can still hold the focus, which would otherwise be lost to the page. */
export const iconButton = (
  label: string,
  path: string,
  press: () => unknown,
  isAvailable = true,
): TemplateResult => html`
  <button
    type="button"
    part="button"
    class="icon"
    title=${label}
    aria-label=${label}
    aria-disabled=${isAvailable ? nothing : 'true'}
    @click=${() => isAvailable && press()}
  >
    ${icon(path)}
  </button>
`;

export const checkbox = (
  label: string,
  isChecked: boolean,
  set: (isChecked: boolean) => void,
): TemplateResult => html`
  <label class="check">
    <input
      type="checkbox"
      .checked=${live(isChecked)}
      @change=${(event: Event) => set((event.target as HTMLInputElement).checked)}
    />
    ${label}
  </label>
`;
