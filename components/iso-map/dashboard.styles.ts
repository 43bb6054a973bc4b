import { css } from 'lit';
import { accentColor } from '../shared/color-scheme.js';

export const dashboardStyles = css`
  .tooltip,
  .legend {
    --soft-text: color-mix(in srgb, currentColor 76%, transparent);
    position: absolute;
    padding: 7px 10px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  .tooltip {
    top: 0;
    left: 0;
    z-index: 1;
    width: max-content;
    max-width: min(280px, 100% - 8px);
    max-height: calc(100% - 8px);
    overflow: hidden;
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  .tooltip.empty {
    visibility: hidden;
  }

  .tooltip slot {
    display: block;
  }

  .tooltip p {
    display: flex;
    justify-content: space-between;
    gap: 14px;
    margin: 0;
  }

  .tooltip span {
    color: var(--soft-text);
  }

  .tooltip b + span {
    flex: none;
  }

  .legend {
    inset-block-end: 10px;
    inset-inline-start: 10px;
    width: min(200px, 56%);
    max-height: calc(100% - 20px);
    overflow: auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }

  .legend:has(li + li) {
    width: auto;
    max-width: min(200px, 56%);
  }

  .legend:focus-visible {
    outline: 2px solid ${accentColor};
  }

  .legend svg {
    display: block;
    flex: none;
    border-radius: 3px;
    box-shadow: 0 0 0 1px rgb(120 130 150 / 35%);
  }

  .legend .ramp {
    width: 100%;
    height: 10px;
    margin-block: 5px 3px;
  }

  .legend .ticks {
    display: flex;
    justify-content: space-between;
    gap: 6px;
    color: var(--soft-text);
    direction: ltr;
  }

  .legend ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .legend li {
    display: flex;
    align-items: center;
    gap: 7px;
    margin-top: 3px;
  }
`;
