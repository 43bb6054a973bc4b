import { css } from 'lit';
import { accentColor, colorSchemeStyles } from './color-scheme.js';

/** The look of every companion element: a `.panel` of buttons, fields and notices. */
export const panelStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
    border-radius: var(--iso-radius, 12px);
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  * {
    box-sizing: border-box;
  }

  .panel {
    --panel: var(--iso-panel, light-dark(#fff, #1e2530));
    --text: var(--iso-text, light-dark(#26303d, #e6ebf2));
    --accent: ${accentColor};
    --danger: var(--iso-danger, light-dark(#b3261e, #ff9d94));
    --soft-text: color-mix(in srgb, var(--text) 74%, var(--panel));
    --outline: color-mix(in srgb, var(--text) 26%, var(--panel));
    --line: color-mix(in srgb, var(--text) 13%, var(--panel));
    --well: color-mix(in srgb, var(--text) 5%, var(--panel));
    position: relative;
    height: 100%;
    max-height: inherit;
    padding: 12px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: inherit;
    background: var(--panel);
    color: var(--text);
    font: var(--iso-font, 13px/1.4 system-ui, sans-serif);
    scrollbar-width: thin;
  }

  ${colorSchemeStyles}

  .panel[data-dropping] {
    outline: 2px dashed var(--accent);
    outline-offset: -2px;
  }

  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }

  p,
  ul,
  fieldset,
  legend {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    list-style: none;
  }

  svg {
    display: block;
    flex: none;
  }

  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  .caption {
    color: var(--soft-text);
    font-size: 0.88em;
    font-weight: 500;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 30px;
    padding: 0 10px;
    border: 1px solid transparent;
    border-radius: 7px;
    background: var(--well);
    color: inherit;
    font: inherit;
    cursor: pointer;
  }

  button.icon {
    flex: none;
    width: 30px;
    padding: 0;
    background: none;
  }

  button:enabled:not([aria-disabled='true'], .primary):hover {
    background: var(--line);
  }

  button.primary {
    background: var(--accent);
    color: var(--panel);
  }

  button[aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }

  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 3px;
  }

  .box {
    display: flex;
    align-items: center;
    min-height: 30px;
    border: 1px solid var(--outline);
    border-radius: 7px;
  }

  .box:has(.text:focus-visible) {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
  }

  .box:has([aria-invalid='true']) {
    border-color: var(--danger);
    outline-color: var(--danger);
  }

  .text {
    width: 100%;
    min-width: 0;
    padding: 5px 8px;
    border: 0;
    outline: none;
    background: none;
    color: inherit;
    font: inherit;
    text-overflow: ellipsis;
    resize: vertical;
  }

  ::placeholder {
    color: var(--soft-text);
  }

  .code .text {
    direction: ltr;
    font-family: ui-monospace, Menlo, Consolas, monospace;
    font-size: 0.94em;
  }

  input[type='color'] {
    flex: none;
    width: 24px;
    height: 24px;
    margin-inline: 2px -2px;
    padding: 0;
    border: 0;
    border-radius: 5px;
    background: none;
    cursor: pointer;
  }

  ::-webkit-color-swatch-wrapper {
    padding: 0;
  }

  ::-webkit-color-swatch {
    border: 1px solid rgb(128 128 128 / 35%);
    border-radius: 5px;
  }

  .check {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-height: 30px;
    white-space: nowrap;
    cursor: pointer;
  }

  .check input {
    width: 15px;
    height: 15px;
    margin: 0;
    accent-color: var(--accent);
  }

  .problem {
    color: var(--danger);
    font-size: 0.92em;
    overflow-wrap: anywhere;
  }

  .notice {
    --tint: var(--accent);
    padding: 6px 6px 6px 10px;
    border: 1px solid color-mix(in srgb, var(--tint) 40%, var(--panel));
    border-radius: 8px;
    background: color-mix(in srgb, var(--tint) 7%, var(--panel));
    overflow-wrap: anywhere;
  }

  .notice[role='alert'] {
    --tint: var(--danger);
  }

  .notice p {
    flex: 1 1 12em;
  }

  .notice button:not(.icon) {
    border-color: var(--outline);
  }

  dialog {
    width: 26em;
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 12px 40px rgb(10 20 40 / 30%);
    overflow-wrap: anywhere;
  }

  dialog::backdrop {
    background: rgb(10 16 28 / 40%);
  }

  dialog .row {
    justify-content: end;
    margin-top: 16px;
  }
`;
