import { css } from 'lit';

export const terrainPaletteStyles = css`
  .panel {
    --largest-board: 512px;
    container-type: inline-size;
    contain-intrinsic-inline-size: 386px;
  }

  bdi {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .header {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    padding-bottom: 12px;
    border-bottom: 1px solid var(--line);
  }

  .title {
    display: flex;
    flex: 999 1 200px;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }

  .title > bdi {
    font-size: 1.15em;
    font-weight: 650;
  }

  .title > .row {
    flex: none;
    gap: 0;
    margin-inline-start: auto;
  }

  .files,
  .files button {
    flex: 1 1 auto;
  }

  .unsaved {
    padding: 2px 8px;
    border-radius: 1em;
    background: light-dark(#fdeecb, #4a3a17);
    color: light-dark(#7a4b00, #ffd98a);
    font-size: 0.88em;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px 24px;
  }

  .entry,
  .table {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }

  @container (width >= 540px) {
    .columns {
      grid-template: auto 1fr / 258px minmax(0, 1fr);
    }

    .entry {
      grid-area: 1 / 2 / 3;
      padding: 0;
      border: 0;
    }
  }

  @container (width >= 700px) {
    .columns {
      grid-template-columns: 386px minmax(0, 1fr);
    }
  }

  @container (width >= 1220px) {
    .columns {
      grid-template-columns: 514px minmax(0, 1fr);
    }
  }

  .choosing {
    gap: 8px;
  }

  .search {
    padding-inline: 6px 8px;
    white-space: nowrap;
  }

  .search svg {
    color: var(--soft-text);
  }

  .search .text {
    padding-inline: 4px;
  }

  .board {
    margin: 1px auto;
    box-shadow: 0 0 0 1px var(--line);
  }

  .viewport {
    cursor: pointer;
    touch-action: manipulation;
  }

  .lines {
    stroke: var(--panel);
  }

  .veil {
    fill: var(--panel);
    opacity: 0.86;
  }

  .selection-halo {
    stroke: var(--panel);
    stroke-width: 6;
    stroke-linejoin: round;
  }

  .selection {
    stroke: var(--text);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  .under-board {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    margin-block: -4px;
  }

  .under-board .caption {
    display: flex;
    gap: 0.4em;
    min-width: 0;
    white-space: nowrap;
  }

  .matches button {
    max-width: 100%;
    padding-inline-start: 6px;
  }

  .facts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(120px, 100%), 1fr));
    gap: 12px 8px;
  }

  .movement {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0 12px;
  }

  .movement .field {
    flex: 1 1 90px;
    max-width: calc(50% - 4px);
    white-space: nowrap;
  }

  .movement .problem {
    white-space: normal;
  }

  .movement .check {
    margin-top: calc(0.88lh + 3px);
  }

  .art p {
    flex: 1;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 24px;
  }

  .actions .row {
    margin-top: 3px;
  }

  pattern-editor::part(panel) {
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
  }

  /* The table has one history, whose buttons are in the header. */
  pattern-editor::part(history) {
    display: none;
  }

  @media (forced-colors: active) {
    .search svg {
      color: inherit;
    }
  }
`;
