import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { BarrierType } from '../../src/model/barrier-types.js';
import { PALETTE_SIZE } from '../../src/model/palette.js';
import { readNumber } from '../shared/attributes.js';
import { button, checkbox } from '../shared/buttons.js';
import type { Fields } from '../shared/fields.js';
import { patternPicture } from '../shared/pattern-picture.js';
import { control } from './bar-view.js';
import { LARGEST_BRUSH, type Settings } from './settings.js';
import type { Option } from './tool.js';
import { WORDS } from './words.js';
import type { Workbench } from './workbench.js';

const readStep = (text: string) =>
  readNumber(WORDS.step, text, {
    get expected() {
      return WORDS.stepRange;
    },
    accepts: (metres) => metres > 0 && metres <= 1e4,
  });

const valueOf = (event: Event) => (event.target as HTMLInputElement).value;

function set(bench: Workbench, changes: Partial<Settings>): void {
  Object.assign(bench.settings, changes);
  bench.changed();
}

const menu = (
  label: string,
  choices: string[][],
  chosen: string,
  choose: (id: string) => void,
) => html`
  <span class="box" part="field">
    <select class="text" aria-label=${label} @change=${(event: Event) => choose(valueOf(event))}>
      ${choices.map(
        ([id, name]) => html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`,
      )}
    </select>
  </span>
`;

function terrainPicker(bench: Workbench) {
  const { terrain } = bench.settings;
  const { palette } = bench.map!;
  const choices = Array.from({ length: PALETTE_SIZE }, (_, index) => [
    `${index}`,
    palette.get(index).name,
  ])
    .filter(([id, name]) => name || +id === terrain)
    .map(([id, name]) => [id, name || WORDS.unnamed(+id)]);
  return html`
    <span class="row">
      ${patternPicture(palette.get(terrain), 2, 2)}
      ${menu(WORDS.terrain, choices, `${terrain}`, (id) => set(bench, { terrain: +id }))}
    </span>
  `;
}

function brushOptions(bench: Workbench) {
  const { size, shape } = bench.settings;
  const shapeButton = (name: Settings['shape']) =>
    control(bench, {
      name,
      label: WORDS.shapes[name],
      isPressed: name === shape,
      press: () => set(bench, { shape: name }),
    });
  return html`
    <span class="slider">
      <label class="caption" for="size">${WORDS.size}</label>
      <input
        id="size"
        type="range"
        min="1"
        max=${LARGEST_BRUSH}
        .value=${live(`${size}`)}
        @input=${(event: Event) => set(bench, { size: +valueOf(event) })}
      />
      <span aria-hidden="true">${size}</span>
      <span class="group tools">${shapeButton('round')}${shapeButton('square')}</span>
    </span>
  `;
}

function renderOption(bench: Workbench, fields: Fields, option: Option): unknown {
  const { settings } = bench;
  switch (option) {
    case 'terrain':
      return settings.palette ? nothing : terrainPicker(bench);
    case 'barrier':
      if (settings.barrierEditor) return nothing;
      return menu(WORDS.barrier, Object.entries(WORDS.barriers), settings.barrierType, (type) =>
        set(bench, { barrierType: type as BarrierType }),
      );
    case 'brush':
      return brushOptions(bench);
    case 'step':
      return fields.text({
        id: 'step',
        label: WORDS.step,
        value: `${settings.step}`,
        apply: (text) => (settings.step = readStep(text)),
      });
    case 'entity':
      return [
        fields.text({
          id: 'label',
          label: WORDS.label,
          value: settings.label,
          isLive: true,
          apply: (label) => set(bench, { label }),
        }),
        fields.color(
          {
            id: 'color',
            label: WORDS.color,
            value: settings.color,
            apply: (color) => set(bench, { color }),
          },
          WORDS.colorPicker,
        ),
      ];
    case 'selection':
      if (!bench.selection.size) return nothing;
      return html`<span class="row"
        >${button(WORDS.copy, () => bench.copy())} ${button(WORDS.clear, () => bench.clear())}</span
      >`;
    default:
      return checkbox(WORDS.switches[option], settings[option], (isOn) =>
        set(bench, { [option]: isOn }),
      );
  }
}

/** The current tool's settings and hint, or the progress of slow work. */
export function renderOptions(bench: Workbench, fields: Fields): TemplateResult {
  const [name, hint] = WORDS.tools[bench.toolName];
  const reason = bench.whyNot(bench.toolName);
  const slow = bench.shownProgress;
  const content = slow
    ? html`
        <progress
          part="progress"
          aria-label=${slow.label}
          value=${slow.fraction || nothing}
        ></progress>
        ${button(WORDS.cancel, () => slow.control.abort())}
      `
    : bench.tool.options?.map((option) => renderOption(bench, fields, option));
  return html`
    <div class="row options" part="options" role="group" aria-label=${WORDS.optionsOf(name)}>
      <strong>${name}</strong>
      ${content}
      <p class="status" part="status" role="status">
        ${slow?.label ?? (bench.message || reason || hint)}
      </p>
    </div>
  `;
}
