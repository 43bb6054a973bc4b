import { css } from 'lit';
import { accentColor, colorSchemeStyles } from '../shared/color-scheme.js';

export const isoMapStyles = css`
  :host {
    height: 400px;
    outline: none;
  }

  ${colorSchemeStyles}

  .frame {
    position: relative;
    height: 100%;
    min-height: inherit;
    overflow: hidden;
    overflow: clip;
    border-radius: inherit;
    container-type: size;
    font: var(--iso-font, 13px/1.4 system-ui, sans-serif);
  }

  .viewport {
    border-radius: inherit;
    touch-action: manipulation;
  }

  /* Over the canvas, which would hide an outline of the viewport itself. */
  .viewport:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px solid ${accentColor};
    border-radius: inherit;
    box-shadow: inset 0 0 0 1px #fff;
  }

  .panel {
    box-sizing: border-box;
    border-radius: var(--iso-radius, 9px);
    background: var(--iso-panel, light-dark(#fff, #1e2530));
    color: var(--iso-text, light-dark(#26303d, #e6ebf2));
    box-shadow:
      0 0 0 1px rgb(120 130 150 / 22%),
      0 2px 8px rgb(10 20 40 / 16%);
  }

  button {
    display: grid;
    place-items: center;
    flex: none;
    width: var(--iso-button-size, 30px);
    height: var(--iso-button-size, 30px);
    padding: 0;
    border: 0;
    border-radius: calc(var(--iso-radius, 9px) - 2px);
    background: none;
    color: inherit;
    cursor: pointer;
  }

  button:enabled:hover {
    background: rgb(120 135 160 / 18%);
  }

  button:focus-visible {
    outline: 2px solid ${accentColor};
    outline-offset: -2px;
  }

  .loading,
  .error,
  .hint {
    position: absolute;
    inset: auto 0 14px;
    display: flex;
    align-items: center;
    gap: 10px;
    width: fit-content;
    max-width: min(100% - 28px, 560px);
    margin: auto;
    padding: 8px 14px;
  }

  .loading,
  .hint {
    pointer-events: none;
    animation: appear 0.2s both;
  }

  /* A quick load should not flash. */
  .loading {
    animation-delay: 0.15s;
  }

  progress {
    width: 120px;
    accent-color: ${accentColor};
  }

  .error {
    max-height: calc(100% - 28px);
    padding-inline-end: 6px;
  }

  .error > svg {
    flex: none;
    color: var(--iso-danger, light-dark(#b3261e, #ff9d94));
  }

  .error p {
    margin: 0;
    overflow-wrap: anywhere;
  }

  :host(:fullscreen) {
    border-radius: 0 !important;
    background: var(--iso-panel, Canvas);
  }

  /* Children that are not ours are what shows without JavaScript. */
  slot:not([name]) {
    visibility: hidden;
  }

  slot:not([name])::slotted(*) {
    position: absolute;
  }

  slot:not([name])::slotted(:is(terrain-palette, barrier-editor, iso-toolbar, iso-minimap)) {
    position: relative;
    visibility: visible;
  }

  .markers {
    position: absolute;
    top: 0;
    left: 0;
    display: block;
    will-change: transform;
  }

  [name='attribution'] {
    position: absolute;
    inset-block-end: 0;
    inset-inline-end: 0;
    display: block;
  }

  [name='attribution']::slotted(*) {
    display: block;
    margin: 0;
    padding: 4px 8px;
    border-start-start-radius: 7px;
    background: var(--iso-panel, light-dark(#fff, #1e2530));
    color: var(--iso-text, light-dark(#26303d, #e6ebf2));
    font-size: 11px;
    line-height: 16px;
  }

  .unprinted {
    position: absolute;
    inset: 0;
    display: none;
    place-content: center;
    margin: 0;
    border: 1px dashed;
    text-align: center;
  }

  @media print {
    .unprinted {
      display: grid;
    }

    .loading {
      display: none;
    }
  }

  @media (forced-colors: active) {
    .panel {
      border: 1px solid;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
