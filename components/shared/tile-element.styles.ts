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
`;
