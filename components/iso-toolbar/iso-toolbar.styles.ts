import { css } from 'lit';

export const isoToolbarStyles = css`
  :host(:state(in-map)) {
    width: min(100% - 70px, 58rem);
    box-shadow: 0 2px 8px rgb(10 20 40 / 16%);
  }

  .panel {
    --target: var(--iso-button-size, 30px);
    padding: 6px 8px;
  }

  .stack {
    gap: 6px;
  }

  [role='toolbar'],
  .toolset {
    gap: 4px 6px;
  }

  .group,
  .history {
    display: flex;
    flex-wrap: wrap;
    gap: 0;
    border-radius: 9px;
  }

  .tools {
    background: var(--well);
  }

  button.icon {
    position: relative;
    width: var(--target);
    min-height: var(--target);
    border-radius: 9px;
  }

  button.icon:focus-visible {
    z-index: 1;
  }

  button.icon[aria-pressed='true']:is(button, :enabled:not(.primary):hover) {
    background: var(--accent);
    color: var(--panel);
  }

  .unsaved::after {
    content: '';
    position: absolute;
    inset-block-start: 3px;
    inset-inline-end: 3px;
    width: 8px;
    height: 8px;
    border: 1.5px solid var(--panel);
    border-radius: 50%;
    background: var(--accent);
  }

  /* As high for one tool as for the next, so that the map below stays where it is. */
  .options {
    gap: 2px 14px;
    min-height: calc(var(--target) + 7px);
    padding: 6px 4px 0;
    border-top: 1px solid var(--line);
  }

  .options strong {
    min-width: 5em;
    font-weight: 600;
  }

  .options .field,
  .slider {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  .options input.text {
    width: 6em;
  }

  .slider input {
    width: 88px;
    height: 24px;
    margin: 0;
    accent-color: var(--accent);
  }

  .slider span[aria-hidden] {
    min-width: 2ch;
    font-variant-numeric: tabular-nums;
  }

  .picture {
    border-radius: 6px;
    outline: 1px solid var(--line);
  }

  /* Room for two lines, so that a new message does not move the map under the pointer. */
  .status {
    display: flex;
    flex: 1 1 15em;
    align-items: center;
    min-height: 2.5em;
    color: var(--soft-text);
    font-size: 0.92em;
    line-height: 1.25;
  }

  progress {
    width: 8em;
    accent-color: var(--accent);
  }

  option {
    background: var(--panel);
  }

  h2 {
    margin: 0;
    font-size: 1.15em;
  }

  dialog .stack {
    gap: 12px;
  }

  dialog .stack .row {
    margin-top: 4px;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }

  @media (pointer: coarse) {
    .panel {
      --target: var(--iso-button-size, 40px);
    }
  }

  @media (forced-colors: active) {
    button.icon[aria-pressed='true'] {
      border: 2px solid Highlight;
    }

    button.icon:not([aria-pressed='true']) {
      border-color: Canvas;
    }
  }
`;
