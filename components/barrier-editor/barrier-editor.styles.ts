import { css } from 'lit';

export const barrierEditorStyles = css`
  :host {
    width: 19rem;
  }

  .header {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 6px;
  }

  .title {
    font-size: 1.15em;
    font-weight: 600;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }

  .wide,
  .columns > :only-child {
    grid-column: 1 / -1;
  }

  .columns > .check {
    align-self: start;
    margin-top: calc(1.23em + 3px);
  }

  select.text {
    padding-inline: 4px;
    cursor: pointer;
  }

  option {
    background: var(--panel);
  }

  .choices {
    display: flex;
    padding: 2px;
    border-radius: 9px;
    background: var(--well);
  }

  .choices label {
    position: relative;
    flex: 1;
    padding: 5px 4px;
    border: 1px solid transparent;
    border-radius: 7px;
    text-align: center;
  }

  .choices input {
    position: absolute;
    inset: -1px;
    width: auto;
    height: auto;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  .choices label:has(:checked) {
    background: var(--accent);
    color: var(--panel);
    font-weight: 600;
  }

  @media (forced-colors: active) {
    .choices label:not(:has(:checked)) {
      border-color: Canvas;
    }
  }

  .actions button {
    flex: 1;
  }

  details {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  summary {
    padding-block: 3px;
    border-radius: 4px;
    font-weight: 600;
    cursor: pointer;
  }

  legend {
    padding-top: 6px;
    font-weight: 600;
  }

  fieldset .columns {
    row-gap: 0;
  }

  fieldset .row {
    column-gap: 14px;
  }
`;
