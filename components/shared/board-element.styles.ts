import { css } from 'lit';
import { panelStyles } from './panel.styles.js';
import { tileElementStyles } from './tile-element.styles.js';

const boardStyles = css`
  /* A point at the top left of the content box, wherever a transform puts that. */
  .corner {
    width: 0;
    height: 0;
    margin-right: auto;
  }

  /* Its side is a whole number of steps, which keeps every cell on whole device pixels. */
  .board {
    position: relative;
    width: max(
      var(--step, 1px),
      round(down, min(100%, var(--largest-board)) + 0.01px, var(--step, 1px))
    );
    aspect-ratio: 1;
    box-shadow: 0 0 0 1px var(--outline);
    direction: ltr;
  }

  .board:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 3px;
  }

  .board canvas {
    image-rendering: pixelated;
  }

  .marks {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    pointer-events: none;
  }

  .marks * {
    vector-effect: non-scaling-stroke;
  }

  .lines {
    shape-rendering: crispEdges;
  }

  .ids .lines {
    display: none;
  }

  .outline {
    z-index: 1;
  }

  .picture {
    border-radius: 4px;
  }

  @media (forced-colors: active) {
    .board {
      outline: 1px solid;
    }
  }
`;

export const boardElementStyles = [tileElementStyles, panelStyles, boardStyles];
