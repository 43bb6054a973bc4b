import { css } from 'lit';

export const legendStyles = css`
  .legend {
    padding: 6px;
    contain-intrinsic-inline-size: 150px;
  }

  .legend ul {
    columns: 128px;
    column-gap: 4px;
  }

  .legend ul:not(:has(li)) {
    display: none;
  }

  .legend li {
    break-inside: avoid;
  }

  .legend li button {
    display: flex;
    justify-content: start;
    gap: 9px;
    width: 100%;
    padding: 0 5px;
    background: none;
    outline-offset: -2px;
  }

  .legend .picture {
    box-shadow: 0 0 0 1px rgb(128 128 128 / 30%);
  }

  .out-of-sight {
    position: absolute;
    width: 0;
    height: 0;
    overflow: hidden;
    visibility: hidden;
  }

  .out-of-sight .board {
    width: 128px;
  }
`;
