import { css } from 'lit';

export const patternEditorStyles = css`
  .panel {
    --largest-board: 320px;
    container-type: inline-size;
    contain-intrinsic-inline-size: 340px;
  }

  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px 24px;
  }

  @container (width >= 660px) {
    .editor {
      grid-template-columns: minmax(0, 414px) minmax(284px, 1fr);
    }
  }

  .editor:disabled {
    opacity: 0.5;
    pointer-events: none;
  }

  .displays {
    display: grid;
    grid-template-columns: minmax(0, var(--largest-board)) auto;
    justify-content: start;
    align-items: start;
    gap: 12px;
    padding: 1px;
  }

  .viewport {
    cursor: crosshair;
    touch-action: none;
  }

  .lines {
    stroke: rgb(0 0 0 / 20%);
  }

  .dark .lines {
    stroke: rgb(255 255 255 / 24%);
  }

  .previews,
  .previews > div {
    display: grid;
    gap: 3px;
  }

  .previews {
    gap: 10px;
  }

  .previews .picture {
    border-radius: 0;
    box-shadow: 0 0 0 1px var(--outline);
  }

  .tools,
  .tools span {
    display: flex;
    gap: 4px;
    direction: ltr;
  }

  .tools span {
    flex: 1 1 auto;
    gap: 0;
    min-width: 0;
    border-radius: 8px;
    background: var(--well);
  }

  .tools button.icon {
    flex: 1 1 auto;
    min-width: 0;
    min-height: 32px;
  }

  .colors,
  .code-row {
    display: flex;
    align-items: start;
    gap: 2px;
  }

  .colors .field,
  .code-row .field {
    flex: 1;
  }

  /* Level with the boxes, which are under their captions. */
  .colors > button,
  .history {
    margin-top: calc(0.88lh + 3px);
  }

  .history {
    gap: 0;
    margin-inline-start: 4px;
  }

  .gallery div {
    display: grid;
    grid-template-columns: repeat(auto-fill, 32px);
    justify-content: space-between;
    gap: 4px;
    margin-top: 4px;
  }

  .gallery label {
    position: relative;
    border-radius: 4px;
    background: var(--well);
    color: var(--soft-text);
  }

  .gallery input {
    appearance: none;
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border: 1px solid rgb(128 128 128 / 30%);
    border-radius: 4px;
    cursor: pointer;
  }

  .gallery input:hover {
    border-color: var(--text);
  }

  .gallery input:checked {
    border: 1px solid var(--panel);
    outline: 2px solid var(--accent);
    outline-offset: 0;
  }

  .gallery input:focus-visible {
    outline: 3px solid var(--accent);
  }

  @media (forced-colors: active) {
    .gallery input:checked {
      outline: 3px solid Highlight;
    }

    .gallery input:focus-visible {
      outline-style: double;
      outline-width: 5px;
    }
  }
`;
