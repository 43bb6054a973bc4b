import { html, type TemplateResult } from 'lit';
import { Palette, type PaletteData, type PaletteDetails } from '../../src/model/palette.js';
import { NATURAL } from '../../src/model/natural-terrains.js';
import { button } from '../shared/buttons.js';
import type { Workbench } from './workbench.js';
import { WORDS } from './words.js';

const STARTERS: Record<'natural' | 'parchment' | 'print', () => Promise<PaletteData>> = {
  natural: async () => NATURAL,
  parchment: async () => (await import('../../src/generate/palettes/parchment.js')).PARCHMENT,
  print: async () => (await import('../../src/generate/palettes/print.js')).PRINT,
};

/** The fields and actions of the table as a whole. */
export function renderTableForm(bench: Workbench): TemplateResult {
  const { table, fields, edits, files } = bench;
  const detail = (key: keyof PaletteDetails, label: string) => ({
    ...{ id: `table-${key}`, label, value: table[key] },
    apply: (text: string) => edits.adjust({ details: { [key]: text } }, key),
  });
  const starters = Object.entries(STARTERS).map(([name, load]) =>
    button(WORDS[name as keyof typeof STARTERS], () =>
      files.create(async () => new Palette(await load())),
    ),
  );
  return html`
    <div class="stack table" part="table" role="group" aria-label=${WORDS.table}>
      <div class="facts">
        ${fields.text({ ...detail('name', WORDS.tableName), isLive: true })}
        ${fields.color(detail('rock', WORDS.rock), WORDS.rockPicker)}
      </div>
      ${fields.text({ ...detail('description', WORDS.description), isLive: true, isLong: true })}
      <div class="actions">
        <fieldset>
          <legend class="caption">${WORDS.startFrom}</legend>
          <div class="row">${starters}</div>
        </fieldset>
        <fieldset>
          <legend class="caption">${WORDS.allPatterns}</legend>
          <div class="row">
            ${button(WORDS.importPatterns, () => bench.pickPatterns())}
            ${button(WORDS.exportSheet, () => bench.exportPatterns('png'))}
            ${button(WORDS.exportStream, () => bench.exportPatterns('bmp'))}
          </div>
        </fieldset>
      </div>
    </div>
  `;
}
