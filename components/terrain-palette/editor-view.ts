import { html, type TemplateResult } from 'lit';
import { NATURAL } from '../../src/model/natural-terrains.js';
import { Palette } from '../../src/model/palette.js';
import type { FormatName } from '../shared/board-element.js';
import { checkbox, iconButton } from '../shared/buttons.js';
import { fileButtons } from '../shared/file-flow-view.js';
import { patternPicture } from '../shared/pattern-picture.js';
import { undoButtons } from '../shared/undo.js';
import { lastCopied } from './entry-clipboard.js';
import { swatchMarks } from './swatches.js';
import { nameOfEntry, nameOfTable } from './table-files.js';
import { renderTableForm } from './table-form.js';
import { WORDS } from './words.js';
import type { Workbench } from './workbench.js';

const COPY = 'M7.5 7.5h9v9h-9zM12.5 4.5v-1h-9v9h1';
const PASTE = 'M7.5 3h5v3h-5zM7.5 4.5h-3V17h11V4.5h-3';

export interface EditorState {
  selected: number;
  /** The entry under the pointer or key cursor. */
  hovered?: number;
  previewFormat: FormatName | null;
  setPreviewFormat(name: FormatName | null): void;
  renderBoard(marks: TemplateResult): TemplateResult;
}

const makeUntitled = () => new Palette({ entries: NATURAL.entries });

export function renderHeader({ table, files, edits }: Workbench): TemplateResult {
  return html`
    <div class="header" part="header">
      <div class="title">
        <bdi>${nameOfTable(table)}</bdi>
        <span role="status">
          ${table.hasUnsavedChanges ? html`<span class="unsaved" part="unsaved">${WORDS.unsaved}</span>` : ''}
        </span>
        ${undoButtons(edits, WORDS)}
      </div>
      <div class="row files">${fileButtons(files, makeUntitled, WORDS)}</div>
    </div>
  `;
}

export function renderEditor(bench: Workbench, state: EditorState): TemplateResult {
  const { table, search, entryForm } = bench;
  const { selected, hovered = selected, previewFormat } = state;
  const matches = search.matchesIn(table);
  return html`
    <div class="columns">
      <div class="stack choosing">
        ${search.renderField(matches)} ${state.renderBoard(swatchMarks(selected, matches))}
        <div class="under-board">
          <span class="caption">${hovered} · <bdi>${nameOfEntry(table, hovered)}</bdi></span>
          ${checkbox(WORDS.preview, !!previewFormat, (isOn) =>
            state.setPreviewFormat(isOn ? 'RGB565' : null),
          )}
        </div>
        ${search.renderMatches(table, matches)}
      </div>
      <div class="stack entry" part="entry">
        <div class="title">
          ${patternPicture(table.get(selected), 1, 3)}
          <bdi>${nameOfEntry(table, selected)}</bdi>
          <span class="caption">#${selected}</span>
          <span class="row">
            ${iconButton(WORDS.copy, COPY, () => bench.copy())}
            ${iconButton(WORDS.paste, PASTE, () => bench.paste(lastCopied.text), !!lastCopied.text)}
          </span>
        </div>
        ${entryForm.renderFacts(table, selected)}
        ${entryForm.renderLook(table, selected, previewFormat)}
      </div>
      ${renderTableForm(bench)}
    </div>
  `;
}
