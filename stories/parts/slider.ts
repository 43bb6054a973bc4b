import { html } from 'lit';

export interface Slider {
  value: number;
  min: number;
  max: number;
  step: number;
  /** The value as it is shown. */
  text: string;
  set(value: number): void;
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** A range input with its name before it and its value after. */
export const slider = (name: string, { value, min, max, step, text, set }: Slider) => html`
  <label class="slider">
    <span>${name}</span>
    <input
      type="range"
      min=${min}
      max=${max}
      step=${step}
      aria-valuetext=${text}
      .value=${`${value}`}
      @input=${({ target }: Event) => set((target as HTMLInputElement).valueAsNumber)}
    />
    <b aria-hidden="true">${text}</b>
  </label>
`;
