import { css } from 'lit';
import type { Stage } from '../../src/engine/stage.js';

const printStyles = css`
  @media print {
    .controls,
    .hint,
    .outline,
    .viewport::after {
      display: none;
    }

    .viewport,
    .markers {
      --picture-width: var(--drawn-width, 100cqw);
      --picture-height: var(--drawn-height, 100cqh);
      /* tan(atan2(a, b)) divides one length by another. */
      --paper-fit: min(
        tan(atan2(100cqw, var(--picture-width))),
        tan(atan2(100cqh, var(--picture-height)))
      );
      translate: calc(50cqw - var(--picture-width) * var(--paper-fit) / 2)
        calc(50cqh - var(--picture-height) * var(--paper-fit) / 2);
      scale: var(--paper-fit);
      transform-origin: 0 0;
    }

    .viewport {
      right: auto !important;
      width: var(--picture-width);
      height: var(--picture-height);
    }
  }
`;

/** Paper has its own width and there is no time to draw again, so picture and markers scale as one. */
export function fitToPaper(root: ShadowRoot, { viewport, events }: Stage): void {
  const noteSize = () => {
    if (!viewport.width) return;
    const style = viewport.element.parentElement?.style;
    style?.setProperty('--drawn-width', `${viewport.width}px`);
    style?.setProperty('--drawn-height', `${viewport.height}px`);
  };
  events.add((event) => event === 'layout' && noteSize());
  noteSize();
  root.adoptedStyleSheets.push(printStyles.styleSheet!);
}
