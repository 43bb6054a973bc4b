import { html, type TemplateResult } from 'lit';

/** A line icon on a 20x20 grid, in the colour of the text round it. */
export const icon = (path: string): TemplateResult => html`
  <svg
    viewBox="0 0 20 20"
    width="20"
    height="20"
    fill="none"
    stroke="currentColor"
    stroke-width="1.6"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path d=${path} />
  </svg>
`;
