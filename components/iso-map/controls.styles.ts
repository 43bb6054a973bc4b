import { css } from 'lit';

export const controlStyles = css`
  [data-dragging] {
    cursor: grabbing;
  }

  .markers[data-dragging] {
    user-select: none;
    -webkit-user-select: none;
  }

  button:disabled {
    opacity: 0.35;
    cursor: default;
  }

  .controls,
  .controls .panel {
    display: flex;
    flex-direction: column;
  }

  .controls {
    position: absolute;
    inset-block-start: 10px;
    inset-inline-end: 10px;
    align-items: end;
    gap: 8px;
  }

  .controls .panel {
    padding: 2px;
  }

  @container (height < 320px) {
    .controls .panel {
      flex-direction: row;
    }
  }

  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
