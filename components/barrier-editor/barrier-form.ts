import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { BANDS, type Band, type Permeability } from '../../src/model/barrier-permeability.js';
import { BARRIER_TYPES, type BarrierType } from '../../src/model/barrier-types.js';
import { CLOSURES, type Barrier, type BarrierOptions } from '../../src/model/barrier.js';
import type { NumberRule } from '../shared/attributes.js';
import { checkbox } from '../shared/buttons.js';
import type { Field, Fields } from '../shared/fields.js';
import * as numbers from './numbers.js';
import { retype } from './retype.js';
import { WORDS } from './words.js';

const { AMOUNT, FINITE, POSITIVE, SHARE } = numbers;

type NumberField = 'height' | 'lockDifficulty' | 'strength' | 'damage' | 'weathering';
type Parameter = Exclude<keyof typeof WORDS.parameters, 'bands'>;
type BandName = keyof typeof BANDS;

const isBand = (band: Band, name: BandName) => String(band) === String(BANDS[name]);
const BAND_NAMES = Object.keys(WORDS.bands) as BandName[];
const isNamed = (band: Band) => BAND_NAMES.some((name) => isBand(band, name));

/** The controls for every field of a barrier. */
export class BarrierForm {
  constructor(
    private readonly fields: Fields,
    private readonly current: () => Barrier,
    private readonly change: (changes: BarrierOptions) => void,
  ) {}

  renderFacts(): TemplateResult {
    const { key, visible } = this.current();
    return html`
      <div class="columns">${this.renderType()} ${this.renderNumber('height', FINITE)}</div>
      ${this.renderClosure()}
      <div class="columns">
        ${this.renderText({
          ...{ id: 'key', label: WORDS.key, value: key, placeholder: WORDS.noKey },
          apply: (text) => this.change({ key: text.trim() }),
        })}
        ${this.renderNumber('lockDifficulty', AMOUNT)} ${this.renderNumber('strength', POSITIVE)}
        ${this.renderNumber('damage', AMOUNT)} ${this.renderNumber('weathering', FINITE)}
        ${checkbox(WORDS.visible, visible, (visible) => this.change({ visible }))}
      </div>
    `;
  }

  renderPermeability(): TemplateResult {
    const agents = Object.keys(WORDS.agents) as (keyof Permeability)[];
    return html`
      <details part="permeability">
        <summary>${WORDS.permeability}</summary>
        <div class="columns">${agents.map((agent) => this.renderAgent(agent))}</div>
      </details>
    `;
  }

  private renderType(): TemplateResult {
    const choose = ({ target }: Event) =>
      this.change(retype(this.current(), (target as HTMLSelectElement).value as BarrierType));
    const option = (type: BarrierType) =>
      html`<option value=${type} .selected=${live(type === this.current().type)}>
        ${WORDS.types[type]}
      </option>`;
    return html`
      <div class="field">
        <label class="caption" for="type">${WORDS.type}</label>
        <div class="box" part="field">
          <select id="type" class="text" @change=${choose}>
            ${BARRIER_TYPES.map(option)}
          </select>
        </div>
      </div>
    `;
  }

  private renderClosure(): TemplateResult {
    const choices = CLOSURES.map(
      (closure) => html`
        <label>
          <input
            type="radio"
            name="closure"
            value=${closure}
            .checked=${live(closure === this.current().closure)}
            @change=${() => this.change({ closure })}
          />
          ${WORDS.closures[closure]}
        </label>
      `,
    );
    return html`<div class="choices" role="radiogroup" aria-label=${WORDS.closure}>
      ${choices}
    </div>`;
  }

  private renderNumber(name: NumberField, rule: NumberRule): TemplateResult {
    const set = (value: number) => this.change({ [name]: value });
    return this.renderAmount({ id: name, label: WORDS[name] }, this.current()[name], rule, set);
  }

  private renderAgent(agent: keyof Permeability): TemplateResult {
    const parameters = Object.entries(this.current().permeability[agent]);
    const controls = parameters.map(([name, value]) => {
      if (name === 'bands') return this.renderBands();
      return this.renderAmount(
        { id: `${agent}-${name}`, label: WORDS.parameters[name as Parameter] },
        value as number,
        name === 'attenuation' || name === 'flowRate' ? SHARE : AMOUNT,
        (amount) => this.change({ permeability: { [agent]: { [name]: amount } } }),
      );
    });
    return html`
      <fieldset class=${parameters.length > 1 ? 'wide' : ''}>
        <legend>${WORDS.agents[agent]}</legend>
        <div class="columns">${controls}</div>
      </fieldset>
    `;
  }

  private renderBands(): TemplateResult {
    const bands = () => this.current().permeability.energy.bands;
    const set = (bands: Band[]) => this.change({ permeability: { energy: { bands } } });
    const toggle = (name: BandName) =>
      checkbox(
        WORDS.bands[name],
        bands().some((band) => isBand(band, name)),
        (isOn) => set(isOn ? [...bands(), BANDS[name]] : bands().filter((b) => !isBand(b, name))),
      );
    const label = WORDS.parameters.bands;
    return html`
      <div class="row wide">${BAND_NAMES.map(toggle)}</div>
      ${this.renderText({
        ...{ id: 'energy-bands', label, placeholder: WORDS.bandsExample },
        value: numbers.formatBands(bands().filter((band) => !isNamed(band))),
        apply: (text) => set([...bands().filter(isNamed), ...numbers.readBands(label, text)]),
      })}
    `;
  }

  private renderAmount(
    { id, label }: Pick<Field, 'id' | 'label'>,
    amount: number,
    rule: NumberRule,
    set: (amount: number) => void,
  ): TemplateResult {
    const apply = (text: string) => set(numbers.readAmount(label, text, rule));
    return this.renderText({ id, label, value: numbers.formatAmount(amount), apply });
  }

  /** What is shown may be rounded, so text that was left as it is must change nothing. */
  private renderText(field: Field): TemplateResult {
    return this.fields.text({
      ...field,
      apply: (text) => text === field.value || field.apply(text),
    });
  }
}
