import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { searchPalette } from '../../src/model/palette-search.js';
import type { Palette } from '../../src/model/palette.js';
import { icon } from '../shared/icon.js';
import { patternPicture } from '../shared/pattern-picture.js';
import { nameOfEntry } from './table-files.js';
import { WORDS } from './words.js';

const LENS = 'M9 4.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M12.5 12.5 16 16';
/** Further matches show on the board alone. */
const MOST_LISTED = 8;

/** Finds entries by name or alias. */
export class Search {
  private query = '';
  /** Where Enter last got to among the matches. */
  private turn = -1;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly select: (index: number) => void,
  ) {}

  /** Null when nothing is being looked for. */
  matchesIn(table: Palette): number[] | null {
    return this.query.trim() ? searchPalette(table, this.query) : null;
  }

  renderField(matches: number[] | null): TemplateResult {
    const type = (event: Event) => {
      this.query = (event.target as HTMLInputElement).value;
      this.turn = -1;
      this.host.requestUpdate();
    };
    const selectNext = ({ key, isComposing }: KeyboardEvent) => {
      if (key !== 'Enter' || isComposing || !matches?.length) return;
      this.select(matches[++this.turn % matches.length]);
    };
    return html`
      <div class="box search" part="field">
        ${icon(LENS)}
        <input
          type="search"
          class="text"
          autocomplete="off"
          aria-label=${WORDS.search}
          placeholder=${WORDS.search}
          .value=${this.query}
          @input=${type}
          @keydown=${selectNext}
        />
        <span class="caption" role="status">${matches ? WORDS.matches(matches.length) : ''}</span>
      </div>
    `;
  }

  renderMatches(table: Palette, matches: number[] | null): TemplateResult | typeof nothing {
    if (!matches?.length) return nothing;
    const match = (index: number) => html`
      <button part="button" @click=${() => this.select(index)}>
        ${patternPicture(table.get(index), 1, 2)}<bdi>${nameOfEntry(table, index)}</bdi>
      </button>
    `;
    return html`<div class="row matches">${matches.slice(0, MOST_LISTED).map(match)}</div>`;
  }
}
