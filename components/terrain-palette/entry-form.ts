import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Palette } from '../../src/model/palette.js';
import type { TerrainEntry } from '../../src/model/terrain-entry.js';
import type { PatternEditor } from '../pattern-editor/pattern-editor.js';
import { readNumber } from '../shared/attributes.js';
import type { FormatName } from '../shared/board-element.js';
import { button, checkbox } from '../shared/buttons.js';
import type { Fields } from '../shared/fields.js';
import type { TableEdits } from './table-edits.js';
import { WORDS } from './words.js';

const COST = { expected: 'a number above zero', accepts: (cost: number) => cost > 0 };

function readCost(text: string): number {
  if (['∞', WORDS.impassable.toLowerCase()].includes(text.trim().toLowerCase())) return Infinity;
  const cost = readNumber(WORDS.cost, text, COST);
  if (cost === undefined) throw new RangeError(`${WORDS.cost} must be ${COST.expected}.`);
  return cost;
}

/** An alias from a file may hold a comma. It stays whole for as long as its text is there. */
function readAliases(text: string, before: readonly string[]): string[] {
  const whole = before.filter((alias) => /[,，、]/.test(alias) && text.includes(alias));
  const rest = whole.reduce((left, alias) => left.replace(alias, ''), text);
  const aliases = [...whole, ...rest.split(/[,，、]/).map((alias) => alias.trim())];
  return [...new Set(aliases.filter(Boolean))];
}

/** The fields of the selected entry. */
export class EntryForm {
  /** What each entry cost before it was made impassable. */
  private readonly formerCosts = new Map<number, number>();

  constructor(
    private readonly fields: Fields,
    private readonly edits: TableEdits,
  ) {}

  renderFacts(table: Palette, index: number): TemplateResult {
    const { fields, edits } = this;
    const { name, aliases, movementCost, water, texture, sprite } = table.get(index);
    const isImpassable = movementCost === Infinity;
    const adjust = (changes: Partial<TerrainEntry>) => edits.adjustEntry(index, changes);
    const set = (changes: Partial<TerrainEntry>) => edits.adjust({ entries: [[index, changes]] });
    const setImpassable = (isOn: boolean) => {
      if (isOn) this.formerCosts.set(index, movementCost);
      fields.forgetProblems();
      set({ movementCost: isOn ? Infinity : (this.formerCosts.get(index) ?? 1) });
    };
    return html`
      <div class="facts">
        ${fields.text({
          ...{ id: 'name', label: WORDS.name, value: name, isLive: true },
          apply: (name) => adjust({ name }),
        })}
        ${fields.text({
          ...{ id: 'aliases', label: WORDS.aliases, value: aliases.join(', '), isLive: true },
          placeholder: WORDS.aliasesHint,
          apply: (text) => adjust({ aliases: readAliases(text, aliases) }),
        })}
      </div>
      <div class="movement">
        ${fields.text({
          ...{ id: 'cost', label: WORDS.cost, value: isImpassable ? '∞' : String(movementCost) },
          apply: (text) => adjust({ movementCost: readCost(text) }),
        })}
        ${checkbox(WORDS.impassable, isImpassable, setImpassable)}
        ${checkbox(WORDS.water, water, (water) => set({ water }))}
      </div>
      <div class="row art" ?hidden=${!texture && !sprite}>
        <p class="caption">${WORDS.hasArt}</p>
        ${button(WORDS.removeArt, () => set({ texture: null, sprite: null }))}
      </div>
    `;
  }

  renderLook(table: Palette, index: number, format: FormatName | null): TemplateResult {
    const entry = table.get(index);
    const adjust = (event: Event) => {
      const { value: pattern, foreground, background } = event.target as PatternEditor;
      this.edits.adjustEntry(index, { pattern, foreground, background });
    };
    return html`
      <pattern-editor
        part="pattern-editor"
        exportparts="button, field, gallery, notice, tools"
        role="group"
        aria-label=${WORDS.pattern}
        .value=${live(entry.pattern)}
        .foreground=${live(entry.foreground)}
        .background=${live(entry.background)}
        .previewFormat=${format}
        @input=${adjust}
        @change=${() => this.edits.finish()}
      ></pattern-editor>
    `;
  }
}
