import { css } from 'lit';

export const isoMinimapStyles = css`
  :host {
    width: 200px;
    aspect-ratio: 1;
  }

  :host(:state(in-map)) {
    width: min(160px, 34cqmin);
    border-radius: 9px;
    box-shadow: 0 2px 8px rgb(10 20 40 / 16%);
  }

  .panel {
    padding: 0;
    overflow: hidden;
    overflow: clip;
  }

  .viewport {
    cursor: crosshair;
    touch-action: none;
  }

  .panel:has(.viewport:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }

  .view {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .view .halo {
    stroke: rgb(8 16 32 / 70%);
    stroke-width: 3.5;
  }

  .view .line {
    stroke: var(--iso-view-color, #fff);
    stroke-width: 1.5;
  }
`;
