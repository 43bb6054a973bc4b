import { css } from 'lit';
import { HoverOutline } from '../../src/engine/hover-outline.js';
import type { StageController } from './stage-controller.js';

const outlineStyles = css`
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

/** Outlines the hovered tile from now on. */
export function outlineHovered(root: ShadowRoot, { stage, tracker }: StageController): void {
  root.adoptedStyleSheets.push(outlineStyles.styleSheet!);
  const outline = new HoverOutline(stage);
  tracker.redraws.add((hit) => outline.show(hit));
  outline.show(tracker.hit);
}
