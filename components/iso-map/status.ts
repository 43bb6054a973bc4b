import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../shared/icon.js';
import type { SourceController } from './source-controller.js';
import { WORDS } from './words.js';

/** The progress bar while a map loads, and the message when one could not. */
export function renderStatus(source: SourceController): TemplateResult | typeof nothing {
  // Paper cannot wait for a map. The note is there beforehand, since a print can outrun an update.
  const note = source.isUnfinished ? html`<p class="unprinted">${WORDS.unprinted}</p>` : nothing;
  if (source.progress !== null) {
    return html`
      <div class="panel loading" part="progress">
        <span aria-hidden="true">${WORDS.loading}</span>
        <progress aria-label=${WORDS.loading} .value=${source.progress}></progress>
      </div>
      ${note}
    `;
  }
  if (!source.error) return note;
  return html`
    <div class="panel error" part="error">
      ${icon('M10 3 18 17H2zM10 8.5v3.5M10 14.5v.1')}
      <p role="alert">${source.error.message}</p>
      <button type="button" aria-label=${WORDS.dismiss} @click=${() => source.dismissError()}>
        ${icon('m6 6 8 8m0-8-8 8')}
      </button>
    </div>
  `;
}
