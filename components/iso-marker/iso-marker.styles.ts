import { css } from 'lit';
import { accentColor } from '../shared/color-scheme.js';

export const isoMarkerStyles = css`
  :host {
    position: absolute;
    top: 0;
    left: 0;
    display: block;
    width: max-content;
    transform: translate(-50%, -100%);
  }

  :host([hidden]) {
    display: none;
  }

  :host([open]),
  :host(:focus-within) {
    z-index: 1;
  }

  .face {
    display: grid;
    justify-items: center;
    min-width: 24px;
    margin: 0;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: none;
    color: inherit;
    font: inherit;
  }

  :host([occluded]:not([open], :focus-within)) .face {
    opacity: var(--iso-occluded-opacity, 0.35);
  }

  button {
    cursor: pointer;
  }

  button:focus-visible {
    outline: 2px solid ${accentColor};
    box-shadow: 0 0 0 4px #fff;
  }

  .label {
    max-width: 14em;
    margin-bottom: 3px;
    padding: 1px 8px;
    border-radius: 10px;
    background: var(--iso-label, rgb(16 22 34 / 82%));
    color: var(--iso-label-text, #fff);
    font-size: 12px;
    font-weight: 600;
    text-align: center;
    overflow-wrap: anywhere;
    print-color-adjust: exact;
  }

  .pin {
    display: block;
    fill: var(--iso-marker-color, #e0523e);
    stroke: #fff;
    stroke-width: 1.5;
  }

  .popup {
    position: absolute;
    bottom: calc(100% + 6px);
    left: 50%;
    box-sizing: border-box;
    width: max-content;
    padding: 10px 14px;
    overflow: auto;
    border: 1px solid rgb(120 130 150 / 30%);
    border-radius: var(--iso-radius, 9px);
    background: var(--iso-panel, light-dark(#fff, #1e2530));
    color: var(--iso-text, light-dark(#26303d, #e6ebf2));
    box-shadow: 0 4px 18px rgb(10 20 40 / 25%);
    print-color-adjust: exact;
    overflow-wrap: anywhere;
  }

  .popup ::slotted(*) {
    margin-block: 0;
  }

  .popup slot {
    display: grid;
    gap: 6px;
  }

  @media (forced-colors: active) {
    .label {
      border: 1px solid;
      background: Canvas;
    }
  }
`;
