import { css } from 'lit';

export const tileElementStyles = css`
  :host {
    display: block;
  }

  :host([hidden]) {
    display: none;
  }

  /* The stage's viewport fills the nearest positioned box round it. */
  .viewport {
    outline: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  .outline {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--iso-hover-color, #fff);
    stroke-linecap: round;
    pointer-events: none;
  }

  .outline .halo {
    stroke: rgb(8 16 32 / 45%);
    stroke-width: 4;
  }

  .outline .line {
    stroke-width: 1.75;
  }

  .outline .behind {
    opacity: 0.35;
  }
`;
