import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { PATTERN_GALLERY } from '../../src/generate/pattern-gallery.js';
import { patternPicture } from '../shared/pattern-picture.js';
import { WORDS } from './words.js';

/** A terrain's own colours are often too alike to show a pattern this small. */
const INK = { foreground: 'currentColor', background: 'none' };

type Choose = (pattern: string) => void;

/** Radio buttons, so that the whole set is one tab stop and arrows try each pattern in turn. */
function renderChoices(
  id: 'gallery' | 'imported',
  choices: readonly { name: string; pattern: string }[],
  current: string,
  choose: Choose,
) {
  const items = choices.map(
    ({ name, pattern }) => html`
      <label title=${name}>
        <input
          type="radio"
          name=${id}
          aria-label=${name}
          .checked=${live(pattern === current)}
          @change=${() => choose(pattern)}
        />
        ${patternPicture({ ...INK, pattern }, 2, 2)}
      </label>
    `,
  );
  return html`
    <fieldset class="gallery" part="gallery">
      <legend class="caption">${WORDS[id]}</legend>
      <div>${items}</div>
    </fieldset>
  `;
}

/** The ready-made patterns, after those of the last import if that had several. */
export function renderGallery(imported: string[], current: string, choose: Choose): TemplateResult {
  const named = imported.map((pattern, at) => ({ name: WORDS.importedPattern(at + 1), pattern }));
  return html`
    ${named.length > 1 ? renderChoices('imported', named, current, choose) : nothing}
    ${renderChoices('gallery', PATTERN_GALLERY, current, choose)}
  `;
}
